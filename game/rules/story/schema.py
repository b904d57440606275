"""What Scroll can define for the story. Numbers and flags are Ink variables; these definitions only name them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from game.problems import Problem
from game.rules.colour import bad_colours
from game.rules.phrase import Phrase, say
from game.scroll import Attr, Definition, Handle, Library, Text

MEASURES = ("affection", "trust", "stance", "fear", "ideals", "hostility")


@dataclass(frozen=True, kw_only=True)
class Campaign(Definition):
    """What New game plays. The last one defined is used."""

    opening: Annotated[str, Attr("The first knot.")]


@dataclass(frozen=True, kw_only=True)
class Chapter(Definition):
    """Begun by the tag `chapter:ID`."""

    heading: Annotated[Text, Attr("Such as “The first night”.")]
    title: Annotated[Text, Attr("Shown large when it begins, and in the backlog.")]

    @property
    def caption(self) -> Phrase:
        return say("{heading} · {title}", heading=Phrase(self.heading), title=Phrase(self.title))


@dataclass(frozen=True, kw_only=True)
class Lead(Definition):
    """A question that the player has yet to settle. Open ones are listed in the journal and after Continue."""

    about: Annotated[Text, Attr("The question.")]
    opened: Annotated[str, Attr("The Ink variable that opens it.")]
    closed: Annotated[str, Attr("The Ink variable that settles it.")]


@dataclass(frozen=True, kw_only=True)
class Ending(Definition):
    """Reached by the tag `ending:ID`, and kept in the profile."""

    heading: Annotated[Text, Attr("Such as “End of chapter one”.")]
    title: Annotated[Text, Attr("Shown large when it is reached.")]


@dataclass(frozen=True, kw_only=True)
class Backdrop(Definition):
    """Optional, since a picture in `models/backdrops/` is enough. Name it as the picture is named."""

    colours: Annotated[tuple[str, str], Attr("Top and bottom of the gradient that stands in for the picture.")]

    def check(self, library: Library) -> Iterator[Problem]:
        return bad_colours(self, "colours", *self.colours)


class Memory(NamedTuple):
    variable: str
    words: Text


@dataclass(frozen=True, kw_only=True)
class Person(Definition):
    """Someone who speaks or stands on the stage. Portraits are in `models/portraits/`, under the name in lower case."""

    title: Annotated[Text, Attr("The name that the player sees.")]
    office: Annotated[Text, Attr("Shown beside the name.")] = ""
    seal: Annotated[str, Attr("One or two characters, stamped beside the name.")] = ""
    outfit: Annotated[str, Attr("Worn when a `char` tag names none.")] = "robe"
    relations: Annotated[str, Attr("With `relations shen`, the measures are `shen_trust`, `shen_fear` and so on.")] = ""
    events: Annotated[tuple[Memory, ...], Attr("A flag, and what the journal says once it is set.", name="event")] = ()

    def variable(self, measure: str) -> str:
        return f"{self.relations}_{measure}"


@dataclass(frozen=True, kw_only=True)
class Stat(Definition):
    """One of the player's own numbers."""

    title: Annotated[Text, Attr("Its name.")]
    about: Annotated[Text, Attr("What it is good for.")] = ""
    variable: Annotated[str, Attr("The Ink variable that holds it.")]


@dataclass(frozen=True, kw_only=True)
class Evidence(Definition):
    """Given by `evidence:ID`. Ink asks for it with `holds("ID")`."""

    title: Annotated[Text, Attr("Its name.")]
    about: Annotated[Text, Attr("What the journal says. A hearing should be winnable from this alone.")]
    picture: Annotated[str, Attr("In `models/evidence/`.")]


@dataclass(frozen=True, kw_only=True)
class Site(Definition, name="place"):
    """A spot on a map or in an investigation. An Ink choice tagged `place:ID` stands there."""

    at: Annotated[tuple[float, float], Attr("On the 1280×720 picture.", least=0, most=1280)]
    title: Annotated[Text, Attr("Its name on the map, if it has a `knot`.")] = ""
    about: Annotated[Text, Attr("Who or what is there. By default the map tells its cost.")] = ""
    knot: Annotated[str, Attr("Told on going there. With this, it is on its map without any Ink choice.")] = ""
    cost: Annotated[int, Attr("Points that going there takes.", least=0)] = 1
    visited: Annotated[str, Attr("An Ink variable that is set to true on going there.")] = ""
    again: Annotated[bool, Attr("It can be chosen though it is visited.")] = False
    required: Annotated[bool, Attr("Points are kept back for it until it is visited.")] = False
    last: Annotated[bool, Attr("Refused until every required place is visited.", excludes=("required",))] = False

    def check(self, library: Library) -> Iterator[Problem]:
        if self.knot and not self.title:
            yield self.problem("knot", "this place has no name to show", "add a `title`")
        if self.required and not self.visited:
            yield self.problem("required", "nothing records a visit to this place", "add `visited` and a variable")


@dataclass(frozen=True, kw_only=True)
class Map(Definition):
    """Places to spend action points on. `ui:show_map` shows the map that has the places on offer."""

    title: Annotated[Text, Attr("Shown above it.")]
    picture: Annotated[str, Attr("In `models/backdrops/`.")]
    points: Annotated[str, Attr("The Ink variable that holds the points left.")]
    sites: Annotated[tuple[Handle[Site], ...], Attr("Its places.", name="places", unique=True)]


@dataclass(frozen=True, kw_only=True)
class Investigation(Map):
    """A map of one room, whose points are looks. Opened by `ui:show_investigation`."""


@dataclass(frozen=True, kw_only=True)
class Hearing(Definition):
    """Begun by `hearing:ID`, which fills its credibility."""

    title: Annotated[Text, Attr("What is being argued.")]
    credibility: Annotated[str, Attr("The Ink variable that holds it.")]
    allowance: Annotated[int, Attr("Credibility at the start. A wrong piece costs one.", least=1, most=10)] = 3
    restart: Annotated[str, Attr("The knot or stitch to go to when it runs out.")]


@dataclass(frozen=True, kw_only=True)
class SideStory(Definition):
    """Played from the journal."""

    title: Annotated[Text, Attr("Its name.")]
    about: Annotated[Text, Attr("A line to draw the reader in.")] = ""
    knot: Annotated[str, Attr("Where it starts.")]
    unlocked: Annotated[str, Attr("The Ink variable that opens it.")]
    finished: Annotated[str, Attr("An Ink variable that is set to true at its end.")]
