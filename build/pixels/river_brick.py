"""The Drowned Archive: green-grey brick in basket weave, and walls that remember higher water."""

import numpy as np

from build.pixels.grid import grid
from build.pixels.stone import BASE, Rng, courses, flagstones, laid, weathered
from build.pixels.surface import Pixels, noise, relief, shaded

BRICK = "#233438 #31484a #405a5a #4d6866 #587570 #65827a #749086 #869f92 #9db2a2"
GLAZE = "#14303c #1c4652 #26606a #388084 #6cb0a4 #b4dcc4"
WAVE = (
    grid("""
    .....#####......
    ...##.....##....
    ..#...###...#...
    .#...#...#..#...
    .#..#...#..#....
    #...#....##....#
    #....##.......##
    .......#######..
    """)
    == "#"
)


def floor(rng: Rng) -> Pixels:
    shape = (512, 512)
    slabs = []
    for row, column in np.ndindex(16, 16):
        left, top = column * 32, row * 32
        if row % 4 == column % 4 == 1:
            slabs.append((left, top, 32, 32))
        elif (row + column) % 2:
            slabs += [(left, top + start, 32, size) for start, size in ((0, 11), (11, 10), (21, 11))]
        else:
            slabs += [(left + start, top, size, 32) for start, size in ((0, 11), (11, 10), (21, 11))]
    level, warmth = laid(rng, shape, slabs, carving=1)
    # Seen through water, joints are softer.
    level = BASE + (level - BASE) * 0.72 + 0.45 * noise(rng, shape, 40)
    return weathered(rng, level, warmth, 0.95 * noise(rng, shape, 22) + 0.3, BRICK)


def wall(rng: Rng) -> Pixels:
    shape = (64, 256)
    level, warmth = laid(rng, shape, courses(rng, 256, [(0, 6), *((top, 8) for top in range(16, 64, 8))]))
    level[:5] += 1
    depth = np.arange(64)[:, None] + 0.8 * noise(rng, (1, 256), 6)
    level += 1.6 * (abs(depth - 38) < 0.8) - 1.1 * (depth > 39) - 0.9 * (noise(rng, shape, 16, 0.12) > 0.9)
    pixels = weathered(rng, level, warmth, 0.5 * noise(rng, shape, 9) + np.linspace(-1.6, 1.7, 64)[:, None], BRICK)
    waves = np.pad(np.tile(WAVE, (1, 16)), ((1, 1), (0, 0)))
    pixels[6:16] = shaded(2.2 + relief(waves) * 0.6 + 1.3 * waves + 0.3 * noise(rng, waves.shape, 4), GLAZE)
    return pixels


def top(rng: Rng) -> Pixels:
    shape = (256, 256)
    level, warmth = laid(rng, shape, flagstones(rng, 256, [(2, 1), (2, 1), (1, 1)]))
    return weathered(rng, level * 0.8, warmth, 0.8 * noise(rng, shape, 14) + 0.6, BRICK)


def pillar(rng: Rng) -> Pixels:
    """A fluted pier with a glazed collar, and weed up to the old waterline."""
    shape = (64, 64)
    level = BASE + 0.6 + 0.4 * noise(rng, shape, 3) + np.tile((-1.6, 0.9, 0.3, 0, 0, 0, 0, -0.5), 8)
    level[[0, 16, 54]] += 2
    level[[3, 17, 53, 63]] -= 2.5
    level[39:] -= 1.1
    damp = 0.7 * noise(rng, shape, 7, 0.4) + np.linspace(-1, 2.6, 64)[:, None]
    pixels = weathered(rng, level, np.zeros(shape), damp, BRICK)
    waves = np.pad(np.tile(WAVE, (1, 4)), ((2, 2), (0, 0)))
    pixels[4:16] = shaded(2.2 + relief(waves) * 0.6 + 1.3 * waves, GLAZE)
    return pixels
