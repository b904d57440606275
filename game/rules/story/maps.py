"""Maps and investigations: choices that stand at places and cost points."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.rules.story.options import DETOUR, AtPlace, Option, Refuse
from game.rules.story.schema import Investigation, Map, Site

if TYPE_CHECKING:
    from game.rules.world import World


class MapRules:
    def __init__(self, world: "World") -> None:
        self._world, self._library = world, world.content.library

    @property
    def map(self) -> Map | None:
        """The map that has a place on offer."""
        return self._map_of(self._world.story.options)

    def detours(self, choices: Sequence[Option]) -> Iterator[Option]:
        """The places with knots of their own, on the map where these choices stand."""
        map = self._map_of(choices)
        for handle in map.sites if map else ():
            if (site := self._library[handle]).knot:
                yield Option(DETOUR, site.ref, Phrase(site.title), (AtPlace(handle),))

    def site(self, option: Option) -> Site | None:
        mark = option.mark(AtPlace)
        return self._library[mark.place] if mark else None

    def points(self, map: Map) -> int:
        return self._world.story.variables.number(map.points, map.place)

    def visited(self, site: Site) -> bool:
        return bool(self._world.story.variables.get(site.visited, site.place))

    def refusal(self, option: Option) -> Phrase | None:
        """Why the option cannot be taken now. Points are kept back for required places, so no day can be lost."""
        if mark := option.mark(Refuse):
            return Phrase(mark.why)
        site, map = self.site(option), self.map
        if site is None or map is None:
            return None
        if self.visited(site) and not site.again:
            return say("There is nothing more for you here.")
        points = self.points(map)
        owed = [other for other in self._sites() if other.required and not self.visited(other) and other is not site]
        if site.cost > points:
            return say("You have no looks left.") if isinstance(map, Investigation) else say("There is no time left.")
        if owed and (site.last or (not site.required and points - site.cost < sum(other.cost for other in owed))):
            first = next(other for other in self._world.story.options if self.site(other) is owed[0])
            return say("You must go here first: {place}", place=first.words)
        return None

    def pay(self, option: Option) -> bool:
        """True if it cost anything."""
        variables, site, map = self._world.story.variables, self.site(option), self.map
        if site is None or map is None:
            return False
        variables.set_if_declared(site.visited, True, site.place)
        variables.set_if_declared(map.points, self.points(map) - site.cost, map.place)
        return site.cost > 0

    def _map_of(self, options: Sequence[Option]) -> Map | None:
        offered = {site.ref for option in options if (site := self.site(option))}
        maps = self._library.all(Map) if offered else ()
        return next((map for map in maps if any(site.ref in offered for site in map.sites)), None)

    def _sites(self) -> list[Site]:
        return [site for option in self._world.story.options if (site := self.site(option))]
