"""Evidence that is not only paper."""

from build.art.brush import BONE, FLAT, NAIL, dry, splatter, stroke
from build.art.evidence.mount import mounted
from build.art.evidence.papers import CHAR, SILK, leaf, nicked_seal
from build.art.ornaments import cloud
from build.art.palette import CINNABAR, INK, JADE, MIST, OCHRE, PAPER, SHELL, SLATE
from build.art.surfaces import facet, smoke, writing
from build.art.svg import dot, fade, glow, group, rect, text

COBALT = "#2f4f92"


def dumpling(x: float, y: float, scale: float, line: str = INK, fill: str = SHELL) -> str:
    outline = "-24,8 -18,-8 0,-17! 18,-8 24,8 0,14"
    pleats = (stroke([(0, -15), (u * 0.7, -6), (u, 3)], 1.5, line, 0.8, NAIL) for u in (-13, -4, 5, 14))
    return group(leaf(outline, fill, *pleats), at=(x, y), scale=scale)


def physicians_note() -> str:
    slip = group(leaf("-86,-52! 86,-52! 86,52! -86,52!", PAPER, writing(70, -34, 9, 6, 13)), at=(0, 44), turn=-9)
    glaze = (
        rect(-40, -44, 80, 7, COBALT),
        rect(-40, 36, 80, 8, COBALT),
        cloud(-12, 8, 0.9, COBALT),
        glow(26, 10, 22, 50, SLATE, 0.4),
    )
    bottle = leaf("-11,-66! 11,-66! 8,-40 32,-12 34,24 18,48! -18,48! -34,24 -32,-12 -8,-40", SHELL, *glaze)
    drop = leaf("0,-13! 7,2 0,9 -7,2", "#7a4a2a", dot(-2, 1, 2, 3, SHELL, 0.8))
    roots = ("40,84 62,62 92,56", "62,62 70,40 88,28", "50,74 44,96 26,104", "74,58 92,74 104,72")
    root = "".join(stroke(r, 11, CHAR, press=NAIL) + stroke(r, 7, "#c9a060", press=NAIL) for r in roots)
    return slip + group(bottle, at=(22, -48), turn=-68) + group(drop, at=(-52, -44)) + root


def chipped_seal() -> str:
    sheet = group(leaf("-62,-62! 62,-62! 62,62! -62,62!", SHELL, nicked_seal(0, 0, 88, SHELL)), at=(-32, -30), turn=-8)
    hem = stroke("-46,0 0,-38! 48,0! 0,40! -46,0", 2, JADE, press=FLAT)
    cloth = leaf("-60,0! -30,-28 0,-50! 34,-28 62,0! 30,24 0,52! -28,28", "#f0c9c0", hem, dot(0, 28, 5, None, CINNABAR))
    chip = facet([(-16, 10), (16, 8), (4, -18)], "#b8964a", 2.4) + facet([(16, 8), (22, -2), (4, -18)], "#6f6a40", 2)
    return sheet + group(cloth, chip, stroke("-8,4 2,-11", 2.4, SHELL), at=(46, 54))


def seal_mould() -> str:
    bitten = "-96,10 -78,-48 -20,-76 44,-70 70,-50! 62,-36! 76,-30! 72,-14! 92,-10! 96,20 60,66 -10,78 -70,58"
    cracks = (
        stroke(c, 2.2, "#6b452e", press=NAIL)
        for c in ("-92,-6 -70,2! -58,-6", "20,76 14,56! 26,44", "-30,-74 -26,-56! -38,-44")
    )
    pressed = group(
        rect(-42, -42, 84, 84, "#8a6a40"),
        rect(-36, -34, 76, 74, "#cdb080"),
        text(2, 24, "內", 62, "#8a6a40", "middle", 2),
        flip=True,
        turn=6,
        at=(-8, 0),
    )
    crust = fade((0, "#f3e4bc", 1), (0.6, "#e0c690", 1), (1, "#a9794a", 1))
    return leaf(bitten, crust, pressed, *cracks, splatter(0, 10, 50, 40, 1.6, OCHRE)) + splatter(
        92, -46, 9, 8, 3.6, "#d9bc84", 1
    )


def founders_bill() -> str:
    tallies = [stroke([(x, -28), (x + 1, -2)], 3.2, press=FLAT) for x in (-28, -19, -10, -1, 16, 25)]
    soot = glow(-36, 70, 60, 50, CHAR, 0.8) + glow(44, -60, 30, 50, CHAR, 0.6)
    marks = (dry("0,-84 0,84", 90, "#8a5e3c", 0.4, FLAT, 0.8), soot, *tallies, stroke("-35,-6 6,-24", 3.2, press=FLAT))
    tag = leaf(
        "-24,-84! 24,-84! 48,-56! 48,80! -48,80! -48,-56!",
        "#d2ac72",
        *marks,
        dumpling(4, 36, 1.2, INK, "#d2ac72"),
        dot(0, -60, 8),
    )
    iron = fade((0, MIST, 1), (1, INK, 1))
    spike = stroke("0,100 0,0 0,-114", 13, SLATE, press=NAIL) + leaf("-52,106! -30,90 30,90 52,106!", iron)
    return spike + group(tag, at=(13, -4), turn=12, scale=0.95) + stroke("24,-60 2,-84 0,-114", 6, SLATE, press=NAIL)


def supper_bowl() -> str:
    napkin = facet([(-108, 66), (-20, 50), (10, 92), (-84, 106)], SHELL, 2, 0) + stroke(
        "-96,74 -18,58", 2, CINNABAR, press=FLAT
    )
    dragon = stroke("-66,34 -44,52 -22,34 0,54 22,36 44,46 60,28", 9, JADE, press=(0.1, 0.6, 1, 1, 0.9, 1.2))
    claws = "".join(
        stroke(c, 3, JADE, press=BONE) for c in ("-40,50 -46,62", "4,52 10,64", "60,28 70,18", "58,26 54,16")
    )
    bowl = leaf(
        "-92,0! 92,0! 72,50 34,76! 34,86! -34,86! -34,76! -72,50", SILK, dragon, claws, glow(70, 60, 50, 60, OCHRE, 0.7)
    )
    broth = dot(0, 0, 94, 28) + dot(0, 0, 91, 25.6, SHELL) + dot(0, 3, 82, 20, "#d99a4a")
    spoon = stroke("52,2 82,-24 106,-54", 13, press=FLAT) + stroke("52,2 82,-24 105,-53", 9, SHELL, press=FLAT)
    dumplings = "".join(dumpling(*at, 1.05) for at in ((-4, -12), (-40, 0), (26, 4)))
    steam = "".join(smoke(x, -30, 74, MIST) for x in (-34, 4, 36))
    return napkin + bowl + broth + spoon + dumplings + steam


PICTURES = mounted(physicians_note, chipped_seal, seal_mould, founders_bill, supper_bowl)
