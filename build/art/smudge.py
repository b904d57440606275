"""Smudge, sitting, with his paws at the origin; about 190 units tall.

What makes him lovable: a head as big as his body, low wide-set eyes, a tilt, one
ear up and one down. What makes him ours: inked paws, and a tail like a loaded brush.
"""

from typing import NamedTuple

from build.art.brush import BONE, FLAT, NAIL, dry, splatter, stroke
from build.art.curves import seed
from build.art.palette import CINNABAR, GOLD, INK, LACQUER, SHELL, SLATE
from build.art.svg import dot, fade, glow, group, inside, shape

FUR, SHADE = "#fffaec", "#b9a994"


class Pose(NamedTuple):
    """Degrees by which the head, the upright ear, the floppy ear and the tail are turned."""

    tilt: float
    ear: float
    flop: float
    tail: float


MOODS = {
    "hopeful": Pose(-9, 0, 0, 0),
    "joyful": Pose(8, -6, 18, 8),
    "scared": Pose(-3, 40, -14, 14),
    "stung": Pose(7, 62, -20, 30),
}
UNHAPPY = ("scared", "stung")


def eye(mood: str) -> str:
    if mood == "joyful":
        return stroke("-10,4 -5,-4 3,-5 10,3", 5.5, press=(0.4, 1, 1, 0.4), shake=0)
    if mood == "asleep":
        return stroke("-11,0 -5,6 4,6 11,0", 5, press=(0.4, 1, 1, 0.4), shake=0)
    if mood == "stung":
        tear = shape("-11,7! -7,17 -11,23 -16,18", "#8fc0de")
        return tear + stroke("-10,-8 0,-4 9,1! -1,3 -11,7", 5, press=(0.4, 1, 1, 1, 0.4), shake=0)
    ball = dot(0, 0, 9.6, 10.8)
    shine = (
        inside(ball, dot(0, 9, 7.5, 5.5, "#8a5636"))
        + dot(-2.8, -4, 3.7, None, "#fff")
        + dot(3.8, 3.4, 1.6, None, "#fff")
    )
    tears = stroke("-10,8 0,11.5 10,8", 5, "#a9c9dc") if mood == "scared" else ""
    return dot(0, 0, 11, 12.2, FUR) + ball + shine + tears


def nose(mood: str) -> str:
    if mood == "stung":
        return dot(0, 13, 15.5, 13.5, LACQUER) + dot(0, 12.5, 14, 12, "#e5533f") + dot(-5, 7, 4.5, 2.6, SHELL, 0.85)
    return shape("-11,11 0,8 11,11 8,19 0,23 -8,19", INK) + dot(-3, 12, 3.8, 1.7, SHELL, 0.8)


def mouth(mood: str) -> str:
    if mood in UNHAPPY:
        return stroke("0,20 0,28", 2, press=FLAT) + stroke("-11,34 -6,29 -2,31 2,28 6,31 11,33", 2.6, press=BONE)
    lips = "".join(group(stroke("0,21 2,27 9,29 17,23", 2.8, press=(0.7, 1, 0.9, 0.2)), flip=f) for f in (False, True))
    if mood == "asleep":
        return lips
    if mood == "joyful":
        gape = shape("-14,26! -6,29 0,25! 6,29 14,26! 9,40 0,44 -9,40", "#4a161c")
        return gape + shape("-7,36 0,33 7,36 7,46 0,51 -7,46", "#e8756a") + stroke("0,35 0,45", 1.3, LACQUER) + lips
    return shape("-5.5,29! 0,26! 5.5,29! 5,36 0,39 -5,36", "#e8756a") + lips


