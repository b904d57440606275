"""Content and State together, with the four parts of the rules, the mode stack and the router of effects."""

from collections import deque
from collections.abc import Callable

from game.problems import Place, Problem
from game.rules.base import Effect, EffectError, Event, Mistake
from game.rules.content import Content
from game.rules.duel.rules import DuelRules
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.rules import DungeonRules
from game.rules.dungeon.state import FloorMode
from game.rules.state import AnyMode, State
from game.rules.story.rules import StoryRules
from game.rules.ward.rules import WardRules

DEEPEST_STACK = 32


class World:
    """Each part's rules hold only what can be derived from State, so loading a save is building a new World."""

    def __init__(self, content: Content, state: State) -> None:
        self.content, self.state = content, state
        self.events: deque[Event] = deque()
        self.story = StoryRules(self)
        self.dungeon = DungeonRules(self)
        self.wards = WardRules(self)
        self.duels = DuelRules(self)

    @property
    def mode(self) -> AnyMode | None:
        return self.state.modes[-1] if self.state.modes else None

    @property
    def on_floor(self) -> bool:
        return isinstance(self.mode, FloorMode)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def apply(self, effect: Effect, place: Place | None = None) -> bool:
        """The one router, for tags and handlers alike. False if the effect was a mistake, reported at `place`."""
        own = effect.written_at(self.content, place) if place else effect
        return self.attempt(lambda: own.apply(self), place or Place(effect.keyword))

    def attempt(self, work: Callable[[], object], place: Place) -> bool:
        """Do what the content at `place` has asked for. If that cannot be done, say so and let play go on."""
        try:
            work()
        except EffectError as error:
            self.emit(Mistake(Problem(place, error.what, error.fix)))
            return False
        return True

    def push(self, mode: AnyMode) -> None:
        if len(self.state.modes) >= DEEPEST_STACK:
            raise EffectError(f"more than {DEEPEST_STACK} stories, floors and puzzles are open", "let one end first")
        self.state.modes.append(mode)

    def finish(self, result: str) -> None:
        """End the top mode, and tell the one below how it went."""
        self.state.modes.pop()
        if self.state.modes:
            self.state.modes[-1].resume(self, result)

    def abandon(self, depth: int = 0) -> None:
        """Drop every mode from that depth up, with no results."""
        self.story.teller.abandon(self.state.modes[depth:])
        del self.state.modes[depth:]

    def mend(self) -> None:
        """After a load, check State against today's content, and leave any floor that no pack has any more."""
        self.story.variables.forget_changes()  # loads the Ink state, so that damage to it is found now
        modes, library = self.state.modes, self.content.library
        for depth, mode in enumerate(modes):
            if isinstance(mode, FloorMode) and library.get(Floor, mode.floor) is None:
                self.state.shelved += [each for each in modes[depth:] if isinstance(each, FloorMode)]
                self.abandon(depth + 1)
                self.finish("left")
                return

    def tick(self) -> None:
        state = self.state
        state.tick += 1
        if state.modes:
            state.modes[-1].tick(self)

    def snapshot(self) -> State:
        """State, made whole for saving or hashing. Between snapshots the Ink runtime holds its own share."""
        self.story.teller.write_back()
        return self.state
