"""Lin, with a torch in her left hand and the great brush on her back."""

from functools import partial

from build.pixels.flame import flame
from build.pixels.grid import Grid, Layer, darker, flipped, grid, recoloured, stacked, swayed
from build.pixels.sheet import Pose, walker

CELL = (48, 52)

HEAD_FRONT = grid("""
    .......2332.......
    ......122332......
    ......112221......
    ...effg1221fg.....
    .......pqrq.......
    ....1122222221....
    ..11222233332221..
    .1122333222233321.
    .1123222222222231.
    112222222222222221
    112222212222122221
    1122211t1221t11221
    1121tuuuu11uuut121
    112t111uuuu111t121
    112ty12uuuu21yt121
    .12ty23uuuu32yt21.
    .12tkkuuuuuukkt21.
    .12.stuuukuuut.21.
    ..1..sstttttt..1..
""")
HEAD_SIDE = grid("""
    ....2332..........
    ...122332.........
    ...112221.........
    effg1221fg........
    .....pqrq.........
    ....112222221.....
    ..1122223333221...
    .112233322222332..
    .1123222222222222.
    11222222222222222.
    11222222222212221.
    1122222221211t121.
    112222221211uuut1.
    11222221121t111u..
    1122221st21ty12u..
    .112221st21ty23uu.
    .111221s121kkuuu..
    ..11111.121tuuku..
    ....11...1stttt...
""")
HEAD_BACK = grid("""
    .......2332.......
    ......122332......
    ......112221......
    .....gf1221gffe...
    .......pqrq.......
    ....1122pq2221....
    ..11222p22q32221..
    .112233q22qr33321.
    .112322q222q22231.
    1122222p222q222221
    112222222222p22221
    112212222222222221
    112212222222212221
    111212221222212211
    s11211221222112211
    s1111122122211211s
    .1111112112111111.
    .11..11111111..11.
    ..1....sttt....1..
""")
CHEST_FRONT = grid("""
    ...wssssw...
    .bcxysttyxc.
    bccdxytyxcdd
    bccccxyxcccd
    abcccyxcbccd
    abbcyxbcccd.
    .abyxbccccd.
    .apqqrgrrrq.
    .appqffqqqq.
""")
CHEST_BACK = grid("""
    ...wxxyyx...
    .bccwxxxccd.
    bccccccccddd
    bcccccbccccd
    abccccbccccd
    abbcccbcccd.
    .abbccbcccd.
    .apqqrqrrrq.
    .appqqpqqqq.
""")
CHEST_SIDE = grid("""
    ...wxsst....
    ..bcwxyty...
    .abcccxyyx..
    .abccccxyd..
    .abcccccxd..
    .abbcccccd..
    ..abbccccd..
    ..pqqqrrrg..
    ..ppqqqqqf..
""")
SKIRT_FRONT = grid("""
    ....abbqrbbccd....
    ...aabcqrbcccdd...
    ...abbcqcrccccd...
    ...abbcqcqcbccd...
    ..aabccpbqcbccdd..
    ..abbccbapcbcccd..
    ..abbccbawcbcccd..
    .aabccbbwxybbccdd.
    .abbccbawxyybcccd.
    .eeffffewxxyeffgg.
    ..wwxxxwwwxxxxyy..
""")
SKIRT_BACK = recoloured(SKIRT_FRONT[:-2], "pqrwxy", "bbcbcc")
SKIRT_SIDE = grid("""
    .....abbcccqr.....
    ....aabbccccqr....
    ....abbcccbcqr....
    ....abbcccbcdq....
    ...aabccccbcdq....
    ...abbccbcbccp....
    ...abbccbccbcd....
    ..aabcccbccbcdx...
    ..abbccbbccbccy...
    ..eeeffffffffgy...
    ...wwwxxxxxxyy....
""")
SKIRT_STRIDING = grid("""
    .....abbcccqr.....
    ....aabbccqrcd....
    ...aabbccqrbcdd...
    ...abbccpqcbccd...
    ..aabccbccccbcdd..
    .aabbccbcccbbccdx.
    aabbccbbcccbbccdy.
    eebbccbbcccbaccgy.
    .weefffffffffffxy.
    ...wwwxxxxxxxyy...
""")
SLEEVE = grid("...bc ..abc .abcc .abcc abccb abccb abccb abccb wxyyx .wxxw ..stt ..sts")
SLEEVE_SIDE = grid(".acd. abcdb abcdb abcda abccd abccd abccd abccd wxyyx .wxxw ..tu. ..st.")
TORCH_ARM = grid("""
    ......efg
    ......eef
    .......mn
    .......mn
    .......mn
    ......tuu
    .....sttu
    .....xstt
    ...cxyssn
    ccddxy.mn
    ccdcxy.mn
    bcccdxy..
    bbcccxy..
    abbccx...
    .abbcx...
    ..aaw....
""")
BRUSH = grid("""
    .1..... .12.... 112.... 1123... 1222... w2x2... wxxy... .wxy... .efg... ..mn... ..mn... ..mn...
    ...mn.. ...mn.. ...mn.. ....mn. ....mn. ....mn. .....mn .....mn .....mn
""")
BRUSH_BUTT = grid("mn.... mn.... .mn... .pqr.. ..mn.. ..mn.. ...mn. ...mn. ...mn. ....fg ....qr ....pq ....p.")
HOOD = grid("...8... ..787.. .67898. .67898. 6678988 67V8898 6778898 5888999 .5F5F5.")
RIBBON = grid("...qr .pqr. pqq.. pq... p....")
SHOE = grid(".122. 11223 11223")
SHOE_SIDE = grid("122... 112233 wxxxx.")


