"""Keeper Wen, the teacher: old, small and unbowed, in plain grey, with a writing brush through her hair."""

import numpy as np

from build.art.brush import BONE, FLAT, NAIL, stroke
from build.art.ornaments import cloud
from build.art.palette import CINNABAR, GOLD, INK, LACQUER, PAPER, SHELL, SLATE, WHITE
from build.art.portraits.dress import lapels, neck, repeat, robe, sleeves, weave
from build.art.portraits.face import LINE, ROUGE, Eyes, Mood, creases, ear, eyes, mouth, pictures_by_mood, strands
from build.art.surfaces import form
from build.art.svg import dot, fade, glow, group, inside, rect, shape, text

SKIN, SHADE, PEWTER = "#f3d9bd", "#cc9878", "#6f7482"
DEEP_TEAL = "#12343c"
JAW = "228,204 225,224 229,243 223,266 229,292 238,314 247,334 264,347 288,345 304,337 326,330 348,304 357,282"
EYES = Eyes((285, 247), (257, 247), (0.84, 0.9), 11, 3.2, brow_width=4, brow_colour="#70737f", aged=True)


def features(mood: Mood) -> str:
    return "".join(
        [
            glow(364, 284, 34, 80, SHADE, 0.6),
            glow(314, 282, 32, 22, ROUGE, mood.blush * 0.9),
            glow(230, 280, 18, 20, ROUGE, mood.blush * 0.8),
            glow(271, 264, 9, 26, SHADE, 0.45),
            eyes(EYES, mood),
            creases("240,200 268,194 304,200", "246,209 270,204 298,209", "256,190 272,186 290,189"),
            creases("280,288 295,302 299,322", "250,292 243,304 245,320", "330,288 322,310 308,330"),
            creases("292,322 293,332 288,341", "260,336 270,333 280,336"),
            stroke("265,250 261,268 252,283 254,291 262,294", 1.8, LINE, 0.85, (0, 0.3, 0.9, 1, 0.3)),
            stroke("263,292 269,290 275,292 278,287 274,281", 1.7, LINE, 0.8),
            mouth(268, 313, 16, mood._replace(corners=mood.corners * 1.3 - 1.5, gape=mood.gape * 0.6), "#cf8678"),
        ]
    )


def spectacles() -> str:
    """Crystal lenses, tied on with a cord."""
    turns = np.linspace(0, 2 * np.pi, 17)
    lenses = (
        dot(x, 249, rx, 21, WHITE, 0.16)
        + stroke(np.column_stack([x + rx * np.cos(turns), 249 + 21 * np.sin(turns)]), 2.3, "#8a5f2c", press=(1, 1))
        for x, rx in ((304, 25), (238, 18))
    )
    return (
        "".join(lenses)
        + stroke("256,246 267,240 279,246", 2.6, "#8a5f2c", press=FLAT)
        + stroke("329,246 346,244 360,246", 1.6, LACQUER, press=FLAT)
    )


def head(mood: Mood) -> str:
    silver = fade((0, "#f1f0ec", 1), (1, "#a9acb6", 1))
    crown = "222,236 210,198 220,156 262,126 320,122 372,148 394,200 390,256 372,296"
    fringe = (
        "262,172! 290,178 322,198 344,226 352,262! 362,246 378,250! 386,196 350,145 276,130 226,156 214,200 224,234! "
    )
    fringe += "230,200 243,181"
    bun = "312,126 312,92 342,70 382,78 402,112 380,156"
    face = shape(f"240,168 {JAW} 364,200 320,156", SKIN)
    return "".join(
        [
            stroke("272,74 350,106 432,142", 9, press=FLAT, shake=0),
            stroke("274,75 350,106 431,141", 5.5, "#b98a4e", press=FLAT, shake=0),
            stroke("428,140 446,149 470,166", 14, fade((0, SHELL, 1), (0.55, INK, 1)), press=(0.6, 1, 0.7, 0.03)),
            shape(bun, silver),
            strands("318,122 320,92 346,76 382,84", "352,134 356,116 376,112 392,126", 12, SLATE),
            stroke(bun, 2.6, SLATE, press=BONE),
            shape(f"{crown} 346,310! 300,250", silver),
            stroke("312,121 350,131 382,157", 9, SLATE, press=FLAT),
            strands("384,190 388,240 366,296", "368,200 372,250 354,300", 6, SLATE),
            face,
            inside(face, group(shape(fringe, SHADE, 0.45), at=(-2, 6)), features(mood)),
            stroke(JAW, 2.2, LINE, 0.9, BONE),
            ear(360, 266, SKIN, 1.05),
            shape(fringe, silver),
            strands("263,171 296,179 334,210 353,254", "272,128 330,132 374,170 382,240", 22, SLATE),
            strands("260,171 240,181 228,204 223,232", "266,128 232,148 216,182 216,214", 9, SLATE),
            stroke("262,172 264,148 270,126", 1.6, PEWTER),
            stroke(crown, 3, SLATE, press=BONE),
            stroke("342,222 346,262 338,296 343,326", 2, "#c9cad0", press=NAIL),
            spectacles(),
        ]
    )


