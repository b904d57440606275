"""One game in progress. Whoever plays it, a person or a script, does so by commands and ticks."""

from collections import deque
from hashlib import blake2b

import msgspec

from game.rules.base import Command, Effect, Event, Refusal, Refused
from game.rules.content import Content
from game.rules.state import State
from game.rules.world import World
from game.scope import Signal

LOG_LENGTH = 100_000


class Game:
    def __init__(self, content: Content, state: State) -> None:
        self.world = World(content, state)
        self.state = state
        self.events = Signal[Event]()
        self.log: deque[tuple[int, Command]] = deque(maxlen=LOG_LENGTH)  # each with the tick before which it ran

    @classmethod
    def loaded(cls, content: Content, state: State) -> "Game":
        """Raises ContentError if the state is damaged."""
        game = cls(content, state)
        game.world.mend()
        return game

    def start(self, effect: Effect) -> None:
        """Begin a story, floor, ward or duel, in place of whatever is being played."""
        self.world.abandon()
        self.world.apply(effect)
        self.announce()

    def send(self, command: Command) -> Refused | None:
        """Gives the refusal, if the rules did not allow the command."""
        self.log.append((self.state.tick, command))
        try:
            command.run(self.world)
        except Refused as refused:
            self.world.emit(Refusal(refused.why))
            return refused
        finally:
            self.announce()
        return None

    def tick(self) -> None:
        self.world.tick()
        if self.world.events:
            self.announce()

    def hash(self) -> str:
        return blake2b(msgspec.json.encode(self.world.snapshot(), order="deterministic"), digest_size=8).hexdigest()

    def announce(self) -> None:
        """Events wait until the rules are at rest, so a listener never sees a half-made change."""
        while self.world.events:
            self.events.emit(self.world.events.popleft())
