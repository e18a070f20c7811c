#!/usr/bin/env bash
# Builds, lints and tests what is handed out. With no argument, all of: deb web windows library.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=third_party/packages.sh
source third_party/packages.sh
tools=tests/packaging/node_modules/.bin

# The page and the Windows program must give what this one gives.
export RAYSTEP=$PWD/build/raystep

build_deb() {
  [[ -n ${deb_built:-} ]] || ./run deb -DRAYSTEP_WERROR=ON
  deb_built=yes
}

check_deb() {
  need_packages desktop-file-utils lintian man-db xvfb xdotool
  build_deb
  tests/packaging/deb_test.sh
}

check_web() {
  local flags
  need_packages "${web_packages[@]}" chromium clang-tidy
  command -v npm >/dev/null || need_packages npm
  npm ci --prefix tests/packaging --loglevel=error
  "$tools/eslint" --config tests/packaging/eslint.config.mjs app tests/packaging
  "$tools/tsc" --project tests/packaging
  "$tools/tsc" --project tests/packaging/tsconfig.worker.json
  build_deb
  ./run web -DRAYSTEP_WERROR=ON
  node --test --test-concurrency=2 --test-reporter=spec \
    tests/packaging/{web,host,access,fields,practice}_test.mjs
  check_browsers
  read -ra flags < <(NODE_PATH=/usr/share/nodejs em++ --cflags -fwasm-exceptions)
  .ci/tidy.sh build/web '/raystep(_base|_shell)?\.dir/' "${flags[@]}"
}

check_browsers() {
  need_packages firefox-esr webkit2gtk-driver xvfb  xauth
  need_conda_tool geckodriver # Debian 12 has no driver for its Firefox.
  xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24' \
    node --test-reporter=spec tests/packaging/browsers_test.mjs
}

check_windows() {
  local headers
  need_packages "${windows_packages[@]}" wine wine64 xvfb xdotool clang-tidy
  build_deb
  ./run windows -DRAYSTEP_WERROR=ON
  tests/packaging/windows_test.sh
  headers=$(x86_64-w64-mingw32-g++-posix -print-file-name=include)/c++
  .ci/tidy.sh build/windows /raystep_base.dir/ --target=x86_64-w64-mingw32 "-isystem$headers" \
    "-isystem$headers/x86_64-w64-mingw32"
}

check_library() {
  need_packages g++ make cmake git
  tests/packaging/library_test.sh
}

(($# > 0)) || set -- deb web windows library
for part in "$@"; do
  echo "== $part (${SECONDS}s)"
  case $part in
    deb) check_deb ;;
    web) check_web ;;
    windows) check_windows ;;
    library) check_library ;;
    *) echo "Choose from: deb web windows library" >&2 && exit 2 ;;
  esac
done
echo "== packages done (${SECONDS}s)"
