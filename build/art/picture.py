"""A picture, and how it becomes pixels.

A module lists its pictures by their path under models/:

    PICTURES = {"ui/dot.png": Picture(blot, (32, 32))}
"""

import io
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

from build.art.curves import Array, seed
from build.art.svg import document

MODELS = Path(__file__).parents[2] / "models"
FONT = MODELS / "fonts/text.ttf"
SCREEN = (1280, 720)


@dataclass(frozen=True)
class Picture:
    draw: Callable[[], str]
    size: tuple[float, float] = SCREEN  # in design units
    density: float = 1.5  # pixels to the unit
    grain: bool = False  # paper tooth: it suits a JPEG, and doubles the weight of a PNG

    def render(self, zoom: float = 1) -> Image.Image:
        seed(1)
        png = resvg_py.svg_to_bytes(
            svg_string=document(self.draw(), self.size),
            width=round(self.size[0] * self.density * zoom),
            skip_system_fonts=True,
            font_files=[str(FONT)],
        )
        image = Image.open(io.BytesIO(png)).convert("RGBA")
        return _grain(image) if self.grain else image


def _grain(image: Image.Image) -> Image.Image:
    """Multiply rice-paper tooth, fibres and clouding over a finished picture."""
    w, h = image.size
    random = np.random.default_rng(3)

    def layer(sx: float, sy: float) -> Array:
        cells = random.normal(size=(int(h / sy) + 1, int(w / sx) + 1)).astype("f")
        return np.asarray(Image.fromarray(cells).resize((w, h), Image.Resampling.BICUBIC))

    tooth = 0.011 * layer(1.8, 1.8) + 0.005 * layer(12, 2) + 0.004 * layer(2, 10) + 0.006 * layer(60, 60)
    return Image.fromarray(np.clip(np.asarray(image) * (1 + tooth[..., None] * (1, 1, 1, 0)), 0, 255).astype("uint8"))