def head(mood: str, ear: float, flop: float) -> str:
    skull = shape(
        "0,-47 30,-42 50,-22 58,2 66,16! 59,19! 62,29! 52,31! 32,44 0,49 "
        "-32,44 -52,31! -62,29! -59,19! -66,16! -58,2 -50,-22 -30,-42",
        FUR,
    )
    wet = fade((0, "#444b60", 1), (0.6, INK, 1))
    up = group(
        shape("-20,4 -14,-20 2,-34! 20,-22 19,14 0,14", FUR),
        shape("-8,2 3,-22! 11,8", "#e9a793", 0.8),
        stroke("-21,8 -14,-20 2,-34", 5, press=BONE),
        stroke("10,-30 20,-14 19,16", 4, press=BONE),
        group(shape("-11,-25! 2,-38 22,-36 38,-16 34,-4 20,-10 6,-22", wet), fx="rough"),
        at=(36, -35),
        turn=16 + ear,
    )
    down = shape("10,-3 -10,-9 -34,6 -49,36 -43,60 -26,52 -15,24", wet)
    down = group(
        group(down, fx="bleed", opacity=0.55),
        down,
        dry("-6,-2 -26,14 -35,46", 9, "#8b93a3", 0.5, dryness=0.9),
        at=(-34, -40),
        turn=flop,
    )
    lift = 16 if mood in UNHAPPY else 4
    return "".join(
        [
            up,
            group(skull, fx="bleed", scale=1.02),
            skull,
            inside(
                skull,
                glow(10, 58, 70, 20, SHADE, 0.5),
                group(
                    shape("-64,-30 -34,-46 -14,-26 -10,0 -20,19 -44,20 -64,6", SLATE, 0.66),
                    shape("-64,-30 -36,-46 -28,-24 -50,0", INK, 0.5),
                    fx="wash",
                ),
                shape("0,-8 10,4 22,18 22,34 0,44 -22,34 -22,18 -10,4", FUR),
                glow(42, 22, 16, 11, "#ee8570", 0.65),
                glow(-42, 24, 16, 10, "#ee8570", 0.6),
                group(stroke("8,-38 20,-33 36,-27", 9, SLATE, 0.5), dot(42, -20, 1.8, None, SLATE, 0.7), fx="bleed"),
            ),
            group(
                stroke("-34,-41 -8,-47 14,-47 28,-43", 4, press=BONE),
                stroke("48,-25 57,0 67,16", 5.5),
                stroke("58,19 63,29 52,31", 2.6),
                stroke("54,30 34,43 10,49", 5, press=NAIL),
                stroke("-59,19 -63,29 -52,31", 2.6),
                stroke("-54,30 -34,43 -10,49", 5, press=NAIL),
                stroke("-57,0 -67,16", 3),
                stroke("-4,-46 -3,-55 4,-60", 4, press=NAIL),
                stroke("3,-46 7,-53 13,-54", 3, press=NAIL),
                fx="rough",
            ),
            down,
            group(eye(mood), at=(-27, 3)),
            group(eye(mood), at=(27, 3), flip=mood == "stung"),
            *(
                group(stroke(f"17,{-16 - lift / 2} 24,{-18 - lift / 8} 32,{-17 + lift / 6}", 4.4), flip=f)
                for f in (False, True)
            ),
            mouth(mood),
            nose(mood),
        ]
    )


def smudge(mood: str = "hopeful") -> str:
    seed(6)
    pose = MOODS[mood]
    dipped = fade((0, SLATE, 0), (0.35, SLATE, 0.6), (0.62, INK, 1))
    plume = shape("-6,6 16,-4 22,-24 22,-46 36,-62 52,-74! 52,-54 56,-32 44,-2 16,16", FUR)
    tail = group(
        plume,
        inside(
            plume,
            group(
                shape("0,-90! 70,-90! 70,-16! 48,-34! 44,-20! 36,-38! 28,-24! 10,-40!", INK),
                glow(40, -26, 30, 22, SLATE, 0.6),
                fx="bleed",
            ),
        ),
        stroke("2,2 17,-6 22,-26 23,-48 52,-75", 3.4, press=BONE),
        stroke("10,18 42,0 56,-30 52,-74", 4, press=BONE),
        dot(60, -84, 2.6, 3.4),
        dot(68, -76, 1.5),
        at=(38, -26),
        turn=pose.tail,
        scale=0.9,
    )
    trunk = shape("-30,-84 -38,-54 -50,-30 -48,-6 0,-3 48,-6 50,-30 38,-54 30,-84", FUR)
    side = "".join(
        [
            shape("30,-3 34,-14 48,-16 60,-8 56,0 40,1", INK),
            stroke("32,-78 37,-55 50,-32 48,-12", 4.4, press=BONE),
            shape("4,-44 29,-50 27,-20 29,-4 18,3 5,0 4,-18", FUR),
            shape("4,-36! 28,-36! 27,-20 30,-4 18,4 4,0 4,-18", dipped),
            stroke("16,-60 12,-50 6,-44", 1.8, SLATE, 0.6),
            stroke("30,-54 28,-32 28,-12", 3),
            stroke("4,-38 4,-10", 2.6),
            *(stroke(f"{x},-6 {x},3", 1.4, SHELL, 0.6) for x in (13, 21, 48)),
        ]
    )
    scarf = (
        shape("-36,-84 0,-76 36,-84 34,-68 4,-48! -32,-68", CINNABAR)
        + stroke("-30,-72 0,-64 32,-72", 4, LACQUER, 0.7)
        + stroke("-32,-74 -48,-72 -62,-60", 12, CINNABAR)
        + stroke("-32,-74 -44,-62 -47,-48", 10, "#a52d25")
        + dot(3, -52, 7.6)
        + dot(3, -52, 6.4, None, GOLD)
        + dot(1, -54.5, 1.8, None, SHELL)
        + stroke("3,-52 3,-45", 1.8, press=FLAT)
    )
    shiver = [stroke(f"{x},-42 {x - 3},-32 {x},-22", 2.4, SLATE) for x in (-60, -68)] if mood == "scared" else []
    return "".join(
        [
            group(dot(4, 0, 70, 7, SLATE, 0.4), fx="bleed"),
            splatter(-70, 0, 3, 3, 2.4),
            tail,
            trunk,
            inside(trunk, glow(0, -16, 34, 30, SHADE, 0.9), group(dot(44, -40, 15, 17, SLATE, 0.6), fx="wash")),
            group(side, group(side, flip=True), fx="rough"),
            scarf,
            *shiver,
            group(head(mood, pose.ear, pose.flop), at=(0, -112 if mood in UNHAPPY else -118), turn=pose.tilt),
        ]
    )
