"""What a user waits for at the command line, each job small and ten times larger."""

from pathlib import Path

from programs import BUILD, CANDY_HUNT, ROOT, Command, cost_of, output_of
from replays import HOUR, MINUTE, make_replay, make_scores
from sheets import make_sheet
from table import duration, mebibytes, row, start_table


def measure(scratch: Path) -> None:
    output = scratch / "output"

    def compare(job: str, commands: list[Command]) -> None:
        small, large = (cost_of(command, output) for command in commands)
        row(job, duration(small.seconds), duration(large.seconds), mebibytes(large.peak_mib))

    def make_scripts(game: str, seconds: int) -> list[Path]:
        return [make_replay(scratch, game, length, "dense") for length in (seconds, 10 * seconds)]

    def make_commands(game: str, seconds: int, *options: str | Path) -> list[Command]:
        return [[CANDY_HUNT, "replay", script, *options] for script in make_scripts(game, seconds)]

    start_table("The command line", "job", "small", "ten times larger", "peak memory")
    compare("`replay`, an hour of Classic as a file", make_commands("classic", HOUR))
    codes = [output_of([CANDY_HUNT, "encode", script]).strip() for script in make_scripts("classic", 6 * MINUTE)]
    compare("`replay`, 6 minutes of Classic as a code", [[CANDY_HUNT, "replay", code] for code in codes])
    compare("`replay --trace`, 6 minutes of Hop", make_commands("hop", 6 * MINUTE, "--trace"))
    compare("`replay --gif`, a minute of Classic", make_commands("classic", MINUTE, "--gif", scratch / "run.gif"))
    compare(
        "`replay --gif --scale 32`, 60 ticks of Arcade",
        [
            [CANDY_HUNT, "replay", ROOT / "res/demos/arcade.toml", "--gif", scratch / "run.gif", "--scale", 32, "--to", ticks]
            for ticks in (60, 600)
        ],
    )
    compare(
        "`scores`, 100 saved runs",
        [[CANDY_HUNT, "scores", "--data-dir", make_scores(scratch, count)] for count in (100, 1000)],
    )
    compare(
        "`hitbox-audit`, 8 frames against 8 at 20×20",
        [
            [BUILD / "hitbox-audit", make_sheet(scratch, size, 16, 1, kinds=16), "--size", size, "--a", "0,0"]
            + ["--b", f"{8 * size},0", "--frames-a", 8, "--frames-b", 8]
            for size in (20, 64)
        ],
    )
