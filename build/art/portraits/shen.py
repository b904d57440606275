"""Lady Shen, Keeper of the Inner Seals: cinnabar silk, a peony and a fan."""

from build.art.brush import BONE, FLAT, NAIL, stroke
from build.art.curves import rand, spline
from build.art.ornaments import curls
from build.art.palette import CINNABAR, GOLD, INK, JADE, LACQUER, SHELL, SLATE
from build.art.portraits.dress import neck, robe
from build.art.portraits.face import LINE, ROUGE, Eyes, Mood, ear, eyes, pictures_by_mood, strands
from build.art.svg import dot, fade, glow, group, inside, shape

SKIN = "#fbe5cd"
FACE = "240,160 227,196 224,222 227,243 226,264 233,294 249,324 266,343 282,346 314,332 344,306 362,270 366,200 320,150"
EYES = Eyes((285, 245), (257, 245), liner=4.2, shadow=ROUGE)


def lips(corners: float, gape: float) -> str:
    left, right = f"-14,{corners * 0.7}!", f"18,{corners}!"
    return "".join(
        [
            shape(f"{left} 0,-2 {right} 1,{gape + 3}", "#3c1418"),
            shape(
                f"{left} -5,{gape * 0.9 + 1} 6,{gape * 0.9 + 1} {right} 9,{gape + 6} 0,{gape + 8.5} -8,{gape + 6}",
                "#d4483a",
            ),
            shape(f"{left} -8,-3.5 -4,-6 -0.5,-4! 4,-6 10,-3.5 {right} 7,0.5 0,1.2 -6,0.3", "#ad2826"),
            stroke(f"-16,{corners * 0.8} -6,0.4 0,1.3 7,0.5 21,{corners * 1.2}", 1.5, "#4a1418", 0.9 * (gape < 3)),
            dot(-1, gape + 4.2, 3.4, 1, SHELL, 0.5),
        ]
    )


def features(mood: Mood) -> str:
    return "".join(
        [
            glow(320, 278, 42, 34, ROUGE, mood.blush),
            glow(230, 278, 22, 28, ROUGE, mood.blush),
            glow(271, 262, 9, 28, "#d9997c", 0.3),
            glow(260, 283, 10, 8, ROUGE, 0.25),
            eyes(EYES, mood),
            stroke("265,248 261,267 254,283 256,289 263,292", 1.7, LINE, 0.85, (0, 0.3, 0.8, 1, 0.3)),
            stroke("265,290 270,288.5 275,289.5", 1.8, LINE, 0.8),
            group(lips(mood.corners, mood.gape), at=(270, 311)),
            *(
                group(stroke("0,0 0,-6 0,-13", 5, CINNABAR), at=(268, 207), turn=a, scale=s)
                for a, s in ((0, 1.1), (-55, 0.75), (55, 0.85), (180, 0.4))
            ),
        ]
    )


def peony(x: float, y: float, size: float) -> str:
    petal = "0,0! -13,-12 -16,-26 -8,-33 -2,-30! 5,-35 15,-28 13,-12"
    paint = fade((0, "#fde9d8", 1), (0.45, "#ee9580", 1), (1, LACQUER, 1))
    rings = [
        group(
            shape(petal, paint),
            stroke("-14,-14 -16,-26 -8,-33 5,-35 15,-27", 1.2, LACQUER, 0.6),
            turn=i * 360 / n + rand(-14, 14) + n * 9,
            scale=s * rand(0.88, 1.1),
        )
        for n, s in ((8, 1.1), (6, 0.8), (5, 0.5))
        for i in range(n)
    ]
    return group(
        *rings, *(dot(rand(-5, 5), rand(-5, 5), 1.5, None, "#f6d27a") for _ in range(12)), at=(x, y), scale=size
    )


