"""Steps for dialogue, maps and hearings, and the paths under `story`."""

from collections.abc import Sequence

from game.packs import Kind
from game.qa.fact import Fact, files_in, name_of, names_of, words_of
from game.qa.player import Player
from game.qa.step import Failed, Steps
from game.rules.phrase import Phrase
from game.rules.story import commands
from game.rules.story.options import Option
from game.rules.story.schema import Chapter, Ending, Evidence, Map, Person, SideStory
from game.rules.story.stage import Stage, Visual
from game.rules.story.state import Entry, StoryState
from game.scroll import Block

STEPS = Steps()
MOST_LINES = 10_000


@STEPS("advance")
def advance(player: Player) -> None:
    """Go on by one line."""
    player.send(commands.Advance())


@STEPS("advance until choices")
def advance_until_choices(player: Player) -> None:
    """Read on until there is something to choose."""
    _read_on(player)
    if not player.world.story.offered:
        raise Failed("the talk ended without any choices")


@STEPS("advance until end")
def advance_until_end(player: Player) -> None:
    """Read on until the talk is over, or starts a floor, ward or duel."""
    _read_on(player)
    if player.world.story.offered:
        raise Failed("choices came up first")


def _read_on(player: Player) -> None:
    story = player.world.story
    for _ in range(MOST_LINES):
        if story.mode is None or story.offered:
            return
        advance(player)
    raise Failed(f"the story was still going after {MOST_LINES:,} lines")


@STEPS("choose")
def choose(player: Player, choice: str) -> None:
    """Take a choice or a place on the map, by its text or its number from 1."""
    player.send(commands.Choose(_find(player, player.world.story.options, choice)))


@STEPS("statement")
def statement(player: Player, which: str) -> None:
    """Step through the testimony to a statement, by its text or its number from 1."""
    hearing = player.world.story.hearing
    wanted = hearing.statements[_find(player, hearing.statements, which)]
    while hearing.statement is not wanted:
        player.send(commands.StepTestimony(1))


@STEPS("press")
def press(player: Player) -> None:
    """Press the statement in view."""
    player.send(commands.Press())


@STEPS("present")
def present(player: Player, evidence: str) -> None:
    """Present evidence against the statement in view."""
    player.send(commands.Present(player.world.content.library.find(Evidence, evidence).ref))


@STEPS("roll back")
def roll_back(player: Player) -> None:
    """Go back by one line or choice."""
    player.send(commands.RollBack())


@STEPS("side story")
def side_story(player: Player, id: str) -> None:
    """Read a side story that has been unlocked."""
    player.send(commands.PlaySideStory(player.world.content.library.find(SideStory, id).ref))


def _find(player: Player, options: Sequence[Option], wanted: str) -> int:
    """The whole text wins, then a number, then a part of the text that only one option has."""
    texts = [player.words(option.words).casefold() for option in options]
    if wanted.casefold() in texts:
        return texts.index(wanted.casefold())
    if wanted.isdecimal():
        found = [int(wanted) - 1] if 1 <= int(wanted) <= len(options) else []
    else:
        found = [number for number, text in enumerate(texts) if wanted.casefold() in text]
    if len(found) != 1:
        raise Failed("several match" if found else "it is not on offer")
    return found[0]


def _line(player: Player) -> Entry:
    mode = player.world.story.mode
    return mode.line if mode and mode.line else Entry("", Phrase(""))


def _stage(player: Player) -> Stage:
    return mode.stage if (mode := player.world.story.mode) else Stage()


def _state(player: Player) -> StoryState:
    return player.game.state.story


def _names(player: Player, kind: type[Block], *refs: str) -> list[str]:
    return [name_of(player.world.content.library.get(kind, ref)) for ref in refs]


def _texts(player: Player, spoken: Sequence[Option | Entry]) -> list[str]:
    return [player.words(each.words) for each in spoken]


def _statement(player: Player) -> str:
    return player.words(shown.words) if (shown := player.world.story.hearing.statement) else ""


def _portraits(player: Player) -> list[str]:
    return _names(player, Person, *(portrait.person for portrait in _stage(player).portraits))


FACTS = [
    Fact("story.text", "The line on screen, in English", lambda p: p.words(_line(p).words)),
    Fact("story.speaker", "Who speaks it", lambda p: _names(p, Person, _line(p).speaker)[0], values=names_of(Person)),
    Fact("story.choices[]", "The choices or places on offer", lambda p: _texts(p, p.world.story.options)),
    Fact(
        "story.var.NAME",
        "An Ink variable",
        lambda p: p.world.story.variables.all(),
        lambda content: content.program.variables,
    ),
    Fact(
        "story.evidence[]",
        "The evidence held",
        lambda p: _names(p, Evidence, *_state(p).evidence),
        values=names_of(Evidence),
    ),
    Fact("story.chapter", "The chapter", lambda p: _names(p, Chapter, _state(p).chapter)[0], values=names_of(Chapter)),
    Fact(
        "story.ending", "The ending reached", lambda p: _names(p, Ending, _state(p).ending)[0], values=names_of(Ending)
    ),
    Fact("story.objective", "What the player is told to do next", lambda p: _state(p).objective),
    Fact(
        "story.backdrop", "The backdrop", lambda p: _stage(p).backdrop, values=files_in(Kind.IMAGE, "models/backdrops")
    ),
    Fact("story.cg", "The CG", lambda p: _stage(p).cg, values=files_in(Kind.IMAGE, "models/cgs")),
    Fact("story.portraits[]", "The people on stage", _portraits, values=names_of(Person)),
    Fact(
        "story.effects[]",
        "The weather on stage",
        lambda p: [visual.value for visual in _stage(p).weather],
        values=words_of(Visual),
    ),
    Fact(
        "story.music",
        "The music asked for",
        lambda p: _state(p).sounds.music,
        values=files_in(Kind.SOUND, "audio/music"),
    ),
    Fact(
        "story.ambience",
        "The ambience asked for",
        lambda p: _state(p).sounds.ambience,
        values=files_in(Kind.SOUND, "audio/ambience"),
    ),
    Fact(
        "story.map",
        "The map or investigation on offer",
        lambda p: name_of(p.world.story.maps.map),
        values=names_of(Map),
    ),
    Fact("story.statements[]", "The testimony", lambda p: _texts(p, p.world.story.hearing.statements)),
    Fact("story.statement", "The statement in view", _statement),
    Fact("story.credibility", "Credibility left in the hearing", lambda p: p.world.story.hearing.credibility),
    Fact("story.backlog[]", "The lines and choices so far", lambda p: _texts(p, _state(p).backlog), bulky=True),
]