def book() -> str:
    """Thread-bound, and held close."""
    return "".join(
        [
            rect(-50, -70, 108, 146, INK),
            rect(-47, -67, 102, 140, PAPER),
            rect(-54, -74, 104, 144, INK),
            rect(-52, -72, 100, 140, fade((0, "#40567a", 1), (1, "#26344e", 1))),
            rect(-42, -62, 26, 78, PAPER),
            *(text(-29, -32 + 28 * i, glyph, 20, INK, "middle") for i, glyph in enumerate("古本")),
            stroke("34,-72 34,68", 1.6, SHELL, press=FLAT),
            *(stroke(f"34,{y} 49,{y}", 1.6, SHELL, press=FLAT) for y in (-54, -18, 18, 54)),
        ]
    )


def gown(paint: str, shade: str, pattern: str) -> str:
    left, right = "284,374 236,400 194,440 168,520 142,620 116,800", "356,336 416,366 464,420 492,510 514,640 530,800"
    folds = ["216,460 208,530 214,600", "428,424 428,500 408,580", "464,490 464,570 440,650", "180,530 170,600 176,680"]
    return robe(left, right, paint, shade, folds, pattern) + neck(288, 350, SKIN) + creases("298,368 316,372 338,360")


def body() -> str:
    hemp = fade((0, "#a9abb0", 1), (0.55, "#83868f", 1), (1, "#4c505e", 1))
    return "".join(
        [
            gown(hemp, "#565b6a", weave(SHELL)),
            lapels("#565b6a"),
            group(book(), at=(240, 500), turn=-13),
            sleeves(262, 528, (158, 452), hemp, "#565b6a", "#dcd6c8"),
        ]
    )


def key() -> str:
    """The archive's, hanging from the origin."""
    brass = fade((0, "#f6dfa8", 1), (1, GOLD, 1), across=True)
    return "".join(
        [
            form("-5,24! 5,24! 5,58! 20,58! 20,66! 11,66! 11,72! 20,72! 20,81! -5,81!", brass, 2),
            form("0,-2 9,2 18,12 12,25 0,30 -12,25 -18,12 -9,2", brass, 2.2),
            dot(0, 14, 7, None, DEEP_TEAL),
            stroke("0,-8 0,10", 5, CINNABAR, press=FLAT),
            dot(0, -8, 6.5, None, CINNABAR),
        ]
    )


def keepers_silk() -> str:
    return fade((0, "#2f7a78", 1), (0.55, "#1f5a5e", 1), (1, DEEP_TEAL, 1))


def keeper() -> str:
    silk = keepers_silk()
    scrolls = (cloud(x, y, 0.42, LACQUER) for x, y in ((368, 362), (360, 394), (342, 424), (318, 448), (290, 476)))
    return "".join(
        [
            gown(silk, DEEP_TEAL, repeat(cloud(0, 0, 0.55, "#7fb5a4"), 80, 54)),
            lapels(GOLD, "".join(scrolls)),
            *(
                stroke(cord, 4.4, CINNABAR, press=FLAT)
                for cord in ("266,386 254,424 262,462", "394,352 362,424 264,462")
            ),
            sleeves(262, 560, (152, 456), silk, DEEP_TEAL, GOLD),
            group(key(), at=(262, 468), turn=4),
        ]
    )


PICTURES = pictures_by_mood("wen/robe", body, head, stoop=26) | pictures_by_mood("wen/court", keeper, head, stoop=26)
