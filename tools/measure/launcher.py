"""Starts a program in a window, and watches it from outside."""

import ctypes
import re
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from desktop import HEIGHT, WIDTH, Desktop, running, wait_until
from programs import BUILD, CANDY_HUNT, Command

SCALE = 4
SEED = 7
SETTLE_SECONDS = 0.5  # for the focus to arrive, and the sound device to open


@dataclass(frozen=True)
class Running:
    process_id: int
    start_seconds: float  # until its first frame was on the screen

    def cpu_seconds(self) -> float:
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process_id, ctypes.byref(clock))
        return time.clock_gettime(clock.value)

    def peak_mib(self) -> float:
        status = Path(f"/proc/{self.process_id}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


class Launcher:
    def __init__(self, desktop: Desktop, scratch: Path) -> None:
        self.desktop = desktop
        self._scratch = scratch
        self._data = scratch

    def minimal(self, rate: int) -> AbstractContextManager[Running]:
        return self._launch([BUILD / "minimal-sfml", rate, SCALE])

    def candy_hunt(self, *arguments: str | int | Path, data: Path | None = None) -> AbstractContextManager[Running]:
        self._data = data or Path(tempfile.mkdtemp(dir=self._scratch))
        return self._launch([CANDY_HUNT, *arguments, "--scale", SCALE, "--data-dir", self._data])

    def game(self, name: str) -> AbstractContextManager[Running]:
        return self.candy_hunt("play", name, "--seed", SEED)

    def last_run(self) -> list[tuple[int, list[str]]]:
        """The input that the latest game recorded: ticks, and the buttons held for them."""
        rows = tomllib.loads((self._data / "last.toml").read_text())["input"]
        return [(ticks, buttons) for ticks, *buttons in rows]

    def _environment(self) -> dict[str, str]:
        # OpenAL's null driver mixes like a real device.
        return {"DISPLAY": self.desktop.name, "ALSOFT_DRIVERS": "null"}

    def _shows_a_picture(self) -> bool:
        """The desktop is black, and so is a window that has not drawn yet."""
        return any(self.desktop.pixels(WIDTH // 2 - 32, HEIGHT // 2, 64))

    @contextmanager
    def _launch(self, command: Command) -> Iterator[Running]:
        wait_until(lambda: not self._shows_a_picture(), "the last window to close")
        start = time.perf_counter()
        with running(command, self._environment()) as process:
            shown = wait_until(self._shows_a_picture, f"a frame from {command[0]}")
            yield Running(process.pid, shown - start)
