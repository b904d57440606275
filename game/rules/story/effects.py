"""The story's tags, which floors can call as actions too. Each hands its work to the stage, the state or a view."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.packs import Kind
from game.problems import Place, suggest
from game.rules.base import Effect, EffectError, Start
from game.rules.phrase import Phrase
from game.rules.story import events
from game.rules.story.events import Panel
from game.rules.story.schema import Chapter, Ending, Evidence, Hearing, Person
from game.rules.story.stage import ONE_SHOTS, Motion, Portrait, Position, Visual
from game.scroll import Handle, Text, Value

if TYPE_CHECKING:
    from game.rules.content import Content
    from game.rules.world import World

NOTHING = "none"
PLAIN_EXPRESSION = "calm"


def asset(world: "World", kind: Kind, folder: str, id: str) -> str:
    """The id as State keeps it: in lower case, and empty for `none`."""
    packs, id = world.content.packs, id.casefold()
    if id != NOTHING and not packs.find(kind, f"{folder}/{id}"):
        raise EffectError(f"there is no `{id}` in {folder}/", suggest(id, packs.names(kind, folder)))
    return "" if id == NOTHING else id


@dataclass(frozen=True)
class TellKnot(Start, name="knot"):
    """Tells a knot over whatever is being played, and comes back when it ends."""

    knot: str

    def written_at(self, content: "Content", place: Place) -> Effect:
        return TellKnot(content.own_knot(self.knot, place))

    def apply(self, world: "World") -> None:
        world.story.begin(self.knot)


@dataclass(frozen=True)
class SetBackdrop(Effect, name="bg"):
    """Shows a picture from `models/backdrops/`, or `none`.
    A new one clears the portraits and the CG, except those that its own line sets."""

    id: str

    def apply(self, world: "World") -> None:
        mode, backdrop = world.story.speaking(), asset(world, Kind.IMAGE, "models/backdrops", self.id)
        mode.stage = mode.stage.with_backdrop(backdrop, staying=world.story.teller.cast)


@dataclass(frozen=True)
class ShowPerson(Effect, name="char"):
    """Puts a portrait on the stage. An outfit or position that is left out stays as it was."""

    person: Handle[Person]
    outfit: str = ""
    expression: str = PLAIN_EXPRESSION
    position: Position | None = None

    def apply(self, world: "World") -> None:
        mode, person = world.story.speaking(), world.content.library[self.person]
        old = next((old for old in mode.stage.portraits if old.person == person.ref), None)
        outfit = self.outfit or (old.picture.split("/")[1] if old else person.outfit)
        position = self.position or (old.position if old else Position.RIGHT)
        position = Position.CENTRE if position is Position.CENTER else position
        # The plain face goes up first, so that it stays if the one asked for is missing.
        for face in (f"{person.outfit}/{PLAIN_EXPRESSION}", f"{outfit}/{self.expression}"):
            picture = f"{person.name}/{face}".casefold()
            if world.content.packs.find(Kind.IMAGE, f"models/portraits/{picture}"):
                mode.stage = mode.stage.with_portrait(Portrait(person.ref, picture, position))
        asset(world, Kind.IMAGE, "models/portraits", picture)


@dataclass(frozen=True)
class HidePerson(Effect, name="char_hide"):
    """Takes one portrait off the stage, or all of them."""

    person: Handle[Person] | None = None

    def apply(self, world: "World") -> None:
        mode = world.story.speaking()
        mode.stage = mode.stage.without_portrait(self.person.ref if self.person else None)


@dataclass(frozen=True)
class SetSpeaker(Effect, name="speaker"):
    """Says who speaks this line. A line without it is narration."""

    person: Handle[Person]

    def apply(self, world: "World") -> None:
        world.story.teller.speaker = self.person.ref


@dataclass(frozen=True)
class ShowCg(Effect, name="cg"):
    """Covers the stage with a picture from `models/cgs/`, and adds it to the player's gallery."""

    id: str
    motion: Motion = Motion.STILL

    def apply(self, world: "World") -> None:
        mode = world.story.speaking()
        mode.stage = mode.stage.with_cg(asset(world, Kind.IMAGE, "models/cgs", self.id), self.motion)
        if mode.stage.cg:
            world.emit(events.PictureSeen(mode.stage.cg))


@dataclass(frozen=True)
class HideCg(Effect, name="cg_hide"):
    """Closes the CG."""

    def apply(self, world: "World") -> None:
        mode = world.story.speaking()
        mode.stage = mode.stage.with_cg("")


