"""The Bronze Foundry: cinder underfoot, and sooty firebrick bound with riveted bronze."""

import numpy as np

from build.pixels.stone import BASE, GILT, Rng, Slab, courses, flagstones, laid
from build.pixels.surface import KEY_FRET, Field, Pixels, noise, relief, shaded

BRICK = "#241c24 #382830 #4c3436 #5e403c #6e4c42 #7c584a #8a6654 #987660 #a8886e"
# Bronze and firelight are both orange, so the ground that they must stand out from is a cool grey.
CINDER = "#1e1e28 #2a2a36 #353642 #3f404c #484a55 #52545e #5c5e66 #686a70 #76767a"
IRON = "#1e1c28 #2e2c3a #403e4c #545260 #6e6c76"


def _basketweave(size: int) -> list[Slab]:
    """Two bricks to each half metre, turned alternately."""
    slabs: list[Slab] = []
    for row, column in np.ndindex(size // 16, size // 16):
        for half in (0, 8):
            across = (row + column) % 2
            slabs.append((column * 16, row * 16 + half, 16, 8) if across else (column * 16 + half, row * 16, 8, 16))
    return slabs


def _fired(level: Field, warmth: Field, soot: Field, ramp: str = BRICK) -> Pixels:
    colours = shaded(level - soot.clip(0, 2), ramp) + np.rint(warmth.clip(-1.5, 1.5))[..., None] * (3, 0, -2)
    return np.array(colours, np.uint8)


def _strap(pixels: Pixels, top: int, height: int) -> None:
    y, x = np.indices((height, pixels.shape[1]))
    rivets = (x % 8 < 2) & (abs(y - (height - 1) / 2) < 1)
    pixels[top : top + height] = shaded(0.8 + (y == 0) - (y == height - 1) + 2 * rivets - np.roll(rivets, 1, 0), GILT)


def floor(rng: Rng) -> Pixels:
    shape = (512, 512)
    level, warmth = laid(rng, shape, _basketweave(512))
    pixels = _fired(BASE + 0.5 * (level - BASE), warmth, 0.7 * noise(rng, shape, 30), CINDER)
    spilt = noise(rng, shape, 2.2) + 0.8 * noise(rng, shape, 24) > 3.4
    pixels[spilt] = shaded(1.2 + relief(spilt), GILT)[spilt]
    return pixels


def wall(rng: Rng) -> Pixels:
    shape = (64, 256)
    level, warmth = laid(rng, shape, courses(rng, 256, [(top, 8) for top in range(0, 64, 8)]))
    pixels = _fired(level, warmth, 0.6 * noise(rng, shape, 20, 0.3) + np.linspace(1.4, -0.6, 64)[:, None])
    fret = np.pad(np.tile(KEY_FRET, (1, 32)), ((2, 2), (0, 0)))
    pixels[5:16] = np.where(fret[..., None], shaded(0.6 + relief(fret), GILT), shaded(1.6 + relief(fret), IRON))
    _strap(pixels, 46, 6)
    return pixels


def top(rng: Rng) -> Pixels:
    shape = (256, 256)
    level, warmth = laid(rng, shape, flagstones(rng, 256, [(2, 1), (1, 2)]))
    return _fired(level * 0.8, warmth, noise(rng, shape, 18))


def pillar(rng: Rng) -> Pixels:
    """An iron flue."""
    pixels = shaded(2.4 + 0.5 * noise(rng, (64, 64), 8, 0.2) - 1.4 * (np.arange(64) % 16 == 0), IRON)
    for band in (0, 18, 38, 58):
        _strap(pixels, band, 6)
    return pixels
