"""The five bronze guardians of false records. Each has a silhouette of its own, and breathes in two frames."""

from build.pixels.casting import Casting, both, symmetric
from build.pixels.flame import flame
from build.pixels.grid import Grid, grid
from build.pixels.sheet import Pose

CELL = (80, 88)
PATINA, RED, GOLD, IRON, DARK_BRONZE = "UVW", "pqr", "efg", "ABCD", "5678"

GLARE = symmetric("""
    99..... 5599... 5I5599. .IJI55. .5IJI5. ..555.9 .....89 ....565 .55555. 5y5y5y5 5y55555 .555y5y
""")
TAOTIE = symmetric("""
    .999...... 9...99.... 9.9..999.. .55555.99. 5IIJJI5..9 .5IIJJI5.9 ..555555.9 .......999 ......9559
""")
ONE_EYE = symmetric(".....III ...IIJJJ .IIJJJ11 IJJJJ111 .IIJJJ11 ...IIJJJ .....III")
CHARM = grid("yyyy yqqx yyqx yqyx yqqx yyyx yqyx xx.x")


def halberd(pose: Pose) -> Grid:
    """A general, legs braced, one fist on his hip."""
    c = Casting(*CELL)
    c.plate(c.polygon(-11, 50, 12, 50, 22, 30, 30 + 2 * pose.sink, 12, 22, 14, 18, 7, 8, 10, -12, 9), "ppq")
    c.plate(c.line(8, -6, 24, -11, 14, -11, 3) | c.line(8, 7, 24, 12, 14, 14, 3), DARK_BRONZE)
    c.plate(c.polygon(-19, 0, -19, 4, -15, 3, -13, 6, -7, 6, -6, 0) | c.polygon(10, 0, 10, 6, 17, 6, 22, 3, 22, 0))
    c.plate(c.oval(-12, 13, 4, 3) | c.oval(13, 13, 4, 3))
    c.plate(c.line(3, -25, 0, -25, 70), "mno", 1)
    c.plate(c.polygon(-25, 84, -22, 75, -25, 69, -28, 75), IRON, 2)
    c.plate(c.line(2, -25, 68, -32, 68) | c.oval(-31, 68, 6, 9) & ~c.oval(-27, 68, 5, 9), IRON, 2)
    c.plate(c.polygon(-25, 67, -22, 64, -18 + pose.sink, 56, -22, 58, -24, 55, -27, 62), RED, 2)
    c.scales(c.plate(both(c.polygon(-1, 32, -9, 32, -16, 19, -5, 16)), "UVVW"))
    c.plate(both(c.line(2, -16, 19, -5, 16)), roundness=1)
    c.plate(c.polygon(-3, 30, 3, 30, 4, 15, pose.sink, 10, -4, 15), RED, 2)
    c.lift = -pose.sink
    c.plate(c.line(7, 14, 47, 22, 38, 13, 32) | c.line(7, -14, 47, -18, 37, -24, 40), DARK_BRONZE)
    c.scales(c.plate(c.polygon(-12, 51, 12, 51, 12, 42, 8, 31, -8, 31, -12, 42), "7889"))
    c.plate(c.oval(0, 41, 5, 5), PATINA, 2)
    c.fill(c.oval(0, 41, 2, 2), "I")
    c.plate(c.line(4, -9, 32, 9, 32), RED, 1)
    c.plate(c.oval(0, 31, 3, 2), GOLD, 1)
    c.plate(c.oval(-25, 41, 4, 4) | c.oval(12, 32, 3, 3))
    c.plate(both(c.polygon(-11, 50, -19, 49, -22, 42, -14, 43)), PATINA, 2)
    c.plate(both(c.polygon(-9, 52, -15, 55, -20, 53, -24, 56, -22, 49, -12, 47)), roundness=3)
    c.plate(c.oval(0, 50, 8, 3), RED, 2)
    c.plate(c.polygon(-2, 70, -2, 77, 3, 81, 10, 79, 15 + pose.sink, 70, 9, 74, 4, 74, 2, 70), RED, 2)
    c.plate(both(c.polygon(-7, 66, -11, 68, -14, 73, -15, 66, -11, 61, -11, 54, -6, 54)), roundness=2)
    c.plate(c.oval(0, 60, 8, 10), "6789")
    c.plate(c.oval(0, 65, 9, 7) & c.polygon(-10, 66, 0, 64, 10, 66, 10, 80, -10, 80), PATINA, 3)
    c.plate(c.polygon(0, 73, 2, 68, 0, 64, -2, 68), GOLD, 1)
    c.stamp(GLARE, 0, 63)
    return c.cell


