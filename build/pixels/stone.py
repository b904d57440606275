"""The slate of the palace under the palace: floor, wall, wall top and pillar. Albedo only, and all of it tiles."""

import numpy as np

from build.pixels.surface import CLOUD, KEY_FRET, MOSS, SLATE, Field, Pixels, coin, lotus, noise, relief, shaded

Slab = tuple[int, int, int, int]  # left, top, width, height
Rng = np.random.Generator

FADED_LACQUER = "#3a2430 #55292f #6f3034 #873c38 #9c5044"
GILT = "#4d3a34 #7a5c3c #a5824a #c9a860"
BASE = 4.6  # the step of SLATE that plain stone sits on
UNIT = 16  # slab edges fall on multiples of this


def flagstones(rng: Rng, size: int, shapes: list[tuple[int, int]]) -> list[Slab]:
    """Pave a torus, trying the shapes in a fresh order at each gap; slivers are the last resort."""
    cells = size // UNIT
    taken = np.zeros((cells, cells), bool)
    slabs = []
    for row, column in np.ndindex(cells, cells):
        for width, height in [*(shapes[index] for index in rng.permutation(len(shapes))), (2, 1), (1, 2), (1, 1)]:
            under = np.ix_((row + np.arange(height)) % cells, (column + np.arange(width)) % cells)
            if not taken[under].any():
                taken[under] = True
                slabs.append((column * UNIT, row * UNIT, width * UNIT, height * UNIT))
    return slabs


def courses(rng: Rng, width: int, rows: list[tuple[int, int]]) -> list[Slab]:
    slabs = []
    for top, height in rows:
        left, end = (start := int(rng.integers(32))), start + width
        while left < end:
            length = end - left if end - left < 44 else int(rng.integers(18, 31))
            slabs.append((left, top, length, height))
            left += length
    return slabs


def _crack(rng: Rng, face: Field) -> None:
    height, width = face.shape
    x, drift = rng.uniform(0.2, 0.8) * width, rng.uniform(-0.8, 0.8)
    for y in range(int(height * rng.uniform(0.5, 1))):
        drift = float(np.clip(drift + rng.normal(0, 0.5), -1, 1))
        x += drift
        if 0 <= x < width - 1:
            face[y, int(x)] -= 2.6
            face[y, int(x) + 1] += 0.8


def _face(rng: Rng, width: int, height: int, carving: float) -> Field:
    """One slab with its joint, in steps above and below plain stone."""
    y, x = np.indices((height, width))
    face = rng.normal(0, 0.55) + rng.normal(0, 0.6) * (x / width - 0.5) + rng.normal(0, 0.6) * (y / height - 0.5)
    if width == height >= 32 and rng.random() < carving:
        face[3:-3, 3:-3] += relief((lotus, lotus, coin)[rng.integers(3)](width - 6)) * _disc(width - 6)
    elif rng.random() < 0.3:
        _crack(rng, face if rng.random() < 0.5 else face.T)
    inside = (x < width - 1) & (y < height - 1)
    for across in (x, width - 2 - x):
        for down in (y, height - 2 - y):
            inside &= across + down * rng.uniform(0.7, 1.4) >= rng.choice([0.5, 0.5, 1.5, 1.5, 2.5, 4.5])
    inside &= ~(((y == 0) | (y == height - 2)) & (noise(rng, face.shape, 2) > 1.5))
    face += 1.1 * ~np.roll(inside, 1, 0) + 0.5 * ~np.roll(inside, 1, 1)
    face -= 1.1 * ~np.roll(inside, -1, 0) + 0.6 * ~np.roll(inside, -1, 1)
    return np.where(inside, face, -3.7)


def _disc(size: int) -> Field:
    return np.asarray(np.hypot(*(np.indices((size, size)) - (size - 1) / 2)) < size * 0.49, float)


def laid(rng: Rng, shape: tuple[int, int], slabs: list[Slab], carving: float = 0) -> tuple[Field, Field]:
    """The shade of every texel, and how warm its slab is."""
    level, warmth = np.zeros(shape), np.zeros(shape)
    for left, top, width, height in slabs:
        under = np.ix_((top + np.arange(height)) % shape[0], (left + np.arange(width)) % shape[1])
        level[under], warmth[under] = _face(rng, width, height, carving), rng.normal()
    # Slate flakes in sheets, so wear is a few flat patches with a lip, not speckle.
    flaked = noise(rng, shape, 5, 1.8) + 0.35 * noise(rng, shape, 1.5) > 0.9
    level += 0.9 * (np.roll(flaked, 1, 0) & ~flaked) - 0.6 * flaked
    pits = rng.random(shape) < 0.004
    level += 0.8 * np.roll(pits, 1, 0) - 1.4 * pits
    return BASE + level + 0.2 * noise(rng, shape, 1.2, 2), warmth


