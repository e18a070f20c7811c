#!/usr/bin/env bash
# Builds the README's example against raystep::core, once installed and once fetched.
# shellcheck source=tests/packaging/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"
cd "$scratch"

mkdir source
copy_project source
git -C source init --quiet --initial-branch=main
git -C source add --all
git -C source -c user.name=test -c user.email=test@example.invalid commit --quiet -m test

# With every search confined to the install folder, CMake finds no library of this machine's.
bare=(-DCMAKE_FIND_ROOT_PATH="$scratch/prefix"
  -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY"
  -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON --no-warn-unused-cli)

build() { # SOURCE BINARY OPTIONS...
  cmake -S "$1" -B "$2" "${bare[@]}" "${@:3}" >/dev/null &&
    cmake --build "$2" --parallel "$(processors)" >/dev/null
}

casts() { # BINARY OPTIONS...
  cp -r "$root/tests/packaging/library" "$1-source"
  # shellcheck disable=SC2016  # The backticks are Markdown's.
  sed -n '/^```cpp$/,/^```$/{/^```/!p}' "$root/README.md" >"$1-source/main.cpp"
  build "$1-source" "$@" && prints '^cell \(6, 4\), distance 5\.5$' "$1/example"
}

check "fetched from git" casts fetched -DFROM_GIT="file://$scratch/source"
check "nothing but the core is built" not prints . find fetched -name 'libraystep_[!c]*'
check "the core builds alone" build source core -DRAYSTEP_BUILD_APP=OFF
cmake --install core --prefix prefix >/dev/null
rm -rf source core
check "found after installing" casts found -DCMAKE_PREFIX_PATH="$scratch/prefix"
