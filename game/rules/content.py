"""Everything that the packs define, read once and never changed."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from hashlib import blake2b

from msgspec.structs import replace

from game import ink, scroll
from game.ink.runtime.program import variable_named
from game.packs import BASE, Kind, Packs
from game.problems import ContentError, Place, Problem, suggest
from game.rules import captions, filter_chain
from game.rules.base import Effect, EffectError, Start
from game.rules.duel import dialect as duel
from game.rules.dungeon import dialect as dungeon
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.things import Thing
from game.rules.story import dialect as story
from game.rules.story.effects import TellKnot
from game.rules.story.options import MARKS
from game.rules.story.schema import Campaign
from game.rules.ward import dialect as ward
from game.rules.ward.level import Ward

EFFECTS: tuple[type[Effect], ...] = (*story.EFFECTS, *dungeon.EFFECTS, *ward.EFFECTS, *duel.EFFECTS)
TAGS = (*EFFECTS, *MARKS)
_STARTS = {effect.keyword.casefold() for effect in EFFECTS if issubclass(effect, Start)}
DIALECTS = (story.DIALECT, dungeon.dialect(EFFECTS), ward.DIALECT, duel.DIALECT, filter_chain.DIALECT, captions.DIALECT)


_compile = lru_cache(maxsize=1)(ink.compile_sources)  # a reload that leaves the Ink alone need not wait for it


def compile_ink(packs: Packs) -> ink.Program:
    """Every pack's Ink as one story. A mod's knots are named `mod:knot`, so that two mods cannot collide."""
    sources = []
    for file in packs.under(Kind.INK):
        pack = packs.owner(file)
        sources.append(ink.Source(file.path, file.text(), file.label, "" if pack == BASE else pack))
    return _compile(tuple(sources))


class Content:
    def __init__(self, packs: Packs, before: "Content | None" = None) -> None:
        """`before` is what a reload replaces, whose definitions serve again if no Scroll has changed."""
        self.packs = packs
        sources = [scroll.Source(packs.owner(file), file.label, file.text()) for file in packs.under(Kind.SCROLL)]
        self._scrolls: list[scroll.Source] = sources
        self.library: scroll.Library = (
            before.library if before and before._scrolls == sources else scroll.load(sources, DIALECTS)
        )
        self._stored = {file.label: f"{file.pack}/{file.path}" for file in packs.under(Kind.INK)}
        self._owners = {file.label: packs.owner(file) for kind in (Kind.INK, Kind.SCROLL) for file in packs.under(kind)}
        self._effects: dict[tuple[str, str], Effect] = {}

    @cached_property
    def program(self) -> ink.Program:
        return compile_ink(self.packs)

    @cached_property
    def mods(self) -> dict[str, str]:
        """Each mod's name, with a digest of what in it could change the meaning of a save."""
        digests = {pack.name: blake2b(digest_size=8) for pack in self.packs.order if pack.name != BASE}
        for file in (*self.packs.under(Kind.SCROLL), *self.packs.under(Kind.INK)):
            if file.pack in digests:
                digests[file.pack].update(file.text().encode())
        return {name: digest.hexdigest() for name, digest in digests.items()}

    @property
    def opening(self) -> TellKnot:
        """What New game starts. The last campaign defined wins, so a mod can bring its own."""
        campaigns = self.library.all(Campaign)
        if not campaigns:
            raise self.packs.need(Kind.SCROLL, "narrative/campaign").error("defines no campaign", "add one")
        return TellKnot(self.own_knot(campaigns[-1].opening, campaigns[-1].places["opening"]))

    def verify(self) -> None:
        """Raises ContentError if the Ink is wrong, or if the title screen or New game would have nothing to show."""
        self.program  # noqa: B018
        floors, campaign = self.library.all(Floor), self.library.all(Campaign)[-1:]
        if not any(floor.lobby for floor in floors):
            raise Place("levels/floors").error("no floor is marked `lobby`", "mark one")
        try:
            self.knot(self.opening.knot)
        except EffectError as error:
            raise ContentError(campaign[0].problem("opening", error.what, error.fix)) from error

    def owner(self, place: Place) -> str:
        """The pack whose names come first for what is written there."""
        return self._owners.get(place.file, BASE)

    def own_knot(self, typed: str, place: Place) -> str:
        """Written in a mod that has a knot of this name, it means that one, whatever other packs have."""
        owner = self.owner(place)
        found = self._knots.get(f"{owner}:{typed}".casefold()) if owner != BASE else None
        return found[0] if found else typed

    def own_variable(self, typed: str, place: Place) -> str:
        return variable_named(self.program.mod_variables, typed, self.owner(place))

    def knot(self, typed: str) -> str:
        """The full name of a knot or stitch. A mod's can go without its pack, unless two mods have one of that name."""
        found = sorted(self._knots.get(typed.casefold(), ()))
        if typed in found:
            return typed
        if len(found) > 1:
            raise EffectError(f"several knots are named `{typed}`", f"write one of {', '.join(found)}")
        if not found:
            raise EffectError(f"there is no knot `{typed}`", suggest(typed, self.program.knots))
        return found[0]

    @cached_property
    def _knots(self) -> dict[str, list[str]]:
        """By each spelling that can mean them."""
        spellings: dict[str, list[str]] = {}
        for knot in self.program.knots:
            for spelling in {knot.casefold(), knot.casefold().rpartition(":")[2]}:
                spellings.setdefault(spelling, []).append(knot)
        return spellings

    def unknown_things(self, ward: Ward) -> Iterator[Problem]:
        """Any floor may open the ward, so a `when` or `unless` is wrong only if no floor has what it names."""
        for piece in ward.pieces:
            for field, name in (("when", piece.when), ("unless", piece.unless)):
                if name and name.casefold() not in self._thing_names:
                    fix = suggest(name, self._thing_names.values(), f"name one with `as {name}`")
                    yield piece.problem(field, f"no floor has a thing named `{name}`, so it is always off", fix)

    @cached_property
    def _thing_names(self) -> dict[str, str]:
        return {thing.name.casefold(): thing.name for thing in self.library.all(Thing) if thing.name}

    def start(self, kind: str, id: str) -> Effect:
        """The effect that starts a story, floor, ward or duel that a user has named. Raises ContentError."""
        place = Place(f"{kind}:{id}")
        try:
            return TellKnot(self.knot(id.strip())) if kind.casefold() == "story" else self.parse(place.file, place)
        except EffectError as error:
            raise place.error(error.what, error.fix) from error

    def stored(self, place: Place) -> Place:
        """A place in the story as State keeps it: by pack, and not by where that lies on this computer."""
        return replace(place, file=self._stored.get(place.file, place.file))

    def restored(self, place: Place) -> Place:
        labels = (label for label, stored in self._stored.items() if stored == place.file)
        return replace(place, file=next(labels, place.file))

    def starts_mode(self, tag: str) -> bool:
        return "".join(tag.partition(":")[0].split()).casefold() in _STARTS

    def parse(self, words: str, place: Place) -> Effect:
        """Read `name:a:b`, as in an Ink tag. Raises ContentError."""
        pack = self._owners.get(place.file, "")
        if (words, pack) not in self._effects:  # most lines repeat a few tags, such as who is speaking
            name, *parts = words.split(":")
            effect = scroll.parse_action(name, parts, place, TAGS, self.library, pack)
            if not isinstance(effect, Effect):
                raise TypeError(f"{type(effect)} is not an effect")
            self._effects[words, pack] = effect
        return self._effects[words, pack]
