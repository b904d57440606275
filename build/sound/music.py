"""The six pieces. Lin's theme rises 6-1-2-3 and falls home; each piece but the court's turns it some way."""

from build.sound.instruments import chime, flute, pipa, qin, sheng, zheng
from build.sound.score import F3, F4, F5, Piece
from build.sound.waves import Wave

CALL = "6,:1.5 1:.5 2 3 | /5:1.5 3:.5 2:2 | 3 2:.5 1:.5 6, 5,:.5 6,:.5 | /2:3 0 |"
ANSWER = "6,:1.5 1:.5 2 3 | /6:1.5 5:.5 3:2 | 2:.5 3:.5 5:.5 3:.5 2 1:.5 5,:.5 | /6,:3 0 |"
SWEEP = "6,, 1, 2, 3, 5, 6, 1 2 3 5 6 1'"
# A bar of rippling quavers over each degree.
RIPPLES = {
    "6": "6,, 3, 6, 1 3 1 6, 3, |",
    "5": "5,, 2, 5, 6, 2 6, 5, 2, |",
    "3": "3,, 3, 5, 6, 3 6, 5, 3, |",
    "2": "2, 6, 2 3 6 3 2 6, |",
    "1": "1, 5, 1 2 3 2 1 5, |",
}


def _ripples(degrees: str) -> str:
    return " ".join(RIPPLES[degree] for degree in degrees)


def title() -> Wave:
    piece = Piece(66, 12)
    piece.play(0, zheng, F3, _ripples("656261561526"), 0.42, -0.35, 0.5)
    piece.play(0, flute, F5, f"{CALL} {ANSWER}", 0.62, 0.15)
    bridge = "/1':1.5 6:.5 5 6:.5 1':.5 | /2':1.5 1':.5 5:2 | 6 5:.5 3:.5 2 3:.5 5:.5 | /6:3 0 |"
    piece.play(8, pipa, F4, bridge, 0.55, 0.3)
    piece.play(8, flute, F4, "3:4 | 2:3 5 | 2:2 1:2 | 3:3 0 |", 0.3, -0.1)
    piece.play(4, sheng, F3, "6,:4 1:4 5,:4 6,:4 1:4 5,:4 2:4 6,:4", 0.4)
    for bar in (7.75, 11.75):
        piece.play(bar, zheng, F4, SWEEP, 0.2, 0.4, 1 / 12)
    piece.drums(0, "G", 0.25)
    piece.drums(8, "D... .... .... ..d. " * 3 + "D", 0.25)
    return piece.loop.in_hall(2.6, 0.45)


def below() -> Wave:
    """The theme in fragments, with room between them for the drips."""
    piece = Piece(58, 12)
    opening = "6,:1.5 1:.5 /3:2 | 0 2:.5 1:.5 /2:2 | 6,:1.5 5,:.5 3,:2 | 0:2 5, /6, |"
    close = "6,:1.5 1:.5 2 /3 | /5:2 3:2 | 2:1.5 1:.5 /2 5, | /6,:4 |"
    piece.play(0, qin, F3, f"{opening} 6,,:4 | 1,:2 5,:2 | 2,:2 6,:2 | 3,:4 | {close}", 1, -0.2)
    piece.play(4, flute, F4, "0 3 /6:2 | 5:1.5 6:.5 3:2 | 2:1.5 3:.5 1 2 | /3:3 0 |", 0.42, 0.3)
    piece.play(9, flute, F4, "0:2 6:2 | 5:3 2 | 3:3", 0.22, 0.3)
    piece.play(0, sheng, F3, "6,,:8 6,,:8 6,,:4 1,:4 2,:4 6,,:4 6,,:4 1,:4 5,,:4 6,,:4", 0.36)
    for bar, echo in ((1.75, "6:2"), (3, "3' 2' 6:2"), (7.5, "6 3':2"), (11.25, "3' 1' 6:2")):
        piece.play(bar, chime, F5, echo, 0.11, 0.5)
    for bar in range(0, 12, 2):
        piece.drums(bar, "D..d", 0.16)
    return piece.loop.in_hall(4, 0.65)


