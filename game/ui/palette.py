"""The colours of ink wash on rice paper."""

Colour = tuple[float, float, float, float]


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255, 1.0


def thinned(colour: Colour, opacity: float) -> Colour:
    return *colour[:3], opacity


INK = rgb("#191720")
SLATE = rgb("#39465a")
MIST = rgb("#8b93a3")
PAPER = rgb("#efe3c8")
SHELL = rgb("#fbf4e2")
CINNABAR = rgb("#c33a28")
LACQUER = rgb("#7a2024")
AMBER = rgb("#eea565")
GOLD = rgb("#d6a548")
OCHRE = rgb("#a9794a")
JADE = rgb("#4b7f78")
BLACK = rgb("#000000")
WHITE = rgb("#ffffff")
NIGHT = rgb("#0a0c1c")
