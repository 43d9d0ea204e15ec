#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs every test. Arguments go to CMake.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

require_node
install_missing "${game_packages[@]}" "${test_packages[@]}"
build_with all -DCANDY_HUNT_TESTS=ON -DCMAKE_REQUIRE_FIND_PACKAGE_Catch2=ON "$@"
ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error
