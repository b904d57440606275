"""Those whom Lin meets below: three courtiers dressed as in their portraits, the ghost of a clerk, and the Emperor."""

from build.pixels.casting import Casting, both, symmetric
from build.pixels.flame import flame
from build.pixels.grid import Grid, grid, recoloured
from build.pixels.sheet import Pose

CELL = (48, 64)

SHEN = symmetric("""
    ..........122
    .........1233
    ........12232
    ........12222
    ........1122g
    g........1g1f
    fgffff1122fgq
    f...1122332ff
    g..1123322222
    q..1232222221
    ...122222211u
    ...1222211uuq
    ...1221tuuuuu
    ...121t111uuu
    ...121ty12uuu
    ...121tuuuuuu
    ...111tkkuuuu
    ....1Wstuuuuq
    .....V.sstttt
""")
HUO = symmetric("""
    ..........f
    ..........g
    .......BCCf
    .....BCDDCf
    ....BCDDCCf
    ...BBCCCCCg
    ...BBCCCCgq
    ..effffgggg
    ..fB1111stt
    ..fCst111tt
    .fBBsty1ttu
    .fCB1ttttsu
    .fBC11t1122
    fBCB11121sk
    effe1122222
    .....112232
    ......11222
    ........112
""")
LUO = symmetric("""
    .........q
    .......UVV
    .....UVWVW
    ....UVWVVW
    ....UVWVVW
    ...UUVVVVW
    ...121f21g
    ...1222222
    ..11tuuuuu
    ..1tus1uuu
    .s1tuuuuuu
    .sttu11uuu
    .stt1uu1uu
    ..tkkuuuut
    ..tkkuusuu
    ..sttuuuss
    ...sttuuuu
    .....ssttt
""")
SCRIBE = symmetric("""
    ...........KLL
    ..........KLML
    ..........KLLL
    LLLL....KKKKKK
    KLLLLKKKLLMMLL
    .KKK..KLLLLLLL
    ......KKKKKKKK
    ......KMMNNNNN
    ......KMLLLNNN
    ......MMKJKNNN
    ......LMKIKNNN
    .......MMNNNNM
    .......LMMNLLN
    ........LMLMMM
    ..........LLNN
    ............MN
    .............N
""")
EMPEROR = grid("""
    ..BC.............
    .BCDC............
    .BCCf.BCCC.......
    ..BffCCDDDCC.....
    ...BCCDCCCCCC....
    ...BCCuuuuuuCC...
    ..BCCuuuuuuuuC...
    ..BCuDDuuuDDuu...
    ..BCuuuuuuuuuu...
    ..sCu1uu1u1uu1...
    ..stuu11uuu11u...
    ...tkkuuutuukk...
    ...ttuDDDuDDDu...
    ....tDtuu1uutD...
    .....DstDDDt.D...
    ........DDD......
    .........DD......
    ..........D......
""")
SNORE = grid("IIII ..I. .I.. IIII")
PEONY = grid(".kuk. kukuk ukgku kukuk .kkkV")
FAN = grid("..fgg.. .fyyyg. fyqyyyg fyyVyyg fxyVyyf .exxyf. ..eff.. ....e.. ....tu.")
BUNS = grid("....xy.... ..y.xyy.y. .xyywxxxyy .xxyywxxyy nooooooooo mnnqnqnnon .mnnnnnnn.")
WISP = grid(".y x. .x")


def shen(pose: Pose) -> Grid:
    c = Casting(*CELL)
    c.plate(both(c.polygon(0, 26, -6, 26, -8, 8, -12, 0, 0, 0)), "pqr", 3)
    c.plate(both(c.polygon(0, 24, -2, 24, -4, 0, 0, 0)), "UVW", 1)
    c.fill(both(c.line(1, -4, 14, -5, 0, -11, 0)), "f")
    c.lift = -pose.sink
    c.plate(both(c.polygon(-3, 32, -7, 30, -11, 19, -9, 10, -3, 12, -1, 21)), "pqr", 3)
    c.fill(both(c.polygon(0, 32, -3, 32, -2, 25, 0, 25)), "y")
    c.fill(c.line(1, 2, 32, -1, 27), "V")
    c.fill(c.line(1, -2, 25, 2, 25), "f")
    c.fill(both(c.line(2, -4, 31, -2, 21, -3, 12)), "2")
    c.fill(both(c.line(1, -1, 20, -2, 12)), "x")
    c.fill(both(c.line(1, -7, 25, -7, 24) | c.line(1, -7, 16, -8, 16)), "f")
    c.stamp(SHEN, 0, 51)
    c.stamp(PEONY, 7, 46)
    c.stamp(FAN, -7 + pose.sink, 31)
    return c.cell


