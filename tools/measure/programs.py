"""Runs a command to its end, and finds what it cost."""

import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build-measure"
CANDY_HUNT = BUILD / "candy-hunt"
RUNS = 5

Command = Sequence[str | int | Path]


class MeasureError(Exception):
    """Something went wrong that would make a figure untrue."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_mib: float


def words_of(command: Command) -> list[str]:
    return [str(word) for word in command]


def output_of(command: Command) -> str:
    done = subprocess.run(words_of(command), capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise MeasureError(f"{' '.join(words_of(command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def seconds_for(command: Command, output: Path) -> float:
    with output.open("wb") as file:
        start = time.perf_counter()
        status = subprocess.call(words_of(command), stdout=file)
        seconds = time.perf_counter() - start
    if status != 0:
        raise MeasureError(f"{' '.join(words_of(command))} failed with status {status}")
    return seconds


def cost_of(command: Command, output: Path) -> Cost:
    """The median time of a few runs, from the start of the process to its end."""
    # A child of Python would inherit Python's own peak, so GNU time stands between them.
    report = output.with_suffix(".peak")
    seconds_for(["time", "--format=%M", f"--output={report}", *command], output)
    seconds = statistics.median(seconds_for(command, output) for _ in range(RUNS))
    return Cost(seconds, int(report.read_text()) / 1024)
