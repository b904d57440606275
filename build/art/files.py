"""Writes pictures small: JPEG where opaque, and otherwise a PNG with a palette fitted to the picture."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Pixels = NDArray[np.uint8]

JPEG_QUALITY = 86
HIDDEN_COLOURS = 12  # of the palette's 256, kept for what lies under full transparency
FITTING_ROUNDS = 6


def save(image: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".jpg":
        image.convert("RGB").save(path, quality=JPEG_QUALITY, optimize=True)
    else:
        _with_palette(_bleed(image)).save(path, optimize=True)


def _bleed(image: Image.Image) -> Pixels:
    """Spread colour under the transparent edge, where texture filtering would otherwise blend in black."""
    pixels = np.array(image)
    clear = pixels[..., 3] == 0
    if clear.all():
        return pixels
    cover = Image.fromarray(np.where(clear[..., None], 0, pixels | np.array([0, 0, 0, 255], np.uint8)))
    blurred = np.asarray(cover.filter(ImageFilter.BoxBlur(3)), float)
    near = blurred[..., 3:] > 0
    spread = np.where(near, blurred[..., :3] * 255 / np.maximum(blurred[..., 3:], 1), pixels[~clear, :3].mean(0))
    pixels[clear, :3] = spread[clear].clip(0, 255)
    return pixels


def _with_palette(pixels: Pixels) -> Image.Image:
    """Pillow can only quantise RGBA with a coarse octree, which bands skin and washes."""
    clear = pixels[..., 3] == 0
    indices = np.zeros(clear.shape, np.uint8)
    palette = np.zeros((0, 4), np.uint8)
    for part, room in ((clear, HIDDEN_COLOURS), (~clear, 256 - HIDDEN_COLOURS)):
        if part.any():
            colours, nearest = _fit(pixels[part], room)
            indices[part] = nearest + len(palette)
            palette = np.vstack([palette, colours])
    image = Image.fromarray(indices)
    image.putpalette(palette.tobytes(), "RGBA")
    return image


def _fit(pixels: Pixels, room: int) -> tuple[Pixels, NDArray[np.intp]]:
    """Weighted k-means: the palette, and each pixel's place in it."""
    packed, which, counts = np.unique(pixels.view(np.uint32).ravel(), return_inverse=True, return_counts=True)
    colours = packed.view(np.uint8).reshape(-1, 4).astype(np.float32)
    # The square root keeps a large flat robe from starving a small face of shades.
    weights = np.sqrt(counts) * (colours[:, 3] + 16)
    centres = colours[[weights.argmax()]]
    gaps = np.full(len(colours), np.inf)
    for _ in range(min(room, len(colours)) - 1):
        gaps = np.minimum(gaps, np.einsum("ij,ij->i", colours - centres[-1], colours - centres[-1]))
        centres = np.vstack([centres, colours[(gaps * weights).argmax()]])
    for _ in range(FITTING_ROUNDS):
        nearest = ((centres**2).sum(1) - 2 * colours @ centres.T).argmin(1)
        totals = np.bincount(nearest, weights, len(centres)) + 1e-9
        means = [np.bincount(nearest, weights * channel, len(centres)) / totals for channel in colours.T]
        centres = np.array(means, np.float32).T
    centres[centres[:, 3] > 250, 3] = 255  # what was solid stays solid
    return centres.round().astype(np.uint8), nearest[which]
