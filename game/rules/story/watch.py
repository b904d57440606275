"""Notices when a stat, a relation or a side story's lock has changed, so that writers need not say so."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from math import isfinite

from game.problems import Place
from game.rules.phrase import Phrase, say
from game.rules.story.events import Toast
from game.rules.story.schema import MEASURES, Person, SideStory, Stat
from game.scroll import Library

MEASURE_NAMES = dict(
    zip(
        MEASURES,
        (say("affection"), say("trust"), say("stance"), say("fear"), say("ideals"), say("hostility")),
        strict=True,
    )
)


@dataclass(frozen=True)
class _Watched:
    variable: str
    place: Place
    rose: Toast
    fell: Toast | None = None


class Watch:
    def __init__(
        self, library: Library, declared: Callable[[str, Place], str | None], values: Mapping[str, object]
    ) -> None:
        self._watched = [
            replace(each, variable=name)
            for each in _everything(library)
            if (name := declared(each.variable, each.place))
        ]
        self._names = [watched.variable for watched in self._watched]
        self._values = self._read(values)

    def changes(self, values: Mapping[str, object]) -> list[Toast]:
        """Since the last call. It is asked several times a line, and nearly always there are none."""
        before, self._values = self._values, self._read(values)
        if before == self._values:
            return []
        changed = [
            watched.rose if amount_of(new) > amount_of(old) else watched.fell
            for watched, old, new in zip(self._watched, before, self._values, strict=True)
            if new != old and amount_of(new) != amount_of(old)
        ]
        return [toast for toast in changed if toast]

    def _read(self, values: Mapping[str, object]) -> list[object]:
        return list(map(values.__getitem__, self._names))


def amount_of(value: object) -> float:
    """Text counts as 0, and so does what Ink makes of a decimal divided by zero."""
    return value if isinstance(value, int | float) and isfinite(value) else 0


def _everything(library: Library) -> list[_Watched]:
    watched = []
    for stat in library.all(Stat):
        name = Phrase(stat.title)
        rose, fell = Toast(say("{stat} rose", stat=name)), Toast(say("{stat} fell", stat=name))
        watched.append(_Watched(stat.variable, stat.place, rose, fell))
    for person in library.all(Person):
        for measure, name in MEASURE_NAMES.items():
            who, seal = Phrase(person.title), person.seal[:1]
            rose = Toast(say("{person}’s {measure} rose", person=who, measure=name), seal=seal)
            fell = Toast(say("{person}’s {measure} fell", person=who, measure=name), seal=seal)
            watched.append(_Watched(person.variable(measure), person.place, rose, fell))
    for story in library.all(SideStory):
        unlocked = Toast(Phrase(story.title), say("New side story in your journal"))
        watched.append(_Watched(story.unlocked, story.place, unlocked))
    return watched
