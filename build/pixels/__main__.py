"""Redraw the sprite sheets and the stone textures. Run from the project's root."""

from pathlib import Path

import numpy as np
from PIL import Image

from build.pixels import (
    archivist,
    court,
    firebrick,
    flame,
    glyphs,
    guardians,
    lapis,
    marble,
    river_brick,
    smudge,
    stone,
)
from build.pixels.grid import GLOWING, Grid, coloured, outlined
from build.pixels.sheet import stander

SPRITES = Path("models/sprites")
TEXTURES = Path("models/textures")
GLYPHS = TEXTURES / "glyphs"
STONES = {"slate": stone, "river_brick": river_brick, "marble": marble, "firebrick": firebrick, "lapis": lapis}
COURT = (court.shen, court.huo, court.luo, court.scribe, court.emperor)
GUARDIANS = (guardians.halberd, guardians.bell, guardians.mirror, guardians.furnace, guardians.seal)


def sheets() -> dict[str, Grid]:
    return {
        "archivist": archivist.sheet(hooded=False),
        "archivist_hooded": archivist.sheet(hooded=True),
        "smudge": smudge.sheet(),
        "flame": flame.strip(),
        **{draw.__name__: stander(draw) for draw in COURT},
        **{f"guardian_{draw.__name__}": stander(draw) for draw in GUARDIANS},
    }


def main() -> None:
    for folder in (SPRITES, GLYPHS, *(TEXTURES / name for name in STONES)):
        folder.mkdir(parents=True, exist_ok=True)
    for name, sheet in sheets().items():
        outlined(sheet).save(SPRITES / f"{name}.png", optimize=True)
        glow = coloured(sheet, GLOWING)
        if glow.getbbox():
            glow.save(SPRITES / f"{name}.glow.png", optimize=True)
    for name, kind in STONES.items():
        for draw in (kind.floor, kind.wall, kind.top, kind.pillar):
            pixels = draw(np.random.default_rng(9))
            Image.fromarray(pixels).save(TEXTURES / name / f"{draw.__name__}.png", optimize=True)
    for name, strokes in glyphs.STROKES.items():
        glyphs.glyph(strokes).save(GLYPHS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
