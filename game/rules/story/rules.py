"""What can be done in a story: beginning one, reading on, choosing and going back."""

from typing import TYPE_CHECKING

from game.rules.base import EffectError, Refused
from game.rules.phrase import Phrase, say
from game.rules.story.effects import TellKnot
from game.rules.story.events import Rewound, TextRead
from game.rules.story.hearing import HearingRules
from game.rules.story.maps import MapRules
from game.rules.story.options import DETOUR, Option
from game.rules.story.rollback import Rollback
from game.rules.story.schema import SideStory
from game.rules.story.state import Aside, Entry, StoryMode
from game.rules.story.teller import Teller
from game.rules.story.variables import Variables

if TYPE_CHECKING:
    from game.rules.world import World

RESULT = "result"  # the Ink variable that says how a floor, ward or duel ended


class StoryRules:
    def __init__(self, world: "World") -> None:
        self._world, self._state, self._library = world, world.state.story, world.content.library
        self.maps, self.hearing, self.rollback = MapRules(world), HearingRules(world), Rollback()
        self.teller, self.variables = Teller(world), Variables(world)

    @property
    def mode(self) -> StoryMode | None:
        mode = self._world.mode
        return mode if isinstance(mode, StoryMode) else None

    @property
    def offered(self) -> list[Option]:
        """Every choice that is up, testimony included."""
        return self.teller.offered(mode) if (mode := self.mode) else []

    @property
    def options(self) -> list[Option]:
        """The choices that the player picks from a list or a map."""
        return [option for option in self.offered if not option.in_testimony]

    def speaking(self) -> StoryMode:
        if self.mode is None:
            raise EffectError("this needs a story on screen", "put it in a knot, as a tag")
        return self.mode

    def holds(self, evidence: str) -> bool:
        return evidence in self._state.evidence

    def begin(self, knot: str, aside: Aside | None = None) -> None:
        mode = StoryMode(flow=f"mode {len(self._world.state.modes)}", aside=aside)
        knot = self._world.content.knot(knot)
        self._world.push(mode)
        self.divert(knot)

    def divert(self, knot: str) -> None:
        mode = self.speaking()
        self.rollback.forget()
        self.teller.flow(mode).jump(self._world.content.knot(knot))
        self.teller.tell(mode)

    def begin_side_story(self, ref: str) -> None:
        story = self._library.get(SideStory, ref)
        if story is None or not self.variables.get(story.unlocked, story.place):
            raise Refused(say("That story is still locked."))
        if not self.can_step_aside:
            raise Refused(say("Not now."))
        place, aside = story.places["knot"], Aside(ref, self._state.sounds)
        self._world.attempt(lambda: self.begin(self._world.content.own_knot(story.knot, place), aside), place)

    @property
    def can_step_aside(self) -> bool:
        """A side story can be read on a floor or in a talk, but not in a puzzle, a hearing or another side story."""
        busy = any(isinstance(mode, StoryMode) and (mode.aside or mode.hearing) for mode in self._world.state.modes)
        return not busy and (self.mode is not None or self._world.on_floor)

    def advance(self) -> None:
        mode = self.mode
        if mode is None:
            raise Refused(say("Nobody is speaking."))
        if not self.offered:
            self._leave_line(mode)
            self.teller.tell(mode)

    def choose(self, number: int) -> None:
        if not 0 <= number < len(self.options):
            raise Refused(say("There is no such choice."))
        option = self.options[number]
        if why := self.maps.refusal(option):
            raise Refused(why)
        self.take(option)

    def take(self, option: Option, words: Phrase | None = None) -> None:
        """Follow a choice. `words` is what the backlog says in place of its text."""
        mode = self.speaking()
        self._leave_line(mode)
        if self.maps.pay(option):
            self.rollback.forget()
        self._world.emit(TextRead(option.id))
        self.teller.record(Entry(option.id, words or option.words, chapter=self._state.chapter, chosen=True))
        if option.index != DETOUR:
            mode.on_map = False
            self.teller.flow(mode).choose(option.index)
            self.teller.tell(mode)
        elif site := self.maps.site(option):
            self._world.apply(TellKnot(site.knot), site.places["knot"])

    def roll_back(self) -> None:
        if self.mode is None or not self.rollback:
            raise Refused(say("You cannot go back any further."))
        self.rollback.rewind(self.teller.ink, self.mode, self._state)
        self.teller.forget_line()
        self.variables.forget_changes()
        self._world.emit(Rewound())

    def resume(self, mode: StoryMode, result: str) -> None:
        """After a side story the line is still up. After a mode that a tag started, the story goes on."""
        self.rollback.forget()
        self.teller.forget_line()
        if mode.line is None:
            self.variables.set_if_declared(RESULT, result)
            self.teller.tell(mode)

    def _leave_line(self, mode: StoryMode) -> None:
        self.rollback.remember(self.teller.flow(mode), mode, self._state)
        if mode.line:
            self._world.emit(TextRead(mode.line.id))
