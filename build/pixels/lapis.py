"""The Sealed Tomb: lapis set with the night sky, and white jade. Nothing is worn, and nothing grows."""

import numpy as np
from PIL import Image, ImageDraw

from build.pixels.stone import GILT, Rng
from build.pixels.surface import CLOUD, KEY_FRET, Field, Pixels, noise, relief, shaded

LAPIS = "#1e2444 #2a365c #364870 #40567e #4a628a #567096 #6a84a6"
WHITE_JADE = "#46586a #667c86 #849a9c #9eb2ae #b8c8be"


def _sky(rng: Rng, shape: tuple[int, int], count: int) -> Field:
    """Star charts: 2 on a star and 1 on the lines between. They keep off the edges, so the picture tiles."""
    image = Image.new("L", shape[::-1])
    pen, corner = ImageDraw.Draw(image), np.array(shape[::-1])
    for index in range(count):
        start = ((index + 0.5) / count, index * 0.382 % 1 * 0.8 + 0.1) * corner
        turns = rng.uniform(0, 6) + rng.normal(0, 0.9, rng.integers(3, 6)).cumsum()
        steps = np.stack([np.cos(turns), np.sin(turns)], 1) * min(14, shape[0] / 3)
        stars = [(int(x), int(y)) for x, y in (start + steps.cumsum(0)).clip(2, corner - 3)]
        pen.line(stars, 1)
        for x, y in stars:
            pen.ellipse((x - 1, y - 1, x + 1, y + 1), 2)
    return np.array(image, float)


def _polished(rng: Rng, shape: tuple[int, int], width: int, height: int) -> Field:
    y, x = np.indices(shape)
    slabs = np.kron(rng.normal(0, 0.35, (shape[0] // height, shape[1] // width)), np.ones((height, width)))
    joints, lips = (x % width == 0) | (y % height == 0), (x % width == 1) | (y % height == 1)
    flecks = rng.random(shape) < 0.006
    return np.asarray(
        4 + np.rint(slabs * 1.4) + 0.24 * noise(rng, shape, 2, 3) + np.where(joints, -2.4, 0.9 * lips + 2.0 * flecks)
    )


def floor(rng: Rng) -> Pixels:
    shape = (512, 512)
    sky = _sky(rng, shape, 26)
    pixels = shaded(_polished(rng, shape, 32, 32) + 1.6 * (sky == 1), LAPIS)
    pixels[sky == 2] = shaded(sky, GILT)[sky == 2]
    return pixels


def wall(rng: Rng) -> Pixels:
    shape = (64, 256)
    level = 2.4 + 0.3 * noise(rng, shape, 6)
    level[[0, 13, 48]] += 1.4
    level[[2, 14, 51, 63]] -= 2
    level[4:12] += relief(np.tile(CLOUD, (1, 16)))
    level[54:61] += relief(np.tile(KEY_FRET, (1, 32))) - 0.6
    pixels = shaded(level, WHITE_JADE)
    sky = _sky(rng, (32, 256), 7)
    night = shaded(_polished(rng, (32, 256), 64, 32) - 1.4, LAPIS)
    pixels[15:47] = np.where(sky[..., None] > 0, shaded(sky * 1.5, GILT), night)
    return pixels


def top(rng: Rng) -> Pixels:
    return shaded(_polished(rng, (256, 256), 64, 32) - 0.6, LAPIS)


def pillar(rng: Rng) -> Pixels:
    shape = (64, 64)
    level = 2.8 + 0.3 * noise(rng, shape, 6)
    for row in (17, 29, 41):
        level[row : row + 8] += 0.7 * relief(np.roll(np.tile(CLOUD, (1, 4)), row * 2, 1))
    pixels = shaded(level, WHITE_JADE)
    collar = np.pad(np.tile(KEY_FRET, (1, 8)), ((2, 2), (0, 0)))
    band = np.where(collar[..., None], shaded(1.4 + relief(collar), GILT), shaded(2.4 + relief(collar), LAPIS))
    pixels[2:13] = pixels[53:] = band
    return pixels
