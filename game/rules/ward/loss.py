"""The ways in which a ward is lost."""

from enum import Enum
from typing import NamedTuple

from game.rules.ward.geometry import Point


class Cause(Enum):
    STING = "sting"
    FALL = "fall"
    SPIKES = "spikes"
    FIRE = "fire"
    WATER = "water"
    CRUSH = "crush"


class Loss(NamedTuple):
    """`piece` is the index of the creature that came to harm."""

    cause: Cause
    piece: int
    at: Point
