"""The tomb wasps, and the nest that they pour from."""

from build.art.brush import BONE, FLAT, NAIL, dry, stroke
from build.art.curves import rand
from build.art.palette import GOLD, INK, SHELL, SLATE
from build.art.svg import dot, fade, group, inside, shape

CELL = (64, 50)
WING_BEATS = ((-52, -14), (-78, -48), (-30, 8))  # the turn of the far and the near wing


def _wasp(wings: tuple[int, int], belly_colour: str, heavy: bool) -> str:
    """Facing right. The middle of its body is 9 below the origin, to leave room for the wings."""
    girth = 1.3 if heavy else 1
    outline = [(-5, 0), (-13, -6 * girth), (-24, -4 * girth), (-34, 5), (-22, 8 * girth), (-11, 6 * girth)]
    belly = shape(outline, belly_colour)
    wing = shape("0,0! -7,-14 -4,-27 4,-18", SHELL, 0.75) + stroke("0,0 -7,-14 -4,-27 4,-18 0,-2", 1.6, SLATE, 0.9)
    armour = stroke("-6,-3 0,-7 6,-3", 4, GOLD) + stroke("10,-1 17,-4 19,-12", 4.4, press=NAIL)
    return group(
        *(group(wing, at=(0, -2), turn=turn) for turn in wings),
        belly,
        inside(belly, *(stroke([(u + 1, -10), (u - 1, 0), (u + 1, 12)], 3.6, press=FLAT) for u in (-12, -19.5, -27))),
        stroke([*outline[:3], (-40, 10)], 2.2),
        stroke([outline[0], *outline[:2:-1]], 2),
        dot(0, 0, 6 * girth, 4.8 * girth),
        dot(8, 2, 4.2 * girth, 4.8 * girth),
        armour if heavy else stroke("9,-2 13,-9 19,-9", 1.6, press=NAIL),
        dot(9.4, 1.4, 2.2, 2.6, "#f0553a"),
        *(stroke(f"{u},3 {u + 2},9! {u - 3},14", 1.5, press=NAIL) for u in (-3, 1, 4)),
        at=(9, 8),
    )


def wasps() -> str:
    """A column for each beat of the wings; common wasps above, heavy ones below."""
    return "".join(
        group(_wasp(wings, colour, heavy), at=((column - 1) * CELL[0], (heavy - 0.5) * CELL[1]))
        for column, wings in enumerate(WING_BEATS)
        for colour, heavy in (("#e2a136", False), ("#d0482c", True))
    )


def nest() -> str:
    """Its mouth is at the origin."""
    paper = fade((0, "#a06c3c", 1), (0.35, "#e2b470", 1), (1, "#6b452e", 1), across=True)
    hull = shape("0,0 24,10 34,30! 47,48 48,78! 30,110 4,124 -26,108! -45,84 -44,54! -38,28 -20,10", paper)
    scales = [
        stroke([(u, v), (u + 14, v + 9), (u + 32, v + 2)], rand(2, 5), "#4a2e24", rand(0.4, 0.85), BONE)
        for v, shift in ((v, rand(0, 24)) for v in range(6, 120, 12))
        for u in (start + shift for start in range(-66, 50, 27))
    ]
    return group(
        stroke("0,-22 2,-8 0,8", 12, press=(1, 0.4, 1)),
        shape("0,2 32,30 46,76 4,122 -43,82 -36,28", "#d9b27a"),
        group(hull, fx="wash"),
        inside(hull, *scales, dry("28,8 42,60 16,120", 34, INK, 0.6, dryness=0.8)),
        stroke("-4,1 -28,16 -45,48 -42,86 -6,123", 5, press=BONE),
        stroke("4,1 32,16 48,54 40,96 6,124", 6, press=BONE),
        dot(14, 86, 17, 18, "#ecc98a"),
        dot(15, 87, 13, 14),
        dot(11, 86, 2.2, 2, "#f0553a"),
        dot(20, 87, 2.2, 2, "#f0553a"),
        at=(-15, -87),
        fx="rough",
    )


def bough() -> str:
    """From its root at the left to its tip at the right."""
    return group(
        stroke("-120,6 -60,-8! -4,4! 50,-4! 118,-12", 20, press=(1, 0.75, 0.55, 0.4, 0.08), shake=0.4),
        stroke("-60,-8 -34,-30! 12,-38", 6, press=NAIL),
        fx="rough",
    )


def leaves() -> str:
    """A sprig that hangs from the origin."""
    blades = [
        group(stroke("0,0 3,18 0,42", 9, SLATE, rand(0.55, 0.95)), turn=a, scale=rand(0.75, 1.05))
        for a in (-72, -34, 6)
    ]
    return group(*blades, fx="rough")
