"""The Emperor: thin, mild and sleepy, in a patched quilt over a yellow night robe."""

from build.art.brush import BONE, FLAT, LEAF, NAIL, dry, stroke
from build.art.curves import rand, spline
from build.art.ornaments import cloud
from build.art.palette import GOLD, INK, OCHRE, PAPER, SHELL, SLATE
from build.art.portraits.dress import lapels, neck, repeat
from build.art.portraits.face import (
    LINE,
    MOODS,
    ROUGE,
    Eyes,
    Mood,
    creases,
    ear,
    eyes,
    mouth,
    pictures_by_mood,
    strands,
    sweat,
    topknot,
)
from build.art.surfaces import form
from build.art.svg import fade, glow, group, inside, shape

SKIN, SHADE, GREY = "#f6e0c6", "#c9a084", "#c3c4ca"
QUILT, QUILT_SHADE = "#6f8fb0", "#2f4068"
JAW = "229,205 225,226 230,244 225,266 232,294 239,322 250,348 266,361 287,359 316,342 341,312 353,284"
EYES = Eyes((284, 248), (257, 248), (0.88, 0.95), 15, 3.2, "#a58a9c", 5.5, "#7d8090", LEAF, 25, True)
ASLEEP = Mood((-5, -8, 3), (6, 6), 0, -3, 2.5, 0.5, 0)


def yellow() -> str:
    return fade((0, "#fbe08a", 1), (1, "#e2a93c", 1))


def drowsy(mood: Mood) -> Mood:
    """Only a fright opens his eyes all the way."""
    if mood == MOODS["calm"]:
        return mood._replace(brow=(-5, -8, 2), lids=(-4.6, 5), corners=-2.5)
    return mood._replace(lids=(-4, 3), corners=-7) if mood == MOODS["sly"] else mood


def features(mood: Mood) -> str:
    return "".join(
        [
            glow(360, 288, 34, 86, SHADE, 0.6),
            glow(316, 286, 30, 20, ROUGE, mood.blush * 0.8),
            glow(230, 284, 15, 18, ROUGE, mood.blush * 0.7),
            glow(272, 266, 9, 28, SHADE, 0.5),
            glow(254, 289, 14, 11, ROUGE, 0.55),
            glow(304, 262, 22, 8, "#a58a9c", 0.45),
            eyes(EYES, mood),
            creases(
                "244,199 270,194 302,200",
                "250,208 272,204 296,208",
                "281,292 293,304 297,322",
                "334,284 322,304 314,326",
            ),
            stroke("265,246 261,264 250,283 250,293 261,298", 2, LINE, 0.9, (0, 0.4, 0.9, 1, 0.4)),
            stroke("261,296 268,294 275,296 279,290 274,284", 1.8, LINE, 0.85),
            mouth(268, 321, 16, mood, "#d09482"),
        ]
    )


def wisp(curve: str, width: float) -> str:
    return stroke(curve, width + 2, SLATE, 0.7, NAIL) + stroke(curve, width, "#dcdce0", 1, NAIL)


def head(mood: Mood) -> str:
    face = shape(f"238,165 {JAW} 360,200 320,150", SKIN)
    hair = fade((0, GREY, 1), (1, "#7d8090", 1))
    beard = (
        ("254,346 248,376 254,406 246,428", 7),
        ("284,348 288,378 278,404 284,424", 7),
        ("262,346 260,384 268,420 260,452", 11),
        ("274,346 276,384 270,414 275,440", 10),
    )
    strays = (
        "246,140 232,122 214,120",
        "362,156 384,146 396,154",
        "372,190 392,196 398,214",
        "270,126 266,108 252,100",
    )
    return "".join(
        [
            form("340,200! 374,210! 376,262 364,302 346,312!", hair, 2),
            face,
            inside(face, features(drowsy(mood))),
            stroke(JAW, 2.3, LINE, 0.9, BONE),
            topknot(hair, SHELL, GOLD, 33),
            ear(362, 268, SKIN, 1.2),
            *(stroke(stray, 2.4, "#8b8e9c", press=NAIL) for stray in strays),
            wisp("268,178 250,190 246,208 250,218", 3.4),
            *(wisp(curve, width) for curve, width in beard),
            strands("256,352 252,384 256,416", "282,352 282,384 274,420", 7),
            wisp("268,305 284,309 296,324 304,346", 6),
            wisp("260,305 247,310 238,324 231,342", 5),
            sweat(336, 228, mood),
        ]
    )


def patch(x: float, y: float, size: float, turn: float, colour: str) -> str:
    edge = "-30,-26! 30,-28! 32,26! -28,28!"
    stitches = (
        group(stroke("-4,-3 4,3", 1.8, SHELL, press=FLAT), at=p, turn=rand(0, 50)) for p in spline(edge, True, 13)
    )
    return group(form(edge, colour, 2), *stitches, at=(x, y), scale=size, turn=turn)


def quilted(outline: str, *patches: str) -> str:
    """Wadded cloth, stitched in diamonds, shaded at its right and its foot."""
    edge = spline(outline, closed=True)
    (left, top), (right, foot) = edge.min(0), edge.max(0)
    tall = foot - top
    seams = [
        [(x, top), (x + way * tall * 0.52, top + tall * 0.46), (x + way * tall, foot)]
        for way in (-1, 1)
        for x in range(int(left - tall * (way > 0)), int(right + tall * (way < 0)), 74)
    ]
    return form(
        outline,
        fade((0, "#93b0c8", 1), (0.5, QUILT, 1), (1, "#4a6490", 1)),
        6,
        *(stroke(s, 11, QUILT_SHADE, 0.16, FLAT) + stroke(s, 1.6, QUILT_SHADE, 0.7, FLAT) for s in seams),
        *patches,
        stroke(edge, 44, QUILT_SHADE, 0.22, (1, 1), 0.5),
    )


def hem(curve: str, width: float = 30) -> str:
    """The quilt's white lining, turned out."""
    full = (0.8, 1, 0.92, 1, 0.9, 1)
    return (
        stroke(curve, width + 5, INK, 0.9, full, 0.04)
        + stroke(curve, width, PAPER, 1, full, 0.04)
        + dry(curve, width * 0.5, OCHRE, 0.3)
    )


def body() -> str:
    night_robe = shape("210,420! 276,380! 360,336! 430,380! 420,800! 200,800!", yellow())
    return "".join(
        [
            form("230,420 262,356 340,318 410,330 440,400 330,460", "#a8946c", 4),
            night_robe,
            inside(night_robe, repeat(cloud(0, 0, 0.55, "#c2742c"), 60, 44)),
            neck(288, 350, SKIN),
            lapels("#e9b648"),
            group(
                quilted(
                    "254,366! 196,396 146,464 116,570 96,690 84,810! 320,810! 290,580! 236,470",
                    patch(166, 540, 1.1, -14, "#c9a45a"),
                ),
                hem("258,366 226,420 238,496 292,580"),
                quilted(
                    "398,326! 462,362 510,440 540,560 560,690 570,810! 226,810! 240,660 286,570 372,490 408,410",
                    patch(462, 470, 1.15, 14, "#b5483a"),
                    patch(390, 610, 1, -10, "#5b8f84"),
                ),
                hem("392,326 412,396 376,486 290,566 242,660 228,810"),
                fx="rough",
            ),
        ]
    )


PICTURES = pictures_by_mood("emperor/robe", body, head, stoop=10)
