#!/usr/bin/env bash
# Films the real window for the READMEs: stepping, dragging and painting. Run by `./run screenshots`.
set -euo pipefail
program=$1
[[ -n ${RAYSTEP_IN_XVFB:-} ]] || RAYSTEP_IN_XVFB=yes exec xvfb-run -a -s '-screen 0 1400x900x24' "$0" "$@"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# shoot HUNDREDTHS: a frame that stays so long. A photograph has no pointer, so one is drawn.
shoot() {
  local file=$work/${#frames[@]}.png
  sleep 1.2 # A step's motion has ended by then.
  import -window "$window" "$file"
  convert "$file" -fill white -stroke black -strokewidth 2 \
    -draw "translate $x,$y polygon 0,0 0,24 7,18 17,17" -resize 960x540 +repage "$file"
  frames+=(-delay "$1" "$file")
}

point() {
  x=$1 y=$2
  xdotool mousemove "$x" "$y" sleep 0.2
}

# drag FROM-X FROM-Y TO-X TO-Y FRAMES
drag() {
  point "$1" "$2"
  shoot 50
  xdotool mousedown 1 sleep 0.2
  for ((i = 1; i <= $5; i++)); do
    point $(($1 + ($3 - $1) * i / $5)) $(($2 + ($4 - $2) * i / $5))
    shoot 22
  done
  xdotool mouseup 1
}

for language in tr en; do
  XDG_CONFIG_HOME=$work/$language XDG_STATE_HOME=$work/$language "$program" --lang "$language" &
  window=$(timeout 60 xdotool search --sync --onlyvisible --name Raystep)
  xdotool windowmove "$window" 0 0 windowsize "$window" 1280 720 windowfocus "$window" sleep 2
  frames=()
  point 1399 899
  shoot 180
  for key in Right Right Right Right shift+Right{,,,,,,}; do
    xdotool key "$key"
    shoot 75
  done
  xdotool key End
  shoot 150
  drag 421 331 380 185 7
  point 578 27
  xdotool click 1
  shoot 70
  drag 365 265 365 125 3
  point 1399 899
  shoot 250
  convert -loop 0 "${frames[@]}" +dither +remap -layers Optimize "$(dirname "$0")/demo.$language.gif"
  kill $!
  wait $! || true
done
