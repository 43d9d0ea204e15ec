"""The time from saving a learner's game to its new colour on the screen, under `candy-hunt dev`."""

import statistics
import time
from pathlib import Path

from desktop import HEIGHT, WIDTH, open_desktop, running, wait_until
from programs import CANDY_HUNT, RUNS, MeasureError, output_of
from table import duration, row, start_table, verdict

MAX_RATIO = 1.5
BASELINE_SOURCE = """#include <algorithm>
#include <memory>
#include <string>
#include <vector>
int main() { return std::vector<int>{0}.front(); }
"""
BACKGROUND_CALL = 'canvas.sprite(resources.get_sprite("town"), 0, 0);'
COLOURS = (("mint", 0x70C6A9), ("brown", 0x8B4852))


def measure(directory: Path) -> None:
    baseline = directory / "baseline.cpp"
    baseline.write_text(BASELINE_SOURCE)
    game = directory / "game"
    output_of([CANDY_HUNT, "new", game])
    source = (game / "game.cpp").read_text()
    compile_times: list[float] = []
    reload_times: list[float] = []

    with open_desktop(directory) as desktop:
        command = [str(CANDY_HUNT), "dev", str(game), "--scale=4", f"--data-dir={directory}"]
        with running(command, {"DISPLAY": desktop.name, "ALSOFT_DRIVERS": "null"}) as process:
            if not any(line.startswith(b"playing") for line in process.stdout or ()):
                raise MeasureError("candy-hunt dev did not start")
            # Alternating the two gives them the same background load.
            for index in range(2 * RUNS):
                start = time.perf_counter()
                output_of(["g++", "-O1", "-c", baseline, "-o", directory / "baseline.o"])
                compile_times.append(time.perf_counter() - start)

                name, rgb = COLOURS[index % 2]

                def has_new_colour(expected: int = rgb) -> bool:
                    return desktop.pixels(WIDTH // 2, HEIGHT // 2 - 100) == [expected]

                start = time.perf_counter()
                (game / "game.cpp").write_text(
                    source.replace(BACKGROUND_CALL, f"canvas.clear(colour::{name});")
                )
                reload_times.append(wait_until(has_new_colour, "the new colour") - start)
                time.sleep(0.3)

    compile_time = statistics.median(compile_times)
    reload_time = statistics.median(reload_times)
    ratio = reload_time / compile_time
    start_table("Reloading a learner's game", f"median of {2 * RUNS}", "time", "target")
    row("`g++ -O1 -c` of a small file", duration(compile_time), "")
    row(
        f"save to screen, {ratio:.2f} times that",
        duration(reload_time),
        verdict(ratio <= MAX_RATIO, f"≤ {MAX_RATIO}"),
    )
