"""A private X server with a window manager, whose pixels can be read and whose keys pressed."""

import ctypes
import mmap
import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from programs import Command, MeasureError, words_of

WIDTH, HEIGHT = 1024, 768
PIXEL_BYTES = 4
POLL_SECONDS = 0.0005
PATIENCE_SECONDS = 10


def wait_until(condition: Callable[[], bool], what: str) -> float:
    """Returns the moment at which the condition was first seen to hold."""
    deadline = time.perf_counter() + PATIENCE_SECONDS
    while not condition():
        if time.perf_counter() > deadline:
            raise MeasureError(f"gave up waiting for {what}")
        time.sleep(POLL_SECONDS)
    return time.perf_counter()


@contextmanager
def running(command: Command, environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        words_of(command), env=os.environ | environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, name: str, screen: mmap.mmap) -> None:
        self.name = name
        # Xvfb keeps its screen in an XWD file: a header, a table of colours, then the pixels.
        header = struct.unpack_from(">25I", screen)
        self._screen = screen
        self._first_pixel = header[0] + 12 * header[19]
        self._x11 = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(name.encode()))

    def pixels(self, x: int, y: int, count: int = 1) -> list[int]:
        """As 0xRRGGBB, from x, y to the right."""
        start = self._first_pixel + PIXEL_BYTES * (y * WIDTH + x)
        return [pixel & 0xFFFFFF for pixel in struct.unpack_from(f"={count}I", self._screen, start)]

    def press(self, down: str | None, up: str | None) -> float:
        """Presses one key and releases one, by their X names. Returns the moment."""
        for key, is_down in ((down, True), (up, False)):
            if key:
                symbol = ctypes.c_ulong(self._x11.XStringToKeysym(key.encode()))
                code = self._x11.XKeysymToKeycode(self._display, symbol) & 0xFF
                self._xtest.XTestFakeKeyEvent(self._display, code, is_down, ctypes.c_ulong(0))
        moment = time.perf_counter()
        self._x11.XFlush(self._display)
        return moment


@contextmanager
def open_desktop(scratch: Path) -> Iterator[Desktop]:
    with ExitStack() as stack:
        # With -displayfd, Xvfb picks a display that is free and prints its number once it is ready.
        options = f"-displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -br -nocursor -noreset -nolisten tcp"
        server = stack.enter_context(running(["Xvfb", *options.split(), "-fbdir", scratch], {}))
        number = server.stdout.readline().decode().strip() if server.stdout else ""
        if not number:
            raise MeasureError("Xvfb did not start")

        ready = scratch / "ready"
        environment = {"DISPLAY": f":{number}", "XDG_CONFIG_HOME": str(scratch), "XDG_CACHE_HOME": str(scratch)}
        stack.enter_context(running(["openbox", "--sm-disable", "--startup", f"touch '{ready}'"], environment))
        wait_until(ready.exists, "openbox")

        file = stack.enter_context((scratch / "Xvfb_screen0").open("rb"))
        screen = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        yield Desktop(f":{number}", screen)
