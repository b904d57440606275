"""Checks the names that Scroll and Ink give as plain words: assets, knots, evidence, Ink variables and floor things."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any

from game.ink import Program, Tag
from game.ink.runtime.program import StaticCall
from game.packs import Kind
from game.packs.file import kind_of
from game.play.checking import Finding
from game.problems import ContentError, Place, Problem, first_suggestions_only, suggest
from game.rules import filter_chain
from game.rules.base import Effect, EffectError
from game.rules.content import Content
from game.rules.duel.kinds import Card, Combatant
from game.rules.dungeon import things
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.queries import FloorQueries
from game.rules.story import effects, schema
from game.rules.story.teller import HOLDS, evidence_named
from game.rules.ward.level import Creature, Ward
from game.scroll import Block

# A field of a block or an effect, and what it names. `{}` stands for the field's value.
ASSETS: tuple[tuple[type, str, Kind, str], ...] = (
    (things.Fixture, "model", Kind.MODEL, "models/props/{}"),
    (things.Figure, "sprite", Kind.IMAGE, "models/sprites/{}"),
    (things.Glyph, "picture", Kind.IMAGE, "models/textures/glyphs/{}"),
    (Floor, "hero", Kind.IMAGE, "models/sprites/{}"),
    *((Floor, "stone", Kind.IMAGE, f"models/textures/{{}}/{part}") for part in ("floor", "wall", "top", "pillar")),
    (Combatant, "sprite", Kind.IMAGE, "models/sprites/{}"),
    (Card, "picture", Kind.IMAGE, "models/cards/{}"),
    (Creature, "look", Kind.IMAGE, "models/ward/creature/{}/watchful"),
    (schema.Evidence, "picture", Kind.IMAGE, "models/evidence/{}"),
    (schema.Map, "picture", Kind.IMAGE, "models/backdrops/{}"),
    (filter_chain.Pass, "shader", Kind.SHADER, "shaders/{}"),
    (filter_chain.Filter, "finish", Kind.SHADER, "shaders/{}"),
    (effects.SetBackdrop, "id", Kind.IMAGE, "models/backdrops/{}"),
    (effects.ShowCg, "id", Kind.IMAGE, "models/cgs/{}"),
    (effects.PlayMusic, "id", Kind.SOUND, "audio/music/{}"),
    (effects.PlayAmbience, "id", Kind.SOUND, "audio/ambience/{}"),
    (effects.PlaySound, "id", Kind.SOUND, "audio/effects/{}"),
)
KNOTS = (
    (schema.Campaign, "opening"),
    (schema.Site, "knot"),
    (schema.Hearing, "restart"),
    (schema.SideStory, "knot"),
    (effects.TellKnot, "knot"),
)
VARIABLES = (
    (schema.Lead, "opened"),
    (schema.Lead, "closed"),
    (schema.Stat, "variable"),
    (schema.Site, "visited"),
    (schema.Map, "points"),
    (schema.Hearing, "credibility"),
    (schema.SideStory, "unlocked"),
    (schema.SideStory, "finished"),
    (effects.SetVariable, "variable"),
)


class Mentions:
    @first_suggestions_only()
    def __init__(self, content: Content, program: Program | None) -> None:
        """With no `program`, because the Ink has mistakes, knots and variables go unchecked."""
        self._content, self._program = content, program
        self.findings: list[Finding] = []
        self.knots: dict[str, Place] = {}  # at which the game starts a story, each with a place that says so
        self.tags: list[Effect] = []
        self._read_scroll()
        self._read_tags(program.static_tags if program else ())
        self._read_calls(program.static_calls if program else ())

    def _read_scroll(self) -> None:
        for block in self._content.library.all(Block):
            self._check(type(block), vars(block), block.places, block.place)
            for handler in getattr(block, "handlers", ()):
                for action, arguments in handler.actions:
                    given = dict(zip((field.name for field in fields(action)), arguments, strict=False))
                    self._check(action, given, {}, handler.place)
                for named in handler.named:
                    if named.query is FloorQueries.var:  # it may be that of a mod which this one can do without
                        self._variable(named.word, named.place, warning=True)
            if isinstance(block, Ward):
                self.findings += map(Finding, self._content.unknown_things(block))
            if isinstance(block, Card) and not (block.picture or block.evidence):
                self._asset(Kind.IMAGE, "models/cards/{}", block.name, block.place, warning=True)

    def _read_tags(self, tags: Sequence[Tag]) -> None:
        for tag in tags:
            try:
                self.tags.append(effect := self._content.parse(tag.text, tag.place))
            except ContentError as error:
                self.findings += map(Finding, error.problems)
                continue
            self._check(type(effect), vars(effect), {}, tag.place)
            if isinstance(effect, effects.ShowPerson):
                person = self._content.library[effect.person]
                folder = f"models/portraits/{person.name}/{effect.outfit or person.outfit}"
                plain = self._content.packs.find(Kind.IMAGE, f"{folder}/{effects.PLAIN_EXPRESSION}")
                self._asset(Kind.IMAGE, folder + "/{}", effect.expression, tag.place, warning=plain is not None)

    def _read_calls(self, calls: Sequence[StaticCall]) -> None:
        for call in calls:
            try:
                if call.name == HOLDS and len(call.arguments) == 1:
                    evidence_named(self._content, call.arguments[0], call.place)
            except ContentError as error:
                self.findings += map(Finding, error.problems)

    def _check(self, kind: type, values: dict[str, Any], places: Mapping[str, Place], otherwise: Place) -> None:
        def given(table: Any) -> Iterator[tuple[Any, ...]]:
            for owner, field, *rest in table:
                if issubclass(kind, owner) and values.get(field):
                    yield values[field], places.get(field, otherwise), *rest

        for name, place, asset, path in given(ASSETS):
            if not (issubclass(kind, Effect) and name.casefold() == effects.NOTHING):
                self._asset(asset, path, name, place)
        if self._program is None:
            return
        for name, place in given(KNOTS):
            try:
                self.knots.setdefault(self._content.knot(self._content.own_knot(name, place)), place)
            except EffectError as error:
                self.findings.append(Finding(Problem(place, error.what, error.fix)))
        for name, place in given(VARIABLES):
            self._variable(name, place)

    def _variable(self, name: str, place: Place, *, warning: bool = False) -> None:
        if self._program and self._content.own_variable(name, place) not in self._program.variables:
            fix = suggest(name, self._program.variables, f"add `VAR {name} = false` to an Ink file")
            self.findings.append(Finding(Problem(place, f"the story has no variable `{name}`", fix), warning))

    def _asset(self, kind: Kind, path: str, name: str, place: Place, *, warning: bool = False) -> None:
        folder, _, ending = path.casefold().partition("/{}")
        id, packs = f"{folder}/{name.casefold()}{ending}", self._content.packs
        if not packs.find(kind, id):
            known = (each.removesuffix(ending) for each in packs.names(kind, folder) if each.endswith(ending))
            add = f"add {id}{'' if kind is Kind.SHADER else kind.value[0]}"
            has_suffix = kind is not Kind.SHADER and kind_of(id) is kind
            fix = "write the name without its ending" if has_suffix else suggest(name, known, add)
            problem = Problem(place, f"there is no `{name}{ending}` in {folder}/", fix)
            self.findings.append(Finding(problem, warning))