def weathered(rng: Rng, level: Field, warmth: Field, damp: Field, ramp: str = SLATE) -> Pixels:
    """Colour the stone. Moss starts in the joints, and spreads over the slabs where it is damp."""
    pixels = np.array(shaded(level, ramp) + np.rint(warmth.clip(-1.5, 1.5))[..., None] * (3, 1, -3), np.uint8)
    joints = (level < 1.8).astype(float)
    near = sum(np.roll(joints, (y, x), (0, 1)) for y in range(-2, 3) for x in range(-2, 3)) / 25
    growth = damp + 3.2 * near + 0.3 * noise(rng, level.shape, 1.6) - 2.3
    moss = growth > 0
    tufts = 1.7 + 0.5 * noise(rng, level.shape, 1.2) + ~np.roll(moss, 1, 0) - 0.9 * ~np.roll(moss, -1, 0) - joints
    pixels[moss] = shaded(tufts, MOSS)[moss]
    return pixels


def floor(rng: Rng) -> Pixels:
    shape = (512, 512)
    slabs = flagstones(rng, 512, [(2, 2), (2, 2), (3, 2), (2, 1), (2, 1), (1, 2), (1, 1), (2, 3)])
    level, warmth = laid(rng, shape, slabs, carving=0.14)
    return weathered(rng, level + 0.25 * noise(rng, shape, 50), warmth, 0.72 * noise(rng, shape, 26))


def wall(rng: Rng) -> Pixels:
    """Two metres from cornice to plinth."""
    shape = (64, 256)
    level, warmth = laid(rng, shape, courses(rng, 256, [(0, 6), (19, 11), (30, 11), (41, 11), (52, 12)]))
    level[:5] += 1
    level[52:54] += 1.2
    level[54:] -= 0.8
    level[19:] -= 0.8 * (noise(rng, shape, 14, 0.15)[19:] > np.linspace(0.4, 2.2, 45)[:, None])
    level[6:17] = BASE - 2
    level[17], level[18] = BASE + 2, BASE - 3
    fret = np.pad(np.tile(KEY_FRET, (1, 2)), ((2, 2), (0, 0)))
    frieze = np.tile(np.hstack([fret, fret, fret, np.pad(CLOUD, ((2, 1), (0, 0)))]), (1, 4))
    level[6:17] = BASE - 0.4 + relief(frieze)
    damp = 0.5 * noise(rng, shape, 14) + np.linspace(-1.6, 0.9, 64)[:, None]
    pixels = weathered(rng, level, warmth, damp)
    paint = noise(rng, shape, 5, 2)[6:17] > -1.1
    lacquer, gilt = shaded(level[6:17] - 1.2, FADED_LACQUER), shaded(level[6:17] - 3.6, GILT)
    pixels[6:17][paint] = np.where(frieze[..., None], gilt, lacquer)[paint]
    return pixels


def top(rng: Rng) -> Pixels:
    shape = (256, 256)
    level, warmth = laid(rng, shape, flagstones(rng, 256, [(2, 1), (1, 2), (2, 1), (1, 1)]))
    return weathered(rng, level * 0.8, warmth, 0.7 * noise(rng, shape, 18) + 0.1)


def pillar(rng: Rng) -> Pixels:
    """A lacquered shaft, flaking, between a gilt collar and a stone foot carved with petals."""
    shape = (64, 64)
    level = BASE + 0.35 * noise(rng, shape, 3)
    level[[0, 3, 52]] += 2
    level[[2, 51, 54, 63]] -= 2.5
    level[55:63] += relief(np.tile(CLOUD, (1, 4)))
    pixels = weathered(rng, level, np.zeros(shape), 0.5 * noise(rng, shape, 6) + np.linspace(-4, 0.9, 64)[:, None])
    coat = noise(rng, shape, 6, 0.5) + 0.3 * noise(rng, shape, 1.5) < np.linspace(2.4, 0.9, 64)[:, None]
    gloss = 2.6 + 0.4 * noise(rng, shape, 12, 0.12) - 1.5 * ~np.roll(coat, -1, 0)
    coat[:4] = coat[51:] = False
    pixels[coat] = shaded(gloss, FADED_LACQUER)[coat]
    collar = np.pad(np.tile(KEY_FRET, (1, 8)), ((1, 1), (0, 0)))
    pixels[5:14][collar] = shaded(1 + relief(collar), GILT)[collar]
    pixels[[15, 48]] = shaded(np.full((2, 64), 2.0), GILT)
    return pixels
