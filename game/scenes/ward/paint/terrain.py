"""Paints any outline as stone, or as paper that takes no ink, and lets things grow on the stone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

import numpy as np
from panda3d.core import ColorWriteAttrib, RenderAttrib, StencilAttrib

from game.meshes import CORNERS, Array
from game.rules.ward.geometry import edges
from game.rules.ward.level import HEIGHT, WIDTH, Point, Stroke
from game.scenes.ward.paint import ART
from game.scenes.ward.paint.ribbons import Line, repeating, ribbon
from game.scenes.ward.paint.scatter import scatter, spread
from game.scenes.ward.paint.scroll import SHEET
from game.ui.canvas import Canvas
from game.ui.palette import CINNABAR, INK, JADE, PAPER, WHITE, thinned

GENTLE = 0.85  # how nearly straight down the stone must lie for anything to take root
PINE_ROOM = 150
OVERHANG = 90
PATCH_AREA = 60_000
WEATHERING = ((thinned(INK, 0.4), (170, 260)), (thinned(JADE, 0.4), (260, 170)), (thinned(PAPER, 0.55), (340, 90)))

_KEEP: Final = StencilAttrib.SO_keep
_INVERT: Final = StencilAttrib.SO_invert
_FLIP = StencilAttrib.make(True, RenderAttrib.M_always, _KEEP, _INVERT, _INVERT, 1, 1, 1)
_WHERE_FLIPPED = StencilAttrib.make(True, RenderAttrib.M_equal, _KEEP, _KEEP, _KEEP, 1, 1, 1)


@contextmanager
def _inside(canvas: Canvas, outline: Array) -> Iterator[Canvas]:
    """A canvas clipped to an outline, even one that crosses itself: a fan flips the stencil, and then flips it back."""

    def flip() -> None:
        fan = [corner for n in range(1, len(outline) - 1) for corner in (0, n, n + 1)]
        node = canvas.mesh().set(outline, outline, fan).node
        node.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        node.set_attrib(_FLIP)

    flip()
    clipped = canvas.child()
    clipped.node.set_attrib(_WHERE_FLIPPED)
    yield clipped
    flip()


def _tile(canvas: Canvas, name: str, outline: Array, scale: float) -> None:
    low, high = outline.min(0), outline.max(0)
    box = low + CORNERS * (high - low)
    repeating(canvas, name, down=True).set_quad(box, (box - low * 0.6) / canvas.kit.size_of(ART + name) / scale)


def _round(outline: Stroke, step: float = 3) -> Line:
    """Clockwise, so that the normals point inward."""
    x, y = np.array(outline, float).T
    corners = outline if np.dot(x, np.roll(y, -1)) > np.dot(y, np.roll(x, -1)) else outline[::-1]
    return Line((*corners, corners[0]), step)


def paint_rock(canvas: Canvas, outline: Stroke) -> None:
    corners, line = np.array(outline, float), _round(_overhanging(outline))
    with _inside(canvas, corners) as stone:
        _tile(stone, "rock", corners, 0.85)
        _weather(stone, corners)
        ribbon(repeating(stone, "shade"), line, -1, 44 + 14 * np.sin(line.along / 70), reach=9)
    width = 11 + 2.5 * np.sin(line.along / 43)
    ribbon(repeating(canvas, "edge"), line, 1 - width, 1 + width, reach=2, shift=corners[0, 0] / 97)


def _overhanging(outline: Stroke) -> Stroke:
    """Stone that meets the edge of the sheet goes on beyond it, so no line is drawn along that edge."""
    corners: list[Point] = []
    for a, b in edges(outline):
        out = OVERHANG * ((np.minimum(a, b) >= (WIDTH, HEIGHT)) * 1 - (np.maximum(a, b) <= 0))
        corners += [a, tuple(a + out), tuple(b + out)] if out.any() else [a]
    return tuple(corners)


def _weather(stone: Canvas, corners: Array) -> None:
    """Patches of shadow, moss and mist, which hide that the stone repeats."""
    low, high = corners.clip(0, (WIDTH, HEIGHT)).min(0), corners.clip(0, (WIDTH, HEIGHT)).max(0)
    patches = np.arange(1 + int((high - low).prod() / PATCH_AREA))
    for layer, (colour, size) in enumerate(WEATHERING):
        spots = low + spread(patches + layer * 31 + int(corners.sum())) * (high - low)
        stone.mesh(ART + "halo").set_sprites(spots, size).node.set_color_scale(colour)


def paint_no_ink(canvas: Canvas, outline: Stroke) -> None:
    corners = np.array(outline, float)
    with _inside(canvas, corners) as zone:
        _tile(zone, "barred", corners, 1)
        zone.node.set_alpha_scale(0.6)
    ribbon(repeating(canvas, "swipe"), _round(_overhanging(outline)), -2, 2, run=34).node.set_color_scale(CINNABAR)
    x, y = corners.clip(0, (WIDTH, HEIGHT)).mean(0)
    canvas.stamp(ART + "no_ink", x, y, 0.8, thinned(WHITE, 0.8))


def paint_plants(canvas: Canvas, outlines: Sequence[Stroke], keep_clear: Sequence[Point]) -> None:
    """Grass on the ledges, and a pine where there is room at the side. Paint them first: stone hides their roots."""
    lines = [_round(outline, 23) for outline in outlines]
    ledges = [(x, y) for line in lines for x, y in line.points[line.normals()[:, 1] > GENTLE] if SHEET.contains(x, y)]
    spots = np.reshape(ledges, (-1, 2))
    room = np.hypot(*(spots[:, None] - np.reshape(keep_clear, (-1, 2))).T).min(0, initial=WIDTH)
    luck = scatter(spots @ (1, 0.37))
    tufts = (luck < 0.2) & (room > 80)
    canvas.mesh(ART + "grass").set_sprites(spots[tufts], np.outer(0.6 + 2 * luck[tufts], (52, 72)))
    aside = np.abs(spots[:, 0] - WIDTH / 2)
    for x, y in spots[(room > PINE_ROOM) & (spots[:, 1] > 230) & (aside > 380) & (aside < 480)][::-1]:
        if all(reach(outlines, (x + step, y - 30), (0, -1)) > 90 for step in (-30, 0, 30)):
            canvas.stamp(ART + "pine", x, y, 1.05, thinned(WHITE, 0.85))
            break


def reach(outlines: Sequence[Stroke], start: Point, heading: Point) -> float:
    """How far it is from `start`, along a unit `heading`, to stone or the edge of the sheet."""
    nearest = float(WIDTH)
    for outline in (*outlines, CORNERS * (WIDTH, HEIGHT)):
        corners = np.asarray(outline, float) - start
        ahead, aside = corners @ heading, corners @ (-heading[1], heading[0])
        next_ahead, next_aside = np.roll(ahead, -1), np.roll(aside, -1)
        crossing = (aside > 0) != (next_aside > 0)
        hits = ahead[crossing] + (next_ahead - ahead)[crossing] * aside[crossing] / (aside - next_aside)[crossing]
        nearest = hits[hits >= 0].min(initial=nearest)
    return float(nearest)
