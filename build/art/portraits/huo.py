"""Captain Huo of the night gate: broad, bearded and honest, in lamellar armour."""

from build.art.brush import BONE, FLAT, dry, stroke
from build.art.curves import spline
from build.art.ornaments import tassel
from build.art.palette import CINNABAR, GOLD, INK, JADE, LACQUER, OCHRE, SHELL
from build.art.portraits.dress import robe
from build.art.portraits.face import LINE, Eyes, Mood, creases, eyes, mouth, pictures_by_mood, strands, sweat
from build.art.svg import dot, fade, glow, group, inside, poly, rect, shape, text

SKIN, SHADE, BEARD = "#eab890", "#b9744f", "#241c20"
STEEL, DARK_STEEL, CLOAK = "#8c9aa6", "#333c4c", "#2f5a52"
JAW = "217,200 213,226 218,244 212,268 216,305 232,340 262,362 305,362 350,335 376,285"
EYES = Eyes((284, 246), (252, 246), (0.96, 1.08), 5, 4, SHADE, 11, BEARD, (0.7, 1, 1, 0.8, 0.2), 20, True)


def scales(left: int, top: int, right: int, foot: int, sag: float) -> str:
    """Rows of laced plates, the upper lapping the lower, hanging in a curve."""
    metal = fade((0, DARK_STEEL, 1), (0.75, STEEL, 1), (1, "#c5cdd0", 1))
    plate = shape("-10,-14! 10,-14! 10,8 0,17 -10,8", INK) + shape("-8.6,-14! 8.6,-14! 8.6,7 0,14.5 -8.6,7", metal)
    return "".join(
        group(plate, dot(0, 4, 1.6, None, GOLD), at=(x, y - sag * (2 * (x - left) / (right - left) - 1) ** 2))
        for row, y in enumerate(range(foot, top, -20))
        for x in range(left + 10 * (row % 2), right, 20)
    )


def plated(outline: str, sag: float) -> str:
    """A piece of armour with a gilt rim."""
    edge = spline(outline, closed=True)
    (left, top), (right, foot) = edge.min(0).astype(int), edge.max(0).astype(int)
    piece = poly(edge, DARK_STEEL)
    shadow = rect(left, top, right - left, foot - top, fade((0.3, INK, 0), (1, INK, 0.5), across=True))
    return "".join(
        [
            piece,
            inside(piece, scales(left - 10, top - 20, right + 20, foot + 30, sag), shadow),
            stroke(edge, 12, press=(1, 1), shake=0.12),
            stroke(edge, 6.5, GOLD, press=(1, 1), shake=0.05),
            *(dot(x, y, 1.5, None, LACQUER) for x, y in edge[::7]),
        ]
    )


def helmet() -> str:
    rim = "206,204 240,188 290,186 345,196 394,218"
    dome = shape(
        f"{rim}! 390,160 356,110 300,88 246,106 214,150 206,200!",
        fade((0, "#b4bec4", 1), (1, DARK_STEEL, 1), across=True),
    )
    plume = "298,62! 310,26 356,12 410,30 440,80 452,140! 428,108 420,128! 398,84 356,58 324,56"
    return "".join(
        [
            *(
                dry(
                    f"300,60 322,{20 + d / 3} 380,{14 + d} {440 - d},80 {462 - d},{170 - d / 2}",
                    16,
                    LACQUER,
                    dryness=0.6,
                )
                for d in (0, 22, 40)
            ),
            shape(plume, fade((0, "#dd5238", 1), (1, LACQUER, 1))),
            strands("300,56 316,26 360,16 414,38 448,128", "304,60 326,52 360,54 398,80 419,122", 14, "#4a1622"),
            dome,
            inside(dome, glow(256, 134, 22, 36, SHELL, 0.7)),
            *(
                stroke(f"300,90 {a},132 {b},196", 3.4, GOLD, press=FLAT)
                for a, b in ((244, 228), (322, 326), (356, 368))
            ),
            stroke("206,204 214,150 246,106 300,88 356,110 390,160 394,218", 5, press=BONE),
            shape("282,94! 294,80 294,58! 306,58! 307,80 320,96!", GOLD),
            dot(300, 60, 10, 7, GOLD),
            stroke(rim, 23, press=FLAT, shake=0.03),
            stroke(rim, 17, GOLD, press=FLAT, shake=0.03),
            *(dot(x, y, 2.2, None, LACQUER) for x, y in spline(rim)[3::6]),
            shape("268,212! 252,190 244,168! 258,166 270,132! 283,166 298,168! 288,190", INK),
            shape("268,207! 255,189 248,171! 260,169 270,140! 281,169 294,171! 285,189", "#eec873"),
            dot(270, 182, 7, 8, CINNABAR),
        ]
    )


