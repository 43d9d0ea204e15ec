"""The whole program in a window, beside the least that an SFML program can do."""

import itertools
import statistics
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from desktop import Desktop, open_desktop
from launcher import SETTLE_SECONDS, Launcher, Running
from programs import MeasureError
from replays import TICKS_PER_SECOND, make_scores
from table import duration, mebibytes, row, start_table, verdict

MAX_RATIO = 1.15

STARTS = 15
PLAY_SECONDS = 10  # long enough to fill the film that F9 saves
TURN_SECONDS = 0.25

Start = Callable[[], AbstractContextManager[Running]]


def compare(what: str, ours: float, theirs: float, unit: Callable[[float], str], limit: float) -> None:
    row(what, unit(ours), unit(theirs), f"{ours / theirs:.2f}×", verdict(ours / theirs <= limit, f"≤ {limit}×"))


def percent(share: float) -> str:
    return f"{share:.2%}"


def start_times(starts: list[Start]) -> list[float]:
    """The median for each. They take turns, so that a busy moment slows them all alike."""

    def time_of(start: Start) -> float:
        with start() as program:
            return program.start_seconds

    rounds = [[time_of(start) for start in starts] for _ in range(STARTS)]
    return [statistics.median(times) for times in zip(*rounds)]


def cpu_share(program: Running, during: Callable[[], None]) -> float:
    time.sleep(SETTLE_SECONDS)
    cpu, start = program.cpu_seconds(), time.perf_counter()
    during()
    return (program.cpu_seconds() - cpu) / (time.perf_counter() - start)


def run_in_circles(desktop: Desktop, seconds: float) -> None:
    """So that every frame differs from the last, and has to be shown."""
    keys = itertools.cycle(["Up", "Right", "Down", "Left"])
    held = None
    for key in itertools.islice(keys, round(seconds / TURN_SECONDS)):
        desktop.press(down=key, up=held)
        held = key
        time.sleep(TURN_SECONDS)
    desktop.press(down=None, up=held)


def cost_in_play(launcher: Launcher, start: AbstractContextManager[Running]) -> tuple[float, float]:
    """The share of one core, and the peak memory."""
    with start as program:
        share = cpu_share(program, lambda: run_in_circles(launcher.desktop, PLAY_SECONDS))
        return share, program.peak_mib()


def expect_seconds_played(launcher: Launcher, game: str, expected: float) -> None:
    played = sum(ticks for ticks, _ in launcher.last_run()) / TICKS_PER_SECOND[game]
    if played < 0.8 * expected:
        raise MeasureError(f"{game} ran for {played:.1f} s, where {expected} s was meant")


def measure_costs(launcher: Launcher, scratch: Path) -> None:
    start_table("Beside a minimal SFML program", "", "Candy Hunt", "minimal", "ratio", "target")
    scores = make_scores(scratch, 1000)
    starts: dict[str, Start] = {
        "the menu": lambda: launcher.candy_hunt("play"),
        "the menu, with 1,000 saved scores": lambda: launcher.candy_hunt("play", data=scores),
        "Midnight": lambda: launcher.game("midnight"),
    }
    theirs, *ours = start_times([lambda: launcher.minimal(30), *starts.values()])
    for name, seconds in zip(starts, ours):
        compare(f"start to first frame: {name}", seconds, theirs, duration, MAX_RATIO)

    for game in ("midnight", "hop"):
        rate = TICKS_PER_SECOND[game]
        their_cpu, their_mib = cost_in_play(launcher, launcher.minimal(rate))
        our_cpu, our_mib = cost_in_play(launcher, launcher.game(game))
        expect_seconds_played(launcher, game, PLAY_SECONDS)
        compare(f"peak memory: {game}", our_mib, their_mib, mebibytes, MAX_RATIO)
        compare(f"CPU in play: {game}, {rate} Hz", our_cpu, their_cpu, percent, MAX_RATIO)


def measure(scratch: Path) -> None:
    with open_desktop(scratch) as desktop:
        launcher = Launcher(desktop, scratch)
        measure_costs(launcher, scratch)
