"""A first game, with the commonest mistake in its collision test."""

import pyxel  # type: ignore[import-not-found]


def is_hit(x1: int, y1: int, size1: int, x2: int, y2: int, size2: int) -> bool:
    across = x1 <= x2 + size2 and x2 <= x1 + size1
    down = y1 <= y2 + size2 and y2 <= y1 + size1
    return across and down


def draw_frame() -> None:
    x, y = pyxel.mouse_x, pyxel.mouse_y
    pyxel.cls(8 if is_hit(x, y, 8, 76, 56, 8) else 0)
    pyxel.rect(x, y, 8, 8, 11)
    pyxel.rect(76, 56, 8, 8, 10)


pyxel.init(160, 120)
pyxel.run(lambda: None, draw_frame)