def hairpin(x: float, y: float, drops: tuple[int, ...]) -> str:
    leaves = [group(stroke("0,0 3,-12 0,-25", 8, GOLD), at=(x, y), turn=a) for a in (-20, 20, 60, 100)]
    chains = [
        stroke([(x + 8 * i, y), (x + 8 * i + 1, y + n)], 1, GOLD, press=FLAT)
        + "".join(dot(x + 8 * i + 1, y + n * t, 2.2, None, GOLD) for t in (0.4, 0.6, 0.8))
        + dot(x + 8 * i + 1, y + n, 3.2, 5.5, CINNABAR)
        for i, n in enumerate(drops, -1)
    ]
    return "".join(leaves + chains) + dot(x, y, 5.5, None, GOLD) + dot(x, y, 3.5, None, JADE)


def head(mood: Mood) -> str:
    hair = fade((0, "#2b2c3d", 1), (0.6, INK, 1))
    back = (
        "222,246! 206,212 204,170 226,128 268,104! 250,72 256,36 292,14 344,16 388,44 398,84 378,122! "
        "404,160 414,215 404,268 380,304 350,318! 300,250"
    )
    fringe = (
        "260,170! 286,178 318,198 342,228 352,268! 362,248 376,250! 392,200 350,135 270,120 "
        "222,150 212,200 224,232! 229,198 242,178"
    )
    face = shape(FACE, SKIN)
    return "".join(
        [
            stroke("190,112 300,118 446,128", 4.5, GOLD, press=FLAT),
            stroke("340,110 400,76 430,56", 4, GOLD, press=FLAT),
            dot(431, 55, 5, None, JADE),
            group(shape(back, hair, 0.45), fx="bleed"),
            shape(back, hair),
            strands("272,104 258,62 290,22 350,22", "330,116 326,90 350,70 386,88", 15),
            strands("380,140 406,200 398,262 366,308", "360,160 380,210 380,260 360,300", 7),
            face,
            inside(
                face,
                glow(368, 280, 34, 80, "#dda184", 0.5),
                group(shape(fringe, "#cf8f78", 0.4), at=(-2, 7)),
                features(mood),
            ),
            stroke(
                "225,215 227,243 226,264 233,294 249,324 266,343 282,346 314,332 344,306 354,288", 2.2, LINE, 0.9, BONE
            ),
            ear(360, 264, SKIN),
            shape(fringe, INK),
            strands("262,168 300,182 336,214 354,254", "268,116 330,122 378,166 386,232", 18),
            strands("257,168 236,180 223,206 220,232", "260,116 228,136 210,174 212,214", 7),
            stroke("340,218 349,262 343,305 347,350", 3, press=NAIL),
            stroke("222,210 217,256 222,300 216,338", 2.4, press=NAIL),
            stroke("358,286 359,312", 1.2, GOLD, press=FLAT),
            dot(359, 300, 2.6, None, GOLD),
            dot(359, 316, 4.2, 8, JADE),
            *(
                group(
                    stroke("0,-6 0,-22 0,-42", 10, GOLD),
                    stroke("0,-12 0,-32", 2.2, LACQUER),
                    dot(0, -44, 2.6, None, SHELL),
                    at=(284, 128),
                    turn=a - 6,
                    scale=1 - abs(a) / 260,
                )
                for a in range(-66, 67, 22)
            ),
            stroke("246,130 282,118 322,122", 8, GOLD),
            dot(284, 120, 7, None, GOLD),
            dot(284, 120, 4.6, None, CINNABAR),
            *(
                group(stroke("0,0 6,-30 0,-58", 22, JADE), stroke("0,0 5,-30 0,-54", 1.2, GOLD), at=(376, 148), turn=a)
                for a in (20, 140)
            ),
            peony(376, 148, 1.05),
            hairpin(442, 128, (70, 104, 84)),
            hairpin(192, 112, (44, 66)),
        ]
    )


def roundel(x: float, y: float) -> str:
    curls = (
        group(stroke("0,-3 -6,-11 0,-18 7,-14 3,-10", 2.4, GOLD), dot(12, -18, 1.3, None, GOLD), turn=a)
        for a in range(0, 360, 60)
    )
    return group(*curls, at=(x, y), opacity=0.7, turn=rand(0, 60))


