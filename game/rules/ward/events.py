"""What a ward tells its views."""

from dataclasses import dataclass

from game.rules.base import Event
from game.rules.ward.level import Point
from game.rules.ward.loss import Loss


@dataclass(frozen=True)
class StrokeSet(Event):
    pass


@dataclass(frozen=True)
class WardWon(Event):
    """Not raised for a draft, which earns nothing."""

    ward: str
    stars: int


@dataclass(frozen=True)
class WardLost(Event):
    ward: str
    loss: Loss


@dataclass(frozen=True)
class Happened(Event):
    """`kind` is "pry", "burn", "splash", or "tick" as each second of the countdown passes."""

    kind: str
    at: Point
