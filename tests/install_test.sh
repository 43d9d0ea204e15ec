#!/usr/bin/env bash
# Usage: install_test.sh BUILD_FOLDER COMPILER
set -euxo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Moved after installing, as an unpacked .tar.gz would be.
cmake --install "$1" --prefix 'my $first'
mv 'my $first' installed
grep -xF "Exec=\"$(pwd -P)"'/my \\$first/bin/candy-hunt"' installed/share/applications/candy-hunt.desktop
test -f installed/share/icons/hicolor/scalable/apps/candy-hunt.svg
printf 'game = "hop"\nseed = 1\ninput = [[60, "right"]]\n' > run.toml
[[ $(installed/bin/candy-hunt replay run.toml --screenshot run.png) == *"ticks 60" ]]
[[ $(installed/bin/hitbox-audit --csv) == *"inset 2,49,0,"* ]]
installed/bin/hitbox-check "$source/docs/examples/hitbox-check/pong.c"

for way in "-DCMAKE_PREFIX_PATH=$scratch/installed" "-DCANDY_HUNT_FOLDER=$source"; do
    rm -rf learner
    cmake -S "$source/docs/examples/learner" -B learner "-DCMAKE_CXX_COMPILER=$2" "$way" \
        -DCMAKE_DISABLE_FIND_PACKAGE_SFML=ON --no-warn-unused-cli -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    grep -E -- '-ffp-contract=off.*learner/main.cpp' learner/compile_commands.json
    cmake --build learner
    [[ $(learner/learner) == "full: hit"$'\n'"shrunken: no hit"$'\n'*"########"* ]]
done

echo '#include "engine/core/collision.hpp"
int main() { return engine::is_hit(engine::Rect{0, 0, 8, 8}, engine::Rect{8, 0, 8, 8}); }' > alone.cpp
"$2" -std=c++23 -I "$source" alone.cpp -o alone
./alone