@dataclass(frozen=True)
class ShowVisual(Effect, name="effect"):
    """Rain, snow, petals, embers and fog last until `clear`. The others play once."""

    visual: Visual

    def apply(self, world: "World") -> None:
        if self.visual in ONE_SHOTS:
            world.emit(events.VisualAsked(self.visual))
        else:
            mode = world.story.speaking()
            mode.stage = mode.stage.with_weather(self.visual)


@dataclass(frozen=True)
class PlayMusic(Effect, name="bgm"):
    """Cross-fades to a loop from `audio/music/`, or to `none`."""

    id: str

    def apply(self, world: "World") -> None:
        state = world.state.story
        state.sounds = replace(state.sounds, music=asset(world, Kind.SOUND, "audio/music", self.id))


@dataclass(frozen=True)
class PlayAmbience(Effect, name="ambience"):
    """Cross-fades to a loop from `audio/ambience/`, or to `none`."""

    id: str

    def apply(self, world: "World") -> None:
        state = world.state.story
        state.sounds = replace(state.sounds, ambience=asset(world, Kind.SOUND, "audio/ambience", self.id))


@dataclass(frozen=True)
class PlaySound(Effect, name="sfx"):
    """Plays a sound from `audio/effects/`."""

    id: str

    def apply(self, world: "World") -> None:
        if id := asset(world, Kind.SOUND, "audio/effects", self.id):
            world.emit(events.SoundAsked(id))


@dataclass(frozen=True)
class ShowToast(Effect, name="toast"):
    """Shows a few words for a moment."""

    text: Text

    def apply(self, world: "World") -> None:
        world.emit(events.Toast(Phrase(self.text)))


@dataclass(frozen=True)
class ShowPanel(Effect, name="ui"):
    """Opens a panel. A map or investigation shows the next choices; lines before them go to the backlog."""

    panel: Panel

    def apply(self, world: "World") -> None:
        if self.panel in (Panel.SHOW_MAP, Panel.SHOW_INVESTIGATION):
            world.story.speaking().on_map = True
        else:
            world.emit(events.PanelAsked(self.panel))


@dataclass(frozen=True)
class GiveEvidence(Effect, name="evidence"):
    """Adds a piece to the journal, with a pop-up. One that is already held is not given again."""

    evidence: Handle[Evidence]

    def apply(self, world: "World") -> None:
        if not world.story.holds(self.evidence.ref):
            world.state.story.evidence += (self.evidence.ref,)
            world.emit(events.EvidenceFound(self.evidence.ref))


@dataclass(frozen=True)
class BeginChapter(Effect, name="chapter"):
    """Shows the chapter's title, and files the lines that follow under it."""

    chapter: Handle[Chapter]

    def apply(self, world: "World") -> None:
        world.state.story.chapter = self.chapter.ref
        world.emit(events.ChapterBegan(self.chapter.ref))


@dataclass(frozen=True)
class ReachEnding(Effect, name="ending"):
    """Shows the ending's title, and records it in the profile."""

    ending: Handle[Ending]

    def apply(self, world: "World") -> None:
        world.state.story.ending = self.ending.ref
        world.emit(events.EndingReached(self.ending.ref))


@dataclass(frozen=True)
class BeginHearing(Effect, name="hearing"):
    """Fills the hearing's credibility and shows it. With no id, ends the hearing."""

    hearing: Handle[Hearing] | None = None

    def apply(self, world: "World") -> None:
        world.story.hearing.begin(self.hearing.ref if self.hearing else "")


@dataclass(frozen=True)
class SetObjective(Effect, name="objective"):
    """Says what the player should do next."""

    text: Text = ""

    def apply(self, world: "World") -> None:
        world.state.story.objective = self.text


@dataclass(frozen=True)
class SetVariable(Effect, name="set"):
    """Sets an Ink variable."""

    variable: str
    value: Value = True

    def written_at(self, content: "Content", place: Place) -> Effect:
        return SetVariable(content.own_variable(self.variable, place), self.value)

    def apply(self, world: "World") -> None:
        world.story.variables.set(self.variable, self.value)


@dataclass(frozen=True)
class Autosave(Effect):
    """Saves the game, once the line or handler has run to its end."""

    def apply(self, world: "World") -> None:
        world.emit(events.AutosaveAsked())
