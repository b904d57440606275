"""The palace among its mountains: at sunset, in the rain and by night."""

from build.art.brush import stroke
from build.art.curves import pick, rand, rng, seed
from build.art.halls import bridge, hall, house, pavilion
from build.art.palette import AMBER, CINNABAR, JADE, MIST, PAPER, SHELL, SLATE
from build.art.picture import Picture
from build.art.scenery import bird, mist, peak, pine, plum, willow
from build.art.svg import dot, fade, glow, group, rect, tint


def lake(glitter: str) -> str:
    water = rect(-20, 470, 1320, 270, fade((0, "#86a8a8", 0), (0.3, "#86a8a8", 0.55), (1, "#4f6f80", 0.85)))
    sunlight = (
        stroke([(640 - reach, y), (640 + reach + rand(-20, 20), y)], 5, glitter, 0.6)
        for y, reach in zip(range(536, 660, 11), rand(20, 70, 12), strict=True)
    )
    ripples = (stroke([(x, y), (x + rand(40, 130), y)], 2, SHELL, 0.6) for x, y in rand((0, 520), (1240, 715), (60, 2)))
    pads = (
        dot(rng.normal(x, 60), y, (y - 440) / 8, (y - 440) / 28, pick(JADE, "#35625b"), 0.85)
        for x in (130, 330, 1160)
        for y in rand(548, 700, 12)
    )
    banks = (
        stroke(bank, 26, "#56655a", 0.7, shake=0.5) for bank in ("500,506 610,512 740,530", "880,532 1000,524 1200,526")
    )
    return group(water, *banks, fx="wash") + group(*sunlight, *ripples, *pads, fx="rough")


def grounds(sky: str, glitter: str) -> str:
    """Everything under the sky. `glitter` is the colour of the sun or the moon on the lake."""
    far = group(
        *(
            peak(x, 400, w, h, "#6d6f8e", 0.55)
            for x, w, h in ((330, 300, 250), (540, 260, 200), (760, 330, 215), (1150, 300, 200))
        ),
        fx="wash",
    )
    near = group(
        *(
            peak(x, 470, w, h, SLATE, 0.9, 22)
            for x, w, h in ((165, 380, 300), (20, 300, 230), (260, 220, 210), (1250, 340, 330), (1170, 220, 170))
        ),
        fx="wash",
    )
    distant = group(
        hall(745, 330, 62, 4, 0.5, "#5a6078", False, 0.88),
        hall(650, 350, 220, 1, 0.4, "#5a6078", False),
        hall(860, 372, 84, 2, 0.55, "#5a6078", False, 0.5),
        hall(214, 372, 100, 1, 0.55, "#4a5268", False),
        fx="rough",
    )
    throne = group(hall(420, 318, 190, 2, 1, "#2c3144"), fx="rough")
    wings = group(
        pine(262, 452, 1.0, "#26343c"),
        pine(306, 456, 0.6, "#4a5a60"),
        pine(536, 484, 0.85, "#26343c"),
        house(990, 520, 70, 0.85, "#2c3144"),
        willow(1130, 520, 1.25),
        pavilion(636, 504, 0.92, "#2f5a52"),
        bridge(812, 530, 0.9),
        hall(80, 462, 130, 3, 0.85, "#5a3c22", taper=0.72),
        fx="rough",
    )
    branch = plum(
        [
            ("-20,40 60,70! 120,62! 200,104! 262,96", 26),
            ("250,97 310,78! 372,96! 450,70", 7.5),
            ("120,64 170,30! 250,22! 300,2", 7),
            ("196,102 226,146! 290,166", 6),
            ("50,68 76,126! 64,160! 96,204", 7),
            ("310,78 346,42! 392,30", 4),
            ("76,126 140,150", 4),
        ]
    )
    return "".join(
        [
            rect(0, 0, 1280, 720, PAPER),
            sky,
            far,
            mist((620, 226, 200, 14), (760, 150, 150, 9)),
            near,
            distant,
            mist((700, 392, 330, 50), (180, 410, 260, 44)),
            throne,
            mist((420, 416, 380, 46)),
            lake(glitter),
            wings,
            mist(
                (230, 352, 150, 20), (600, 366, 130, 18), (60, 540, 240, 34), (420, 480, 260, 30), (1150, 530, 190, 20)
            ),
            branch,
        ]
    )


def sunset() -> str:
    seed(2)
    sky = group(
        rect(-20, -20, 1320, 480, fade((0, "#5f6484", 0.7), (0.3, "#c58f88", 0.55), (0.6, AMBER, 0.65), (1, AMBER, 0))),
        fx="wash",
    )
    sun = glow(640, 190, 260, 200, "#ffd9a0", 0.7) + group(
        dot(640, 178, 66, None, fade((0, CINNABAR, 1), (1, "#e8783f", 0.75))), fx="rough"
    )
    birds = (bird(x, y, s) for x, y, s in ((560, 140, 1), (590, 118, 0.8), (532, 120, 0.7), (726, 112, 0.6)))
    return "".join([grounds(sky + sun, "#e8783f"), *birds])


def rain() -> str:
    seed(2)
    sky = group(rect(-20, -20, 1320, 480, fade((0, "#3f485e", 0.9), (0.5, MIST, 0.7), (1, MIST, 0))), fx="wash")
    clouds = mist((560, 60, 380, 50), (1020, 110, 340, 46), (760, 170, 260, 24), colour="#4c566e")
    return grounds(sky + clouds, SHELL) + tint(rect(0, 0, 1280, 720, "#b4c4d8"))


def night() -> str:
    seed(2)
    sky = group(rect(-20, -20, 1320, 480, fade((0, "#2a3052", 1), (0.6, "#6a7498", 0.8), (1, MIST, 0))), fx="wash")
    dark = grounds(sky, SHELL) + tint(rect(0, 0, 1280, 720, fade((0, "#6a78b4", 1), (1, "#4c5c98", 1))))
    stars = (dot(rand(460, 1280), rand(0, 120), rand(0.5, 1.4), None, SHELL, rand(0.3, 0.9)) for _ in range(50))
    moon = glow(640, 120, 200, 170, "#c9d4ea", 0.5) + group(dot(640, 120, 46, None, SHELL), fx="rough")
    lamps = (glow(x, y, wide, 26, AMBER, 0.5) for x, y, wide in ((420, 276, 170), (420, 346, 200), (80, 476, 110)))
    return "".join([dark, *stars, moon, *lamps])


PICTURES = {
    "backdrops/palace.jpg": Picture(sunset, grain=True),
    "backdrops/palace_rain.jpg": Picture(rain, grain=True),
    "backdrops/palace_night.jpg": Picture(night, grain=True),
}
