"""Flat shapes, paints and their placement. Each function returns a piece of SVG text."""

import re
from collections.abc import Sequence

from build.art.curves import Array, Curve, Points, spline
from build.art.filters import FILTERS
from build.art.palette import INK

_REFERENCE = re.compile(r"url\(#(\w+)\)")
_defs: dict[str, str] = {}


def _define(template: str) -> str:
    """Register a gradient or clip once; @ stands for its id."""
    return f"url(#{_defs.setdefault(template, f'd{len(_defs)}')})"


def path_data(points: Points) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points) + "Z"


def poly(points: Points, fill: str, opacity: float = 1) -> str:
    return f'<path d="{path_data(points)}" fill="{fill}" fill-opacity="{opacity:.2f}"/>'


def shape(curve: Curve, fill: str, opacity: float = 1) -> str:
    return poly(spline(curve, closed=True), fill, opacity)


def dot(x: float, y: float, rx: float, ry: float | None = None, fill: str = INK, opacity: float = 1) -> str:
    return (
        f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry or rx:.1f}" '
        f'fill="{fill}" fill-opacity="{opacity:.2f}"/>'
    )


def rect(x: float, y: float, w: float, h: float, fill: str, opacity: float = 1) -> str:
    return poly([(x, y), (x + w, y), (x + w, y + h), (x, y + h)], fill, opacity)


def group(
    *parts: str,
    at: Sequence[float] | Array = (0, 0),
    scale: float | tuple[float, float] = 1,
    turn: float = 0,
    flip: bool = False,
    fx: str | None = None,
    opacity: float = 1,
) -> str:
    """Place parts; fx names one of the FILTERS."""
    wide, tall = scale if isinstance(scale, tuple) else (scale, scale)
    effect = f' filter="url(#{fx})"' if fx else ""
    place = f"translate({at[0]:.1f} {at[1]:.1f}) rotate({turn:.1f}) scale({-wide if flip else wide:.3f} {tall:.3f})"
    return f'<g transform="{place}" opacity="{opacity}"{effect}>{"".join(parts)}</g>'


def fade(*stops: tuple[float, str, float], across: bool = False) -> str:
    """A top-to-bottom paint from (offset, colour, opacity) stops."""
    body = "".join(f'<stop offset="{t}" stop-color="{c}" stop-opacity="{a}"/>' for t, c, a in stops)
    return _define(f'<linearGradient id="@" x2="{int(across)}" y2="{int(not across)}">{body}</linearGradient>')


def glow(x: float, y: float, rx: float, ry: float, colour: str, opacity: float = 1) -> str:
    """A soft spot (mist, blush, lamplight) that needs no blur filter."""
    body = "".join(
        f'<stop offset="{t}" stop-color="{colour}" stop-opacity="{a}"/>'
        for t, a in ((0, 1), (0.3, 0.8), (0.7, 0.2), (1, 0))
    )
    return dot(x, y, rx, ry, _define(f'<radialGradient id="@">{body}</radialGradient>'), opacity)


def tint(*parts: str) -> str:
    """Parts that darken what lies under them, as a second wash of ink does."""
    return f'<g style="mix-blend-mode:multiply">{"".join(parts)}</g>'


def inside(outline: str, *parts: str) -> str:
    """Clip parts to a shape()."""
    clip = _define(f'<clipPath id="@">{outline}</clipPath>')
    return f'<g clip-path="{clip}">{"".join(parts)}</g>'


def text(x: float, y: float, words: str, size: float, fill: str = INK, anchor: str = "start", bold: float = 0.3) -> str:
    return (
        f'<text x="{x}" y="{y}" font-family="LXGW WenKai" font-size="{size}" fill="{fill}" stroke="{fill}" '
        f'stroke-width="{bold}" stroke-linejoin="round" text-anchor="{anchor}">{words}</text>'
    )


def document(body: str, size: tuple[float, float]) -> str:
    filters = "".join(
        f'<filter id="{name}" x="-15%" y="-25%" width="130%" height="150%" '
        f'color-interpolation-filters="sRGB">{steps}</filter>'
        for name, steps in FILTERS.items()
    )
    defs, wanted = "", set(_REFERENCE.findall(body))
    for template, name in reversed(_defs.items()):  # it holds other pictures' too; one may refer to an earlier one
        if name in wanted:
            defs += template.replace("@", name)
            wanted.update(_REFERENCE.findall(template))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}">'
        f"<defs>{filters}{defs}</defs>{body}</svg>"
    )
