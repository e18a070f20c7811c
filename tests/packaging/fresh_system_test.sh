#!/usr/bin/env bash
# Makes a new Debian 13 with nothing but its base system, and runs the README's two commands in it.
# Arguments are further commands of ./run to try there, such as: web windows deb. It needs root.
# shellcheck source=tests/packaging/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"
need_packages debootstrap debian-archive-keyring ccache git procps xvfb xdotool
system=$scratch/system
cache=$(ccache --get-config cache_dir)

debootstrap --variant=minbase trixie "$system" >"$scratch/log" || { cat "$scratch/log" && exit 1; }
echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/unsafe-io" # Nothing here needs to last.
mkdir -p "$system/raystep" "$system/root/.cache/ccache" "$cache"
copy_project "$system/raystep"

# The mounts are private to the command, and end with it. Only the compiler's cache is shared.
inside() {
  # shellcheck disable=SC2016  # The inner shell expands these.
  unshare --mount --pid --kill-child sh -ec '
    mount --rbind /dev "$0/dev"
    mount -t proc proc "$0/proc"
    mount --bind "$1" "$0/root/.cache/ccache"
    shift
    exec chroot "$0" env -i -C /raystep HOME=/root PATH=/usr/sbin:/usr/bin "$@"' \
    "$system" "$cache" "$@"
}

check "it is Debian 13" grep -q '^13\.' "$system/etc/debian_version"
check "./run builds" inside ./run --version
start_display
printf '%s\n' 'F 90,90,90' 'C 200,220,255' '' 111111 100001 10E011 111111 >"$system/room.cub"
inside DISPLAY="$DISPLAY" ./run /room.cub --lang en &
window=$!
check "the window steps" steps_in_window 'room.*Raystep' "$system/root/.local/state/raystep/drafts"
pkill --signal KILL --parent "$window"
wait "$window" || true
check "./run test" inside ./run test
for command in "$@"; do check "./run $command" inside ./run "$command"; done
