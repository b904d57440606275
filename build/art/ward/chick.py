"""A crane chick, the second creature that a ward may shelter. It stands on the origin, about 130 units tall."""

from build.art.brush import BONE, FLAT, NAIL, stroke
from build.art.palette import CINNABAR, INK, LACQUER, OCHRE, SLATE, WHITE
from build.art.svg import dot, fade, glow, group, inside, shape

DOWN, RUFF = "#fbeec4", "#dcae62"


def _eye(mood: str) -> str:
    if mood == "delighted":
        return stroke("-8,3 -3,-4 3,-4 8,3", 4.6, press=(0.4, 1, 1, 0.4), shake=0)
    if mood == "stung":
        return stroke("7,-6 -6,0! 7,5", 4, press=FLAT) + stroke("7,7 11,16 9,25", 6, "#8fbbd8")
    ball = dot(0, 0, 7, 8) + dot(-2, -3, 2.8, None, WHITE) + dot(2.8, 2.6, 1.2, None, WHITE)
    return ball + (stroke("-8,6 0,9 8,6", 4, "#a9c9dc") + stroke("-7,-17 7,-11", 3) if mood == "scared" else "")


def chick(mood: str) -> str:
    lift = {"watchful": 0, "scared": 24, "stung": -70, "delighted": -105}[mood]
    body = shape("0,-72 34,-62 47,-38 36,-14 0,-6 -36,-14 -47,-38 -34,-62", DOWN)
    skull = shape("0,-36 28,-27 39,0 29,25 0,32 -29,25 -39,0 -28,-27", DOWN)
    wing = shape("-6,-4 10,0 17,18 10,38! 4,30! -2,34! -8,18", fade((0, RUFF, 1), (0.55, SLATE, 1), (1, INK, 1)))
    side = (
        group(wing, at=(36, -58), turn=lift)
        + stroke("13,-10 14,0", 4, press=FLAT)
        + "".join(stroke(f"14,-2 {x},2", 3.6, press=NAIL) for x in (2, 16, 28))
        + stroke("30,-65 46,-40 36,-14 6,-6", 4, press=BONE)
    )
    cheek = stroke("6,-36 30,-25 40,0! 35,8! 38,14! 22,29", 4, press=BONE)
    gape = "" if mood == "watchful" else shape("-7,10 7,10 0,25!", LACQUER)
    head = (
        group(skull, fx="bleed", scale=1.04)
        + skull
        + inside(
            skull,
            group(dot(0, -36, 20, 17, CINNABAR), fx="bleed"),
            *(glow(x, 14, 12, 9, "#ee8570", 0.7) for x in (-27, 27)),
        )
        + group(
            cheek,
            group(cheek, flip=True),
            *(stroke(f"0,-35 {x / 2},-45 {x},-50", 3.4, press=NAIL) for x in (-9, 2, 11)),
            fx="rough",
        )
        + "".join(group(group(_eye(mood), at=(18, 0)), flip=flip) for flip in (False, True))
        + gape
        + shape("-9,8! 0,3 9,8! 0,18!", "#e08a2c")
        + stroke("-9,8 0,18! 9,8", 1.8, press=FLAT)
    )
    return (
        group(body, fx="bleed", scale=1.03)
        + body
        + inside(
            body,
            glow(0, -8, 50, 26, RUFF, 0.9),
            *(stroke(f"{x - 5},-36 {x},-31 {x + 5},-36", 2, OCHRE) for x in (-12, 0, 12)),
        )
        + group(side, group(side, flip=True), fx="rough")
        + group(head, at=(0, -78 if mood == "scared" else -86), turn=7 if mood == "watchful" else -5)
    )
