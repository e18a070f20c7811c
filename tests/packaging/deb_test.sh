#!/usr/bin/env bash
# Installs the package in build/dist, runs it with its build tree gone, and removes it again.
# shellcheck source=tests/packaging/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"
packages=("$root"/build/dist/raystep_*.deb)
cp "${packages[-1]}" "$scratch"
package=$scratch/${packages[-1]##*/}
if dpkg-query --status raystep >/dev/null 2>&1; then
  echo "Raystep is installed here already, and this test would remove it." >&2
  exit 2
fi

apt_get() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get -qq -y -o DPkg::Lock::Timeout=600 "$@" >/dev/null
}
mv "$root/build" "$root/build.away"
trap 'mv "$root/build.away" "$root/build"; apt_get purge raystep; clean_up' EXIT
# Container images tell dpkg to leave out manuals.
apt_get install -o Dpkg::Options::=--path-include='/usr/share/*' "$package"
cd "$scratch"
export LC_ALL=C.UTF-8

depends_on_what_it_links() {
  local library owner
  for library in $(objdump -p /usr/bin/raystep | sed -n 's/^ *NEEDED *//p') libGL.so.1; do
    owner=$(dpkg-query --search "*-linux-gnu*/$library" | sed 's/:.*//; q')
    prints "(^| )${owner//+/\\+}( |,|$)" dpkg-deb --field "$package" Depends || return 1
  done
}
check "lintian" lintian --allow-root --fail-on error,warning "$package"
check "dependencies" depends_on_what_it_links
check "no development files" not prints 'include|\.a$|cmake' dpkg-query --listfiles raystep
check "trace" prints '"outcome": "hit", "iterations": 8,' /usr/bin/raystep trace --format json
check "fonts are inside" /usr/bin/raystep render -o step.png

entry=/usr/share/applications/raystep.desktop
check "desktop entry" desktop-file-validate "$entry"
check "desktop entry in Turkish" grep -q '^Comment\[tr\]=' "$entry"
check "icon" test -s "/usr/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg"
check "licences" grep -q 'Omar Cornut' /usr/share/doc/raystep/copyright
for command in trace render convert worksheet check; do
  check "manual of $command" prints "^ +raystep $command$" man raystep
done
check "manual in Turkish" prints 'Işının yönü' man --locale tr raystep

start_display
env -u XDG_CONFIG_HOME -u XDG_STATE_HOME HOME="$scratch" /usr/bin/raystep --lang en &
window=$!
check "the window steps" steps_in_window 'ray.*Raystep' .local/state/raystep/drafts
kill "$window"
