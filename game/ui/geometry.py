"""Rectangles in design units, and laying them out."""

from collections.abc import Iterator
from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Rect:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def fit(self, width: float, height: float, *, cover: bool = False) -> "Rect":
        """That shape, centred here: as large as fits inside, or with `cover` as small as hides this one."""
        scale = (max if cover else min)(self.width / width, self.height / height)
        return Rect.around(*self.centre, width * scale, height * scale)

    def grid(self, columns: int, rows: int, gap: float = 0) -> Iterator["Rect"]:
        """Equal cells, in reading order."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        for row in range(rows):
            for column in range(columns):
                yield Rect(self.x + column * across, self.y + row * down, across - gap, down - gap)


SAFE = Rect(0, 0, 1280, 720)
