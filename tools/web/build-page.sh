#!/usr/bin/env bash
# Finds or installs Emscripten, then runs build_page.mjs with the same arguments.
set -euo pipefail

emscripten_version=4.0.9
binaryen_version=121 # the package's own 117 fails at -Oz
cache=${XDG_CACHE_HOME:-$HOME/.cache}/candy-hunt

# Usage: install_conda_package NAME VERSION PROGRAM
install_conda_package() {
    if [[ ! -x $cache/$1/bin/$3 ]]; then
        echo "Installing $1 $2 from conda-forge in $cache/$1"
        micromamba create --yes --quiet --prefix "$cache/$1" --override-channels \
            --channel conda-forge "$1=$2"
    fi
} >&2

has_recent_emscripten() {
    [[ $(em++ -dumpversion 2>/dev/null) =~ ^([0-9]+)\. ]] &&
        ((BASH_REMATCH[1] >= ${emscripten_version%%.*}))
}

if ! has_recent_emscripten; then
    if [[ ! -x $cache/emscripten/bin/em++ || ! -x $cache/binaryen/bin/wasm-opt ]] &&
        ! command -v micromamba >/dev/null; then
        echo "The page needs Emscripten ${emscripten_version%%.*} or later. Either install micromamba" \
            "(https://mamba.readthedocs.io), with which this script installs it, or put the em++" \
            "of emsdk (https://emscripten.org) on PATH." >&2
        exit 1
    fi
    install_conda_package emscripten "$emscripten_version" em++
    install_conda_package binaryen "$binaryen_version" wasm-opt
    export PATH=$cache/emscripten/bin:$PATH EM_BINARYEN_ROOT=$cache/binaryen
fi

exec node "$(dirname "${BASH_SOURCE[0]}")/build_page.mjs" "$@"
