"""The archive's reading room, the morning after it was searched."""

from build.art.brush import BONE, BOUGH, FLAT, splatter, stroke
from build.art.curves import pick, rand, spline
from build.art.ornaments import curls
from build.art.palette import AMBER, CINNABAR, GOLD, INK, JADE, LACQUER, MIST, OCHRE, PAPER, SHELL, SLATE
from build.art.picture import Picture
from build.art.scenery import bamboo, peak
from build.art.surfaces import board, facet, gloom, page, paving, smoke, writing
from build.art.svg import dot, fade, glow, group, inside, poly, rect, shape, text

WOOD, DARK_WOOD = "#7a4f34", "#33231f"
BINDINGS = ("#40567a", "#40567a", "#35625b", "#a8905e", "#8a3a2c")


def books(x: float, y: float, count: int) -> str:
    """A stack, lying flat on (x, y)."""
    stack = []
    for i in range(count):
        left, top = x - 30 + rand(-5, 5), y - 11 * (i + 1)
        stack.append(board(left, top, 60, 11, pick(*BINDINGS), 1.3, 0) + rect(left + 9, top + 3, 50, 5, PAPER))
    return "".join(stack)


def scroll_end(x: float, y: float) -> str:
    return (
        dot(x, y, 11)
        + dot(x, y, 9.7, None, pick(PAPER, "#d8c08a", SHELL))
        + dot(x, y, 6, None, OCHRE, 0.4)
        + dot(x, y, 3.4, None, pick(LACQUER, JADE, DARK_WOOD))
    )


def bookcase(x: float, plan: tuple[str, ...]) -> str:
    """Each row of the plan is a shelf: b for books, s for scrolls, / for a slumped pile, . for a gap."""
    width, top = 84 * len(plan[0]), 440 - 78 * len(plan)
    parts = [board(x, top, width, 440 - top, DARK_WOOD, 3)]
    for row, shelf in enumerate(plan):
        y = top + 78 * (row + 1) - 6
        parts.append(rect(x, y - 72, width, 72, fade((0, INK, 0.7), (1, WOOD, 0.4))))
        for column, holds in enumerate(shelf):
            u = x + 84 * column + 42
            if holds == "b":
                parts.append(books(u, y, int(rand(2, 6))))
            elif holds == "s":
                parts += [scroll_end(u + a, y - b) for a, b in ((-22, 11), (0, 11), (22, 11), (-11, 30), (11, 30))]
            elif holds == "/":
                parts.append(books(u + 30, y, 2) + group(books(0, 0, 2), at=(u - 8, y - 17), turn=-36))
        parts.append(board(x, y, width, 9, WOOD, 1.8))
    return "".join(parts + [board(u - 5, top - 6, 11, 456 - top, WOOD) for u in (x, x + 168, x + width)])


def moon_window() -> str:
    view = dot(640, 200, 128, None, fade((0, "#dfe6dc", 1), (1, "#fdeec4", 1)))
    garden = peak(700, 340, 260, 170, SLATE, 0.4) + "".join(
        bamboo(x, 340, height, lean, colour)
        for x, height, lean, colour in ((610, 240, 30, "#8fb0a0"), (548, 270, 24, JADE), (576, 290, -16, "#26443e"))
    )
    return dot(640, 200, 143) + dot(640, 200, 140, None, WOOD) + dot(640, 200, 131) + view + inside(view, garden)


def desk() -> str:
    """Its drawer hangs open, the ink is spilt, and a scroll has run to the floor."""
    unrolled = "590,372! 650,372! 646,398! 650,470 664,516 720,540! 668,556! 600,524 580,470 578,398!"
    return "".join(
        [
            glow(690, 508, 240, 28, INK, 0.6),
            *(board(x, 404, 13, 76, DARK_WOOD) for x in (548, 812)),
            *(board(x, 404, 17, 108, WOOD) for x in (518, 840)),
            facet([(536, 362), (836, 362), (878, 398), (498, 398)], fade((0, "#d9a86a", 1), (1, "#a9703e", 1)), 3),
            board(500, 398, 376, 30, WOOD, 3),
            board(730, 404, 84, 20, INK),
            facet([(730, 416), (814, 416), (826, 434), (736, 434)], DARK_WOOD),
            board(736, 434, 90, 20, "#9a6a40"),
            dot(781, 444, 4, None, GOLD),
            shape(unrolled, fade((0, SHELL, 1), (1, "#d8c8a4", 1))),
            stroke(unrolled, 2, press=BONE),
            writing(634, 410, 4, 8, 10.5),
            stroke("662,559 726,539", 10, LACQUER, press=FLAT),
            shape("684,380 712,374 740,384 722,396 716,420! 711,398 690,394", INK),
            facet([(696, 364), (734, 360), (742, 374), (702, 379)], SLATE),
            stroke("548,384 566,368", 3.4, DARK_WOOD, press=FLAT),
            books(800, 380, 3),
            stroke("548,372 548,322", 12, "#56655a", press=(1, 0.3, 0.3, 0.9)),
            board(544, 304, 8, 19, CINNABAR, 1, 0),
            splatter(770, 391, 5, 8, 2, CINNABAR, 1),
        ]
    )


