"""Steps for dialogue, maps and hearings, and the paths under `story`."""

from collections.abc import Sequence
from typing import Any

from game.qa.player import Player
from game.qa.step import Failed, Steps, name_of
from game.rules.story import commands
from game.rules.story.options import Option
from game.rules.story.schema import Chapter, Ending, Evidence, Person, SideStory
from game.rules.story.stage import Stage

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
    if offered := player.world.story.offered:
        raise Failed(f"choices came up first: {_listed(player, offered)}")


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
        raise Failed(f"{'several match' if found else 'it is not on offer'}; there is {_listed(player, options)}")
    return found[0]


def _listed(player: Player, options: Sequence[Option]) -> str:
    return (
        ", ".join(f'{number} "{player.words(option.words)}"' for number, option in enumerate(options, 1)) or "nothing"
    )


def report(player: Player) -> dict[str, Any]:
    story, state, library = player.world.story, player.game.state.story, player.world.content.library
    line, stage = (story.mode.line, story.mode.stage) if story.mode else (None, Stage())
    return {
        "text": player.words(line.words) if line else "",
        "speaker": name_of(library.get(Person, line.speaker)) if line else "",
        "choices": [player.words(option.words) for option in story.options],
        "var": {name: story.variable(name) for name in player.world.content.program.variables},
        "evidence": [name_of(library.get(Evidence, ref)) for ref in state.evidence],
        "chapter": name_of(library.get(Chapter, state.chapter)),
        "ending": name_of(library.get(Ending, state.ending)),
        "objective": state.objective,
        "backdrop": stage.backdrop,
        "cg": stage.cg,
        "portraits": [name_of(library.get(Person, portrait.person)) for portrait in stage.portraits],
        "effects": [visual.value for visual in stage.weather],
        "music": state.sounds.music,
        "ambience": state.sounds.ambience,
        "map": name_of(story.board.map),
        "statement": player.words(story.hearing.statement.words) if story.hearing.statement else "",
        "credibility": story.hearing.credibility,
        "backlog": [player.words(entry.words) for entry in state.backlog],
    }
