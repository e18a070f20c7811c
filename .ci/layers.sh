#!/usr/bin/env bash
# Fails if a folder includes one that comes after it, or a library that is not its own.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

layers=(assets system i18n formats style explain figure export teaching workspace cli ui shell)
status=0

forbid() { # PATTERN REASON FOLDER...
  if grep -rnE --include='*.h' --include='*.cpp' "^#include $1" "${@:3}"; then
    echo "^ $2" >&2
    status=1
  fi
}

for ((i = 0; i < ${#layers[@]}; i++)); do
  folder=app/${layers[i]}
  for above in "${layers[@]:i+1}"; do
    forbid "\"$above/" "$folder must not use app/$above" "$folder"
  done
  [[ $folder == app/ui || $folder == app/shell ]] || forbid '<imgui' "only ui and shell use ImGui" "$folder"
  [[ $folder == app/shell ]] || forbid '<(GLFW|glad)/' "only shell uses GLFW and glad" "$folder"
done
forbid '<imgui_internal' "ImGui's internals differ between versions" app
forbid "(\"($(IFS='|' && echo "${layers[*]}"))/|<[^>]*[./])" "core uses the standard library only" core
exit "$status"
