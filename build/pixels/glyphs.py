"""Seal-script signs in a broken ring, white on clear, for moonlight to find on the floor."""

import numpy as np
from PIL import Image, ImageDraw

Stroke = list[tuple[float, float]]

SIZE = 64
_LEAF: Stroke = [(17, 49), (19, 38), (18, 20), (18, 16), (22, 16), (28, 16), (28, 20), (28, 26), (28, 30), (19, 30)]
_EDDIES: list[Stroke] = [[(19, 16), (23, 21), (22, 28)], [(20, 35), (19, 42), (23, 48)]]


def _paired(strokes: list[Stroke]) -> list[Stroke]:
    return strokes + [[(SIZE - 1 - x, y) for x, y in stroke] for stroke in strokes]


STROKES: dict[str, list[Stroke]] = {
    "moon": [
        [(25, 44), (22, 30), (23, 16), (34, 13), (44, 20), (44, 36), (36, 48), (26, 52)],
        [(24, 24), (31, 24), (37, 28)],
        [(24, 34), (30, 34), (35, 38)],
    ],
    "water": [[(30, 11), (36, 22), (28, 38), (33, 53)], *_paired(_EDDIES)],
    "gate": _paired([_LEAF, [(19, 23), (27, 23)]]),
}


def _rounded(stroke: Stroke) -> Stroke:
    points = np.array(stroke, float)
    for _ in range(3):
        cuts = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1)
        points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
    return [(x, y) for x, y in points]


def glyph(strokes: list[Stroke]) -> Image.Image:
    image = Image.new("RGBA", (SIZE, SIZE), (255, 255, 255, 0))
    pen = ImageDraw.Draw(image)
    for start in range(8, 360, 90):
        pen.arc((1, 1, SIZE - 2, SIZE - 2), start, start + 74, "white", 2)
    for stroke in strokes:
        pen.line(_rounded(stroke), "white", 3, "curve")
    return image
