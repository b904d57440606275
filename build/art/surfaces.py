"""Made things and the light on them: boards, masonry, paving, lattices and writing."""

from itertools import pairwise

import numpy as np

from build.art.brush import BONE, FLAT, NAIL, dry, stroke
from build.art.curves import Curve, Points, pick, rand, spline
from build.art.palette import INK, PAPER, SHELL
from build.art.svg import fade, group, inside, poly, rect


def facet(corners: Points, fill: str, line: float = 2.4, grain: float = 0.22) -> str:
    """A flat face, dry-brushed along its first edge and outlined one side at a time."""
    p = np.array(corners, float)
    face = poly(p, fill)
    depth = float(np.hypot(*(p[-1] - p[0])))
    streaks = [
        dry([p[0] + (p[-1] - p[0]) * t, p[1] + (p[2] - p[1]) * t][::way], depth * 0.55, INK, grain, FLAT, 1.1, 2.2)
        for t, way in ((0.2, 1), (0.85, -1))
        if grain
    ]
    sides = (stroke([a, b], line, INK, 0.85, (0.6, 1, 0.6, 0.9, 0.5), 0.3) for a, b in pairwise([*p, p[0]]))
    return face + (inside(face, *streaks) if streaks else "") + "".join(sides)


def form(outline: Curve, paint: str, line: float = 3, *marks: str, ink: str = INK) -> str:
    """A rounded thing: its paint, marks clipped to it, and a line that swells and thins all the way round."""
    edge = spline(outline, closed=True)
    body = poly(edge, paint)
    return body + (inside(body, *marks) if marks else "") + stroke(edge, line, ink, 0.92, (0.7, 1, 0.4, 1, 0.5, 0.9))


def rounded(dark: str, light: str) -> str:
    """The paint of something cylindrical, lit from the left."""
    return fade((0, dark, 1), (0.3, light, 1), (0.5, light, 1), (1, dark, 1), across=True)


def board(x: float, y: float, w: float, h: float, fill: str, line: float = 2.4, grain: float = 0.22) -> str:
    """An upright facet whose grain runs its longer way."""
    corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]
    return facet(corners if w > h else corners[:1] + corners[:0:-1], fill, line, grain)


def masonry(x: float, y: float, w: float, h: float, course: float, *tones: str) -> str:
    """Courses of stone with only some joints drawn: an even outline would make cobbles."""
    stones = []
    for top in np.arange(y, y + h, course):
        left = x - rand(0, course * 2)
        while left < x + w:
            right, foot = left + course * rand(1.6, 3), top + course
            stones.append(rect(left + 1, top + 1, right - left - 2, course - 2, pick(*tones), rand(0.1, 0.55)))
            stones.append(stroke([(left, foot), (right, foot + rand(-1, 1))], course / 12, INK, rand(0.1, 0.75), BONE))
            stones.append(stroke([(right, top), (right + rand(-2, 2), foot)], course / 14, INK, rand(0, 0.6), BONE))
            if rand() < 0.3:
                middle = top + course * rand(0.3, 0.7)
                stones.append(dry([(left, middle), (right, middle)], course * 0.6, INK, 0.2, dryness=1.1, hair=2.4))
            left = right
    return "".join(stones)


def paving(vanish: tuple[float, float], top: float, paint: str, *tones: str) -> str:
    """Flagstones from `top` to the foot of the screen, in perspective."""
    vx, vy = vanish
    rows = [top]
    while rows[-1] < 720:
        rows.append(rows[-1] + (rows[-1] - vy) * 0.17)
    marks = [rect(-20, top, 1320, 740 - top, paint)]
    for row, (far, near) in enumerate(pairwise(rows)):
        reach = int(900 / (far - vy) / 0.6) + 1
        for a, b in pairwise((np.arange(-reach, reach + 1) + row % 2 / 2) * 0.6):
            flag = [(vx + u * (v - vy), v) for u, v in ((a, far), (b, far), (b, near), (a, near))]
            marks.append(poly(flag, pick(*tones), rand(0, 0.3)))
            marks += [stroke(edge, (near - vy) / 110, INK, rand(0.15, 0.55), BONE) for edge in (flag[1:3], flag[2:])]
    return "".join(marks)


def lattice(x: float, y: float, w: float, h: float, paper: str, wood: str) -> str:
    """A paper window behind diagonal fretwork."""
    pane = rect(x, y, w, h, paper)
    bars = (
        stroke([(u, y + h * end), (u + h, y + h * (1 - end))], 1.7, wood, 0.85, FLAT)
        for u in np.arange(x - h, x + w, 15)
        for end in (0, 1)
    )
    return board(x - 5, y - 5, w + 10, h + 10, wood, grain=0) + pane + inside(pane, *bars)


def writing(x: float, y: float, columns: int, rows: int, size: float, fill: str = INK) -> str:
    """Columns of marks that pass for script in any language, running leftwards from (x, y)."""
    flicks = ("-4,0 4,-1", "0,-4 0,4", "2,-4 0,1 -4,4", "-2,-3 4,4", "-3,-2 3,-3! 2,3", "-4,0 4,-1")
    return "".join(
        group(
            *(group(stroke(pick(*flicks), 1.4, fill, 0.85, NAIL), at=rand(-2.4, 2.4, 2)) for _ in range(4)),
            at=(x - column * size * 1.35, y + row * size * 1.15),
            scale=size / 11,
        )
        for column in range(columns)
        for row in range(rows - int(rand(0, rows / 3)))
    )


def page(x: float, y: float, size: float) -> str:
    """A page lying on the floor."""
    sheet = board(-24, -32, 48, 64, pick(SHELL, PAPER), 1.6, 0) + writing(14, -22, 4, 6, 7.5)
    return group(group(sheet, turn=rand(0, 180)), at=(x, y), scale=(size, size * 0.45))


def smoke(x: float, y: float, height: float, colour: str = SHELL) -> str:
    rises = np.linspace(0, 1, 7)
    wisps = (
        stroke(np.column_stack([x + rand(-0.16, 0.16, 7) * rises * height, y - rises * height]), width, colour, 0.3)
        for width in (height / 9, height / 22, height / 40)
    )
    return "".join(wisps)


def gloom(colour: str, strength: float) -> str:
    """A last mottled wash over a whole screen, deepest at its edges, that binds the picture together."""
    sides = fade((0, colour, strength), (0.25, colour, 0.12), (0.75, colour, 0.12), (1, colour, strength), across=True)
    ends = fade((0, colour, strength), (0.25, colour, 0), (0.72, colour, 0), (1, colour, strength))
    return group(rect(-30, -30, 1340, 780, sides), rect(-30, -30, 1340, 780, ends), fx="wash")
