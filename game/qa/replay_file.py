"""Opens the replay in a bug bundle, and finds the mods that it was played with."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, is_zipfile

import msgspec

from game.packs import File
from game.packs.file import UNREADABLE
from game.packs.pack import installed_mods, mods_folders, open_pack
from game.play.bundle import FORMAT, REPLAY, Replay
from game.play.home import user_folder
from game.play.recording import Sent, Started, Take
from game.play.session import Session
from game.play.store import refuse_newer
from game.problems import ContentError, Place, Problem
from game.qa.commands import read_command
from game.qa.step import Failed
from game.rules.base import TICKS_A_SECOND, Command
from game.rules.state import State
from game.rules.story.effects import TellKnot

LARGEST = 256 * 2**20
LONGEST_HOURS = 200


def read_replay(path: Path) -> Replay:
    """From a bundle, or from the `replay.json` out of one."""
    file = File.loose(path)
    try:
        data = _unzip(path) if is_zipfile(path) else file.text().encode()
        if len(data) > LARGEST:
            raise file.error(f"holds a replay of over {LARGEST >> 20} MB")
        refuse_newer(file, data, FORMAT)
        replay = msgspec.json.decode(data, type=Replay)
        for take in replay.takes:
            ticks = [first_state(take).tick, *(entry.tick for entry in take.entries), take.end]
            if ticks != sorted(ticks) or ticks[-1] - ticks[0] > LONGEST_HOURS * 3600 * TICKS_A_SECOND:
                raise file.error(f"has ticks out of order, or over {LONGEST_HOURS} hours of them")
            for entry in take.entries:
                if isinstance(entry, Sent):
                    command_of(entry)
    except (*UNREADABLE, msgspec.DecodeError, Failed, KeyError) as error:
        raise file.error(f"is not a whole bug bundle ({error})", "give the zip that the game wrote") from error
    if not replay.takes:
        raise file.error("has nothing to replay, since no game had been started", "unzip it for its log")
    return replay


def _unzip(path: Path) -> bytes:
    with ZipFile(path) as bundle:
        if bundle.getinfo(REPLAY).compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # only these unpack bit by bit
            raise BadZipFile("it is compressed in an unusual way")
        with bundle.open(REPLAY) as stream:
            return stream.read(LARGEST + 1)


def first_state(take: Take) -> State:
    return msgspec.json.decode(take.state, type=State)


def kind_of(entry: Started) -> str:
    """As the step `start` spells it."""
    return "story" if entry.kind == TellKnot.keyword else entry.kind


def command_of(entry: Sent) -> Command:
    return read_command(msgspec.json.decode(entry.command, type=dict[str, object]))


def mods_for(replay: Replay, given: Sequence[Path]) -> tuple[Path, ...]:
    """Those given, and of the installed ones those that the replay was played with."""
    named = {open_pack(path).name: path for path in given}
    for path in (path for folder in mods_folders(user_folder()) for path in installed_mods(folder)):
        with suppress(ContentError):
            if (name := open_pack(path).name) in replay.mods:
                named.setdefault(name, path)
    return (*(named.pop(name) for name in replay.mods if name in named), *named.values())


def compare_mods(replay: Replay, session: Session, path: Path) -> list[Problem]:
    """Raises ContentError for a mod that is absent, and gives a warning for each that is not as it was."""
    place, present = Place(str(path)), session.content.mods
    if absent := [name for name in replay.mods if name not in present]:
        raise ContentError(*(Problem(place, f"was played with the mod `{n}`", "give it with --mod") for n in absent))
    changed = [name for name, digest in present.items() if replay.mods.get(name) != digest]
    return [Problem(place, f"was played without the mod `{name}` as it is now") for name in changed]
