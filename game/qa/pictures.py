"""Compares screenshots, and makes the small ones of a filmstrip."""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import PNMImage, Texture

from game.packs import File
from game.qa.step import Failed
from game.render.images import read_image
from game.render.window import encode

NOTICED = 24  # of 255 in any channel; drivers differ by less in dithering and filtering
FRAME_WIDTH = 384
MARK = (60, 30, 255)  # Panda3D keeps blue first


def difference(stored: File, taken: PNMImage) -> tuple[float, bytes]:
    """The percentage of pixels that differ noticeably, and a PNG with those marked in red."""
    old, new = _pixels(read_image(stored)), _pixels(taken)
    if old.shape != new.shape:
        raise Failed("{} is {}x{}, and the screen is {}x{}".format(stored.label, *old.shape[1::-1], *new.shape[1::-1]))
    differs = np.abs(old.astype(np.int16) - new).max(axis=2) > NOTICED
    marked = np.where(differs[..., None], MARK, 160 + new.mean(axis=2, keepdims=True) / 3).astype(np.uint8)
    texture, image = Texture(), PNMImage()
    texture.setup_2d_texture(new.shape[1], new.shape[0], Texture.T_unsigned_byte, Texture.F_rgb)
    texture.set_ram_image(marked.tobytes())
    texture.store(image)
    return 100 * float(differs.mean()), encode(image)


def small(image: PNMImage) -> bytes:
    frame = PNMImage(FRAME_WIDTH, max(1, FRAME_WIDTH * image.get_y_size() // image.get_x_size()))
    frame.quick_filter_from(image)
    return encode(frame, ".jpg")


def _pixels(image: PNMImage) -> NDArray[np.uint8]:
    image, texture = PNMImage(image), Texture()
    image.make_rgb()
    image.remove_alpha()
    image.set_maxval(255)
    texture.load(image)
    return np.array(texture.get_ram_image(), np.uint8).reshape(texture.y_size, texture.x_size, 3)
