"""Censor Pei, the prosecutor: long, thin and severe, in indigo, with an ivory tablet."""

from functools import partial

from build.art.brush import BONE, FLAT, NAIL, stroke
from build.art.ornaments import cloud
from build.art.palette import CINNABAR, GOLD, INK, JADE, LACQUER, MIST, SHELL, SLATE
from build.art.portraits.dress import lapels, neck, repeat, robe, sleeves, weave
from build.art.portraits.face import (
    LINE,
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
from build.art.svg import dot, fade, glow, group, inside, rect, shape, text

SKIN, SHADE = "#f2dfbd", "#c49a74"
JAW = "229,205 226,224 231,241 227,262 235,290 240,320 250,352 264,370 283,368 312,346 338,314 351,284"
EYES = Eyes((283, 243), (258, 243), (0.92, 0.82), -3, 3.8, brow_width=5.5, brow_height=18, aged=True)
NIGHT_BLUE = "#1d2040"


def hat() -> str:
    """Black gauze, with the long wings that keep officials from whispering."""
    gauze = fade((0, "#3a3c52", 1), (0.7, INK, 1))
    crown = "222,200! 222,156 238,122 288,108 340,118 366,152 372,236! 352,210 302,190 255,187"
    return "".join(
        [
            stroke("360,168 470,160 574,146", 13, press=(0.5, 0.6, 0.9, 1, 1), shake=0.03),
            stroke("240,166 140,172 48,172", 12, press=(0.5, 0.6, 0.9, 1, 1), shake=0.03),
            stroke("384,165 470,158 568,145", 1.3, MIST, 0.8),
            stroke("220,165 140,170 54,170", 1.3, MIST, 0.8),
            shape("268,116! 272,66 290,42 346,40 374,62 380,150 372,214!", gauze),
            stroke("268,112 272,66 290,42 346,40 374,62 380,150", 3.4, press=BONE),
            strands("280,110 282,68 298,48", "366,140 366,80 350,48", 12),
            shape(crown, gauze),
            stroke("226,150 240,122 288,108 340,118 364,150", 2.4, MIST, 0.7),
            strands("230,180 232,150 250,122", "356,196 352,154 330,122", 18),
            stroke("222,193 256,179 302,182 350,200 372,224", 3, GOLD, press=FLAT),
            dot(266, 162, 10, 13, GOLD),
            dot(266, 162, 7.5, 10.5, fade((0, "#b5dcc6", 1), (1, JADE, 1))),
        ]
    )


def features(mood: Mood) -> str:
    return "".join(
        [
            glow(356, 290, 34, 90, SHADE, 0.6),
            shape("344,268! 322,292 304,306 300,340! 322,318 340,296", SHADE, 0.45),
            glow(272, 266, 9, 34, SHADE, 0.55),
            glow(312, 272, 30, 16, "#dd8568", mood.blush * 0.7),
            stroke("222,196 256,184 302,188 352,216", 14, SHADE, 0.5, FLAT),
            eyes(EYES, mood),
            creases("266,210 267,220 266,230", "275,210 274,220 276,229", "338,274 318,294 306,312 303,334"),
            creases("280,292 293,308 298,332", "232,270 241,286 242,306"),
            stroke("266,238 261,256 251,276 245,293 251,299 261,301", 2.1, LINE, 0.9, (0, 0.5, 0.9, 1, 0.4)),
            stroke("260,299 268,296 275,298 278,292 273,284", 1.8, LINE, 0.85),
            mouth(267, 325, 17, mood._replace(corners=mood.corners * 1.5 + 3), "#c58f78"),
        ]
    )


def head(mood: Mood, hatted: bool = True) -> str:
    face = shape(f"238,165 {JAW} 358,200 320,150", SKIN)
    return "".join(
        [
            shape("340,200! 372,210! 374,262 362,304 346,312!", INK),
            face,
            inside(face, features(mood)),
            stroke(JAW, 2.4, LINE, 0.9, BONE),
            shape("338,200! 364,210! 358,250 348,276! 346,236", INK),
            strands("345,212 350,240 349,268", "360,216 358,240 351,266", 5, SHELL),
            ear(360, 264, SKIN, 1.05),
            stroke("267,309 284,313 294,332 296,372", 6, press=NAIL),
            stroke("259,309 247,315 241,334 238,368", 5, press=NAIL),
            shape("256,356! 267,352 280,356! 280,386 270,416 260,446! 260,412 254,384", INK),
            strands("259,360 259,390 262,428", "277,360 275,392 263,432", 6, SHELL),
            hat() if hatted else topknot(fade((0, "#3a3c52", 1), (1, INK, 1)), MIST, SHELL, 6),
            sweat(338, 232, mood),
        ]
    )


def badge() -> str:
    """The square of rank: a sun over waves and clouds."""
    field = rect(-62, -56, 124, 112, "#171a30")
    waves = (
        stroke([(x - r, y), (x, y - r * 0.8), (x + r, y)], 2, colour)
        for y, shift in ((44, 0), (57, 15))
        for x in range(-60 + shift, 70, 30)
        for r, colour in ((15, SHELL), (9, JADE))
    )
    return (
        rect(-66, -60, 132, 120, GOLD)
        + field
        + inside(field, dot(0, -20, 19, None, CINNABAR), cloud(-28, 10, 0.8), cloud(36, -24, 0.6, flip=True), *waves)
    )


def gown(paint: str, shade: str, pattern: str) -> str:
    left, right = "284,396 232,420 190,442 170,500 146,620 118,800", "356,366 410,400 462,428 484,500 508,640 528,800"
    folds = ["212,462 208,540 214,620", "432,452 424,530 408,610", "462,500 460,580 440,660", "184,530 176,600 180,680"]
    return robe(left, right, paint, shade, folds, pattern) + neck(290, 346, SKIN)


def penitent() -> str:
    """Undyed, as one dresses to be sentenced."""
    linen = fade((0, SHELL, 1), (0.6, "#e6dcc6", 1), (1, "#b5ac9c", 1))
    return (
        gown(linen, "#b9b0a0", weave(SLATE))
        + group(lapels("#e6dcc6"), at=(-8, 22))
        + sleeves(254, 512, (152, 456), linen, "#b9b0a0", SHELL)
    )


def body() -> str:
    silk = fade((0, "#4b5290", 1), (0.6, "#30346a", 1), (1, NIGHT_BLUE, 1))
    tablet = "224,590! 196,490 164,398! 172,382 192,386! 228,480 262,580!"
    return "".join(
        [
            gown(silk, NIGHT_BLUE, repeat(cloud(0, 0, 0.6, "#757cb4"), 84, 56)),
            shape("287,382! 308,402 348,354! 360,380! 330,424 290,422 280,402!", SHELL),
            stroke("287,382 308,403 348,354", 1.8, LINE),
            shape("280,396! 300,416 334,406 358,366! 380,382! 362,426 312,484 270,430 262,406!", "#3f4682"),
            stroke("274,400 294,424 338,414 366,372", 15, LACQUER, press=FLAT),
            stroke("264,406 290,433 342,423 375,378", 2, GOLD, press=FLAT),
            group(badge(), at=(312, 514), scale=(0.92, 1), turn=-2),
            shape(tablet, fade((0, SHELL, 1), (1, "#d9c49a", 1), across=True)),
            stroke(tablet, 2.4, LINE, press=FLAT),
            *(
                group(text(0, 0, c, 19, SLATE, "middle"), at=(189 + 9 * i, 422 + 24 * i), turn=-20)
                for i, c in enumerate("中立")
            ),
            sleeves(246, 560, (152, 456), silk, NIGHT_BLUE, LACQUER),
        ]
    )


PICTURES = pictures_by_mood("pei/robe", body, head) | pictures_by_mood(
    "pei/plain", penitent, partial(head, hatted=False)
)
