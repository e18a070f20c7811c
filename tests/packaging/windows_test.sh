#!/usr/bin/env bash
# build/dist/raystep.exe under Wine. RAYSTEP names a Linux build to compare it with.
# shellcheck source=tests/packaging/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"
linux=${RAYSTEP:-$root/build/raystep}
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
trap 'wineserver -k || true; wineserver -w; clean_up' EXIT

mkdir "$scratch/Öğrenci ışık 光"
cd "$scratch/Öğrenci ışık 光"
cp "$root/build/dist/raystep.exe" .
printf '11111\r\n10001\r\n1E001\r\n11111\r\n' >'İŞ 光.cub'

# Every import is of a library that comes with Windows.
needs_no_dll() {
  x86_64-w64-mingw32-objdump -p raystep.exe | sed -n 's/.*DLL Name: //p' >imports
  grep -qi kernel32 imports && ! grep -viE '^(gdi32|kernel32|msvcrt|ole32|shell32|user32)\.dll' imports
}
check "static" needs_no_dll
check "icon" prints "GLFW_ICON" wrestool --list --type=group_icon raystep.exe
check "aware of high DPI" prints PerMonitorV2 wrestool --extract --raw --type=24 raystep.exe
for holder in 'Omar Cornut' Bitstream 'Marcus Geelnard' mingw-w64; do
  check "licence of $holder" grep -q "$holder" raystep.exe
done

start_display
wineboot --init 2>/dev/null
wineserver -w
wineserver --persistent

prints_as_on_linux() {
  "$linux" "$@" >expected 2>/dev/null && wine raystep.exe "$@" >found 2>/dev/null &&
    test -s found && cmp expected found
}
writes_as_on_linux() {
  "$linux" "${@:2}" -o "linux $1" && wine raystep.exe "${@:2}" -o "$1" && cmp "linux $1" "$1"
}
while read -ra options; do
  check "trace ${options[*]}" prints_as_on_linux trace --format json "${options[@]}"
done <<'END'
--lang en
--lang tr --pos 0.1,6.3 --dir 0.7,-0.3 --cell 0.3,1.7
--lang en --pos -3.3,-2.9 --dir 1e-3,7e-4
--lang en --dir -0,1
--lang en --angle 33.3
END
check "Unicode arguments" prints_as_on_linux trace --lang tr 'İŞ 光.cub'
check "Unicode output path" writes_as_on_linux 'çıktı 光.json' convert 'İŞ 光.cub'
check "replacing a file" writes_as_on_linux 'çıktı 光.json' convert 'İŞ 光.cub' --cell 2,3
check "picture" writes_as_on_linux adım.svg render --lang tr
check "worksheet" writes_as_on_linux ödev.html worksheet --count 12 --seed 7 --lang tr
check "standard input" prints '"verdict": ?"matches"' \
  wine raystep.exe check --format json 'İŞ 光.cub' - < <("$linux" trace --format csv 'İŞ 光.cub')

refuses_missing_file() {
  local status=0
  wine raystep.exe trace --lang tr yok.cub 2>errors || status=$?
  "$linux" trace --lang tr yok.cub 2>expected || true
  ((status == 2)) && cmp expected errors
}
check "bad input" refuses_missing_file

# `script` gives Wine a terminal, which it shows to the program as a console.
check "Turkish in a terminal" prints 'Kullanım' \
  script --quiet --command 'wine cmd /c raystep.exe --help --lang tr' /dev/null

# `start` gives the program a console of its own, as a double click does.
drafts=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Local)/Raystep/drafts
wine start raystep.exe 'İŞ 光.cub' >/dev/null 2>&1
check "the window steps" steps_in_window 'cub.*Raystep' "$drafts"
console_in_sight=(xdotool search --onlyvisible --class conhost)
check "no console stays" eventually not "${console_in_sight[@]}"

wine start raystep.exe --lang en >/dev/null 2>&1
check "a second window keeps its own draft" steps_in_window 'first ray.*Raystep' "$drafts"
check "two drafts" eventually prints '^2$' sh -c "grep -rl '\"cursor\": 3,' '$drafts' | wc -l"

wine start raystep.exe yok.cub >/dev/null 2>&1
check "an error with no console gets a box" eventually xdotool search --onlyvisible --name '^Raystep$'

wine start cmd /k >/dev/null 2>&1
check "a console would have been seen" eventually "${console_in_sight[@]}"
