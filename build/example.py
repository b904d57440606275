"""Remake the example mod's model and sprite sheet. Run from the project's root."""

from pathlib import Path

import numpy as np
from PIL import Image

from build.props import paints
from build.props.glb import encode
from build.props.model import Model, Part, turning
from build.props.shapes import Shape, ball, box

MODELS = Path("docs/example-mod/models")
GINGER = (1.0, 0.62, 0.3, 1.0)


def wheel() -> Model:
    """A water wheel whose `idle` clip turns it."""
    paddles = ball(0.12, paints.GOLD)
    for angle in range(0, 360, 45):
        paddles += (box((0.06, 0.6, 0.06), paints.STONE) + box((0.1, 0.22, 0.4), paints.JADE).at(y=0.45)).turned(
            "z", angle
        )
    stand: Shape = box((1.5, 0.12, 0.7), paints.STONE) + box((0.16, 0.9, 0.12), paints.PALE_STONE).at(z=-0.3)
    spin = turning("z", *((second, -90 * second) for second in range(5)))
    return Model([Part("Stand", stand), Part("Wheel", paddles, (0, 0.85, 0), idle={"rotation": spin})])


def main() -> None:
    (MODELS / "props/wheel.glb").write_bytes(encode(wheel()))
    white = np.asarray(Image.open("models/sprites/smudge.png").convert("RGBA"))
    Image.fromarray((white * GINGER).astype(np.uint8)).save(MODELS / "sprites/smudge.png")


if __name__ == "__main__":
    main()
