#!/usr/bin/env bash
# Usage: tools/midnight-figures.sh [FIRST_SEED [RUN_COUNT]]
# Prints the table of docs/games/midnight.md. CANDY_BOT is the program, by default build/candy-bot.
set -euo pipefail

candy_bot=${CANDY_BOT:-$(dirname "${BASH_SOURCE[0]}")/../build/candy-bot}
first_seed=${1:-5001}
run_count=${2:-100}

# Each run is a line such as "seed 1: score 19475, won after 312 s on level 6".
print_row() {
    local label=$1
    shift
    "$candy_bot" midnight --seed "$first_seed" --runs "$run_count" "$@" | awk -v label="$label" '
        $1 == "seed" {
            scores[++count] = $4 + 0
            for (i = count; i > 1 && scores[i - 1] > scores[i]; --i) {
                scores[i] = scores[i - 1]
                scores[i - 1] = $4 + 0
            }
            win_count += $5 == "won"
            second_street_count += $11 >= 2
            if ($7 > max_seconds) max_seconds = $7
        }
        END {
            if (count == 0) exit 1
            median = (scores[int((count + 1) / 2)] + scores[int(count / 2) + 1]) / 2
            printf "| %s | %d | %d | %d | %d | %d s |\n", label, median, scores[count],
                second_street_count, win_count, max_seconds
        }'
}

echo "| bot | median score | best | reach street 2 | wins | longest run |"
echo "|---|---|---|---|---|---|"
for skill in novice intermediate expert; do
    print_row "$skill" --skill "$skill"
done
print_row "expert, full hitbox" --hitbox full
for strategy in bank-at-once never-bank never-duck idle corner laps hold pulse mash; do
    print_row "\`$strategy\`" --strategy "$strategy"
done
