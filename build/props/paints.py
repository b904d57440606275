"""Finishes. Each paints one face of a given size in texels, with its edges picked out as a pixel artist would."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from build.pixels.surface import MOSS, SLATE, Field, Mask, Pixels, noise, relief, shaded

Pattern = Callable[[int, int], Mask]  # (height, width) to the texels that it covers


@dataclass(frozen=True)
class Paint:
    ramp: str
    base: float
    mottle: float = 0.35
    stretch: float = 1  # above 1 the grain runs across, below 1 upward
    edges: float = 1
    stain: str = ""  # the ramp of whatever grows on it
    glows: bool = False
    marks: tuple[tuple[Pattern, "Paint | None"], ...] = ()

    def carved(self, pattern: Pattern) -> "Paint":
        return replace(self, marks=(*self.marks, (pattern, None)))

    def inlaid(self, pattern: Pattern, inlay: "Paint") -> "Paint":
        return replace(self, marks=(*self.marks, (pattern, inlay)))

    def pixels(self, height: int, width: int, wraps: bool = False) -> Pixels:
        """`wraps` is for a face that meets itself, and so has no left or right edge."""
        rng = np.random.default_rng([height, width])
        level: Field = self.base + self.mottle * noise(rng, (height + 8, width + 8), 2.5, self.stretch)[8:, 8:]
        if min(height, width) > 2:
            level[0] += self.edges
            level[-1] -= self.edges
            if not wraps:
                level[1:-1, [0, -1]] += (0.6 * self.edges, -0.6 * self.edges)
        for pattern, inlay in self.marks:
            mask = pattern(height, width)
            level += relief(mask) + 0.4 if inlay is None else -1.0 * np.roll(mask, 1, 0)
        pixels = shaded(level, self.ramp)
        if self.stain:
            grown = noise(rng, (height + 16, width + 16), 4)[16:, 16:] + np.linspace(-0.5, 0.4, height)[:, None] > 1.3
            pixels[grown] = shaded(level - self.base + 1.6, self.stain)[grown]
        for pattern, inlay in self.marks:
            if inlay is not None:
                mask = pattern(height, width)
                pixels[mask] = shaded(inlay.base + 0.9 * ~np.roll(mask, 1, 0) - 0.2, inlay.ramp)[mask]
        return pixels


PATINA = "#1f4550 #35695f #4c8a72 #6fb896"
STONE = Paint(SLATE, 5.4, edges=1.5, stain=MOSS)
PALE_STONE = Paint("#45424e #66626a #827d7e #9a948e #b0a99e #c6bfae", 3, stain=MOSS)
BRONZE = Paint("#2a2236 #54393c #735038 #936a3e #b58848 #d8b068", 3, stain=PATINA)
GOLD = Paint("#8a4e2c #b87a34 #d69a3c #f0cc70", 2, mottle=0.2)
LACQUER = Paint("#3c1a2a #5c1e2c #7e2629 #9e322c #bd4a34", 2.8, stretch=0.2)
WOOD = Paint("#2c1f2a #452c30 #5e3e34 #7a543c #946c48", 2.4, mottle=0.5, stretch=5)
INK = Paint("#15131e #211e2e #302c42 #464460", 1)
JADE = Paint("#1f4550 #2f6460 #468470 #69a888 #9ccaa4", 2.2)
PAPER = Paint("#8a7866 #ab9a7e #c9b996 #dfd2b0", 2, mottle=0.25)
SILVER = Paint("#68809c #8ca4b8 #b4c8d0 #dcecec", 1.4, mottle=0, edges=0)
GHOST_LIGHT = Paint("#2888a8 #48c8d8 #a0f0e8", 1, glows=True)
EMBER = Paint("#c8482c #f08a34 #fbc060", 1.3, edges=-1, glows=True)


def centred(mask: Mask) -> Pattern:
    def pattern(height: int, width: int) -> Mask:
        padded = np.pad(mask, ((height, height), (width, width)))
        top, left = (len(padded) - height) // 2, (padded.shape[1] - width) // 2
        return padded[top : top + height, left : left + width]

    return pattern


def round_motif(motif: Callable[[int], Mask], margin: int = 2) -> Pattern:
    return lambda height, width: centred(motif(min(height, width) - 2 * margin))(height, width)


def band(tile: Mask, at: float = 0.5) -> Pattern:
    """A row of tiles whose middle is `at` of the way down."""

    def pattern(height: int, width: int) -> Mask:
        return np.roll(centred(np.tile(tile, (1, width)))(height, width), round((at - 0.5) * height), 0)

    return pattern


def border(inset: int) -> Pattern:
    def pattern(height: int, width: int) -> Mask:
        y, x = np.indices((height, width))
        return np.asarray(np.minimum(np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y)) == inset)

    return pattern


def dots(across: int, down: int, size: int = 2) -> Pattern:
    """Studs this far apart; a spacing of 1 joins them into stripes."""

    def pattern(height: int, width: int) -> Mask:
        y, x = np.indices((height, width))
        return np.asarray(((x - across // 2) % across < size) & ((y - down // 2) % down < size))

    return pattern


def writing(characters: str, size: int) -> Pattern:
    """A column of characters."""
    image = Image.new("L", (size + 2, (size + 1) * len(characters)))
    font = ImageFont.truetype("models/fonts/text.ttf", size)
    for index, character in enumerate(characters):
        ImageDraw.Draw(image).text((size / 2 + 1, (size + 1) * (index + 0.5)), character, 255, font, "mm")
    return centred(np.array(image) > 80)
