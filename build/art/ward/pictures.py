"""Every ward picture, with its size in design units."""

from collections.abc import Callable
from functools import partial

from build.art.picture import Picture
from build.art.scenery import grass, pine
from build.art.smudge import smudge
from build.art.svg import group
from build.art.ward import pieces, ribbons, scroll, wasps
from build.art.ward.chick import chick

SMUDGE_POSES = {"watchful": "hopeful", "scared": "scared", "stung": "stung", "delighted": "joyful"}


def centred(draw: Callable[[], str], width: float, height: float, grain: bool = False) -> Picture:
    return Picture(lambda: group(draw(), at=(width / 2, height / 2)), (width, height), grain=grain)


def sitting(draw: Callable[[str], str], mood: str, middle: float) -> Picture:
    """A creature in a square one and a half times as tall as its body, whose middle is `middle` above its feet."""
    return centred(lambda: group(draw(mood), at=(0, middle)), middle * 3, middle * 3)


_PICTURES = {
    "sheet.jpg": centred(scroll.sheet, scroll.WIDTH, scroll.HEIGHT, grain=True),
    "veil.png": Picture(centred(scroll.veil, scroll.WIDTH, scroll.HEIGHT).draw, (scroll.WIDTH, scroll.HEIGHT), 0.5),
    "border.png": centred(scroll.border, scroll.WIDTH, 20),
    "roller.png": centred(scroll.roller, 48, 672),
    "brush.png": centred(scroll.cursor, 24, 180),
    "pot.png": centred(scroll.pot, 56, 56),
    "swipe.png": centred(scroll.swipe, 320, 24),
    "impact.png": centred(scroll.impact, 56, 56),
    "rock.jpg": centred(ribbons.rock, *ribbons.ROCK, grain=True),
    "edge.png": centred(ribbons.edge, ribbons.RUN, 20),
    "shade.png": centred(ribbons.shade, ribbons.RUN, 48),
    "wet.png": centred(ribbons.wet, ribbons.RUN, 36),
    "gloss.png": centred(ribbons.gloss, ribbons.RUN, 8),
    "rope.png": centred(ribbons.rope, ribbons.RUN, 12),
    "water.png": centred(ribbons.water, ribbons.RUN, 128),
    "barred.png": centred(ribbons.barred, 120, 120),
    "blot.png": centred(ribbons.blot, 36, 36),
    "drip.png": centred(ribbons.drip, 12, 36),
    "spatter.png": centred(ribbons.spatter, 64, 64),
    "grass.png": centred(partial(grass, 0, 0), 52, 72),
    "pine.png": centred(partial(pine, 0, 0, 1), 128, 200),
    "wasps.png": centred(wasps.wasps, 3 * wasps.CELL[0], 2 * wasps.CELL[1]),
    "nest.png": centred(wasps.nest, 132, 220),
    "bough.png": centred(wasps.bough, 240, 88),
    "leaves.png": centred(wasps.leaves, 96, 96),
    "peg.png": centred(pieces.peg, 68, 68),
    "boulder.png": centred(pieces.boulder, 132, 132),
    "plank.png": centred(pieces.plank, 248, 28),
    "pivot.png": centred(pieces.pivot, 60, 96),
    "platform.png": centred(pieces.platform, 248, 28),
    "block.png": centred(pieces.block, 108, 108),
    "spike.png": centred(pieces.spike, 24, 60),
    "flame.png": centred(pieces.flame, 64, 100),
    "gust.png": centred(pieces.gust, 124, 44),
    "lamp.png": centred(pieces.lamp, 56, 100),
    "slope.png": centred(pieces.slope, 248, 28),
    "breeze.png": centred(pieces.breeze, 160, 160),
    "no_ink.png": centred(pieces.no_ink, 48, 48),
    "halo.png": centred(pieces.halo, 120, 120),
    **{f"creature/{mood}.png": sitting(smudge, pose, 88) for mood, pose in SMUDGE_POSES.items()},
    **{f"creature/chick/{mood}.png": sitting(chick, mood, 62) for mood in SMUDGE_POSES},
}
PICTURES = {f"ward/{name}": picture for name, picture in _PICTURES.items()}
