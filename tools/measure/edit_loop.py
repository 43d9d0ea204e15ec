"""How long a learner waits for the compiler. It works on fresh clones."""

import os
import time
from pathlib import Path

from programs import ROOT, output_of
from table import duration, row, start_table, verdict

CORES = 2
BASELINE = "b52d3a2"  # release 1.0
MAX_RATIOS = {"play.sh": 0.6, "test.sh": 1.5}


def measure(scratch: Path) -> None:
    cores = sorted(os.sched_getaffinity(0))[:CORES]
    confined = ["env", "CCACHE_DISABLE=1", "taskset", "--cpu-list", ",".join(map(str, cores))]

    def time_script(source: Path, script: str) -> float:
        start = time.perf_counter()
        output_of([*confined, source / "tools" / script, *(["--version"] if script == "play.sh" else [])])
        return time.perf_counter() - start

    def clone(commit: str, script: str) -> Path:
        source = scratch / f"{commit}-{script}"
        output_of(["git", "clone", "--quiet", ROOT, source])
        output_of(["git", "-C", source, "checkout", "--quiet", commit])
        return source

    start_table("Building", f"on {len(cores)} cores", "now", "release 1.0", "ratio", "target")
    for script, limit in MAX_RATIOS.items():
        ours, theirs = (time_script(clone(commit, script), script) for commit in ("HEAD", BASELINE))
        judged = verdict(ours / theirs <= limit, f"≤ {limit}×")
        row(f"the first `tools/{script}`", duration(ours), duration(theirs), f"{ours / theirs:.2f}×", judged)
    (scratch / "HEAD-play.sh/game/hunt/app.cpp").touch()
    row("`tools/play.sh` after a change to `app.cpp`", duration(time_script(scratch / "HEAD-play.sh", "play.sh")), "", "", "")