def brazier(x: float, y: float, burning: str = "") -> str:
    bowl = "-72,-70! -62,-38 -30,-20 30,-20 62,-38 72,-70!"
    coals = (
        dot(rand(-48, 48), rand(-76, -66), rand(4, 9), 4, pick(INK, MIST, CINNABAR, AMBER, SLATE)) for _ in range(40)
    )
    return group(
        glow(0, 2, 110, 18, INK, 0.7),
        *(stroke([(u, -34), (u * 1.3, -16), (u * 1.2, 4)], 14, "#2c3632", press=BOUGH) for u in (-44, 0, 44)),
        shape(bowl, fade((0, "#3a463f", 1), (0.7, "#8a9478", 1), (1, "#56655a", 1), across=True)),
        curls(spline("-54,-46 0,-38 54,-46", step=9)),
        stroke(bowl, 4, press=BONE),
        dot(0, -70, 77, 17),
        dot(0, -70, 74, 14.5, "#a39a70"),
        dot(0, -70, 62, 10, DARK_WOOD),
        *coals,
        burning,
        glow(0, -76, 80, 44, AMBER, 0.45),
        smoke(-8, -76, 220),
        at=(x, y),
    )


def archive() -> str:
    litter = sorted(((rand(60, 1220), rand(462, 700)) for _ in range(44)), key=lambda p: p[1])
    register = shape(
        "4,-70! 18,-108! 30,-100! 36,-106! 48,-92! 40,-68!", fade((0, PAPER, 1), (0.5, OCHRE, 1), (0.9, INK, 1))
    )
    picture = (
        board(-30, 0, 60, 190, "#a8905e")
        + board(-22, 22, 44, 146, PAPER, 1, 0)
        + "".join(text(0, 54 + 34 * i, glyph, 30, INK, "middle", 0.8) for i, glyph in enumerate("秉筆直書"))
    )
    return "".join(
        [
            rect(0, 0, 1280, 720, "#d9c5a0"),
            group(
                rect(-20, -20, 1320, 470, fade((0, "#6a4a3a", 0.7), (0.5, OCHRE, 0.3), (1, "#6a4a3a", 0.6))), fx="wash"
            ),
            group(
                paving((640, 220), 440, fade((0, "#8a6a4e", 1), (1, "#6a5044", 1)), INK, OCHRE),
                board(-20, 426, 1320, 16, DARK_WOOD),
                moon_window(),
                group(picture, at=(842, 96), turn=9),
                board(-20, -10, 1320, 44, DARK_WOOD, 4),
                board(446, 0, 26, 448, "#6a2a24", 3),
                bookcase(14, ("bsbbs", "sb/.b", "/.bsb", "b.s/.", "sb.b.")),
                bookcase(920, ("sbsb", "/.sb", "bs/.", "s.bb")),
                glow(660, 540, 330, 70, "#fdeec4", 0.5),
                *(page(x, y, (y - 220) / 290) for x, y in litter),
                *(
                    group(books(0, 0, n), at=p, turn=a, scale=1.2)
                    for n, p, a in ((3, (130, 490), 5), (1, (190, 520), -12), (2, (1010, 500), -7), (4, (1130, 520), 3))
                ),
                desk(),
                brazier(340, 536, register),
                fx="rough",
            ),
            gloom("#2a1a1c", 0.45),
            group(
                *(
                    poly(
                        [(x, 130), (x + 44, 130), (x + 250, 620), (x + 150, 620)],
                        fade((0, SHELL, 0), (0.3, SHELL, 0.2), (1, SHELL, 0)),
                    )
                    for x in (540, 610, 690)
                ),
                fx="soft",
            ),
            glow(640, 210, 340, 280, "#fdeec4", 0.3),
        ]
    )


PICTURES = {"backdrops/archive.jpg": Picture(archive, grain=True)}
