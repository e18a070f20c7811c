#!/usr/bin/env bash
# Proves that every file compiles alone, as the debug preset builds it. The other builds compile a
# folder as one unit, where one file's includes hide what the next one lacks. Checking the syntax
# is enough for that, and ccache remembers each file that has passed.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cmake --preset debug >/dev/null
cmake --build --preset debug --target glad >/dev/null # It generates a header.
files=$(sed -nE 's/^ *"command": "(.*) -o \S+ -c (\S+\.cpp)",?$/\1 -fsyntax-only \2/p' \
  build/debug/compile_commands.json | sed -E 's/\\(.)/\1/g')
CCACHE_BASEDIR=$PWD xargs -d '\n' -P "$(getconf _NPROCESSORS_ONLN)" -I{} sh -c 'ccache {}' <<<"$files"
echo "compiled alone: $(wc -l <<<"$files") files"
