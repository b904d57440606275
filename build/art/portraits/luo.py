"""Steward Luo: plump, smiling and anxious, in saffron, never without something to eat."""

from build.art.brush import BONE, FLAT, LEAF, stroke
from build.art.curves import spline
from build.art.ornaments import curls
from build.art.palette import CINNABAR, GOLD, INK, JADE, LACQUER, OCHRE, SHELL, WHITE
from build.art.portraits.dress import neck, repeat, robe, sleeves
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
)
from build.art.svg import dot, fade, glow, group, inside, rect, shape

SKIN, SHADE, BROWN = "#fbdcbc", "#dda184", "#7a4a26"
JAW = "225,198 219,228 217,250 206,282 206,316 226,350 258,372 298,378 342,362 372,330 382,292"
EYES = Eyes((286, 250), (254, 250), (0.8, 0.95), 12, 4, brow_width=6.5, brow_press=LEAF, brow_height=25)


def habitual(mood: Mood) -> Mood:
    """At rest he smiles with his mouth and worries with his eyebrows."""
    if mood == MOODS["calm"]:
        return mood._replace(brow=(-6, -8, 3), lids=(-8.5, 2), corners=-6)
    return mood._replace(lids=(-5, 1), corners=-9, gape=3) if mood == MOODS["sly"] else mood


def cap() -> str:
    felt = fade((0, "#5b8f84", 1), (1, "#24443f", 1), across=True)
    top = "226,176 224,130 246,88 296,70 350,80 382,122 386,200"
    band = "220,186 254,170 304,170 350,184 388,212"
    return "".join(
        [
            dot(298, 66, 13, 12),
            dot(298, 65, 10.5, 10, CINNABAR),
            dot(295, 61, 3, 2, SHELL, 0.8),
            shape(f"{top}! 300,180!", felt),
            *(
                stroke(f"297,73 {a},112 {b},176", 2, GOLD, 0.85)
                for a, b in ((250, 240), (286, 282), (330, 336), (362, 372))
            ),
            group(stroke(top, 4.5, press=BONE), fx="rough"),
            stroke(band, 30, "#22202a", press=FLAT, shake=0.03),
            curls(spline(band, step=14)[1:-1]),
            rect(258, 160, 22, 20, GOLD),
            rect(261, 163, 16, 14, "#d9ecd9"),
        ]
    )


def features(mood: Mood) -> str:
    return "".join(
        [
            glow(380, 300, 40, 90, SHADE, 0.6),
            glow(300, 384, 80, 22, SHADE, 0.7),
            glow(324, 292, 44, 34, ROUGE, mood.blush + 0.16),
            glow(218, 292, 24, 28, ROUGE, mood.blush + 0.12),
            glow(259, 282, 14, 12, ROUGE, 0.4),
            stroke("220,200 254,186 304,186 350,200 388,228", 14, SHADE, 0.5, FLAT),
            eyes(EYES, mood),
            creases("290,263 306,267 324,263", "228,264 238,266 249,263", "250,203 272,199 298,203"),
            stroke("262,258 257,271 248,281 250,291 260,295", 2, LINE, 0.9, (0, 0.4, 1, 1, 0.4)),
            stroke("261,293 268,291 276,293 280,287 275,280", 1.9, LINE, 0.85),
            creases("284,290 299,302 304,320", "243,290 235,302 236,318"),
            mouth(266, 317, 21, mood, "#e08574"),
            stroke("244,346 266,356 296,352 312,342", 1.9, LINE, 0.7),
            dot(318, 322, 2.6, None, LINE),
        ]
    )


def head(mood: Mood) -> str:
    face = shape(f"240,165 {JAW} 380,200 320,150", SKIN)
    return "".join(
        [
            shape("360,200! 388,206! 396,256 386,304! 360,300!", INK),
            face,
            inside(face, features(habitual(mood))),
            stroke(JAW, 2.5, LINE, 0.9, BONE),
            shape("354,196! 390,208! 390,256! 376,254 366,272! 364,232", INK),
            strands("360,208 367,236 367,264", "380,214 376,240 369,262", 5),
            ear(380, 276, SKIN, 1.25),
            cap(),
            sweat(346, 236, mood),
            sweat(232, 218, mood),
        ]
    )


def bun() -> str:
    dough = fade((0, "#fffdf4", 1), (1, "#e6cfae", 1))
    return (
        shape("0,-30 20,-20 32,4 24,22 -24,22 -32,4 -20,-20", dough)
        + stroke("-28,18 -32,2 -20,-20 0,-30 20,-20 32,2 28,18", 2, LINE, 0.85)
        + "".join(stroke([(0, -27), (u * 0.6, -19), (u, -6)], 1.4, OCHRE, 0.8) for u in (-20, -8, 7, 19))
        + dot(0, -26, 3.2, 2.4, CINNABAR)
    )


def steamer() -> str:
    """A bamboo basket of buns."""
    wall = "-88,0! -50,13 0,17 50,13 88,0! 86,48! 50,62 0,66 -50,62 -86,48!"
    return "".join(
        [
            dot(0, 0, 89, 20, BROWN),
            *(group(bun(), at=p) for p in ((0, -30), (-46, -8), (46, -8), (0, 4))),
            shape(wall, fade((0, "#ecd39a", 1), (1, OCHRE, 1), across=True)),
            *(stroke(f"-87,{y} -50,{y + 13} 0,{y + 17} 50,{y + 13} 87,{y}", 2, BROWN, press=FLAT) for y in (10, 38)),
            *(stroke(f"{x},28 {x + 1},52", 3, LACQUER, press=FLAT) for x in (-28, -21, -14)),
            stroke(wall + " -88,0", 3, press=FLAT),
            *(stroke(f"{x},-56 {x - 9},-76 {x + 4},-98 {x - 5},-124", 7, WHITE, 0.55) for x in (-46, -14)),
        ]
    )


def saffron() -> str:
    return fade((0, "#e8b552", 1), (0.55, "#c98a38", 1), (1, BROWN, 1))


def coin() -> str:
    return dot(0, 0, 13, None, "#f7dc94", 0.75) + dot(0, 0, 10.5, None, "#d59c42") + rect(-4, -4, 8, 8, "#f7dc94")


def body() -> str:
    silk = saffron()
    left, right = "262,366 196,400 140,456 104,540 72,660 56,800", "376,336 446,382 508,444 546,540 574,660 586,800"
    folds = ["172,470 160,540 166,620", "466,452 464,530 440,610", "510,510 512,600 484,670", "124,560 112,630 118,700"]
    return "".join(
        [
            robe(left, right, silk, "#9a5a26", folds, repeat(coin(), 70, 54)),
            neck(258, 374, SKIN),
            stroke("252,366 268,406 306,446", 16, SHELL, press=FLAT),
            stroke("238,376 256,418 296,462", 22, "#35625b", press=FLAT, shake=0.03),
            stroke("378,338 362,386 310,432 240,500", 18, SHELL, press=FLAT),
            stroke("370,338 354,380 304,425 290,438", 1.8, LINE),
            shape("384,338! 408,352! 390,410 330,468 230,560! 216,530! 314,440 370,392", JADE),
            stroke("408,352 390,410 330,468 230,560", 3, press=BONE),
            stroke("396,346 380,402 322,454 224,545", 2, GOLD, press=FLAT),
            sleeves(232, 574, (88, 500), silk, "#9a5a26", JADE),
            group(steamer(), at=(190, 522), turn=-3),
        ]
    )


PICTURES = pictures_by_mood("luo/robe", body, head)