def _torch(pose: Pose, hooded: bool) -> Grid:
    head = (HOOD, 4, 4) if hooded else (flame(7, 13, pose.frame / 4), 4, 0)
    return stacked((11, 29), (TORCH_ARM, 0, 13), head)


def _shoes(pose: Pose) -> list[Layer]:
    lift = pose.stride * 2 + pose.passing
    return [(SHOE, 18, 48 - max(0, lift)), (SHOE, 25, 48 - max(0, -lift))]


def _front(hooded: bool, pose: Pose) -> Grid:
    sink = pose.sink
    return stacked(
        CELL,
        (BRUSH, 10, 8 + sink),
        (swayed(RIBBON, 0, -sink), 10, 24 + sink),
        *_shoes(pose),
        (swayed(SKIRT_FRONT, 0, pose.stride), 13, 37 - abs(pose.stride)),
        (CHEST_FRONT, 18, 28 + sink),
        (swayed(SLEEVE, 0, pose.stride), 12, 29 + sink - max(0, -pose.stride)),
        (_torch(pose, hooded), 29, 8 + sink),
        (HEAD_FRONT, 15, 9 + sink),
    )


def _back(hooded: bool, pose: Pose) -> Grid:
    sink, hem = pose.sink, 37 - abs(pose.stride)
    skirt = stacked((18, 11), (recoloured(SKIRT_FRONT, "wxy", "eff")[:-1], 0, 0), (SKIRT_FRONT[-1:], 0, 10))
    return stacked(
        CELL,
        *_shoes(pose),
        (flipped(_torch(pose, hooded)), 8, 8 + sink),
        (swayed(stacked((18, 11), (skirt, 0, 0), (SKIRT_BACK, 0, 0)), 0, pose.stride), 13, hem),
        (CHEST_BACK, 18, 28 + sink),
        (flipped(swayed(SLEEVE, 0, pose.stride)), 27, 29 + sink - max(0, pose.stride)),
        (HEAD_BACK, 15, 9 + sink),
        (flipped(BRUSH), 28, 10 + sink),
        (flipped(BRUSH_BUTT), 23, 30 + sink),
    )


def _side(hooded: bool, pose: Pose) -> Grid:
    sink, stride = pose.sink, pose.stride
    trail = -1 if stride or pose.passing else 0
    return stacked(
        CELL,
        (darker(SHOE_SIDE), 22 - 6 * stride, 48 - max(0, pose.passing)),
        (SHOE_SIDE, 21 + 6 * stride, 48 - max(0, -pose.passing)),
        (_torch(pose, hooded), 29 - trail, 9 + sink),
        (BRUSH, 11, 11 + sink),
        (BRUSH_BUTT[:8], 17, 31 + sink),
        (swayed(RIBBON, 0, trail - sink), 11, 28 + sink),
        (swayed(SKIRT_STRIDING if stride else SKIRT_SIDE, 0, trail * (not stride)), 13, 37 + abs(stride)),
        (CHEST_SIDE, 18, 28 + sink),
        (swayed(SLEEVE_SIDE, 0, -2 * stride), 18, 30 + sink - abs(stride)),
        (HEAD_SIDE, 15 - trail, 9 + sink),
    )


def sheet(hooded: bool) -> Grid:
    return walker(partial(_front, hooded), partial(_side, hooded), partial(_back, hooded))
