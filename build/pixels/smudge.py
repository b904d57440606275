"""Smudge: a huge head, one drooping ear, inked paws and a brush for a tail."""

from build.pixels.grid import Grid, Layer, darker, flipped, grid, stacked, swayed
from build.pixels.sheet import Pose, walker

CELL = (36, 28)

HEAD_FRONT = grid("""
    ....xyyyyyx...
    ..wwxyyyywyyy.
    .wwwwxyyyyyyyy
    wwwwwxyyyyyyyy
    wwwy1wyyyy1yyy
    www11wyyyy11yy
    xww11xyyyy11yy
    xkkxxy112yyykk
    xxxyyyy1yyyyyy
    .wxxyyxkkxyyx.
    ...wxxxkxxxw..
""")
HEAD_SIDE = grid("""
    ...xyyyyyx......
    .xxyyyywyyy.....
    wxxyywwwyyyy....
    wxxywwwwwyyy....
    wxxywwwy1yyy....
    wxxywww11yyyyy12
    wxxxyww11yyyyy11
    wwxxxykkyyyyyyy.
    .wwxxxyyyywwxx..
    ..wwxxxxyxkk....
    ....wwxxx.kk....
""")
HEAD_BACK = grid("""
    ....xyyyyyx...
    ..xyyyyyyywww.
    .xyyywyyyywwww
    xxyywwyyyyywww
    xxyyyyyyyyywww
    xxyyyyyyyyyyww
    wxxyyyyyyyyyyx
    wxxxyyyyyyyyxx
    wwxxxxyyyyxxxx
    .wwxxxxxxxxxw.
""")
DROOPING_EAR = grid("..232 .2332 23321 23221 23221 22221 1221. .11..")
PERKED_EAR = grid(".233. xy232 xky22 xkky2 xkky.")
TAIL = grid(".2.. .23. 2232 2232 1221 w2wx wxxy .wxy .wxy")
BODY_FRONT = grid("pqqqrrrrqq wpqqfgqqpx wxxpefpyyx wxxyyyyyyx wxxxyyyyxx .wxxwwxxx.")
BODY_BACK = grid("pqqqrqrrqq wxypqqyyyx wxyyyyw3yx wxyyyy33yx wxxyyyywxx wwxxxxxxxw .wwxwwxxw.")
BODY_SIDE = grid("""
    ..xyyyyyqrpq....
    .xyyyyyyypqqqrrq
    xyyw3yyyyypqqqq.
    xyy33wyyyyypqfg.
    xxyywyyyyyyyxef.
    wxxxxxxxxxxxxx..
    .wxxwwwwwwxxw...
""")
LEG = grid("wxy wxy 3w3 223")


def _trot(pose: Pose, left: int, right: int) -> list[Layer]:
    lift = 2 * pose.stride + pose.passing
    return [(LEG, left, 23 - max(0, lift)), (LEG, right, 23 - max(0, -lift))]


def _front(pose: Pose) -> Grid:
    sink, tilt = pose.sink, pose.stride
    return stacked(
        CELL,
        (swayed(TAIL, 1 + pose.wag, -2), 22, 14),
        (darker(LEG), 12, 22 - max(0, -tilt)),
        (darker(LEG), 21, 22 - max(0, tilt)),
        (BODY_FRONT, 13, 18),
        *_trot(pose, 14, 19),
        (PERKED_EAR, 21 + tilt, 4 + sink),
        (HEAD_FRONT, 11 + tilt, 7 + sink),
        (swayed(DROOPING_EAR, 0, -abs(pose.passing)), 7 + tilt, 8),
    )


def _back(pose: Pose) -> Grid:
    sink, tilt = pose.sink, pose.stride
    return stacked(
        CELL,
        (flipped(PERKED_EAR), 10 + tilt, 5 + sink),
        (HEAD_BACK, 11 + tilt, 8 + sink),
        (flipped(swayed(DROOPING_EAR, 0, -abs(pose.passing))), 20 + tilt, 9),
        *_trot(pose, 13, 20),
        (BODY_BACK, 13, 17),
        (swayed(TAIL, 2 * pose.wag, 0), 14 + pose.wag, 13),
    )


def _side(pose: Pose) -> Grid:
    reach, hop = 2 * pose.stride, abs(pose.passing)
    return stacked(
        CELL,
        (darker(swayed(LEG, 0, reach)), 10, 23 - max(0, pose.passing)),
        (darker(swayed(LEG, 0, -reach)), 19, 23 - max(0, -pose.passing)),
        (swayed(TAIL, pose.wag - 1, 1), 4, 11 - hop),
        (swayed(LEG, 0, -reach), 7, 23 - 2 * max(0, -pose.passing)),
        (swayed(LEG, 0, reach), 16, 23 - 2 * max(0, pose.passing)),
        (BODY_SIDE, 8, 17 - hop),
        (PERKED_EAR, 22, 4 + pose.sink - hop),
        (HEAD_SIDE, 16, 7 + pose.sink - hop),
        (swayed(DROOPING_EAR, 0, -2 * hop), 13, 8 - hop),
    )


def sheet() -> Grid:
    return walker(_front, _side, _back)
