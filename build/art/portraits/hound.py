"""Smudge, sitting for his portrait just above the dialogue box."""

from functools import partial

from build.art.picture import Picture
from build.art.portraits.face import CANVAS
from build.art.smudge import smudge
from build.art.svg import group


def sitting(mood: str) -> str:
    return group(smudge(mood), at=(270, 570), scale=1.95)


PICTURES = {
    f"portraits/smudge/fur/{name}.png": Picture(partial(sitting, mood), CANVAS)
    for name, mood in {"calm": "hopeful", "joyful": "joyful", "scared": "scared"}.items()
}
