#!/usr/bin/env bash
# Runs clang-tidy on all that a unity build compiles: a folder per run, as most of the time goes
# into library headers.
set -euo pipefail
build=$1
sed -n 's/^ *"file": "\(.*\(\.cxx\|\.cpp\)\)",\?$/\1/p' "$build/compile_commands.json" |
  tr '\n' '\0' |
  xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang-tidy -p "$build" --quiet \
    --config-file="$(dirname "$0")/../.clang-tidy" 2>&1 |
  sed '/warnings\? generated\.$/d'