def ward() -> Wave:
    """Thinking music on tiptoe."""
    piece = Piece(104, 16)
    first = "6, 0 1 2 3 0 5 3 | 2 0 1 2 6,:1 0:1 | 6, 0 1 2 3 5 6 5 | 3 5 2 1 /2:1 0:1 |"
    second = "6, 0 1 2 3 0 5 3 | 6 0 5 6 3:1 0:1 | 2 3 5 3 2 1 5, 1 | 6,:2 0:2 |"
    middle = "/6:1.5 5 3:1 5:1 | 6 1' 6 5 3:2 | /2:1.5 3 5:1 3 2 | 1 2 3 5 /3:1.5 0 |"
    piece.play(0, pipa, F4, f"{first} {second}", 0.7, 0.2, 0.5)
    piece.play(8, flute, F5, f"{middle} {second}", 0.45, 0.1, 0.5)
    piece.play(12, pipa, F4, second, 0.45, 0.4, 0.5)
    bass = "6,, 3, 6, 3, | 2, 6, 6,, 3, | 6,, 3, 1, 5, | 5,, 2, 5, 2, | 6,, 3, 6, 3, | 1, 5, 1 5, | 2, 6, 5,, 2, |"
    piece.play(0, qin, F3, f"{bass} 6,, 3, 6,, 0 | " * 2, 0.42, -0.3)
    piece.play(8, zheng, F4, "0 6, 0 1 0 3 0 1 | " * 2 + "0 6, 0 2 0 5, 0 2 | 0 5, 0 1 0 6, 0 3 |", 0.25, -0.5, 0.5)
    piece.drums(0, ("d... k... K..k k... " * 3 + "d... k... K.k. ttt. ") * 4, 0.5)
    for bar in (7.75, 15.75):
        piece.drums(bar, "g", 0.4)
    return piece.loop.in_hall(1.5, 0.3)


def duel() -> Wave:
    piece = Piece(138, 24)
    riff = "6,, 6,, 6, 6,, 6,, 5, 6, 3, | 6,, 6,, 6, 6,, 1 6, 5, 3, | 2, 2, 2 2, 2, 1 2 6, | 3, 3, 3 3, 5, 3, 2, 1, |"
    piece.play(0, zheng, F3, f"{riff} " * 4, 0.5, -0.3, 0.5)
    charge = "6, 6, 1 2 3:1.5 5 | 3 2 1 2 6,:2 | 2 2 3 5 6:1.5 5 | 3 5 2 1 3:2 |"
    parry = "6 6 5 6 1':1.5 6 | 5 6 5 3 6:2 | 2' 1' 6 5 6 5 3 2 | 3:.25 5:.25 3 2 1 6,:2 |"
    piece.play(0, pipa, F4, f"{charge} {parry}", 0.75, 0.25, 0.5)
    piece.play(8, pipa, F4, "3:4 | 6,:4 | 2:4 | 3:4 | 6:4 | 3:4 | 2:2 6,:2 | 3:4 |", 0.35, 0.4)
    cry = "/6:3 5:.5 6:.5 | 1':2 6 5 | /6:1.5 5:.5 2:2 | 3:3 0 | /6:3 1' | /2':2 1' 6 | 5 6 2 5 | /3:3 0 |"
    piece.play(8, flute, F5, cry, 0.6)
    piece.play(16, zheng, F3, _ripples("65626156"), 0.5, -0.3, 0.5)
    piece.play(16, flute, F5, f"{CALL} {ANSWER}", 0.7)
    piece.play(16, pipa, F4, f"{CALL} {ANSWER}", 0.5, 0.3)
    piece.play(16, sheng, F3, "6,:4 5,:4 6,:4 2:4 6,:4 1:4 5,:4 6,:4", 0.6)
    piece.drums(0, ("D..d K.D. ..d. K.tt " * 3 + "D..d K.D. tttt d.dd ") * 6, 0.55)
    piece.drums(8, ".... c... .... c... " * 16, 0.35)
    for bar in (0, 8, 16):
        piece.drums(bar, "G", 0.5)
        piece.play(bar + 7.75, zheng, F4, SWEEP, 0.25, -0.4, 1 / 12)
    return piece.loop.in_hall(1.4, 0.28)


