"""Lets a replay carry on where the physics differs from that of the computer that recorded it."""

from game.play.recording import Take, WardOutcome
from game.rules.state import State
from game.rules.ward.attempt import Attempt
from game.rules.ward.loss import Loss


class Umpire:
    """Holds each ward to its recorded outcome, and notes where the physics here would have given another."""

    def __init__(self, take: Take, state: State, notes: list[str]) -> None:
        self._rulings = {entry.tick: entry for entry in take.entries if isinstance(entry, WardOutcome)}
        self._state, self._notes = state, notes
        self._attempt: Attempt | None = None
        self._ruling: WardOutcome | None = None
        self._noted = False

    def judge(self, attempt: Attempt) -> None:
        if attempt.mode.draft:  # it earns nothing, so no outcome was recorded
            return
        if attempt is not self._attempt:
            self._attempt, self._ruling, self._noted = attempt, None, False
        puzzle, ruling = attempt.puzzle, self._ruling or self._rulings.get(self._state.tick)
        won, loss = bool(ruling and not ruling.loss), ruling.loss if ruling else None
        if (here := _outcome(puzzle.won, puzzle.loss)) != _outcome(won, loss) and not self._ruling:
            self._note(f"after {puzzle.seconds:.2f} s it is {here} here, and was {_outcome(won, loss)} when recorded")
        self._ruling, puzzle.won, puzzle.loss = ruling, won, loss

    def settle_stroke(self, ruling: WardOutcome) -> None:
        if ruling.stroke and self._state.wards.strokes.get(ruling.ward) != ruling.stroke:
            self._note("the stroke came to rest elsewhere than when recorded")
            self._state.wards.strokes[ruling.ward] = ruling.stroke

    def _note(self, what: str) -> None:
        if self._attempt and not self._noted:
            self._notes.append(f"ward {self._attempt.ward.name}, tick {self._state.tick}: {what}")
        self._noted = True


def _outcome(won: bool, loss: Loss | None) -> str:
    return "won" if won else f"lost ({loss.cause.value})" if loss else "undecided"
