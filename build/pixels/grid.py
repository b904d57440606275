"""Pictures as grids of letters: one letter is one step of a colour ramp, and code adds the outline."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

Grid = NDArray[np.str_]
Layer = tuple[Grid, int, int]  # a part, and the column and row of its top left corner

EMPTY = "."
# Dark to light. Shadows turn towards violet and lights towards amber.
RAMPS = {
    "123": "#1f1b33 #3a3862 #66739f",  # ink, hair
    "kstu": "#e2796c #b96f62 #eab08c #fddcb0",  # blush, skin
    "abcd": "#232f55 #2b5670 #3f8588 #86bd9c",  # robe
    "wxy": "#8f88a8 #d3c6bc #fdf3da",  # linen, fur
    "pqr": "#6d1f3a #bb352e #ee6f3c",  # cinnabar
    "efg": "#8a4e2c #d69a3c #fbdf84",  # gold
    "mno": "#4d2c34 #946040 #c08f58",  # wood
    "56789": "#2a2236 #54393c #8a5e3c #c4924a #f3d488",  # bronze
    "UVW": "#1f4550 #35796e #6fb896",  # patina
    "ABCD": "#2c3048 #4a5470 #7a859c #b4bcc4",  # iron
    "KLMN": "#27486e #3f7c9c #78bcc8 #c8f0e8",  # ghost flesh
    "FGH": "#e8542c #fbab3c #fff4c0",  # fire
    "IJ": "#48c8d8 #e0fff4",  # ghost light
}
COLOUR = {
    key: ImageColor.getrgb(colour)[:3]
    for keys, ramp in RAMPS.items()
    for key, colour in zip(keys, ramp.split(), strict=True)
}
RAMP_OF = {key: keys for keys in RAMPS for key in keys}
GLOWING = "FGHIJ"  # never outlined or shaded; the only texels that may bloom


def grid(art: str) -> Grid:
    rows = art.split()
    width = max(map(len, rows))
    return np.array([list(row.ljust(width, EMPTY)) for row in rows])


def flipped(part: Grid) -> Grid:
    return part[:, ::-1]


def recoloured(part: Grid, old: str, new: str) -> Grid:
    result = part.copy()
    for before, after in zip(old, new, strict=True):
        result[part == before] = after
    return result


def darker(part: Grid) -> Grid:
    """One step down every ramp: the far limb, or the half turned from the light."""
    keys = "".join(key for key in COLOUR if key not in GLOWING + "s")
    return recoloured(part, keys, "".join(RAMP_OF[key][max(0, RAMP_OF[key].index(key) - 1)] for key in keys))


def swayed(part: Grid, top: int, bottom: int) -> Grid:
    """Shear sideways, from `top` texels in the first row to `bottom` in the last; two columns pad each side."""
    padded = np.pad(part, ((0, 0), (2, 2)), constant_values=EMPTY)
    shifts = np.linspace(top, bottom, len(part))
    return np.array([np.roll(row, round(shift)) for row, shift in zip(padded, shifts, strict=True)])


def stacked(size: tuple[int, int], *layers: Layer) -> Grid:
    """Lay parts on an empty cell, back to front."""
    cell = np.full(size[::-1], EMPTY)
    for part, x, y in layers:
        rows, columns = np.nonzero(part != EMPTY)
        cell[rows + y, columns + x] = part[rows, columns]
    return cell


def coloured(cell: Grid, keys: str = "".join(COLOUR)) -> Image.Image:
    """Colour the texels that `keys` names and leave the rest clear."""
    pixels = np.zeros((*cell.shape, 4), np.uint8)
    for key in keys:
        pixels[cell == key] = (*COLOUR[key], 255)
    return Image.fromarray(pixels)


def outlined(cell: Grid) -> Image.Image:
    """Colour the grid, and outline it with the darkest step of whichever ramp it touches."""
    pixels = np.array(coloured(cell))
    for keys in RAMPS:
        if keys not in GLOWING:
            body = np.pad(np.isin(cell, list(keys)), 1)
            beside = body[2:, 1:-1] | body[:-2, 1:-1] | body[1:-1, 2:] | body[1:-1, :-2]
            pixels[beside & (cell == EMPTY)] = (*(np.array(COLOUR[keys[0]]) * 0.4 + (6, 2, 12)), 255)
    return Image.fromarray(pixels)
