"""Every exported name, and which one a typed name means."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.problems import Place, Problem, suggest
from game.scroll.declare import Block, Handle
from game.scroll.spelling import an, either
from game.scroll.syntax import Name


class _Export(NamedTuple):
    handle: Handle[Block]
    name: str


def _nested_home(home: str, pack: str) -> str:
    """What a patch adds to a definition is named for the patch's pack, so that two packs may add the same name."""
    return f"{pack}:{home.partition(':')[2]}"


class Names:
    def __init__(self) -> None:
        self._exports: dict[str, list[_Export]] = {}
        self._places: dict[tuple[type, str], Place] = {}
        self.damaged: set[str] = set()  # names in definitions too broken to read, which are not missed twice

    def export(self, kind: type[Block], alias: Name, pack: str, home: str, problems: list[Problem]) -> Handle[Block]:
        """`home` is the ref of the definition that a nested block is in, and empty for a definition."""
        name, home = alias.text, home and _nested_home(home, pack)
        handle = Handle(f"{home}.{name}" if home else f"{pack}:{name}", kind)
        ref = handle.ref.casefold()
        if ":" in name:
            problems.append(Problem(alias.place, "a new name cannot say its pack", "take out the colon"))
        elif first := self._places.get((kind, ref)):
            what = f"{an(kind.keyword)} is already named `{name}`, at {first}"
            problems.append(Problem(alias.place, what, "rename one"))
        else:
            self._places[kind, ref] = alias.place
            for spelling in {ref, ref.rpartition(":")[2], name.casefold()}:
                self._exports.setdefault(spelling, []).append(_Export(handle, name))
        return handle

    def knows(self, typed: str) -> bool:
        return typed.casefold() in self._exports

    def resolve(self, kinds: tuple[type[Block], ...], typed: str, place: Place, pack: str, home: str) -> Handle[Any]:
        """Looks in the definition that asks, then in its pack, then everywhere."""
        key = typed.strip().casefold()
        for prefix in (f"{_nested_home(home, pack)}.", f"{home}.", f"{pack}:", ""):
            spelling = prefix.casefold() + key
            fitting = [each for each in self._exports.get(spelling, ()) if issubclass(each.handle.kind, kinds)]
            if len(fitting) == 1:
                return fitting[0].handle
            if fitting:
                refs = either(f"`{each.handle.ref}`" for each in fitting[:6])
                raise place.error(f"`{typed}` could mean more than one thing", f"write {refs}")
        wanted = either(kind.keyword for kind in kinds)
        if other := self._exports.get(key):
            what = f"no {wanted} is named `{typed}`, only {an(other[0].handle.kind.keyword)}"
        else:
            what = f"no {wanted} is named `{typed}`"
        known = (each.name for found in self._exports.values() for each in found if issubclass(each.handle.kind, kinds))
        raise place.error(what, suggest(typed, known) or "define one, and name it with `as`")


Linker = Callable[[tuple[type[Block], ...], str, Place], Handle[Any]]
