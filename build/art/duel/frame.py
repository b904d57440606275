"""The frame of a card, with a window for its picture, and the light that stands behind a chosen one."""

from functools import partial

from build.art.cards.common import NIGHT, card, sky
from build.art.ornaments import cloud, swipe
from build.art.palette import GOLD, INK, LACQUER, OCHRE, PAPER
from build.art.picture import Picture
from build.art.svg import glow, group, inside, path_data, poly, rect

WIDTH, HEIGHT, NOTCH = 224, 316, 8
SHADOW, HALO = 12, 28  # margins


def _outline(inset: float) -> list[tuple[float, float]]:
    w, h, c = WIDTH / 2 - inset, HEIGHT / 2 - inset, NOTCH
    right = [(w - c, -h), (w - c, c - h), (w, c - h), (w, h - c), (w - c, h - c), (w - c, h)]
    return right + [(-x, -y) for x, y in right]


def _band(outer: float, inner: float, fill: str) -> str:
    return f'<path d="{path_data(_outline(outer))}{path_data(_outline(inner))}" fill="{fill}" fill-rule="evenodd"/>'


def frame(rim: str, ribbon: str) -> str:
    foot = rect(-112, 14, 224, 150, PAPER) + glow(0, 158, 130, 40, OCHRE, 0.25) + swipe(-135, 28, 330, 44, ribbon)
    return group(
        group(_band(-1, 5, INK), at=(1, 3), fx="soft"),
        inside(poly(_outline(7), INK), foot),
        _band(0, 7, rim),
        _band(5.5, 8.2, GOLD),
        cloud(-10, 146, 0.3, OCHRE, flip=True),
        cloud(10, 146, 0.3, OCHRE),
        at=(WIDTH / 2 + SHADOW, HEIGHT / 2 + SHADOW),
    )


def halo() -> str:
    light = group(poly(_outline(-11), "#ffb84d"), fx="soft") + poly(_outline(-4), "#ffe9b0")
    return group(light, at=(WIDTH / 2 + HALO, HEIGHT / 2 + HALO))


_FRAMED = (WIDTH + 2 * SHADOW, HEIGHT + 2 * SHADOW)
PICTURES = {
    "duel/frame.png": Picture(partial(frame, "#232a3a", INK), _FRAMED),
    "duel/evidence_frame.png": Picture(partial(frame, "#a52d25", LACQUER), _FRAMED),
    "duel/evidence_ground.jpg": card(lambda: sky(NIGHT, 0.9) + glow(-6, 0, 120, 100, GOLD)),
    "duel/halo.png": Picture(halo, (WIDTH + 2 * HALO, HEIGHT + 2 * HALO), density=1),
}
