"""What a ward tells its views."""

from enum import StrEnum, auto

from game.rules.base import Event
from game.rules.ward.level import Point
from game.rules.ward.loss import Loss


class StrokeSet(Event, frozen=True):
    pass


class WardWon(Event, frozen=True):
    """Not raised for a draft, which earns nothing."""

    ward: str
    stars: int


class WardLost(Event, frozen=True):
    ward: str
    loss: Loss


class Incident(StrEnum):
    PRY = auto()
    BURN = auto()
    SPLASH = auto()
    TICK = auto()  # each second of the countdown


class Happened(Event, frozen=True):
    kind: Incident
    at: Point
