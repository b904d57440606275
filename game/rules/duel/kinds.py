"""The kinds that a duel is set up from: fighters, cards, reactions and the duel itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from game.problems import Problem
from game.rules.duel.auras import Aura, Element, Piece, Skill, Trigger
from game.rules.duel.queries import Fighter
from game.rules.story.schema import Evidence
from game.scroll import Attr, Block, Definition, Expression, Handle, Library, Text


@dataclass(frozen=True, kw_only=True)
class Combatant(Piece):
    health: Annotated[int, Attr("At the start of a duel.", least=1, most=999)]
    element: Annotated[Element, Attr("The icon that it shows.")] = Element.PLAIN
    sprite: Annotated[str, Attr("A sheet under `models/sprites/`.")] = ""
    skills: Annotated[tuple[Handle[Skill], ...], Attr("A guardian uses one a round, in this order.")] = ()


@dataclass(frozen=True, kw_only=True)
class Character(Combatant):
    """A fighter on the player's side. One that is neither hero nor starter joins by the effect `ally`."""

    hero: Annotated[bool, Attr("The player's own fighter. The last one defined wins.", excludes=("starter",))] = False
    starter: Annotated[bool, Attr("An ally from the start.")] = False


@dataclass(frozen=True, kw_only=True)
class Record(Block):
    """The false record that a guardian defends."""

    claim: Annotated[Text, Attr("What it says.", positional=True)]
    shield: Annotated[int, Attr("Restored every round until the record is refuted.", least=1)]
    refuted_by: Annotated[Handle[Evidence], Attr("The evidence whose card breaks the shield.")]
    truth: Annotated[Text, Attr("Shown when it is refuted.")] = ""

    def check(self, library: Library) -> Iterator[Problem]:
        if not any(card.evidence == self.refuted_by for card in library.all(Card)):
            name = library[self.refuted_by].name
            yield self.problem("refuted_by", f"no card presents `{name}`", f"define a card with `evidence {name};`")


@dataclass(frozen=True, kw_only=True)
class Guardian(Combatant):
    """A fighter on the other side."""

    record: Annotated[Record | None, Attr("What shields it.")] = None


@dataclass(frozen=True, kw_only=True)
class Technique(Aura):
    """Equipment that grants a skill until the skill's `usage` is spent. A fighter holds one at a time."""

    skill: Annotated[Handle[Skill], Attr("The skill granted.")]
    target: Annotated[Expression[Sequence[Fighter]] | None, Attr("Who gets it; the one in front if left out.")] = None


@dataclass(frozen=True, kw_only=True)
class Card(Piece):
    """Played from the hand, which runs its `use` handlers. With no `starter` or `price`, only `card` gives it."""

    hears = frozenset({Trigger.USE})

    cost: Annotated[int, Attr("In ink.", least=0, most=9)] = 1
    element: Annotated[Element, Attr("The icon that it shows.")] = Element.PLAIN
    picture: Annotated[str, Attr("An image under `models/cards/`; its name if left out.")] = ""
    when: Annotated[Expression[bool] | None, Attr("It can be played only while this holds.")] = None
    technique: Annotated[Handle[Technique] | None, Attr("Equipped when it is played.")] = None
    starter: Annotated[bool, Attr("Owned from the start.", excludes=("price",))] = False
    price: Annotated[int | None, Attr("In stars.", least=0)] = None
    evidence: Annotated[
        Handle[Evidence] | None,
        Attr("Makes it the card of this evidence: dealt if that is held.", excludes=("price", "starter")),
    ] = None


@dataclass(frozen=True, kw_only=True)
class Reaction(Piece):
    """What happens when one element strikes the mark of another. Its `use` handlers run after the damage."""

    hears = frozenset({Trigger.USE})

    element: Annotated[Element, Attr("Of the damage.")]
    mark: Annotated[Element, Attr("On the fighter hit. The reaction clears it.")]
    bonus: Annotated[int, Attr("Added to the damage.", least=0)] = 0


@dataclass(frozen=True, kw_only=True)
class Lesson(Block):
    """A line of teaching. The first one not yet learnt is shown."""

    text: Annotated[Text, Attr("What to do.", positional=True)]
    until: Annotated[Trigger, Attr("It is learnt when the player's side sets off this event.")]
    about: Annotated[Handle[Skill | Card] | None, Attr("The skill or card to point at.")] = None


@dataclass(frozen=True, kw_only=True)
class Duel(Definition):
    """One encounter, started by the effect `duel`."""

    title: Annotated[Text, Attr("What players call it.")] = ""
    guardians: Annotated[tuple[Handle[Guardian], ...], Attr("One or two; the first stands in front.")]
    ink: Annotated[int, Attr("Given each round. What is left over dries up.", least=1, most=9)] = 4
    rounds: Annotated[int, Attr("The duel is lost when so many have ended.", least=1, most=99)] = 15
    deals: Annotated[tuple[Handle[Card], ...], Attr("Cards sure to be in the first hand, owned or not.")] = ()
    hints: Annotated[tuple[Text, ...], Attr("One more is shown with each loss.", name="hint")] = ()
    lessons: Annotated[tuple[Lesson, ...], Attr("Teaching, in order.", name="lesson")] = ()

    def check(self, library: Library) -> Iterator[Problem]:
        if len(self.guardians) > 2:
            yield self.problem("guardians", "a duel has at most two guardians", "take some out")
        if not any(character.hero for character in library.all(Character)):
            yield Problem(self.place, "there is no hero to fight it", "give one character `hero;`")
