"""What the portraits leave out: hands, laps and feet, Lin, and Smudge lying down. All face left."""

from build.art.brush import BONE, FLAT, LEAF, NAIL, stroke
from build.art.curves import spline
from build.art.palette import AMBER, CINNABAR, GOLD, INK, SHELL, SLATE
from build.art.portraits.dress import lapels, neck
from build.art.portraits.face import LINE, ROUGE, Eyes, Mood, ear, eyes, head_at, mouth, strands, topknot
from build.art.smudge import FUR, SHADE, head
from build.art.surfaces import form
from build.art.svg import dot, fade, glow, group, inside, shape

LIN_SKIN, LIN_SHADE = "#fde3c6", "#2a6a66"
LIN_EYES = Eyes((288, 262), (256, 262), (0.98, 1.45), 6, 3.8, "#e9a793", 3.6, brow_press=LEAF, brow_height=27)


def limb(curve: str, width: float, paint: str, ink: str = LINE) -> str:
    """A finger or a sleeve: even, outlined and round at both ends."""
    ends = spline(curve)[[0, -1]]
    return "".join(
        stroke(curve, w, fill, press=(1, 1), shake=0) + "".join(dot(x, y, w / 2, None, fill) for x, y in ends)
        for w, fill in ((width + 3.6, ink), (width, paint))
    )


def cloth(outline: str, paint: str, shade: str, *folds: str, pattern: str = "") -> str:
    creased = (stroke(f, 26, shade, 0.45) + stroke(f, 3.6, INK, 0.8, NAIL) for f in folds)
    return form(outline, paint, 6, stroke(spline(outline, True), 36, shade, 0.2, (1, 1), 0.15), *creased, pattern)


def fist(skin: str) -> str:
    """Closed round something upright at the origin, with the wrist to the right."""
    back = form("-6,-24 22,-28 48,-14 84,-12! 84,22! 46,22 20,32 -4,26", skin, 2.2, ink=LINE)
    fingers = (limb(f"12,{y} -4,{y - 1} {-16 + abs(y) * 0.2},{y + 3}", 11.5, skin) for y in (24, 11, -2, -15))
    return back + "".join(fingers) + shape("6,-23 26,-24 30,22 6,28", skin) + limb("26,-20 12,-31 -3,-32", 12, skin)


def palm(skin: str) -> str:
    """Flung open, fingers up, with the wrist at the origin."""
    digits = (
        "-12,-20 -32,-30 -42,-44",
        "-12,-44 -20,-66 -24,-82",
        "0,-48 -1,-72 -1,-90",
        "11,-46 18,-68 21,-82",
        "18,-38 31,-54 37,-64",
    )
    hand = "-16,14! -20,-20 -18,-46 2,-53 22,-42 22,-14 16,14!"
    return (
        form(hand, skin, 3.6, ink=LINE)
        + "".join(limb(d, 12, skin) for d in digits)
        + shape(hand, skin)
        + stroke("-10,-34 -2,-22 -3,-8", 1.6, LINE, 0.6)
    )


def shoe(x: float, y: float, paint: str = INK) -> str:
    sole = stroke("-56,10 0,14 46,12", 11, SHELL, press=FLAT)
    return group(form("-60,-16! -44,-12 -10,-28 42,-28! 46,16! -46,16", paint, 4, sole), at=(x, y))


def teal() -> str:
    return fade((0, "#6cb8a4", 1), (1, "#3d8a84", 1))


def lin(mood: Mood) -> str:
    """The head."""
    jaw = "226,210 223,240 224,262 221,286 232,316 254,340 276,347 306,340 338,318 356,286"
    face = shape(f"240,170 {jaw} 364,200 320,156", LIN_SKIN)
    hair = fade((0, "#454470", 1), (1, "#1d1c34", 1))
    fringe = (
        "218,290! 208,230 218,172 256,140 320,136 366,170 372,230 356,262 344,316! 340,262 330,214! 322,228! "
        "304,196! 296,222! 274,192! 266,226! 246,198! 236,226! 228,216! 224,250"
    )
    cheeks = glow(320, 294, 34, 22, ROUGE, mood.blush + 0.1) + glow(228, 294, 18, 20, ROUGE, mood.blush + 0.1)
    return "".join(
        [
            form("330,190! 378,200! 384,260 368,308 340,322!", hair, 2),
            face,
            inside(face, cheeks, group(shape(fringe, "#dda184", 0.5), at=(-2, 7)), eyes(LIN_EYES, mood)),
            stroke(jaw, 2.3, LINE, 0.9, BONE),
            stroke("262,278 255,290 259,296 266,296", 2, LINE, 0.85),
            mouth(270, 313, 15, mood, "#e9a08c"),
            topknot(hair, "#7d84b0", CINNABAR, 8),
            ear(362, 276, LIN_SKIN),
            shape(fringe, hair),
            strands("280,140 232,170 216,250", "310,138 354,180 346,290", 9, "#7d84b0"),
            stroke("236,166 280,150 334,162", 7, "#8f98c8", 0.55),
        ]
    )


