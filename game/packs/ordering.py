"""Puts each mod after those that it needs, and says why a mod's needs cannot be met."""

from collections.abc import Collection, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from game.packs.pack import BASE, Pack
from game.problems import suggest

Reason = tuple[str, str]  # what is wrong, and what to do


def arrange(wanted: Sequence[Pack], off: Collection[str]) -> tuple[list[Pack], dict[str, Reason]]:
    """The mods that can load, as near to the order given as their needs allow, and a reason for each of the others.
    `off` names the mods that are installed but will not load."""
    packs = {pack.name: pack for pack in wanted}
    reasons: dict[str, Reason] = {}
    while found := dict(_unmet(packs, {*off, *reasons})) or _circle(packs):
        reasons |= found
        packs = {name: pack for name, pack in packs.items() if name not in found}
    placed: dict[str, Pack] = {}
    pending = list(reversed(packs.values()))
    while pending:
        if unplaced := [packs[name] for name in _needs(pending[-1]) if name not in placed]:
            pending += reversed(unplaced)
        else:
            placed.setdefault(pending[-1].name, pending.pop())
    return list(placed.values()), reasons


def _needs(pack: Pack) -> list[str]:
    return [need.name for need in pack.manifest.needs if need.name != BASE]


def _unmet(packs: dict[str, Pack], off: Collection[str]) -> Iterator[tuple[str, Reason]]:
    for name, pack in packs.items():
        for need in pack.manifest.needs:
            if other := packs.get(need.name):
                if not need.met_by(other.manifest.version):
                    has = other.manifest.version or "has no version"
                    yield name, (f"needs `{need.name}` {need.least} or later (yours: {has})", "update that mod")
            elif need.name in off:
                yield name, (f"needs `{need.name}`, which is off", "mend that mod, or turn it on")
            elif need.name != BASE:
                fix = suggest(need.name, set(packs) - {name}, "put that mod in the mods folder")
                yield name, (f"needs `{need.name}`, which is not installed", fix)


def _circle(packs: dict[str, Pack]) -> dict[str, Reason]:
    try:
        TopologicalSorter({name: _needs(pack) for name, pack in packs.items()}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        return dict.fromkeys(circle, (f"is in a circle: {' needs '.join(circle)}", "take out one of those needs"))
    return {}
