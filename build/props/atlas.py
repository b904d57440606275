"""Packs the pictures of a prop's faces into one texture, so that it needs one material."""

from collections.abc import Iterable

import numpy as np

from build.pixels.surface import Field
from build.props.shapes import Face


def _identity(face: Face) -> tuple[int, bytes]:
    return len(face.picture), face.picture.tobytes()


class Atlas:
    WIDTH = 128

    def __init__(self, faces: Iterable[Face]) -> None:
        pictures = {_identity(face): face.picture for face in faces}
        sheet = np.zeros((1024, self.WIDTH, 3), np.uint8)
        self._corners = {}
        x = y = bottom = 0
        for identity, picture in sorted(pictures.items(), key=lambda item: -len(item[1])):
            # A texel of bleed keeps a neighbour's colour off the edges of a face.
            padded = np.pad(picture, ((1, 1), (1, 1), (0, 0)), "edge")
            height, width = padded.shape[:2]
            if x + width > self.WIDTH:
                x, y = 0, bottom
            sheet[y : y + height, x : x + width] = padded
            self._corners[identity] = (x + 1, y + 1)
            x, bottom = x + width, max(bottom, y + height)
        self.pixels = sheet[: 1 << (bottom - 1).bit_length()]

    def uvs(self, face: Face) -> Field:
        texels = face.uvs * face.picture.shape[1::-1] + self._corners[_identity(face)]
        return np.asarray(texels / self.pixels.shape[1::-1])
