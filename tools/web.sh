#!/usr/bin/env bash
# Usage: tools/web.sh [test [NODE_TEST_OPTION...] | measure]
# Writes build-web/candy-hunt.html. Then `test` drives it in Chromium, and `measure` times it.
set -euo pipefail
# shellcheck source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root"

command=${1:-build}
if [[ ! $command =~ ^(build|test|measure)$ ]]; then
    echo "Unknown command '$command': expected test, measure or nothing." >&2
    exit 1
fi

# game/NAME gets the files of res/NAME, as game::NAME::resources.
arguments=()
for directory in game/*/; do
    name=$(basename "$directory")
    if [[ -d res/$name ]]; then
        arguments+=(--resources "game::$name::resources=res/$name")
    fi
done
for source in game/*.cpp game/*/*.cpp; do
    if [[ $source != game/main.cpp ]]; then
        arguments+=("$source")
    fi
done
tools/web/build-page.sh --id candy-hunt --title "Candy Hunt" --output build-web/candy-hunt.html \
    --cache build-web/cache "${arguments[@]}"

case $command in
    test)
        # The tests compare the page's traces with the desktop's.
        install_missing "${game_packages[@]}" "${web_test_packages[@]}"
        install_node_packages
        build_with candy-hunt
        CANDY_HUNT_PROGRAM=$build/candy-hunt node --test --test-concurrency="$jobs" "${@:2}" 'tests/web/*.test.mjs'
        ;;
    measure)
        install_missing "${web_test_packages[@]}"
        install_node_packages
        node tools/web/measure.mjs
        ;;
esac
