"""The Gallery of Hands: polished marble in two shades, and plum walls set with silver panes."""

import numpy as np

from build.pixels.stone import GILT, Rng
from build.pixels.surface import CLOUD, KEY_FRET, Field, Pixels, noise, relief, shaded

PALE = "#3e3a50 #565268 #6c687e #7d798e #8b879a #9894a6 #a8a4b4 #bcb8c4"
PLUM = "#201a30 #30263f #40334f #4e405e #5b4d6b #6a5c79 #7e718b"
PANE = "#3c4668 #55648a #7486a8 #9cb0c8 #cfdee6"


def _veined(rng: Rng, shape: tuple[int, int]) -> Field:
    drift = noise(rng, shape, 22, 1.6) + 0.14 * noise(rng, shape, 4)
    return np.asarray(0.35 * noise(rng, shape, 9) + 1.0 * (abs(drift - 0.3) < 0.05) - 0.8 * (abs(drift + 0.9) < 0.04))


def floor(rng: Rng) -> Pixels:
    """An octagon to each tile, so that the player can count a beam's path, with a dark lozenge at every corner."""
    shape = (512, 512)
    y, x = np.indices(shape)
    across, down = np.minimum(x % 32, 32 - x % 32), np.minimum(y % 32, 32 - y % 32)
    slab = np.kron(rng.normal(0, 0.3, (16, 16)), np.ones((32, 32)))
    level = _veined(rng, shape) + slab - 2.2 * (np.minimum(across, down) == 0) + 0.8 * (y % 32 == 1)
    dark = (x // 32 + y // 32) % 2 == 1
    pixels = np.where(dark[..., None], shaded(level + 4.7, PLUM), shaded(level + 3, PALE))
    pixels[across + down < 6] = shaded(level + 1.4, PLUM)[across + down < 6]
    pixels[across + down == 6] = shaded(level * 0.4 + 1.6, GILT)[across + down == 6]
    return np.asarray(pixels)


def wall(rng: Rng) -> Pixels:
    shape = (64, 256)
    y, x = np.indices(shape)
    level = 3.6 + _veined(rng, shape)
    level[[0, 14, 52]] += 2
    level[[3, 15, 51, 63]] -= 2
    pixels = shaded(level, PLUM)
    pixels[52:] = shaded(level - 0.4, PALE)[52:]
    clouds = np.pad(np.tile(CLOUD, (1, 16)), ((1, 1), (0, 0)))
    pixels[4:14][clouds] = shaded(1.4 + relief(clouds), PANE)[clouds]
    radius = np.hypot(x % 32 - 15.5, y - 32.5)
    pixels[radius < 12.5] = shaded(1.7 - (y - 32) / 14, GILT)[radius < 12.5]
    glints = np.isin(x % 32 + y, (41, 42, 43, 46, 55))
    pixels[radius < 10.5] = shaded(1.6 - (y - 32) / 12 + 1.8 * glints, PANE)[radius < 10.5]
    return pixels


def top(rng: Rng) -> Pixels:
    shape = (256, 256)
    y, x = np.indices(shape)
    return shaded(3.8 + _veined(rng, shape) - 2 * ((x % 64 == 0) | (y % 32 == 0)), PLUM)


def pillar(rng: Rng) -> Pixels:
    """White marble, wound with a silver ribbon."""
    shape = (64, 64)
    y, x = np.indices(shape)
    level = 5.2 + _veined(rng, shape)
    level[[3, 14, 53, 63]] -= 3
    level[55:62] += relief(np.tile(KEY_FRET, (1, 8))) - 1
    pixels = shaded(level, PALE)
    ribbon = ((x + y) % 32 < 5) & (y > 14) & (y < 53)
    pixels[ribbon] = shaded(3.0 - (x + y) % 32 * 0.6, PANE)[ribbon]
    collar = np.pad(np.tile(CLOUD, (1, 4)), ((1, 1), (0, 0)))
    pixels[4:14] = np.where(collar[..., None], shaded(1.4 + relief(collar), GILT), shaded(level[4:14] - 3, PLUM))
    return pixels
