"""One seat's view as text or as pixels."""

import string
import zlib

import numpy as np
from numpy.typing import NDArray

from .encoding import Encoding, Floats
from .shapes import View

PIXELS_A_CELL = 16
PIECES = {
    "marker": (150, 120, 200),
    "objective": (240, 190, 40),
    "enemy": (215, 60, 50),
    "ally": (60, 170, 170),
    "own": (40, 100, 220),
}
TERRAIN = {"FLOOR": (238, 234, 224), "WALL": (60, 60, 66), "GOAL": PIECES["objective"]}


def as_text(encoding: Encoding, view: View, planes: Floats) -> str:
    """The map with a symbol for each figure, and a line on each below it."""
    if "rows" in view["board"]:
        grid = [list(row) for row in view["board"]["rows"]]
    else:
        built_on = planes[len(PIECES) :].sum(axis=0)
        grid = [["#" if cell else "." for cell in row] for row in built_on]
    symbols = [
        each for each in string.digits[1:] + string.ascii_letters if all(each not in row for row in grid)
    ]
    roster = []
    for number, figure in enumerate(view["figures"]):
        symbol, where = symbols[number % len(symbols)], figure["status"].lower()
        if position := figure["position"]:
            x, y = position["x"], position["y"]
            grid[min(int(y), encoding.height - 1)][min(int(x), encoding.width - 1)] = symbol
            where = f"at {x},{y} facing {figure['facing']}"
        roster.append(f"{symbol} {figure['id']} ({figure['side']}) {where}: {figure['summary']}")
    return "\n".join([view["summary"], *("".join(row) for row in grid), *roster])


def as_pixels(encoding: Encoding, planes: Floats) -> NDArray[np.uint8]:
    """A square of colour for each cell, with a disc for each piece."""
    picture = np.full((encoding.height * PIXELS_A_CELL, encoding.width * PIXELS_A_CELL, 3), TERRAIN["FLOOR"])
    offsets = np.linspace(-1, 1, PIXELS_A_CELL)
    disc = np.hypot(*np.meshgrid(offsets, offsets)) < 0.85
    for name in [*(each for each in encoding.planes if each not in PIECES), *PIECES]:
        shape = disc if name in PIECES else np.ones_like(disc)
        muted = [130 + byte % 90 for byte in zlib.crc32(name.encode()).to_bytes(4)[:3]]
        colour = PIECES.get(name) or TERRAIN.get(name) or muted
        picture[np.kron(planes[encoding.planes.index(name)], shape) > 0] = colour
    return picture.astype(np.uint8)