def beard(mood: Mood) -> str:
    mass = (
        "213,270! 222,294 240,304 262,300 292,304 324,300 348,276 358,230! 380,236! 388,290 384,338 372,352! 370,372! "
        "346,392! 338,408! 306,420! 290,436! 274,428! 258,436! 238,410! 222,398! 216,372! 206,356! 204,312"
    )
    droop = mood.corners
    return "".join(
        [
            group(shape(mass, BEARD, 0.6), fx="bleed"),
            shape(mass, BEARD),
            strands("214,296 210,340 226,390", "250,352 252,390 260,428", 9),
            strands("270,354 272,390 276,424", "372,256 378,310 366,366", 22),
            shape(f"238,{322 + droop} 264,310 296,{322 + droop} 284,{341 + mood.gape} 250,{341 + mood.gape}", SKIN),
            mouth(264, 324, 22, mood, "#c46f58"),
            shape(f"262,300! 286,300 306,312 324,{326 + droop}! 296,{324 + droop} 276,316 262,311!", INK),
            shape(f"262,300! 242,301 226,312 212,{326 + droop}! 236,{323 + droop} 250,316 262,311!", INK),
            strands("266,302 290,304 316,322", "265,310 280,315 302,322", 5),
            strands("258,302 240,304 218,322", "259,310 248,315 232,322", 4),
        ]
    )


def head(mood: Mood) -> str:
    face = shape(f"230,170 {JAW} 380,200 320,150", SKIN)
    nose = "260,244 255,262 244,280 244,292 256,298"
    return "".join(
        [
            plated("214,196! 196,250 184,318! 230,330! 240,200!", 4),
            face,
            inside(
                face,
                glow(366, 260, 36, 80, SHADE, 0.7),
                glow(316, 280, 38, 24, "#d9503c", mood.blush + 0.1),
                glow(222, 278, 20, 20, "#d9503c", mood.blush),
                glow(268, 266, 11, 28, SHADE, 0.55),
                glow(254, 285, 14, 11, "#d9503c", 0.35),
                stroke("206,214 240,200 290,198 345,208 394,230", 18, SHADE, 0.55, FLAT),
                eyes(EYES, mood),
                stroke("336,256 328,272 316,290", 4, "#a9503f", 0.8),
                creases("326,263 336,268", "319,274 329,280"),
            ),
            stroke(JAW, 2.8, LINE, 0.9, BONE),
            beard(mood),
            shape(f"{nose} 270,298 280,292! 262,280!", SKIN, 0.6),
            stroke(nose, 2.4, LINE, 0.9, (0, 0.5, 1, 1, 0.4)),
            stroke("257,296 266,292 276,296 282,288 275,278", 2.3, LINE, 0.9),
            plated("366,206! 396,214! 416,270 440,338! 404,352 374,340! 368,270", 5),
            helmet(),
            sweat(346, 236, mood),
        ]
    )


def spear() -> str:
    blade = "92,30! 106,86 100,132! 84,132! 78,86"
    return "".join(
        [
            stroke("92,130 92,460 92,810", 17, press=(1, 1), shake=0.03),
            stroke("91,130 91,460 91,810", 11, LACQUER, press=(1, 1), shake=0.03),
            shape(blade, fade((0.5, "#dfe4e2", 1), (0.5, STEEL, 1), across=True)),
            stroke(blade + " 92,30", 2.6, press=FLAT),
            tassel(92, 140, 86),
            dot(92, 134, 15, 6, GOLD),
        ]
    )


def body() -> str:
    wool = fade((0, JADE, 1), (0.5, CLOAK, 1), (1, "#1c302f", 1))
    left, right = "270,360 190,392 120,440 84,540 64,660 52,800", "370,336 450,376 520,430 556,540 574,660 584,800"
    folds = ["130,580 118,660 124,760", "510,590 520,680 506,780", "470,600 462,680 470,770"]
    kerchief = "222,372! 290,392 392,332! 428,366! 386,430 300,474! 226,440 196,396!"
    return "".join(
        [
            spear(),
            robe(left, right, wool, "#1c302f", folds),
            plated("196,410! 300,400 430,390! 448,520 440,690! 300,704 172,690! 164,540", 14),
            plated("204,392! 140,410 96,466 72,572! 120,584 168,566! 176,470", 10),
            plated("420,368! 492,388 546,460 570,574! 504,596 436,576! 414,470", 14),
            *(dot(290, 546, r * 0.92, r, c) for r, c in ((54, INK), (51, GOLD), (42, LACQUER))),
            dot(290, 546, 36, 39, fade((0, "#f3dc9c", 1), (1, OCHRE, 1))),
            text(290, 562, "門", 44, LACQUER, "middle", 1.2),
            stroke("162,690 300,708 450,690", 44, "#4a2a22", press=(1, 1), shake=0.02),
            dot(290, 706, 28, 24, GOLD) + dot(290, 706, 17, 14, JADE),
            shape(kerchief, fade((0, LACQUER, 1), (0.6, CINNABAR, 1))),
            group(
                stroke("196,396 226,440 300,474 386,430 428,366", 5, press=BONE),
                *(stroke(f, 3, "#4a1622", 0.8) for f in ("408,362 368,420 310,456", "216,404 244,440 286,458")),
                fx="rough",
            ),
        ]
    )


PICTURES = pictures_by_mood("huo/robe", body, head)
