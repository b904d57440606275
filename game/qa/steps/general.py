"""Steps that belong to no one part: starting, setting up, waiting, saving and settings."""

from pathlib import Path
from typing import Any, get_args

import msgspec

from game.packs import File
from game.play import saves
from game.play.game import Game
from game.play.settings import Settings
from game.play.store import Store
from game.play.words import language_codes
from game.problems import Place, suggest
from game.qa.commands import Arrange, read_command
from game.qa.fact import Fact
from game.qa.files import write_file
from game.qa.player import Player
from game.qa.step import LONGEST_WAIT, BadArgument, Failed, Seconds, Steps
from game.rules.base import TICKS_A_SECOND, Effect
from game.rules.content import Content
from game.rules.state import AnyMode
from game.rules.story.schema import Evidence
from game.rules.ward.dialect import StartDraft

STEPS = Steps()
KINDS = ("story", "floor", "ward", "duel")
SETTINGS = {field.name: field.type for field in msgspec.structs.fields(Settings) if field.name != "format"}
VARIABLES = "story.var."


class Kind(str):
    def __init__(self, word: str) -> None:
        if word.casefold() not in KINDS:
            raise BadArgument(f"`{word}` cannot be started; {suggest(word, KINDS)}")


@STEPS("new")
def new(player: Player, *, seed: int = 0) -> None:
    """Begin a new game."""
    player.leave_menus()
    player.session.new_game(seed)


@STEPS("new empty")
def new_empty(player: Player, *, seed: int = 0) -> None:
    """Begin a game without the campaign's opening, as the ward select does. `start` comes next."""
    player.leave_menus()
    player.session.empty_game(seed)


@STEPS("start", check=Content.start)
def start(player: Player, kind: Kind, id: str) -> None:
    """Jump to a `story` knot, `floor`, `ward` or `duel`, keeping variables and evidence."""
    _start(player, player.session.content.start(kind, id))


@STEPS("start draft")
def start_draft(player: Player, file: Path) -> None:
    """Play the ward in a Scroll file, as the editor does. It earns nothing."""
    _start(player, StartDraft(File.loose(file).text()))


def _start(player: Player, effect: Effect) -> None:
    player.leave_menus()
    player.session.resume(player.game if player.started else player.session.empty_game(0)).start(effect)


def _variable(content: Content, variable: str, value: str = "") -> str:
    name, known = variable.removeprefix(VARIABLES), content.program.variables
    if name not in known:
        raise Failed(f"the story has no variable `{name}`; {suggest(name, known)}")
    return name


@STEPS("set", check=_variable)
def set_variable(player: Player, variable: str, value: str) -> None:
    """Set an Ink variable."""
    player.send(Arrange(f"set:{_variable(player.session.content, variable)}:{value}"))


@STEPS("give", check=lambda content, evidence: content.library.find(Evidence, evidence))
def give(player: Player, evidence: str) -> None:
    """Put a piece of evidence in the journal."""
    player.send(Arrange(f"evidence:{evidence}"))


@STEPS("apply", check=lambda content, tag: content.parse(tag, Place(tag)))
def apply(player: Player, tag: str) -> None:
    """Do what an Ink tag would, as in `apply ink:60`, `apply card:ID` or `apply ally:ID`."""
    player.send(Arrange(tag))


def _command(name: str, fields: tuple[str, ...]) -> Any:
    return read_command({"type": name} | {field.partition("=")[0]: _value(field.partition("=")[2]) for field in fields})


@STEPS("send", check=lambda content, command, *fields: _command(command, fields))
def send(player: Player, command: str, *fields: str) -> None:
    """Send one of the rules' own commands, as in `send Move x=0.5 y=0`. Exported replays use it."""
    player.send(_command(command, fields))


@STEPS("wait")
def wait(player: Player, seconds: Seconds) -> None:
    """Let game time pass."""
    player.tick(round(seconds * TICKS_A_SECOND))


@STEPS("wait ticks")
def wait_ticks(player: Player, count: int) -> None:
    """Let exactly so many ticks pass, at 60 a second."""
    if not 0 <= count <= LONGEST_WAIT * TICKS_A_SECOND:
        raise Failed(f"a wait is from 0 to {LONGEST_WAIT} seconds")
    player.tick(count)


@STEPS("save")
def save(player: Player, slot: str) -> None:
    """Save to a slot."""
    player.session.resume(player.game)
    if not player.session.save(slot):
        raise Failed("the save could not be written")


@STEPS("load")
def load(player: Player, slot: str) -> None:
    """Load a slot."""
    player.leave_menus()
    player.session.load(slot)


@STEPS("save to")
def save_to(player: Player, file: Path) -> None:
    """Write the whole state to a file, as a save that can be read and edited."""
    write_file(file, msgspec.json.format(player.session.capture(player.game)()))


@STEPS("load from")
def load_from(player: Player, file: Path) -> None:
    """Load any save file, such as one from `save to` or from a bug bundle."""
    save, _ = Store(file, saves.Save, saves.FORMAT).read()
    player.leave_menus()
    player.session.adopt(Game.loaded(player.session.content, save.state), autosaves=True).announce()
    player.session.note_mods(save.mods)


def _setting(content: Content, name: str, value: str) -> dict[str, object]:
    if name not in SETTINGS:
        raise Failed(f"there is no setting `{name}`; {suggest(name, SETTINGS)}")
    if name == "language" and value not in (known := language_codes(content.packs)):
        raise Failed(f"no pack has the language `{value}`; {suggest(value, known)}")
    try:
        return {name: msgspec.convert(_value(value), SETTINGS[name])}
    except msgspec.ValidationError as error:
        raise Failed(f"`{name}` cannot be {value} ({error})") from error


@STEPS("setting", check=_setting)
def setting(player: Player, name: str, value: str) -> None:
    """Change a setting, named as in `settings.json`: `setting quality high`, `setting language zh_TW`."""
    changed = player.session.settings.changed(**_setting(player.session.content, name, value))
    (player.screen.app if player.screen else player.session).change_settings(changed)


def _value(word: str) -> object:
    """As JSON if it is that, and else as text."""
    try:
        return msgspec.json.decode(word.casefold() if word.casefold() in ("true", "false") else word)
    except (msgspec.DecodeError, RecursionError):
        return word


def _settings(player: Player) -> dict[str, object]:
    return dict(msgspec.to_builtins(player.session.settings))


MODES = [*(mode.__struct_config__.tag for mode in get_args(AnyMode)), "none"]


def _mode(player: Player) -> str:
    return str(mode.__struct_config__.tag) if (mode := player.world.mode) else "none"


FACTS = [
    Fact(
        "mode", "What is being played: `story`, `floor`, `ward`, `duel`, or `none` after the end", _mode, values=MODES
    ),
    Fact("tick", "Ticks played, at 60 a second", lambda p: p.game.state.tick, bulky=True),
    Fact("hash", "The state hash", lambda p: p.game.hash(), bulky=True),
    Fact("saves[]", "The slots in use, newest first", lambda p: p.session.saves.slots(), bulky=True),
    Fact("settings.NAME", "A setting", _settings, lambda content: SETTINGS),
]
