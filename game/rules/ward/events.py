"""What a ward tells its views."""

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


class Happened(Event, frozen=True):
    """`kind` is "pry", "burn", "splash", or "tick" as each second of the countdown passes."""

    kind: str
    at: Point
