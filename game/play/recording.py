"""What every game writes down as it is played, so that it can be played again. Stored names are promises."""

from dataclasses import fields
from typing import Any

import msgspec
from msgspec import Raw, Struct

from game.play.changes import changes, plain
from game.rules.base import TICKS_A_SECOND, Command, Effect, Event
from game.rules.state import State
from game.rules.ward.events import WardLost, WardWon
from game.rules.ward.level import Stroke
from game.rules.ward.loss import Loss
from game.rules.world import World
from game.scroll import Handle

CHECKPOINT_TICKS = 10 * TICKS_A_SECOND
CHECKPOINT_COMMANDS = 100

_encode = msgspec.json.Encoder(enc_hook=float).encode  # a view may hand over one of NumPy's numbers


class Entry(Struct, array_like=True):
    tick: int  # how many had passed


class Started(Entry, tag="start"):
    kind: str  # the effect's keyword
    what: str


class Sent(Entry, tag="send"):
    command: Raw  # its fields, with the name of its class as `type`


class WardOutcome(Entry, tag="ward"):
    """How a ward came out. Physics differs between platforms, so a replay may not come to the same by itself."""

    ward: str
    loss: Loss | None = None
    stroke: Stroke = ()  # where a winning one came to rest


class Checkpoint(Entry, tag="check"):
    changed: dict[str, str]  # the fields of State that differ from the checkpoint before


class Take(Struct, kw_only=True):
    """One game, from when it was begun or loaded."""

    state: Raw
    loaded: bool = False
    entries: list[Started | Sent | WardOutcome | Checkpoint] = []
    end: int = 0  # the last tick


class Checkpoints:
    def __init__(self) -> None:
        self._last: Any = {}

    def take(self, world: World) -> dict[str, str]:
        before, self._last = self._last, plain(world.snapshot())
        return {path: now for path, _, now in changes(before, self._last)}


class Recording:
    """Entries are kept as JSON, at some 60 bytes a command, since a stick can send one on every tick for hours."""

    def __init__(self, state: State, *, loaded: bool = False) -> None:
        self.loaded = loaded
        self.due = state.tick + CHECKPOINT_TICKS  # the tick of the next checkpoint
        self._first, self._state = _encode(state), state
        self._entries = bytearray()
        self._checkpoints = Checkpoints()
        self._unchecked = 0

    def start(self, effect: Effect) -> None:
        what = getattr(effect, fields(effect)[0].name)  # type: ignore[arg-type]
        self._add(Started(self._state.tick, effect.keyword, what.ref if isinstance(what, Handle) else str(what)))

    def send(self, command: Command, world: World) -> None:
        self._unchecked += 1
        if self._unchecked > CHECKPOINT_COMMANDS:
            self.checkpoint(world)
        self._add(Sent(self._state.tick, Raw(_encode(command))))

    def hear(self, event: Event) -> None:
        if isinstance(event, WardLost):
            self._add(WardOutcome(self._state.tick, event.ward, event.loss))
        elif isinstance(event, WardWon):
            self._add(WardOutcome(self._state.tick, event.ward, None, self._state.wards.strokes[event.ward]))

    def checkpoint(self, world: World) -> None:
        self._add(Checkpoint(self._state.tick, self._checkpoints.take(world)))
        self.due, self._unchecked = self._state.tick + CHECKPOINT_TICKS, 0

    def take(self) -> Take:
        entries = msgspec.json.decode(
            b"[" + self._entries[:-1] + b"]", type=list[Started | Sent | WardOutcome | Checkpoint]
        )
        return Take(state=Raw(self._first), loaded=self.loaded, entries=entries, end=self._state.tick)

    def _add(self, entry: Entry) -> None:
        self._entries += _encode(entry) + b","
