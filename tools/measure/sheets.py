"""Makes sprite sheets of any size, as PNGs."""

import math
import random
import struct
import zlib
from pathlib import Path

CLEAR = bytes(4)
COLOURS = 16


def png_of(width: int, rows: list[bytes]) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = struct.pack(">IIBBBBB", width, len(rows), 8, 6, 0, 0, 0)  # 8-bit RGBA
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def blob(size: int, inks: list[bytes], chance: random.Random) -> list[bytes]:
    """The rows of a cell that holds a round shape with a ragged edge."""
    middle = (size - 1) / 2

    def pixel(x: int, y: int) -> bytes:
        inside = math.hypot(x - middle, y - middle) < size * chance.uniform(0.35, 0.5)
        return chance.choice(inks) if inside else CLEAR

    return [b"".join(pixel(x, y) for x in range(size)) for y in range(size)]


def make_sheet(folder: Path, cell_size: int, across: int, down: int, kinds: int = 4) -> Path:
    """A sheet of `across` by `down` cells, each picked from a few kinds of blob."""
    chance = random.Random(cell_size)
    inks = [chance.randbytes(3) + b"\xff" for _ in range(COLOURS)]
    blobs = [blob(cell_size, inks, chance) for _ in range(kinds)]
    rows: list[bytes] = []
    for _ in range(down):
        rows += (b"".join(parts) for parts in zip(*chance.choices(blobs, k=across)))
    file = folder / f"sheet-{cell_size}-{across}-{down}.png"
    file.write_bytes(png_of(cell_size * across, rows))
    return file
