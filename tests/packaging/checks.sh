# shellcheck shell=bash
# What the packaging tests share. Sourced, not run.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=third_party/packages.sh
source "$root/third_party/packages.sh"
scratch=$(mktemp -d)

# check NAME COMMAND...
check() {
  if "${@:2}"; then
    echo "ok: $1"
  else
    echo "FAILED: $1" >&2
    exit 1
  fi
}

# Polls for up to a minute, so that a slow machine fails no test.
eventually() {
  local deadline=$((SECONDS + 60))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || return 1
    sleep 0.2
  done
}

# prints PATTERN COMMAND...
prints() {
  local output
  output=$("${@:2}") && grep -qE -- "$1" <<<"$output"
}

not() {
  ! "$@"
}

# copy_project FOLDER: the files as they are now, committed or not.
copy_project() {
  git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null --ignore-failed-read -T - -cf - | tar -C "$1" -xf -
}

# Starts a display of the test's own, which `clean_up` ends.
start_display() {
  Xvfb -screen 0 1400x900x24 -nolisten tcp -nolock -noreset -displayfd 3 \
    3>"$scratch/display" 2>/dev/null &
  display_server=$!
  eventually test -s "$scratch/display"
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY
}

# steps_in_window TITLE DRAFTS: goes three steps on from the first, and looks at the draft.
steps_in_window() {
  eventually xdotool search --onlyvisible --name "$1" windowfocus --sync &&
    xdotool key Home Right Right Right &&
    eventually grep -rq '"cursor": 3,' "$2"
}

clean_up() {
  [[ -z ${display_server:-} ]] || kill "$display_server"
  rm -rf --one-file-system "$scratch"
}
trap clean_up EXIT
