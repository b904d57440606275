"""What stone and prop textures share: tiling noise, carved patterns, and shading by steps of a ramp."""

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from build.pixels.grid import grid

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]

SLATE = "#2f3040 #424454 #535665 #5f6370 #6a6f7a #767b84 #83878d #92959a #a5a6a6"
MOSS = "#2f4440 #3f5a45 #52704c #6b8757 #8a9f68"

KEY_FRET = grid("#######. #.....#. #.###.#. #.#...#. #.#####. #....... ########") == "#"
CLOUD = (
    grid("""
    ......####......
    .....#....#.....
    ..####.##..###..
    .#...#.#..#...#.
    #..#..#.##..#..#
    #.#.#......#.#.#
    #.#...#..#...#.#
    .#.###.##.###.#.
    """)
    == "#"
)


def noise(rng: np.random.Generator, shape: tuple[int, ...], grain: float, stretch: float = 1) -> Field:
    """Noise of unit deviation that tiles, in blobs about `grain` texels high and `stretch` times as wide."""
    across, down = np.meshgrid(np.fft.fftfreq(shape[1]) * stretch, np.fft.fftfreq(shape[0]))
    field = np.fft.ifft2(np.fft.fft2(rng.normal(size=shape)) * np.exp(-(across**2 + down**2) * (grain * 2) ** 2)).real
    return np.asarray((field - field.mean()) / field.std())


def shaded(level: Field, ramp: str) -> Pixels:
    colours = np.array([ImageColor.getrgb(colour) for colour in ramp.split()], np.uint8)
    return np.asarray(colours[np.clip(np.rint(level), 0, len(colours) - 1).astype(int)])


def relief(raised: Mask) -> Field:
    """Steps to add for a raised pattern: its upper edges are worn pale, and dirt gathers beneath it."""
    above = np.roll(raised, 1, 0)
    return np.select([raised & ~above, raised, above], [1.6, 0.8, -2.0], -1.0)


def polar(size: int) -> tuple[Field, Field]:
    """Each texel's distance and bearing from the centre of a square."""
    y, x = np.indices((size, size)) - (size - 1) / 2
    return np.hypot(x, y), np.arctan2(y, x)


def lotus(size: int) -> Mask:
    radius, bearing = polar(size)
    reach = radius / (size / 2)
    petal = 0.42 + 0.32 * abs(np.cos(4 * bearing)) ** 0.8
    return np.asarray((reach < 0.16) | ((reach > 0.27) & (reach < petal)) | (abs(reach - 0.88) < 0.06))


def coin(size: int) -> Mask:
    """Round heaven about square earth."""
    radius, _ = polar(size)
    y, x = abs(np.indices((size, size)) - (size - 1) / 2) / (size / 2)
    ring = (radius < size * 0.46) & (abs(radius - size * 0.36) > 0.8)
    return np.asarray(ring & (np.maximum(x, y) > 0.2) & ~((np.minimum(x, y) < 0.08) & (abs(x + y - 0.46) < 0.14)))