def lin_standing(mood: Mood) -> str:
    """Torch held up, great brush slung behind; the feet are at (320, 1010)."""
    flame = (
        stroke(f"96,330 84,{330 - tall / 2} 104,{330 - tall}", wide, colour, press=NAIL)
        for colour, tall, wide in ((CINNABAR, 190, 96), (AMBER, 140, 70), ("#fff3c4", 84, 42))
    )
    return "".join(
        [
            limb("330,760 480,290", 20, "#8a5a36", INK),
            form("458,290! 456,236 516,140! 524,240 502,304!", fade((0.45, INK, 1), (0.9, SHELL, 1)), 4),
            shoe(256, 996),
            shoe(376, 996),
            cloth(
                "284,374! 230,410 220,560 226,680 176,966! 320,980 460,966! 420,680 440,520 424,390 356,336!",
                teal(),
                LIN_SHADE,
                "280,680 262,800 250,960",
                "360,680 380,800 390,960",
            ),
            stroke("180,956 320,970 456,956", 18, GOLD, press=FLAT),
            neck(288, 350, LIN_SKIN),
            lapels(SHELL),
            stroke("222,630 320,644 428,630", 40, CINNABAR, press=FLAT),
            stroke("280,640 264,720 276,800", 26, CINNABAR),
            cloth("390,390 450,420 484,560 490,720! 400,730! 384,560", teal(), LIN_SHADE),
            limb("96,330 104,570", 20, "#8a5a36", INK),
            *flame,
            group(fist(LIN_SKIN), at=(100, 490), scale=1.15),
            cloth("250,400! 256,520 220,620 160,610! 154,466! 200,456", teal(), LIN_SHADE),
            head_at(lin(mood), 315, 368, 2, 1.25),
        ]
    )


def seated(head: str, skin: str, paint: str, shade: str, trim: str, held: str) -> str:
    """On a step, with something held out in the near hand; the feet are at (170, 960)."""
    return "".join(
        [
            glow(300, 790, 280, 50, INK, 0.5),
            shoe(110, 948),
            shoe(230, 962),
            cloth(
                "284,374! 236,400 202,450 186,560 180,700! 480,760! 484,600 466,440 420,372 356,336!",
                paint,
                shade,
                "226,450 220,540 232,640",
            ),
            neck(288, 350, skin),
            lapels(trim),
            cloth(
                "250,640 140,660 88,712 86,820 74,926! 200,944 330,936! 350,810! 450,796 494,740 460,650",
                paint,
                shade,
                "300,690 210,716 186,800 190,930",
                "130,730 134,820 124,920",
                "270,770 280,850 272,930",
                pattern=stroke("70,916 200,934 334,926", 22, GOLD, press=FLAT),
            ),
            group(held, at=(130, 492), scale=1.3),
            group(fist(skin), at=(152, 552), turn=14, scale=1.08),
            cloth(
                "396,410 456,436 480,560 444,660 350,722 256,724! 226,640 222,546! 330,556! 352,470",
                paint,
                shade,
                "334,560 366,590 372,660",
                "290,566 304,640 300,710",
                pattern=stroke("230,540 236,640 266,730", 30, trim, press=(1, 1)),
            ),
            head,
        ]
    )


def curled_up(mood: str) -> str:
    """Smudge, with his chin on his paws."""
    tail = form(
        "92,-30 124,-24 122,4 84,14 40,6! 84,-6", fade((0, INK, 1), (0.45, INK, 1), (0.75, FUR, 1), across=True), 3.4
    )
    paws = (
        form(f"{x},-12 {x + 20},-16 {x + 38},-6 {x + 30},8 {x},8 {x - 8},-2", INK, 2)
        + stroke(f"{x + 6},0 {x + 4},8", 1.4, SHELL)
        for x in (-96, -24)
    )
    return "".join(
        [
            glow(10, 4, 150, 18, SLATE, 0.6),
            form(
                "-30,-50 10,-80 66,-84 108,-54 112,-14 80,2 -30,2",
                FUR,
                4.6,
                glow(40, 4, 90, 26, SHADE),
                dot(70, -66, 24, 19, SLATE, 0.55),
                stroke("84,-44 56,-40 46,-10", 3),
            ),
            tail,
            stroke("4,-70 20,-40 10,-6", 14, CINNABAR, press=FLAT),
            stroke("6,-66 22,-82 42,-86", 12, CINNABAR),
            *paws,
            group(head(mood, 34, -6), at=(-42, -48), turn=-10, scale=0.95),
        ]
    )