def body() -> str:
    folds = [
        "204,470 196,540 204,620",
        "440,470 432,540 410,604",
        "476,520 468,600 430,664 370,690",
        "500,610 478,690 420,750",
        "166,540 156,620 170,700",
        "440,630 390,650 320,640",
    ]
    sleeve = "232,530! 276,560 330,598 380,612 414,600! 420,700 380,800! 190,800! 186,660 200,570"
    roundels = "".join(roundel(130 + 78 * i + 39 * (j % 2), 430 + 66 * j) for i in range(6) for j in range(6))
    silk = fade((0, "#cf4a30", 1), (0.55, "#a92c26", 1), (1, "#5d1a22", 1))
    left, right = "284,384 226,412 176,446 148,520 118,620 84,800", "362,356 420,400 470,440 502,520 532,640 560,800"
    return "".join(
        [
            robe(left, right, silk, LACQUER, folds, roundels),
            neck(286, 352, SKIN),
            shape("286,378! 284,410 304,452! 280,520! 252,450 258,402!", "#e6d8bd"),
            shape("357,348! 346,392 306,440 262,490! 262,580! 350,570! 392,450 388,380!", SHELL),
            stroke("359,360 352,402 312,452 266,502", 6, JADE, press=FLAT),
            stroke("357,348 346,392 306,440 262,490", 2, LINE),
            stroke("286,378 284,410 299,446", 2, LINE),
            *(stroke(c, 2.2, "#a8957c", 0.7) for c in ("366,410 340,462 306,500", "362,456 346,490 326,514")),
            shape("258,524! 310,530 364,520! 352,630! 256,630!", JADE),
            stroke("258,526 310,532 364,522", 7, GOLD, press=FLAT),
            shape("366,352! 378,410 362,490 333,626! 367,626! 398,500 412,420 402,376!", "#232a3a"),
            shape("278,382! 260,430 256,500 262,620! 234,620! 228,500 234,430 248,398!", "#232a3a"),
            *(
                stroke(c, 2, GOLD, press=FLAT)
                for c in (
                    "372,360 383,412 367,492 344,600",
                    "398,380 407,420 393,500 367,602",
                    "272,390 255,432 251,500 257,600",
                )
            ),
            curls(spline("388,385 395,420 380,496 358,590", step=17)),
            fan(),
            shape(sleeve, fade((0, "#c53e2b", 1), (1, "#5d1a22", 1))),
            roundel(268, 606),
            roundel(330, 660),
            roundel(390, 720),
            stroke("236,540 214,576 202,660 206,800", 24, "#232a3a", press=(0.5, 1, 1, 1, 1), shake=0),
            stroke("228,532 204,566 190,660 192,800", 7, SHELL, press=FLAT),
            stroke("249,545 227,582 216,660 220,800", 2, GOLD, press=FLAT),
            stroke("228,528 276,560 330,598 380,612 414,600", 5, press=BONE),
            stroke("290,574 306,630 300,700", 3, INK, 0.8, NAIL),
        ]
    )


def fan() -> str:
    """A silk fan with an orchid."""
    leaves = (
        "10,52 -12,10 -50,-14",
        "10,52 2,0 -18,-50",
        "10,52 18,6 48,-22",
        "12,52 -10,36 -46,34",
        "12,52 28,30 50,26",
    )
    return group(
        stroke("0,60 0,150", 8, "#3a2420", press=FLAT),
        stroke("0,60 0,150", 4.4, GOLD, press=FLAT),
        dot(0, 0, 75, 77, "#3a2420"),
        dot(0, 0, 73.5, 75.5, GOLD),
        dot(0, 0, 71, 73, fade((0, SHELL, 1), (1, "#e6cfae", 1))),
        *(stroke(c, 5, SLATE, rand(0.5, 0.95), BONE) for c in leaves),
        *(
            group(stroke("0,0 2,-7 0,-14", 5, CINNABAR, 0.8), at=p, turn=a)
            for p in ((16, -26), (-26, -18))
            for a in (-60, 0, 55)
        ),
        at=(178, 444),
        turn=-26,
    )


PICTURES = pictures_by_mood("shen/robe", body, head)
