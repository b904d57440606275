"""One game in progress. Whoever plays it, a person or a script, does so by commands and ticks."""

from copy import deepcopy
from hashlib import blake2b
from typing import Self

import msgspec

from game.play.recording import Recording
from game.rules.base import Command, Effect, Event, Refusal, Refused
from game.rules.content import Content
from game.rules.state import State
from game.rules.world import World
from game.scope import Signal


class Game:
    def __init__(self, content: Content, state: State) -> None:
        self.recording = Recording(state)
        self.world = World(content, state)
        self.state = state
        self.events = Signal[Event]()

    @classmethod
    def loaded(cls, content: Content, state: State) -> Self:
        """Raises ContentError if the state is damaged."""
        game = cls(content, state)
        game.recording.loaded = True
        game.world.mend()
        return game

    def carried_to(self, content: Content) -> "Game":
        """A copy that plays other content. The line that is up is told again, so that a change to it shows."""
        state = deepcopy(self.world.snapshot())
        before = self.world.story.teller.before_line()
        state.story.ink = before or state.story.ink
        game = Game.loaded(content, state)
        if before:
            game.world.story.teller.tell_again()
            game.recording = Recording(game.world.snapshot(), loaded=True)
        return game

    def start(self, effect: Effect) -> None:
        """Begin a story, floor, ward or duel, in place of whatever is being played."""
        self.recording.start(effect)
        self.world.abandon()
        self.world.apply(effect)
        self.announce()

    def send(self, command: Command) -> Refused | None:
        """Gives the refusal, if the rules did not allow the command."""
        self.recording.send(command, self.world)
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
        if self.state.tick >= self.recording.due:
            self.recording.checkpoint(self.world)

    def hash(self) -> str:
        return blake2b(msgspec.json.encode(self.world.snapshot(), order="deterministic"), digest_size=8).hexdigest()

    def announce(self) -> None:
        """Events wait until the rules are at rest, so a listener never sees a half-made change."""
        while self.world.events:
            self.recording.hear(event := self.world.events.popleft())
            self.events.emit(event)
