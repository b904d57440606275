"""Tells the story: takes a line from Ink, routes its tags, and offers its choices."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from game.ink import Line, Snapshot, Story, Tag
from game.ink.runtime.exporting import export
from game.packs import BASE
from game.problems import ContentError, Place, suggest
from game.rules.base import Effect, EffectError, Fault, Mistake, Mode, Refused, Start
from game.rules.phrase import Phrase, say
from game.rules.story.dialect import EFFECTS
from game.rules.story.effects import SetBackdrop, TellKnot
from game.rules.story.events import Rewound, TextRead, Toast
from game.rules.story.hearing import HearingRules
from game.rules.story.maps import MapRules
from game.rules.story.options import DETOUR, Mark, Option, phrase_of
from game.rules.story.rollback import Rollback
from game.rules.story.schema import Evidence, SideStory
from game.rules.story.state import Aside, Entry, Pending, StoryMode
from game.rules.story.watch import Watch
from game.scroll import Value

if TYPE_CHECKING:
    from game.rules.world import World

BACKLOG_LENGTH = 1000
MOST_UNSHOWN_LINES = 5000
DEEPEST_TELLING = 60  # knots that start and end each other without showing a line
RESULT = "result"  # the Ink variable that says how a floor, ward or duel ended


class StoryRules:
    def __init__(self, world: "World") -> None:
        self._world, self._state, self._library = world, world.state.story, world.content.library
        self.maps, self.hearing, self.rollback = MapRules(world), HearingRules(world), Rollback()
        self.speaker = ""  # of the line whose tags are being routed
        self._offered: tuple[StoryMode, list[Option]] | None = None
        self._depth = 0
        self._before_line: tuple[Entry | None, Snapshot] | None = None

    @cached_property
    def _ink(self) -> Story:
        content = self._world.content
        externals = {"holds": lambda name: self.holds(self._library.find(Evidence, str(name), pack=BASE).ref)}
        ink = Story(content.program, self._world.state.seed, externals, pause_on=content.starts_mode)
        for note in ink.load(self._state.ink) if self._state.ink else ():
            self._world.emit(Toast(say("{note}", note=note), say("The story has changed since this save")))
        return ink

    @cached_property
    def _watch(self) -> Watch:
        return Watch(self._library, self.declares, self._amount)

    @property
    def mode(self) -> StoryMode | None:
        mode = self._world.mode
        return mode if isinstance(mode, StoryMode) else None

    @property
    def offered(self) -> list[Option]:
        """Every choice that is up, testimony included."""
        mode = self.mode
        if mode is None or mode.pending:
            return []
        if self._offered is None or self._offered[0] is not mode:
            options = []
            for index, choice in enumerate(self._flow(mode).choices):
                marks = tuple(effect for effect, _ in self._parse_tags(choice.tags) if isinstance(effect, Mark))
                options.append(Option(index, choice.id, phrase_of(choice.parts), marks))
            self._offered = mode, [*options, *self.maps.detours(options)]
        return self._offered[1]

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

    def declares(self, name: str) -> bool:
        return name in self._world.content.program.variables

    def variable(self, name: str) -> Value:
        """False for a variable that the story does not declare; a list or a divert is given as text."""
        value = self._ink.variable(name) if self.declares(name) else False
        return value if isinstance(value, bool | int | float | str) else str(value)

    def number(self, name: str) -> int:
        return int(self._amount(name))

    def set_variable(self, name: str, value: Value) -> None:
        if not self.declares(name):
            raise EffectError(
                f"the story has no variable `{name}`", suggest(name, self._world.content.program.variables)
            )
        self._announce_changes()
        self._ink.set_variable(name, value)
        self._announce_changes()

    def keep(self, name: str, value: Value) -> None:
        """Set a variable that a definition names, if it names one."""
        if self.declares(name):
            self.set_variable(name, value)

    def begin(self, knot: str, aside: Aside | None = None) -> None:
        mode = StoryMode(flow=f"mode {len(self._world.state.modes)}", aside=aside)
        knot = self._world.content.knot(knot)
        self._world.push(mode)
        self.divert(knot)

    def divert(self, knot: str) -> None:
        mode = self.speaking()
        self.rollback.forget()
        self._flow(mode).jump(self._world.content.knot(knot))
        self._tell(mode)

    def begin_side_story(self, ref: str) -> None:
        story = self._library.get(SideStory, ref)
        if story is None or not self.variable(story.unlocked):
            raise Refused(say("That story is still locked."))
        if not self.can_step_aside:
            raise Refused(say("Not now."))
        self.begin(self._world.content.own_knot(story.knot, story.places["knot"]), Aside(ref, self._state.sounds))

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
            self._tell(mode)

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
        self._record(Entry(option.id, words or option.words, chapter=self._state.chapter, chosen=True))
        if option.index != DETOUR:
            mode.on_map = False
            self._flow(mode).choose(option.index)
            self._tell(mode)
        elif site := self.maps.site(option):
            self._world.apply(TellKnot(site.knot), site.places["knot"])

    def roll_back(self) -> None:
        if self.mode is None or not self.rollback:
            raise Refused(say("You cannot go back any further."))
        self.rollback.rewind(self._ink, self.mode, self._state)
        self._offered = None
        self._watch.changes()
        self._world.emit(Rewound())

    def resume(self, mode: StoryMode, result: str) -> None:
        """After a side story the line is still up. After a mode that a tag started, the story goes on."""
        self.rollback.forget()
        self._before_line = None
        if mode.line is None:
            self.keep(RESULT, result)
            self._tell(mode)

    def before_line(self) -> dict[str, Any] | None:
        """The Ink state from which the line that is up was told, if nothing else has happened since."""
        if self.mode and self._before_line and self._before_line[0] is self.mode.line and not self.mode.on_map:
            return export(self._world.content.program, self._before_line[1])
        return None

    def tell_again(self) -> None:
        if mode := self.mode:
            mode.pending, mode.line, self._state.backlog = (), None, self._state.backlog[:-1]
            self._tell(mode)

    def wake(self) -> None:
        """Load the Ink state now rather than on first use, so that damage to it is found now."""
        self._announce_changes()

    def abandon(self, modes: Sequence[Mode]) -> None:
        for mode in modes:
            if isinstance(mode, StoryMode):
                self._ink.drop_flow(mode.flow)

    def write_back(self) -> None:
        if self.mode:
            self._flow(self.mode)  # whether a view has looked at the choices must not show in the hash
        self._state.ink = self._ink.export()

    def _flow(self, mode: StoryMode) -> Story:
        self._ink.switch_flow(mode.flow)
        return self._ink

    def _amount(self, name: str) -> float:
        value = self.variable(name)
        return 0 if isinstance(value, str) else value

    def _announce_changes(self) -> None:
        self._world.events.extend(self._watch.changes())

    def _leave_line(self, mode: StoryMode) -> None:
        self.rollback.remember(self._flow(mode), mode, self._state)
        if mode.line:
            self._world.emit(TextRead(mode.line.id))

    def _tell(self, mode: StoryMode) -> None:
        """Run until there is something to read or choose, another mode starts, or the knot ends."""
        self._announce_changes()
        self._offered = None
        self._depth += 1
        try:
            going_on = self._run(mode)
        except ContentError as error:
            self._world.events.extend(map(Fault, error.problems))
            going_on = False
        finally:
            self._depth -= 1
        self._announce_changes()
        self.offered  # noqa: B018  (reports mistakes in the choices' tags now, whether or not a view looks)
        if not going_on:
            self._end(mode)

    def _run(self, mode: StoryMode) -> bool:
        place = Place("narrative")
        for _ in range(MOST_UNSHOWN_LINES if self._depth < DEEPEST_TELLING else 0):
            if mode.pending:
                if self._start_pending(mode):
                    return True
                continue
            before = self._flow(mode).snapshot()
            if not (line := self._ink.next_line()):
                return bool(self._ink.choices)
            place = line.place
            if self._show(mode, line) and (mode.pending or not mode.on_map):
                self._before_line = mode.line, before
                self._look_for_choices(mode)
                return True
        raise place.error("the story goes round without showing a line", "give the loop a way out")

    def _start_pending(self, mode: StoryMode) -> bool:
        """False if the tag could not start anything, so that the story must go on by itself."""
        first, mode.pending, mode.line = mode.pending[0], mode.pending[1:], None
        self.rollback.forget()
        tag = Tag(first.tag, self._world.content.restored(first.place))
        return any(self._world.apply(effect, tag.place) for effect, _ in self._parse_tags([tag]))

    def _show(self, mode: StoryMode, line: Line) -> bool:
        """Route the line's tags. False if it has no text to show."""
        self.speaker = ""
        for effect, tag in sorted(self._parse_tags(line.tags), key=lambda pair: not isinstance(pair[0], SetBackdrop)):
            if isinstance(effect, Start):
                mode.pending += (Pending(tag.text, self._world.content.stored(tag.place)),)
                continue
            if not isinstance(effect, (*EFFECTS, Mark)):
                self.rollback.forget()  # it changed a floor or a deck, which rollback does not restore
            self._world.apply(effect, tag.place)
        if not line.text.strip():
            return False
        mode.line = Entry(line.id, phrase_of(line.parts), self.speaker, self._state.chapter)
        self._record(mode.line)
        return True

    def _look_for_choices(self, mode: StoryMode) -> None:
        """Choices come up with the line before them, so that the player sees the question and its answers together."""
        ink = self._flow(mode)
        if not (mode.pending or ink.choices):
            before = ink.snapshot()
            try:
                ahead = islice(iter(ink.next_line, None), MOST_UNSHOWN_LINES)
                found = not any(line.tags or line.text.strip() for line in ahead) and bool(ink.choices)
            except ContentError:
                found = False  # it will be met again, and reported, when the story really gets there
            if not found:
                ink.restore(before)

    def _parse_tags(self, tags: Sequence[Tag]) -> list[tuple[Effect, Tag]]:
        parsed = []
        for tag in tags:
            try:
                parsed.append((self._world.content.parse(tag.text, tag.place), tag))
            except ContentError as error:
                self._world.events.extend(map(Mistake, error.problems))
        return parsed

    def _record(self, entry: Entry) -> None:
        """A choice that is spoken aloud is kept once."""
        backlog = self._state.backlog
        if entry.chosen or not (backlog and backlog[-1].chosen and backlog[-1].words == entry.words):
            self._state.backlog = (*backlog[1 - BACKLOG_LENGTH :], entry)

    def _end(self, mode: StoryMode) -> None:
        self.rollback.forget()
        self._ink.drop_flow(mode.flow)
        if mode.aside:
            self._state.sounds = mode.aside.sounds
            if story := self._library.get(SideStory, mode.aside.story):
                self.keep(story.finished, True)
        self._world.finish("done")
