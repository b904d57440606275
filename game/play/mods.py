"""Which mods there are, which of them load and in what order, and why the others do not."""

import logging
from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import Struct

from game.packs import BASE, File, Kind, Pack, Packs, base_pack, installed_mods, open_pack
from game.packs.file import kind_of
from game.packs.ordering import arrange
from game.packs.pack import default_name, mods_folders
from game.play.namesakes import CONSEQUENCES_SHOWN, namesakes
from game.play.store import Store
from game.problems import ContentError, Place, Problem
from game.rules.content import Content

log = logging.getLogger(__name__)

FORMAT = 1


class Choices(Struct, frozen=True, kw_only=True):
    """What the player has set in the Mods screen."""

    format: int = FORMAT
    off: tuple[str, ...] = ()
    order: tuple[str, ...] = ()


@dataclass(frozen=True)
class Mod:
    name: str
    path: Path
    pack: Pack | None  # None if it cannot be opened
    wanted: bool = True
    problems: tuple[Problem, ...] = ()  # why it does not load

    @property
    def on(self) -> bool:
        return self.wanted and not self.problems


class Lineup:
    """The base game and every mod, as found at one moment. Those that are on are in load order."""

    def __init__(self, base: Pack, mods: Sequence[Mod], before_decoding: Callable[[File], object]) -> None:
        self.base, self._before_decoding = base, before_decoding
        ordered, reasons = arrange([mod.pack for mod in mods if mod.pack and mod.on], {mod.name for mod in mods})
        mods = [
            replace(mod, problems=(Problem(Place(str(mod.path)), *reasons[mod.name]),))
            if mod.on and mod.name in reasons
            else mod
            for mod in mods
        ]
        named = {mod.name: mod for mod in mods if mod.on}
        loading = (named[pack.name] for pack in ordered)
        self.mods = [next(loading) if mod.on else mod for mod in mods]
        self.packs = Packs([base, *ordered], before_decoding)

    @property
    def unmodded(self) -> Packs:
        return Packs([self.base])

    def accidents(self, mod: Mod) -> list[Problem]:
        """Of a mod that loads all the same. One that does not has them among its `problems`."""
        return list(namesakes(self.base, mod.pack)) if mod.pack and mod.on else []

    def build(self, before: Content | None = None) -> tuple["Lineup", Content]:
        """Turns off mods until the rest load. Raises ContentError only if the base game is at fault."""
        lineup = self
        while True:
            try:
                return lineup, _content(lineup.packs, before)
            except ContentError as error:
                if len(lineup.packs.order) == 1:
                    raise
                faults = lineup._faults(error.problems)
                mods = [
                    replace(mod, problems=faults[mod.name]) if mod.name in faults and mod.on else mod
                    for mod in lineup.mods
                ]
                lineup = Lineup(self.base, mods, self._before_decoding)

    def _faults(self, problems: Sequence[Problem]) -> dict[str, tuple[Problem, ...]]:
        """A mistake is its file's mod's. One that shows in the base game is from the first mod that brings it on."""
        order = self.packs.order
        owners = {file.label: pack.name for pack in order[1:] for file in pack.files}
        faults: dict[str, tuple[Problem, ...]] = {}
        for problem in problems:
            owner = owners.get(problem.place.file, BASE)
            faults[owner] = (*faults.get(owner, ()), problem)
        if BASE not in faults:
            return {
                pack.name: (*namesakes(self.base, pack), *faults[pack.name]) for pack in order if pack.name in faults
            }
        first = bisect_left(range(len(order)), True, key=lambda last: bool(_problems(order[: last + 1])))
        found = _problems(order[: first + 1]) or tuple(problems)
        if first == 0:
            raise ContentError(*found)
        culprit = order[min(first, len(order) - 1)]
        accidents = tuple(namesakes(self.base, culprit))
        return {culprit.name: (*accidents, *found[:CONSEQUENCES_SHOWN]) if accidents else found}


def _content(packs: Packs, before: Content | None) -> Content:
    content = Content(packs, before)
    if any(kind_of(file.path) in (Kind.INK, Kind.SCROLL) for pack in packs.order[1:] for file in pack.files):
        content.verify()
    return content


def _problems(packs: Sequence[Pack]) -> tuple[Problem, ...]:
    try:
        Content(Packs(packs)).verify()
    except ContentError as error:
        return error.problems
    return ()


class Mods:
    def __init__(self, home: Path, given: Sequence[Path]) -> None:
        """Those `given` on the command line load last, are always wanted, and stand in for any of their name."""
        self.folders, self.given = mods_folders(home), given
        self.before_decoding: Callable[[File], object] = lambda file: None
        self._store = Store(home / "mods.json", Choices, FORMAT)
        self.choices = Choices()
        with suppress(ContentError):
            self.choices = self._store.read()[0]

    def find(self) -> Lineup:
        given = [_open(path) for path in {path.resolve(): path for path in self.given}.values()]
        taken = {mod.name for mod in given}
        found = (_open(path) for folder in self.folders for path in installed_mods(folder))
        installed = [replace(mod, wanted=mod.name not in self.choices.off) for mod in found if mod.name not in taken]
        places = {name: place for place, name in enumerate(self.choices.order)}
        installed.sort(key=lambda mod: (places.get(mod.name, len(places)), mod.pack.manifest.order if mod.pack else 0))
        mods, first = [], {BASE: "the game itself"}
        for mod in (*installed, *given):
            if mod.pack and (other := first.setdefault(mod.name, str(mod.path))) != str(mod.path):
                twin = Problem(Place(str(mod.path)), f"has the same name as {other}", "remove or rename one")
                mod = replace(mod, problems=(twin,))
            mods.append(mod)
        return Lineup(base_pack(), mods, lambda file: self.before_decoding(file))

    def choose(self, choices: Choices) -> None:
        """If they cannot be stored they still hold until the game is closed."""
        self.choices = choices
        try:
            self._store.write(choices)
        except (OSError, ContentError) as error:
            log.warning("%s", error)

    def switch(self, name: str, on: bool) -> None:
        others = tuple(other for other in self.choices.off if other != name)
        self.choose(Choices(off=others if on else (*others, name), order=self.choices.order))


def _open(path: Path) -> Mod:
    try:
        pack = open_pack(path)
    except ContentError as error:
        return Mod(default_name(path), path, None, problems=error.problems)
    return Mod(pack.name, path, pack)
