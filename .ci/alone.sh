#!/usr/bin/env bash
# Proves that every file compiles alone, as the debug preset builds it. The other builds compile a
# folder as one unit, where one file's includes hide what the next one lacks. Checking the syntax
# is enough for that.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Most of the time goes to a few large library headers. A file gets those precompiled which it
# reaches by itself, so that nothing is hidden.
check_file() { # COMPILER-ARGUMENT...
  local large='algorithm|cmath|filesystem|functional|map|memory|sstream|string|vector'
  local includes header
  includes=$(clang++ -w -M "$@" |
    grep -oP "/c\+\+/\d+/\K($large)(?= |$)|include/\K(gtest/gtest.h|nlohmann/json.hpp)" |
    sort -u | sed 's/.*/#include <&>/')
  header=build/debug/precompiled/$(cksum <<<"$includes" | tr -d ' ').h
  (
    flock 9
    [[ -e $header.pch ]] || {
      echo "$includes" >"$header"
      clang++ -std=c++20 -fpch-instantiate-templates -x c++-header "$header" -o "$header.pch"
    }
  ) 9>"$header.lock"
  clang++ -w -fsyntax-only -include-pch "$header.pch" "$@"
}
export -f check_file

cmake --preset debug >/dev/null
cmake --build --preset debug --target glad >/dev/null # It generates a header.
rm -rf build/debug/precompiled
mkdir build/debug/precompiled
files=$(sed -nE 's/^ *"command": "\S+ (.*) -o \S+ -c (\S+\.cpp)",?$/\1 \2/p' \
  build/debug/compile_commands.json | sed -E 's/\\(.)/\1/g; s/ -fPIC//')
xargs -d '\n' -P "$(getconf _NPROCESSORS_ONLN)" -I{} bash -c 'check_file {}' <<<"$files"
echo "compiled alone: $(wc -l <<<"$files") files"
