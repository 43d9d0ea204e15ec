"""Makes replays of any length, for the games in which a simple script can stay alive."""

import itertools
import json
import random
from collections.abc import Iterator
from pathlib import Path

MINUTE = 60
HOUR = 60 * MINUTE
TICKS_PER_SECOND = {"midnight": 30, "classic": 30, "hop": 60}

# The shortest and the longest time between two changes of the buttons, in seconds.
GAPS = {"sparse": (0.5, 1.5), "dense": (1 / 30, 0.2)}

Row = tuple[int, list[str]]  # ticks, and the buttons held for them


def run_laps(gaps: Iterator[int], chance: random.Random) -> Iterator[Row]:
    """Around the edge of the field, where Classic's first ghost never catches up."""
    lap = [(56, "up"), (76, "right"), (56, "down"), (76, "left")]
    for ticks_left, direction in itertools.chain([(38, "left")], itertools.cycle(lap)):
        while ticks_left > 0:
            ticks = min(next(gaps), ticks_left)
            yield ticks, [direction] + ["action"] * chance.randint(0, 1)
            ticks_left -= ticks


def hop_about(gaps: Iterator[int], chance: random.Random) -> Iterator[Row]:
    """More to the left than to the right, so that he stays on the safe ground near the start."""
    for gap in gaps:
        yield max(gap // 2, 1), ["right"]
        yield gap + gap // 2, ["left"] + ["action"] * chance.randint(0, 1)


SCRIPTS = {"classic": run_laps, "hop": hop_about}


def replay_text(game: str, seconds: int, density: str, seed: int = 1) -> str:
    chance = random.Random(seed)
    rate = TICKS_PER_SECOND[game]
    gaps = (round(chance.uniform(*GAPS[density]) * rate) for _ in itertools.count())
    lines = [f'game = "{game}"', f"seed = {seed}", "input = ["]
    ticks_left = seconds * rate
    for ticks, buttons in SCRIPTS[game](gaps, chance):
        lines.append(f"  {json.dumps([min(ticks, ticks_left), *buttons])},")
        ticks_left -= ticks
        if ticks_left <= 0:
            break
    return "\n".join(lines) + "\n]\n"


def make_replay(folder: Path, game: str, seconds: int, density: str) -> Path:
    file = folder / f"{game}-{seconds}-{density}.toml"
    if not file.exists():
        file.write_text(replay_text(game, seconds, density))
    return file


def make_scores(folder: Path, count: int) -> Path:
    """A data folder in which every saved score is a minute of dense input."""
    data = folder / f"data-{count}"
    (data / "scores").mkdir(parents=True)
    for seed in range(count):
        text = replay_text("classic", MINUTE, "dense", seed)
        (data / "scores" / f"{seed}.toml").write_text(text)
    return data
