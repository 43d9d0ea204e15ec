#!/usr/bin/env bash
# Installs what is missing, builds the game if it has changed, and starts it with these arguments.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Asking CMake takes a moment even when there is nothing to do, so this compares times itself.
stamp=$build/play.stamp
is_fresh() {
    [[ -x $build/candy-hunt && -f $stamp ]] &&
        [[ -z $(find "$root"/{CMakeLists.txt,engine,game,res,tools} -newer "$stamp" -print -quit) ]]
}

if ! is_fresh; then
    install_missing "${game_packages[@]}"
    mkdir -p "$build"
    touch "$stamp.next"
    build_with candy-hunt
    mv "$stamp.next" "$stamp"
fi
exec "$build/candy-hunt" "$@"
