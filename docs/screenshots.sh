#!/usr/bin/env bash
# Photographs the real window for the READMEs. Run by `./run screenshots`.
set -euo pipefail
program=$1
[[ -n ${RAYSTEP_IN_XVFB:-} ]] || RAYSTEP_IN_XVFB=yes exec xvfb-run -a -s '-screen 0 1400x900x24' "$0" "$@"

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
for language in tr en; do
  XDG_CONFIG_HOME=$home XDG_STATE_HOME=$home "$program" --lang "$language" --step 4 --iteration 5 &
  window=$(timeout 60 xdotool search --sync --onlyvisible --name Raystep)
  xdotool windowmove "$window" 0 0 windowsize "$window" 1280 720 mousemove 1399 899
  sleep 3
  import -window "$window" -strip "$(dirname "$0")/screenshot.$language.png"
  kill $!
  wait $! || true
done
