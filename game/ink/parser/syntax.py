"""The syntax tree, in the words of Writing with Ink."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

from game.problems import Place


@dataclass(slots=True)
class Literal:
    value: bool | int | float | str


@dataclass(slots=True)
class Name:
    """A variable, constant, list item or read count, with any dots."""

    text: str
    place: Place


@dataclass(slots=True)
class Quoted:
    """A string with logic in it."""

    content: list[Piece]


@dataclass(slots=True)
class TargetOf:
    name: Name


@dataclass(slots=True)
class ListOf:
    names: list[Name]


@dataclass(slots=True)
class Operation:
    operator: str
    operands: list[Expression]


@dataclass(slots=True)
class Call:
    name: Name
    arguments: list[Expression]


Expression: TypeAlias = Literal | Name | Quoted | TargetOf | ListOf | Operation | Call


@dataclass(slots=True)
class Text:
    text: str


class Joint(Enum):
    GLUE = auto()
    BREAK = auto()


@dataclass(slots=True)
class Print:
    value: Expression


@dataclass(slots=True)
class Tagged:
    content: list[Piece]
    place: Place


@dataclass(slots=True)
class Block:
    """The lines of one branch of logic that spans lines."""

    items: list[Item]
    source: str
    place: Place


@dataclass(slots=True)
class Branch:
    test: Expression | None
    body: list[Piece] | Block


@dataclass(slots=True)
class Conditional:
    """With a `subject` it is a switch, whose tests are values to compare with."""

    subject: Expression | None
    branches: list[Branch]


class Order(Enum):
    STOPPING = auto()
    CYCLE = auto()
    ONCE = auto()


@dataclass(slots=True)
class Alternatives:
    order: Order
    shuffled: bool
    options: list[list[Piece] | Block]
    source: str


class Way(Enum):
    DIVERT = auto()
    TUNNEL = auto()
    THREAD = auto()
    ONWARDS = auto()


@dataclass(slots=True)
class Divert:
    way: Way
    target: Name | None
    arguments: list[Expression]


@dataclass(slots=True)
class Assign:
    name: Name
    value: Expression
    declares: bool = False


@dataclass(slots=True)
class Return:
    value: Expression | None


@dataclass(slots=True)
class Discard:
    call: Call


Piece: TypeAlias = Text | Joint | Print | Tagged | Conditional | Alternatives | Divert | Assign | Return | Discard


@dataclass(slots=True)
class Statement:
    content: list[Piece]
    source: str
    place: Place


@dataclass(slots=True)
class Option:
    """A choice, `* (label) {condition} start[inside]rest`; `wording` is the source of what it shows."""

    depth: int
    sticky: bool
    label: Name | None
    conditions: list[Expression]
    start: list[Piece]
    inside: list[Piece]
    rest: list[Piece]
    fallback: bool
    wording: str
    source: str
    place: Place


@dataclass(slots=True)
class Gather:
    depth: int
    label: Name | None
    place: Place


@dataclass(slots=True)
class Include:
    path: str
    place: Place


Item: TypeAlias = Statement | Option | Gather | Include


@dataclass(slots=True)
class Parameter:
    name: Name
    by_reference: bool


@dataclass(slots=True)
class Knot:
    """A knot, stitch or function, or the top of a file, with the labels and temporaries found in it."""

    name: Name
    parameters: list[Parameter] = field(default_factory=list)
    is_function: bool = False
    items: list[Item] = field(default_factory=list)
    stitches: list[Knot] = field(default_factory=list)
    labels: list[Name] = field(default_factory=list)
    temporaries: list[Name] = field(default_factory=list)


@dataclass(slots=True)
class Global:
    name: Name
    value: Expression
    constant: bool


@dataclass(slots=True)
class ListEntry:
    name: Name
    value: int
    included: bool


@dataclass(slots=True)
class ListDeclaration:
    name: Name
    entries: list[ListEntry]


@dataclass(slots=True)
class File:
    top: Knot
    namespace: str
    knots: list[Knot] = field(default_factory=list)
    globals: list[Global] = field(default_factory=list)
    lists: list[ListDeclaration] = field(default_factory=list)
    externals: list[Knot] = field(default_factory=list)
