"""A picture, and how it becomes pixels.

A module lists its pictures by their path under models/:

    PICTURES = {"ui/dot.png": Picture(blot, (32, 32))}

The function returns SVG, painted with `brush`, `svg`, `curves` and `filters`. The size is in the screen's 1280x720
design units: 1280x720 for a backdrop or CG, 560x720 for a portrait and 240x240 for evidence. Randomness is seeded for
each picture, so an unchanged script gives an unchanged file. For a quick draft:

    python -m build.art backdrops --zoom 0.5 --out build/out

Judge it from the baked file, since resvg squares a displacement filter's scale and a browser does not. The style:

- A line swells and tapers. Outline a thing one side at a time, and leave some sides out.
- Distance is paler and bluer, with mist between the layers.
- Faces are flat, with fine brown lines and soft rouge. Detail goes on ornaments; a portrait's hands stay in sleeves.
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
