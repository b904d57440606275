"""Figures too large to type, built up from rounded plates that one light shades in flat steps."""

import numpy as np
from PIL import Image, ImageDraw

from build.pixels.grid import EMPTY, RAMP_OF, Grid, darker, flipped, grid, stacked
from build.pixels.surface import Mask

LIGHT = np.array((-0.5, -0.65, 0.57))  # from the upper left


def _grown(mask: Mask) -> Mask:
    return mask | np.roll(mask, 1, 0) | np.roll(mask, -1, 0) | np.roll(mask, 1, 1) | np.roll(mask, -1, 1)


class Casting:
    """Points are x, y pairs in a flat list: x from the middle of the cell, y up from the ground."""

    def __init__(self, width: int, height: int) -> None:
        self.cell = np.full((height, width), EMPTY)
        self.size = (width, height)
        self.lift = 0  # raises whatever is drawn next, to breathe or hover

    def _pen(self, points: tuple[int, ...]) -> tuple[Image.Image, ImageDraw.ImageDraw, list[tuple[int, int]]]:
        image = Image.new("1", self.size)
        pairs = zip(points[::2], points[1::2], strict=True)
        placed = [(self.size[0] // 2 + x, self.size[1] - 2 - y - self.lift) for x, y in pairs]
        return image, ImageDraw.Draw(image), placed

    def polygon(self, *points: int) -> Mask:
        image, pen, placed = self._pen(points)
        pen.polygon(placed, 1)
        return np.array(image)

    def oval(self, x: int, y: int, across: int, up: int) -> Mask:
        image, pen, placed = self._pen((x - across, y + up, x + across, y - up))
        pen.ellipse(placed, 1)
        return np.array(image)

    def line(self, width: int, *points: int) -> Mask:
        image, pen, placed = self._pen(points)
        pen.line(placed, 1, width, "curve")
        return np.array(image)

    def plate(self, mask: Mask, ramp: str = "6789", roundness: int = 4) -> Mask:
        """Shade a form by its slope, and part it from what lies behind with a dark seam."""
        height, core = np.zeros(mask.shape), mask
        for ring in range(roundness):
            height += core * (1.5 - 1.2 * ring / roundness)
            core = ~_grown(~core)
        for axis in (0, 1):
            height = (np.roll(height, 1, axis) + 2 * height + np.roll(height, -1, axis)) / 4
        down, across = np.gradient(height)
        normals = np.stack([-across, -down, np.ones(mask.shape)], -1)
        light = normals @ LIGHT / np.linalg.norm(normals, axis=-1)
        steps = np.digitize(light, (0.12, 0.62, 0.93) if len(ramp) == 4 else (0.3, 0.8))
        seam = _grown(mask) & ~mask & (self.cell != EMPTY)
        self.shade(np.roll(mask, 2, 0))
        self.cell[seam] = [RAMP_OF[key][0] for key in self.cell[seam]]
        self.cell[mask] = np.array(list(ramp))[steps[mask]]
        return mask

    def shade(self, mask: Mask) -> None:
        self.cell[mask] = darker(self.cell)[mask]

    def fill(self, mask: Mask, key: str) -> None:
        self.cell[mask] = key

    def scales(self, mask: Mask) -> None:
        """Rows of lamellar armour."""
        y, x = np.indices(mask.shape)
        y += self.lift
        self.shade(mask & ((y % 4 == 0) | ((x + y // 4 * 2) % 4 == 0) & (y % 4 == 3)))

    def stamp(self, part: Grid, x: int, top: int) -> None:
        """Place a typed part, centred on `x`."""
        _, _, [corner] = self._pen((x - part.shape[1] // 2, top))
        self.cell = stacked(self.size, (self.cell, 0, 0), (part, *corner))


def both(mask: Mask) -> Mask:
    """A form and its reflection in the figure's centre line."""
    return mask | np.roll(mask[:, ::-1], 1, 1)


def symmetric(art: str) -> Grid:
    """A part typed up to and including its centre column."""
    half = grid(art)
    return np.hstack([half, flipped(half[:, :-1])])
