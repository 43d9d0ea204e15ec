# Shared by the scripts in this folder. All that it prints goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${CANDY_HUNT_BUILD:-$root/build}
jobs=$(getconf _NPROCESSORS_ONLN)

# Debian's names. With a|b, either will do.
game_packages=(make 'pkgconf|pkg-config' libsfml-dev libx11-dev libcli11-dev
    libtomlplusplus-dev libzip-dev libpng-dev libgif-dev libsdl2-dev libxrandr-dev)
test_packages=('libcatch2-dev|catch2' zlib1g-dev xvfb xauth libgl1-mesa-dri openbox
    xdotool wmctrl x11-apps x11-utils x11-xkb-utils x11-xserver-utils suckless-tools xclip
    dpkg-dev file)
web_test_packages=('chromium|chromium-browser')
needed=()
script_arguments=("$@")

is_version_at_least() {
    [[ $1 == [0-9]* && $(printf '%s\n' "$1" "$2" | sort -V | head -n 1) == "$2" ]]
}

is_supported_compiler() {
    local minimum=16
    [[ $($1 --version 2>/dev/null) == *clang* ]] && minimum=21
    is_version_at_least "$($1 -dumpversion 2>/dev/null)" "$minimum"
}

# Prints the compiler that an argument, CXX or an earlier build chose, if any.
get_chosen_compiler() {
    local argument compiler=${CXX:-}
    for argument in "${script_arguments[@]}"; do
        [[ $argument == -DCMAKE_CXX_COMPILER[=:]* ]] && compiler=${argument#*=}
    done
    echo "${compiler:-$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$build/CMakeCache.txt" 2>/dev/null)}"
}

# apt's g++ and cmake are too old on most systems, so these two are checked and never installed.
check_toolchain() {
    local compiler version status=0
    compiler=$(get_chosen_compiler)
    if [[ -z $compiler ]] && ! is_supported_compiler c++ && is_supported_compiler g++-16; then
        export CXX=g++-16
    elif ! is_supported_compiler "${compiler:=c++}"; then
        version=$($compiler -dumpversion 2>/dev/null || true)
        echo "Candy Hunt needs GCC 16 or later, but $compiler is ${version:+version }${version:-missing}."
        echo "  Get your distribution's g++-16, conda-forge's gxx, or a release from https://gcc.gnu.org."
        echo "  Then set CXX to its g++, and delete $build if it exists."
        status=1
    fi
    version=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p' || true)
    if ! is_version_at_least "$version" 4.4; then
        echo "Candy Hunt needs CMake 4.4 or later, but cmake is ${version:+version }${version:-missing}."
        echo "  Get it from https://cmake.org/download, and put it first on the PATH."
        status=1
    fi
    ((status == 0)) || exit 1
}

is_installed() {
    local name
    for name in ${1//|/ }; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed* ]] && return
    done
    return 1
}

first_that_apt_has() {
    local name
    for name in ${1//|/ }; do
        [[ -n $(apt-cache show "$name" 2>/dev/null) ]] && break
    done
    echo "$name"
}

# Without apt this installs nothing, and configure names the packages if CMake fails.
install_missing() {
    check_toolchain
    needed+=("$@")
    command -v apt-get >/dev/null || return 0
    local package missing=() chosen=() as_root=(env)
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt: ${missing[*]//|/ or }"
    if (($(id -u) != 0)); then
        command -v sudo >/dev/null || { echo "That needs root, and there is no sudo."; exit 1; }
        as_root=(sudo env)
    fi
    "${as_root[@]}" apt-get update -qq || echo "Going on with the package lists that apt has."
    for package in "${missing[@]}"; do
        chosen+=("$(first_that_apt_has "$package")")
    done
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${chosen[@]}"
} >&2

require_node() {
    if ! is_version_at_least "$(node --print process.versions.node 2>/dev/null)" 26; then
        echo "This needs Node.js 26 or later, from https://nodejs.org."
        exit 1
    fi
} >&2

# Installs tools/package-lock.json in tools/node_modules, unless that is up to date.
install_node_packages() {
    require_node
    if [[ ! $root/tools/node_modules/.package-lock.json -nt $root/tools/package-lock.json ]]; then
        npm ci --prefix "$root/tools" --no-audit --no-fund
    fi
} >&2

# Usage: configure [CMAKE_OPTION...]
configure() {
    if ! cmake -S "$root" -B "$build" --log-level=WARNING "$@"; then
        echo "Candy Hunt needs GCC 16, CMake 4.4 and these packages, by their Debian names:"
        printf '  %s\n' "${needed[@]//|/ or }"
        exit 1
    fi
} >&2

# Usage: build_with TARGET [CMAKE_OPTION...]
build_with() {
    configure "${@:2}"
    cmake --build "$build" --parallel "$jobs" --target "$1"
} >&2
