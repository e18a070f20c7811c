#!/usr/bin/env bash
# tidy.sh BUILD [PATTERN [FLAG...]]: clang-tidy on the units of a built unity build whose names match.
# A unit that has passed is not read again until it, a header of it, its flags or the checks change.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
passed=${XDG_CACHE_HOME:-$HOME/.cache}/raystep/tidy
build=$(cd "$1" && pwd)
flags=("${@:3}")

# The compiler has listed each object's files beside it.
fingerprint() { # FOLDER COMMAND
  local object=${2##* -o }
  cd "$1"
  {
    clang-tidy --version | grep version
    echo "$2 ${flags[*]}"
    tr -s ' \134' '\n' <"${object%% *}.d" | grep -vE '(:|^)$' | xargs cat "$root/.clang-tidy"
  } | sed "s|$root||g" | sha256sum | cut -c 1-64
}

tidy() { # FOLDER COMMAND FILE
  local mark
  shopt -s inherit_errexit
  mark=$passed/$(fingerprint "$1" "$2")
  [[ -e $mark ]] || clang-tidy -p "$build" --quiet --config-file="$root/.clang-tidy" \
    "${flags[@]/#/--extra-arg=}" "$3" 2>&1 | sed '/warnings\? generated\.$/d'
  touch "$mark"
}

mkdir -p "$passed"
find "$passed" -type f -mtime +30 -delete
status=0
units=0
running=0
while read -r folder && read -r command && read -r file; do
  [[ ($file == *.cxx || $file == *.cpp) && $file =~ ${2:-.} ]] || continue
  if ((running == $(getconf _NPROCESSORS_ONLN))); then
    wait -n || status=1
    running=$((running - 1))
  fi
  tidy "$folder" "$command" "$file" &
  running=$((running + 1))
  units=$((units + 1))
done < <(sed -nE 's/^ *"(directory|command|file)": "(.*)",?$/\2/p' "$build/compile_commands.json")
for (( ; running > 0; running--)); do wait -n || status=1; done
echo "clang-tidy: $units units"
((units > 0 && status == 0))
