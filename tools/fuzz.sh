#!/usr/bin/env bash
# Usage: tools/fuzz.sh replay|code|settings|pyxres|pyxpal|aseprite|gif|p8|text|level [SECONDS]
# A finding is saved in build-fuzz/. Make a test of it.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
build=$root/build-fuzz
export READER=${1:-}
corpus=$build/corpus/$READER
mkdir -p "$corpus"

case $READER in
    replay) cp "$root"/res/demos/{flap,hop}.toml "$corpus"
        printf 'game="arcade"\nseed=1\ndate=2027-01-04T10:00:00.5+02:00\ninput=[[9,"up"]]' > "$corpus/dated" ;;
    code) grep -m 1 '^CH1' "$root/docs/replays.md" > "$corpus/documented"
        printf '\3hop\7\0\0\0\110\374\40\1' > "$corpus/payload" ;;
    settings) cp "$root"/tests/golden/settings-*.toml "$corpus" ;;
    level) cp "$root"/res/hop/level*.txt "$corpus" ;;
    aseprite | gif) cp "$root"/tests/fuzz/seeds/*."$READER" "$corpus" ;;
    p8) printf 'pico-8 cartridge\nversion 42\n__lua__\nx=1\n__gfx__\n0770\n7007\n__map__\n01\n' > "$corpus/cartridge" ;;
    text) cp "$root"/res/hunt/{sprites,badges}.txt "$corpus" ;;
    pyxpal) printf '000000\r\n2b335f\n\nff\n' > "$corpus/colours" ;;
    pyxres) printf 'format_version = 4\n[[images]]\nwidth = 24\nheight = 8\ndata = [[0, 1], [2]]\n' > "$corpus/pyxel_resource.toml"
        (cd "$corpus" && cmake -E tar cf zipped --format=zip pyxel_resource.toml)
        for _ in {1..256}; do printf '%0256d\n' 1; done > "$corpus/hex" ;;
    *) echo "Name a reader: replay, code, settings, pyxres, pyxpal, aseprite, gif, p8, text or level." >&2; exit 1 ;;
esac

install_missing "${game_packages[@]}" 'libcatch2-dev|catch2' clang-22 libclang-rt-22-dev
build_with candy-fuzz -DCMAKE_CXX_COMPILER=clang++-22 -DCANDY_HUNT_SANITIZE=ON \
    -DCMAKE_BUILD_TYPE=None "-DCMAKE_CXX_FLAGS=-O1 -g1 -fsanitize=fuzzer-no-link"
"$build/candy-fuzz" "$corpus" "-max_total_time=${2:-600}" -timeout=10 "-artifact_prefix=$build/"
