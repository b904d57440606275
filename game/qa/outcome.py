"""How a script went. It is plain data, since it passes from the process that played it to the one that reports."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from game.problems import Place
from game.rules.base import TICKS_A_SECOND


class Status(StrEnum):
    BEGUN = "begun"  # and never ended
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"


class StepResult(Struct, tag=True):
    """One step."""

    place: Place
    text: str
    status: Status = Status.BEGUN
    printed: list[str] = []
    warnings: list[str] = []
    # Only for a report:
    changes: dict[str, tuple[str, str]] = {}
    frame: bytes = b""
    pictures: dict[str, bytes] = {}


class Outcome(Struct, tag=True):
    script: Path
    steps: list[StepResult] = []
    failure: str = ""
    crashed: bool = False
    hash: str = ""
    ticks: int = 0
    seconds: float = 0.0
    covered: dict[str, set[str]] = {}
    bundle: Path | None = None
    mods: tuple[Path, ...] = ()  # which a replay of the bundle needs too

    @property
    def passed(self) -> bool:
        return not self.failure

    def having(self, status: Status) -> list[StepResult]:
        return [step for step in self.steps if step.status is status]

    @property
    def summary(self) -> str:
        skipped = len(self.having(Status.SKIPPED))
        parts = [
            f"{len(self.having(Status.PASSED))} steps",
            f"{skipped} skipped without --render" if skipped else "",
            f"{self.ticks / TICKS_A_SECOND:.0f} s of play",
            f"state {self.hash}" if self.hash else "",
        ]
        return ", ".join(filter(None, parts))

    def __str__(self) -> str:
        printed = [f"{step.place}: {line}" for step in self.steps for line in step.printed]
        if self.passed:
            return "\n".join([f"ok   {self.script}: {self.summary}", *printed])
        mods = "".join(f" --mod {_typed(mod)}" for mod in self.mods)
        bundle = [f"  replay it: inkhound qa replay {_typed(self.bundle)}{mods}"] if self.bundle else []
        return "\n".join([f"FAIL {self.script}", *printed, self.failure, *bundle])


def _typed(path: Path) -> str:
    """Double quotes are the only ones that every platform's prompt reads."""
    return f'"{path}"' if " " in str(path) else str(path)