def huo(pose: Pose) -> Grid:
    c = Casting(*CELL)
    c.plate(c.line(2, -17, 0, -17, 50), "ppq", 1)
    c.stamp(grid("..D.. ..D.. .BDC. .BDC. .BDC. ..C.. .efg. ..q.. .pqr. .pqr. pq.qr"), -17, 59)
    c.plate(both(c.polygon(-3, 8, -8, 8, -8, 3, -10, 0, -3, 0)), "123", 2)
    c.plate(both(c.polygon(0, 20, -8, 20, -11, 7, 0, 7)), "UVW", 2)
    c.scales(c.plate(both(c.polygon(-2, 18, -8, 18, -10, 11, -3, 10)), "BCD", 1))
    c.lift = -pose.sink
    c.plate(c.line(6, -11, 30, -13, 23, -16, 24) | c.line(6, 11, 30, 15, 23, 11, 18), "UVW", 2)
    c.scales(c.plate(both(c.polygon(0, 34, -8, 34, -8, 18, 0, 18)), "BCD", 2))
    c.plate(both(c.polygon(-7, 34, -12, 33, -15, 28, -9, 27)), "BCD", 2)
    c.fill(both(c.line(1, -15, 27, -9, 26)), "f")
    c.plate(c.line(3, -8, 18, 8, 18), "mmn", 1)
    c.plate(c.oval(0, 24, 3, 3) | c.oval(0, 18, 1, 1), "efg", 2)
    c.plate(c.oval(-17, 24, 2, 2) | c.oval(10, 18, 2, 2), "stu", 1)
    c.plate(c.oval(0, 33, 7, 4), "pqr", 2)
    c.plate(c.polygon(0, 49, 1, 53, 6, 54, 10, 51, 11 + pose.sink, 46, 6, 50), "pqr", 1)
    c.stamp(HUO, 0, 49)
    return c.cell


def luo(pose: Pose) -> Grid:
    c = Casting(*CELL)
    c.plate(both(c.oval(-4, 1, 3, 1)), "123", 1)
    c.plate(both(c.polygon(0, 20, -11, 20, -11, 10, -9, 3, 0, 3)), "efg", 4)
    c.fill(c.line(2, 0, 16, 0, 3), "V")
    c.shade(both(c.line(1, -5, 12, -5, 3)))
    c.lift = -pose.sink
    c.plate(c.oval(0, 21, 11, 8), "efg", 4)
    c.plate(both(c.polygon(-8, 26, -13, 19, -12, 12, -7, 9, -2, 12, -2, 17, -7, 19)), "efg", 2)
    c.fill(c.line(3, -4, 28, 0, 24) | c.line(3, 4, 28, -2, 22), "V")
    c.fill(both(c.line(1, -3, 27, 0, 25)), "y")
    c.stamp(LUO, 0, 45)
    c.stamp(BUNS, -4, 22)
    c.stamp(WISP, -10, 27 + 3 * pose.sink)
    return c.cell


def scribe(pose: Pose) -> Grid:
    c = Casting(*CELL)
    c.lift, drift = 2 - 2 * pose.sink, 2 * pose.sink
    c.plate(c.polygon(-6, 28, 6, 28, 7, 14, 5, 8, 11 + drift, 2, 3, 2, -4, 7, -7, 15), "KLMN", 3)
    c.shade(c.line(1, -1, 16, 0, 9, 4, 4))
    c.plate(both(c.polygon(-3, 30, -8, 28, -12, 19, -10, 12, -5, 15, -4, 22)), "KLMN", 2)
    c.fill(both(c.line(1, -3, 30, 0, 26)), "N")
    c.plate(c.polygon(-6, 23, 6, 23, 6, 17, -6, 17), "MNN", 1)
    for x in (-4, -2, 0, 2, 4):
        c.fill(c.line(1, x, 22, x, 18 + x % 4 // 2), "L")
    c.fill(both(c.line(1, -7, 24, -7, 16)), "I")
    c.stamp(SCRIBE, 0, 45)
    for x, top in ((-17, 32 + drift), (17, 26 - drift)):
        c.stamp(recoloured(flame(5, 8, (x + drift) / 5), "FGH", "IJJ"), x, top)
    return c.cell


def emperor(pose: Pose) -> Grid:
    """Tucked up asleep, at the height of a coffin's lid."""
    c = Casting(64, 64)
    c.lift = 16
    c.plate(c.oval(-19, 6, 9, 6), "pqr", 3)
    c.plate(c.oval(22, 7, 2, 4) | c.oval(26, 6, 2, 4), "efg", 1)
    c.plate(c.oval(-13, 5, 8, 5), "efg", 2)
    quilt = c.polygon(-11, 0, -10, 9, -5, 12 + pose.sink, 3, 13 + pose.sink, 10, 10, 15, 10, 21, 7, 24, 0)
    c.plate(quilt, "abcd", 4)
    c.shade(
        quilt & (c.line(1, 0, 0, 1, 14) | c.line(1, 8, 0, 8, 12) | c.line(1, 16, 0, 15, 10) | c.line(1, -9, 5, 22, 4))
    )
    c.fill(c.polygon(2, 6, 6, 6, 6, 10, 2, 10), "q")
    c.fill(c.polygon(11, 1, 15, 1, 15, 4, 11, 4), "f")
    c.plate(c.line(3, -10, 0, -9, 8, -6, 11), "wxy", 1)
    c.stamp(EMPEROR, -19, 22)
    c.stamp(SNORE, -7 + 2 * pose.sink, 23 + 3 * pose.sink)
    return c.cell
