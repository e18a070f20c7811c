#!/usr/bin/env bash
# Holds the shape that docs/architecture.md describes.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

layers=(assets base draw formats methods teaching stage check export workspace toolkit window cli shell)
most_files=23
status=0

fail() {
  echo "$1" >&2
  status=1
}

forbid() { # PATTERN REASON GREP-ARGUMENT...
  if grep -rnP --include='*.h' --include='*.cpp' "$1" "${@:3}"; then fail "^ $2"; fi
}

for ((i = 0; i < ${#layers[@]}; i++)); do
  folder=app/${layers[i]}
  for above in "${layers[@]:i+1}"; do
    forbid "^#include \"$above/" "$folder must not use app/$above" "$folder"
  done
  [[ $folder =~ toolkit|shell ]] || forbid '^#include <imgui' "only toolkit and shell use ImGui" "$folder"
  [[ $folder == app/shell ]] || forbid '^#include <(GLFW|glad)/' "only shell uses GLFW and glad" "$folder"
done
forbid '^#include <imgui_internal' "ImGui's internals differ between versions" app
forbid "^#include (\"($(IFS='|' && echo "${layers[*]}"))/|<[^>]*[./])" \
  "core uses the standard library only" core
forbid '^#include "(raystep/(?!(voxel/)?axis)|(formats|methods|teaching|check|export|workspace)/)' \
  "draw and toolkit know nothing of rays" app/draw app/toolkit
forbid '\bstepNumber\b' "only a method knows what its steps' numbers mean" \
  app/{formats,export,workspace,window,cli,shell,methods/explain,methods/picture}
forbid '\bmessage\.key [!=]= "' "tell messages apart by their code, not their key" app

for folder in app/*/; do
  [[ " ${layers[*]} packaging " == *" $(basename "$folder") "* ]] || fail "$folder is in no layer"
done
while read -r count folder; do
  ((count <= most_files)) || fail "$folder has $count files; split it"
done < <(find app core tests -name node_modules -prune -o -type f -printf '%h\n' | sort | uniq -c)
exit "$status"
