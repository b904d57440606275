"""The numbers that the editor lets a player turn. Their limits are those of the level format."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.rules.phrase import Phrase, say
from game.rules.ward.level import AnyPiece, Ward
from game.scroll.schema import Slot, schema_of

# For each attribute: its step, and a label for each number in it.
_DIALS: dict[str, tuple[float, tuple[Phrase, ...]]] = {
    "ink": (50, (say("Ink"),)),
    "marks": (10, (say("Two stars"), say("Three stars"))),
    "radius": (2, (say("Size"),)),
    "length": (10, (say("Length"),)),
    "angle": (5, (say("Angle"),)),
    "wasps": (2, (say("Wasps"),)),
    "heavy": (1, (say("Heavy wasps"),)),
    "speed": (20, (say("Speed"),)),
    "delay": (0.5, (say("Delay"),)),
    "boulder": (10, (say("Boulder"),)),
    "seconds": (0.5, (say("Seconds"),)),
    "push": (100, (say("Push right"), say("Push down"))),
}


@dataclass(frozen=True)
class Dial:
    label: Phrase
    slot: Slot
    part: int
    step: float

    def value(self, block: Ward | AnyPiece) -> float:
        return self._numbers(block)[self.part]

    def turned(self, block: Ward | AnyPiece, clicks: int) -> dict[str, Any]:
        """The attributes that change. The pot and its marks push each other, so that they stay in order."""
        numbers, limits = self._numbers(block), self.slot.attr
        number = numbers[self.part] + clicks * self.step
        for limit, keep in ((limits.least, max), (limits.most, min)):
            number = number if limit is None else keep(number, limit)
        if not isinstance(block, Ward):
            numbers[self.part] = number
            return {self.slot.field: tuple(numbers) if len(numbers) > 1 else number}
        ink = number if self.slot.field == "ink" else block.ink
        two, three = block.marks
        if self.slot.field == "marks":
            two, three = (max(two, number), number) if self.part else (number, min(three, number))
        return {
            "ink": ink,
            "marks": (min(two, ink), min(three, ink)),
            "solution": block.solution if ink >= block.ink else (),
        }

    def _numbers(self, block: Ward | AnyPiece) -> list[float]:
        value = getattr(block, self.slot.field)
        return list(value) if isinstance(value, tuple) else [value]


def dials_of(block: Ward | AnyPiece) -> Iterator[Dial]:
    for slot in schema_of(type(block)).slots:
        step, labels = _DIALS.get(slot.field, (0, ()))
        for part, label in enumerate(labels):
            yield Dial(label, slot, part, step)
