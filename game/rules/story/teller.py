"""Runs the Ink to the next line or choices, and routes the tags that it meets on the way."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from game.ink import Line, Snapshot, Story, Tag
from game.ink.runtime.exporting import export
from game.problems import ContentError, Place
from game.rules.base import Effect, Fault, Mistake, Mode, Start
from game.rules.phrase import say
from game.rules.story.dialect import EFFECTS
from game.rules.story.effects import SetBackdrop, ShowPerson
from game.rules.story.events import Toast
from game.rules.story.options import Mark, Option, phrase_of
from game.rules.story.schema import Evidence, SideStory
from game.rules.story.state import Entry, Pending, StoryMode

if TYPE_CHECKING:
    from game.rules.content import Content
    from game.rules.world import World

HOLDS = "holds"  # the EXTERNAL by which Ink asks about evidence
BACKLOG_LENGTH = 1000
MOST_UNSHOWN_LINES = 5000
DEEPEST_TELLING = 60  # knots that start and end each other without showing a line


def evidence_named(content: "Content", name: object, place: Place) -> Evidence:
    return content.library.find(Evidence, str(name), place, content.owner(place))


class Teller:
    def __init__(self, world: "World") -> None:
        self._world, self._state, self._library = world, world.state.story, world.content.library
        # Of the line whose tags are being routed: who speaks it, and whose portraits it shows.
        self.speaker = ""
        self.cast: set[str] = set()
        self._offered: tuple[StoryMode, list[Option]] | None = None
        self._depth = 0
        self._before_line: tuple[Entry | None, Snapshot] | None = None

    @cached_property
    def ink(self) -> Story:
        content = self._world.content
        ink = Story(content.program, self._world.state.seed, {HOLDS: self._holds}, pause_on=content.starts_mode)
        for note in ink.load(self._state.ink) if self._state.ink else ():
            self._world.emit(Toast(say("{note}", note=note), say("The story has changed since this save")))
        return ink

    def offered(self, mode: StoryMode) -> list[Option]:
        if mode.pending:
            return []
        if self._offered is None or self._offered[0] is not mode:
            options = []
            for index, choice in enumerate(self.flow(mode).choices):
                marks = tuple(effect for effect, _ in self._parse_tags(choice.tags) if isinstance(effect, Mark))
                options.append(Option(index, choice.id, phrase_of(choice.parts), marks))
            self._offered = mode, [*options, *self._world.story.maps.detours(options)]
        return self._offered[1]

    def flow(self, mode: StoryMode) -> Story:
        """The runtime, switched to that mode's place in the story."""
        self.ink.switch_flow(mode.flow)
        return self.ink

    def tell(self, mode: StoryMode) -> None:
        """Run until there is something to read or choose, another mode starts, or the knot ends."""
        self._world.story.variables.announce_changes()
        self._offered = None
        self._depth += 1
        try:
            going_on = self._run(mode)
        except ContentError as error:
            self._world.events.extend(map(Fault, error.problems))
            going_on = False
        finally:
            self._depth -= 1
        self._world.story.variables.announce_changes()
        self._world.story.offered  # noqa: B018  (reports mistakes in the choices' tags now, whether or not a view looks)
        if not going_on:
            self._end(mode)

    def forget_line(self) -> None:
        """The story has been rolled back, or something has been played over it."""
        self._offered = self._before_line = None

    def before_line(self) -> dict[str, Any] | None:
        """The Ink state from which the line that is up was told, if nothing else has happened since."""
        mode = self._world.story.mode
        if mode and self._before_line and self._before_line[0] is mode.line and not mode.on_map:
            return export(self._world.content.program, self._before_line[1])
        return None

    def tell_again(self) -> None:
        if mode := self._world.story.mode:
            mode.pending, mode.line, self._state.backlog = (), None, self._state.backlog[:-1]
            self.tell(mode)

    def abandon(self, modes: Sequence[Mode]) -> None:
        for mode in modes:
            if isinstance(mode, StoryMode):
                self.ink.drop_flow(mode.flow)

    def write_back(self) -> None:
        if mode := self._world.story.mode:
            self.flow(mode)  # whether a view has looked at the choices must not show in the hash
        self._state.ink = self.ink.export()

    def record(self, entry: Entry) -> None:
        """A choice that is spoken aloud is kept once."""
        backlog = self._state.backlog
        if entry.chosen or not (backlog and backlog[-1].chosen and backlog[-1].words == entry.words):
            self._state.backlog = (*backlog[1 - BACKLOG_LENGTH :], entry)

    def _holds(self, place: Place, name: object) -> bool:
        return self._world.story.holds(evidence_named(self._world.content, name, place).ref)

    def _run(self, mode: StoryMode) -> bool:
        place = Place("narrative")
        for _ in range(MOST_UNSHOWN_LINES if self._depth < DEEPEST_TELLING else 0):
            if mode.pending:
                if self._start_pending(mode):
                    return True
                continue
            before = self.flow(mode).snapshot()
            if not (line := self.ink.next_line()):
                return bool(self.ink.choices)
            place = line.place
            if self._show(mode, line) and (mode.pending or not mode.on_map):
                self._before_line = mode.line, before
                self._look_for_choices(mode)
                return True
        raise place.error("the story goes round without showing a line", "give the loop a way out")

    def _start_pending(self, mode: StoryMode) -> bool:
        """False if the tag could not start anything, so that the story must go on by itself."""
        first, mode.pending, mode.line = mode.pending[0], mode.pending[1:], None
        self._world.story.rollback.forget()
        tag = Tag(first.tag, self._world.content.restored(first.place))
        return any(self._world.apply(effect, tag.place) for effect, _ in self._parse_tags([tag]))

    def _show(self, mode: StoryMode, line: Line) -> bool:
        """Route the line's tags. False if it has no text to show."""
        tags = self._parse_tags(line.tags)
        self.speaker, self.cast = "", {effect.person.ref for effect, _ in tags if isinstance(effect, ShowPerson)}
        for effect, tag in sorted(tags, key=lambda pair: not isinstance(pair[0], SetBackdrop)):
            if isinstance(effect, Start):
                mode.pending += (Pending(tag.text, self._world.content.stored(tag.place)),)
                continue
            if not isinstance(effect, (*EFFECTS, Mark)):
                self._world.story.rollback.forget()  # it changed a floor or a deck, which rollback does not restore
            self._world.apply(effect, tag.place)
        self.cast.clear()
        if not line.text.strip():
            return False
        mode.line = Entry(line.id, phrase_of(line.parts), self.speaker, self._state.chapter)
        self.record(mode.line)
        return True

    def _look_for_choices(self, mode: StoryMode) -> None:
        """Choices come up with the line before them, so that the player sees the question and its answers together."""
        ink = self.flow(mode)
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

    def _end(self, mode: StoryMode) -> None:
        self._world.story.rollback.forget()
        self.ink.drop_flow(mode.flow)
        if mode.aside:
            self._state.sounds = mode.aside.sounds
            if story := self._library.get(SideStory, mode.aside.story):
                self._world.story.variables.set_if_declared(story.finished, True, story.place)
        self._world.finish("done")