def bell(pose: Pose) -> Grid:
    """A temple bell that hovers between its own two hands, one with the mallet."""
    c = Casting(*CELL)
    c.lift = 2 - 2 * pose.sink
    c.plate(c.line(3, 0, 20, 3 * pose.wag, 8), RED, 1)
    c.fill(c.oval(3 * pose.wag, 6, 4, 4), "I")
    c.fill(c.oval(3 * pose.wag, 6, 2, 2), "J")
    c.plate(c.oval(0, 62, 8, 9) & ~c.oval(0, 62, 4, 5), roundness=2)
    c.plate(both(c.polygon(-6, 67, -11, 68, -15, 74, -15, 66, -8, 61)), roundness=2)
    side = (0, 59, -9, 58, -14, 54, -16, 46, -17, 28, -19, 20, -24, 11, -16, 12, -9, 15, 0, 16)
    body = c.plate(both(c.polygon(*side)), "UVVW", 9)
    c.plate(both(c.line(4, -23, 12, -16, 14, -9, 17, 0, 18)), roundness=2)
    c.plate(body & (c.line(2, -20, 55, 0, 53, 20, 55) | c.line(2, -20, 44, 0, 42, 20, 44)), roundness=1)
    for x in (-12, -6, 0, 6, 12):
        c.plate(c.oval(x, 48 + abs(x) // 10, 1, 1), "899", 1)
    c.stamp(TAOTIE, 0, 39)
    c.stamp(symmetric("5.......... 55555555555 .5y5y5y5y5y ..yy5555555 ...y......."), 0, 28)
    c.plate(c.polygon(2, 71, 8, 72, 20, 62, 25 + pose.sink, 52, 20, 55, 16, 62, 7, 68), RED, 1)
    c.lift = 2 * pose.sink
    c.plate(c.line(3, -27, 30, -30, 56), "mno", 1)
    c.plate(c.polygon(-37, 52, -24, 54, -25, 63, -38, 61), RED, 3)
    c.plate(c.line(2, -37, 52, -38, 61) | c.line(2, -24, 54, -25, 63), GOLD, 1)
    c.plate(c.oval(-28, 38, 5, 5))
    c.shade(c.line(1, -32, 39, -27, 40) | c.line(1, -32, 36, -27, 37))
    fingers = c.line(2, 26, 33, 25, 42) | c.line(2, 29, 33, 29, 43) | c.line(2, 32, 33, 33, 41)
    c.plate(c.oval(29, 32, 5, 4) | fingers | c.line(2, 26, 30, 21, 35), roundness=2)
    c.fill(c.oval(29, 32, 1, 1), "I")
    return c.cell


def mirror(pose: Pose) -> Grid:
    """A dancer with trailing sleeves, whose face is a mirror with one eye."""
    c = Casting(*CELL)
    c.lift, drift = 2 - pose.sink, 2 * pose.sink
    sash = (-34, 14 + drift, -27, 18, -29, 26, -24, 38, -25, 54, -21, 68, -11, 77, 0, 79)
    c.plate(both(c.line(3, *sash)), RED, 1)
    c.plate(c.polygon(-5, 36, 5, 36, 10, 26, 9, 14, 14 + drift, 3, 4, 5, -2, 1, -9 + drift, 5, -5, 15, -7, 26), PATINA)
    c.shade(c.line(1, -1, 30, 1, 16, -2, 4) | c.line(1, 4, 30, 5, 16, 7, 6))
    c.plate(c.polygon(-5, 36, 5, 36, 12, 25, 6, 27, 2, 20, -3, 27, -9, 25), roundness=3)
    c.plate(c.line(4, -6, 46, -14, 40, -21, 47) | c.line(4, 6, 46, 14, 39, 23, 36), roundness=2)
    c.plate(c.polygon(-12, 43, -20, 45, -21, 33, -17 - drift, 20, -12, 31), PATINA, 3)
    c.plate(c.polygon(11, 43, 21, 37, 22, 27, 19 + drift, 15, 13, 28), PATINA, 3)
    c.plate(c.polygon(-8, 48, 8, 48, 6, 41, 3, 35, -3, 35, -6, 41))
    c.shade(c.line(1, -4, 48, 2, 38) | c.line(1, 4, 48, 0, 42))
    c.plate(c.line(3, -4, 35, 4, 35) | c.line(2, 1, 35, 2, 24), RED, 1)
    points = c.polygon(0, 78, -3, 70, -12, 73, -10, 65, -17, 61, -10, 57, -11, 50, 0, 54)
    c.plate(both(points), GOLD, 2)
    c.plate(c.oval(0, 61, 12, 12), roundness=2)
    glass = c.plate(c.oval(0, 61, 9, 9), "DCBA", 3)
    c.fill(glass & c.line(2, -9, 62, 0, 71), "D")
    c.stamp(ONE_EYE, 0, 64)
    for x, y in ((-21, 55 + drift), (26, 44 - drift)):
        c.fill(c.polygon(x, y + 5, x + 3, y, x, y - 5, x - 3, y), "I")
        c.fill(c.line(1, x, y + 2, x, y - 2), "J")
    return c.cell


def furnace(pose: Pose) -> Grid:
    """A squat censer that burns records, leaning on its knuckles."""
    c = Casting(*CELL)
    c.plate(c.line(6, 0, 12, 0, 3), DARK_BRONZE)
    c.plate(both(c.line(8, -11, 16, -13, 3) | c.polygon(-19, 0, -17, 4, -9, 4, -8, 0)), DARK_BRONZE)
    c.lift = -pose.sink
    c.stamp(flame(16, 24, 0.1 + pose.sink * 0.45), 0, 79)
    c.plate(both(c.line(4, -14, 44, -18, 50, -19, 59, -24, 61)), roundness=2)
    c.plate(both(c.line(8, -19, 36, -29, 28, -29, 14)), IRON[:3])
    c.plate(c.oval(0, 28, 22, 19), roundness=10)
    c.plate(c.polygon(-6, 57, 6, 57, 7, 52, 14, 46, -14, 46, -7, 52), PATINA, 3)
    c.plate(c.line(3, -8, 56, 8, 56) | c.line(4, -17, 45, 17, 45), roundness=2)
    c.plate(both(c.oval(-24, 37, 7, 6)), PATINA)
    c.plate(both(c.oval(-25, 38, 2, 2)), GOLD, 1)
    maw = both(c.polygon(0, 27, -8, 27, -15, 30, -13, 20, -7, 15, 0, 14))
    c.plate(maw, "555")
    c.fill(maw, "F")
    c.fill(maw & c.oval(0, 17, 11, 7 + pose.sink), "G")
    c.fill(maw & c.oval(0, 16, 6, 4 + pose.sink), "H")
    for x in (-10, -4):
        c.fill(both(c.polygon(x - 2, 28, x + 1, 28, x, 23)), "6")
    c.fill(maw & both(c.polygon(-9, 14, -5, 14, -7, 21) | c.polygon(-2, 13, 0, 13, 0, 19)), "6")
    c.stamp(symmetric("999.......... 555999....... 5FG555999.... .FGHHG5559... .5FGHHGF5...9 ..555555...89"), 0, 39)
    c.lift = 0
    c.plate(both(c.polygon(-34, 20, -25, 20, -23, 11, -36, 11)), RED, 2)
    c.plate(both(c.oval(-29, 6, 8, 6)))
    c.shade(both(c.line(1, -33, 5, -33, 1) | c.line(1, -29, 5, -29, 0) | c.line(1, -25, 5, -25, 1)))
    return c.cell


def seal(pose: Pose) -> Grid:
    """A crowned judge, with the great jade seal raised to stamp."""
    c = Casting(*CELL)
    c.plate(both(c.polygon(0, 40, -11, 40, -14, 16, -21, 0, 0, 0)), "1223", 5)
    c.shade(both(c.line(1, -8, 26, -11, 4)))
    c.fill(both(c.line(1, -9, 22, -12, 5)), "3")
    c.plate(c.line(3, -20, 1, 20, 1), roundness=1)
    c.plate(c.polygon(-4, 32, 4, 32, 7, 5, 0, 2, -7, 5), RED, 2)
    c.fill(c.polygon(0, 18, 3, 13, 0, 8, -3, 13) & ~c.oval(0, 13, 1, 1), "f")
    c.lift = -pose.sink
    c.plate(c.polygon(-13, 52, 13, 52, 10, 31, -10, 31), "1223")
    c.plate(c.line(3, -6, 52, 0, 42) | c.line(3, 6, 52, -4, 36), RED, 1)
    c.plate(c.line(4, -12, 32, 0, 30, 12, 32), PATINA, 1)
    c.plate(c.polygon(11, 51, 19, 47, 26, 32, 24, 14, 16, 18, 10, 34), "1223")
    c.plate(c.line(3, 11, 37, 12, 26, 17, 17, 24, 14), roundness=1)
    c.plate(c.polygon(9, 37, 7, 49, 9, 51, 11, 49, 12, 37), "wxy", 1)
    c.plate(c.oval(10, 37, 3, 3))
    c.plate(c.polygon(-11, 51, -20, 49, -32, 52, -33, 36, -27, 24, -18, 30, -11, 40), "1223")
    c.shade(c.line(1, -16, 44, -22, 31) | c.line(1, -23, 45, -27, 31) | c.line(1, 17, 42, 21, 22))
    c.fill(c.line(1, -18, 43, -22, 34) | c.line(1, -25, 44, -27, 35) | c.line(1, 16, 38, 19, 25), "3")
    c.plate(c.line(3, -23, 51, -31, 51, -33, 37, -28, 25), roundness=1)
    c.plate(both(c.polygon(-5, 53, -14, 54, -20, 58, -18, 50, -9, 47)), roundness=2)
    c.plate(c.polygon(-6, 55, 6, 55, 4, 46, 0, 39, -4, 46), PATINA, 2)
    c.plate(c.oval(0, 60, 8, 9))
    c.stamp(GLARE[:8], 0, 64)
    c.plate(both(c.line(2, -1, 55, -6, 55, -9, 50)), PATINA, 1)
    c.plate(c.polygon(-7, 67, 7, 67, 6, 74, -6, 74), RED, 2)
    c.plate(c.polygon(-15, 73, 15, 73, 12, 77, -12, 77), roundness=2)
    for x in (-14, -11, 11, 14):
        c.stamp(grid("f g f q f g W"), x, 71)
    c.plate(c.oval(-27, 54, 5, 3))
    c.lift = 2 * pose.sink
    c.plate(c.oval(-27, 75, 6, 4) | c.oval(-23, 79, 3, 3) | c.line(2, -32, 75, -34, 81), GOLD, 2)
    c.plate(c.polygon(-35, 60, -19, 60, -19, 73, -35, 73), PATINA, 2)
    c.fill(c.line(2, -35, 59, -19, 59), "F")
    c.stamp(symmetric("JJJJJ I.... I.IIJ I...I I.III I.... IIIII"), -27, 70)
    c.stamp(CHARM, 27, 66)
    c.stamp(CHARM, 34, 50 - 3 * pose.sink)
    c.stamp(CHARM, -32, 16)
    return c.cell
