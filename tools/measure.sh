#!/usr/bin/env bash
# Measures everything in docs/performance.md, and prints it as Markdown. Needs Linux.
# Usage: tools/measure.sh [canvas] [window] [commands] [build] [reload]     (all by default)
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
build=$root/build-measure

install_missing "${game_packages[@]}" python3 time xvfb libgl1-mesa-dri libxtst6 openbox
build_with measured -DCANDY_HUNT_TESTS=OFF
exec python3 -B "$root/tools/measure" "$@"