def court() -> Wave:
    """Daylight: the same five notes, resting on 1."""
    piece = Piece(80, 16)
    bow = "3 3:.5 5:.5 /6 5:.5 3:.5 | 2:1.5 3:.5 5:2 | 6:.5 1':.5 6:.5 5:.5 3 1:.5 3:.5 | /2:3 0 |"
    reply = "3 3:.5 5:.5 /6 1' | /2':1.5 1':.5 6:2 | 5:.5 6:.5 5:.5 3:.5 2 6,:.5 2:.5 | 1:3 0 |"
    aside = "/6,:1.5 1:.5 3:2 | 2:.5 3:.5 2:.5 1:.5 6,:2 | 5, 6,:.5 1:.5 /3 5 | 2:3 0 |"
    piece.play(0, zheng, F4, f"{bow} {reply}", 0.9, 0.2)
    piece.play(8, flute, F5, f"{aside} {reply}", 0.4, 0.15)
    piece.play(0, qin, F3, "1, 5, 1:2 | 5,, 2, 5,:2 | 6,, 3, 1:2 | 5,, 2, 6, 5, | 1, 5, 3:2 | 2, 6, 2:2 |", 0.5, -0.3)
    piece.play(6, qin, F3, "5,, 2, 5,:2 | 1, 5, 1 5, |", 0.5, -0.3)
    piece.play(8, zheng, F3, _ripples("62151251"), 0.36, -0.3, 0.5)
    for bar, bells in ((3.5, "5 6 2':1"), (7.5, "3 5 1':1"), (15.5, "5 2' 1':1")):
        piece.play(bar, chime, F5, bells, 0.16, 0.5, 0.5)
    piece.drums(4, ".... .... k... .... .... .... k... ..k. " * 6, 0.25)
    return piece.loop.in_hall(2, 0.38)


def hearing() -> Wave:
    """A clapper keeps time while the theme is put as a question, then pressed."""
    piece = Piece(96, 16)
    pacing = "6,, 0 6,, 3, 0 6,, 5, 3, | " * 2 + "5,, 0 5,, 2, 0 5,, 3, 2, | 3,, 0 3, 3,, 0 3, 2, 1, | "
    piece.play(0, qin, F3, pacing * 4, 0.55, -0.25, 0.5)
    question = "0:1 6, 1 /2:1 0:1 | 0:1 6, 1 /3:1 0:1 | 0:1 5 3 2 1 2:1 | 3:3 0:1 |"
    piece.play(0, zheng, F4, question, 0.65, 0.25, 0.5)
    piece.play(4, pipa, F4, "6, 1 2 3 2:2 | 6, 1 2 5 3:2 | 6 5 3 2 5 3 2 1 | 6,:3 0:1 |", 0.6, 0.3, 0.5)
    piece.play(
        8, flute, F4, "/6:3 5 | 6 1' /3':2 | 2':1.5 1':.5 5:2 | 6:3 0 | 6 1' 2' 3' | /5':3 3' | 2':4 | 3':3", 0.5
    )
    piece.play(
        8, pipa, F4, "3 6, 1 6, 3 6, 1 6, | " * 2 + "2 5, 6, 5, 2 5, 6, 5, | 3 6, 1 6, 3 2 1 2 |", 0.3, 0.45, 0.5
    )
    piece.play(12, pipa, F4, "3:4 | 6:4 | 5:4 | 3:3", 0.35, 0.45)
    piece.play(8, sheng, F3, "6,:8 5,:4 6,:4 6,:8 5,:4 6,:4", 0.4)
    piece.drums(0, "D... k... ..d. k... " * 15 + "D... K..K .K.K KKKK", 0.38)
    for bar in (0, 8):
        piece.drums(bar, "G", 0.3)
    return piece.loop.in_hall(1.9, 0.33)


PIECES = (title, below, ward, duel, court, hearing)
