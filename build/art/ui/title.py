"""The game's name, and its icon."""

from build.art.brush import FLAT, NAIL, dry, splatter, stroke
from build.art.curves import seed
from build.art.ornaments import cloud, seal, stamp
from build.art.palette import CINNABAR, GOLD, INK, LACQUER, SHELL
from build.art.picture import Picture
from build.art.smudge import head
from build.art.svg import dot, fade, group, shape, text

PRESSED = (0.45, 1, 0.75, 0.65, 0.75, 1, 0.5)
DAB = (0.15, 0.8, 1, 0.9, 0.3)
SPACING = (0, 28, 62, 96, 131, 166, 201, 236)  # of the letters of the English name

# The strokes of each character in writing order: path, width and pressure.
INK_CHARACTER = (
    ("46,18 54,44 62,74", 14, NAIL),
    ("52,26 100,18 144,14! 139,40 128,70", 12, (0.4, 0.6, 0.7, 1.15, 0.9, 0.4)),
    ("70,35 76,43 83,54", 9, DAB),
    ("122,29 116,42 107,53", 9, NAIL),
    ("60,69 96,65 132,62", 10, PRESSED),
    ("54,91 96,86 142,82", 11, PRESSED),
    ("95,22 97,62 96,108", 11, FLAT),
    ("22,116 96,107 176,101", 15, PRESSED),
    ("46,124 39,137 28,150", 16, DAB),
    ("72,123 76,133 81,144", 13, DAB),
    ("107,120 113,130 119,140", 13, DAB),
    ("142,115 157,125 172,142", 18, DAB),
    ("56,170 98,164 142,161", 14, PRESSED),
    ("96,143 98,170 97,198", 15, FLAT),
    ("12,206 98,197 190,197", 21, PRESSED),
)
HOUND_CHARACTER = (
    ("18,94 92,82 174,70", 22, PRESSED),
    ("90,8 94,70 82,130 52,176 2,206", 27, (0.55, 1, 0.8, 0.8, 0.7, 0.45, 0.04)),
    ("90,88 116,138 158,182 220,199", 36, (0.2, 0.35, 0.55, 0.8, 1, 0.6, 0.03)),
)


def written(strokes: tuple[tuple[str, int, tuple[float, ...]], ...], fill: str) -> str:
    return "".join(
        stroke(path, width, fill, press=press, shake=0.14)
        + dry(path, width * 1.35, fill, press=press, dryness=0.8, hair=1.3)
        for path, width, press in strokes
    )


def paw(fill: str) -> str:
    """Stands in for the dot that turns 大 into 犬."""
    toes = ((-17, -5, -30), (-7, -16, -10), (7, -16, 10), (17, -5, 30))
    return shape("0,-5 9,2 14,12 8,17 0,15 -8,17 -14,12 -9,2", fill) + "".join(
        group(dot(0, 0, 5.2, 7.2, fill), at=(x, y), turn=a) for x, y, a in toes
    )


def logo() -> str:
    def name(fill: str) -> str:
        seed(3)
        return group(written(INK_CHARACTER, fill), at=(104, 8), scale=0.96) + group(
            written(HOUND_CHARACTER, fill), at=(300, 8), scale=0.96
        )

    word = "".join(text(184 + x, 264, c, 46, GOLD, "middle", 1.5) for x, c in zip(SPACING, "Inkhound", strict=True))
    return "".join(
        [
            group(dot(306, 112, 98, None, fade((0, CINNABAR, 1), (1, LACQUER, 0.9))), fx="wash"),
            group(name(INK), at=(2, 4), fx="bleed", opacity=0.8),
            group(name(SHELL), fx="rough"),
            group(paw(GOLD), at=(450, 38), turn=22, fx="rough"),
            splatter(508, 176, 13, 9, 3, SHELL),
            splatter(104, 160, 14, 7, 2.5, SHELL),
            word,
            cloud(136, 251, 0.9, flip=True),
            cloud(470, 251, 0.9),
            seal(540, 74, 44, "墨點", 3),
        ]
    )


def icon() -> str:
    return group(stamp(244, 244, CINNABAR), at=(128, 128)) + group(
        head("hopeful", 0, 0), at=(130, 144), scale=1.4, turn=-7
    )


PICTURES = {"ui/logo.png": Picture(logo, (620, 280)), "ui/icon.png": Picture(icon, (256, 256), density=1)}
