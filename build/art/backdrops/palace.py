"""The palace at sunset, among its mountains."""

from build.art.curves import seed
from build.art.halls import hall
from build.art.palette import AMBER, CINNABAR, PAPER, SLATE
from build.art.picture import Picture
from build.art.scenery import bird, mist, peak, pine, plum
from build.art.svg import dot, fade, glow, group, rect


def palace() -> str:
    seed(2)
    sky = rect(0, 0, 1280, 720, PAPER) + group(
        rect(-20, -20, 1320, 480, fade((0, "#5f6484", 0.7), (0.3, "#c58f88", 0.55), (0.6, AMBER, 0.65), (1, AMBER, 0))),
        fx="wash",
    )
    sun = glow(640, 190, 260, 200, "#ffd9a0", 0.7) + group(
        dot(640, 178, 66, None, fade((0, CINNABAR, 1), (1, "#e8783f", 0.75))), fx="rough"
    )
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
        hall(640, 345, 130, 1, 0.5, "#5a6078", False),
        hall(850, 365, 130, 2, 0.5, "#5a6078", False),
        hall(200, 365, 130, 2, 0.55, "#4a5268", False),
        fx="rough",
    )
    throne = group(hall(420, 318, 190, 2, 1, "#2c3144"), fx="rough")
    wings = group(
        pine(262, 452, 1.0, "#26343c"),
        pine(306, 456, 0.6, "#4a5a60"),
        pine(596, 446, 0.85, "#26343c"),
        hall(710, 440, 130, 1, 0.8, "#2c3144"),
        hall(90, 450, 150, 2, 0.95),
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
    wall = group(hall(850, 480, 240, 1, 0.6, "#3a4054"), fx="rough", opacity=0.8)
    return "".join(
        [
            sky,
            sun,
            far,
            mist((620, 226, 200, 14), (760, 150, 150, 9)),
            near,
            distant,
            mist((700, 392, 330, 50), (180, 410, 260, 44)),
            throne,
            mist((420, 416, 380, 46)),
            wall,
            wings,
            mist(
                (230, 352, 150, 20), (600, 366, 130, 18), (40, 520, 240, 44), (500, 520, 620, 70), (860, 470, 200, 44)
            ),
            branch,
            *(bird(x, y, s) for x, y, s in ((560, 140, 1), (590, 118, 0.8), (532, 120, 0.7), (726, 112, 0.6))),
        ]
    )


PICTURES = {"backdrops/palace.jpg": Picture(palace, grain=True)}
