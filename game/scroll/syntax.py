"""What a file parses to, before any schema gives it meaning."""

from dataclasses import dataclass

from game.problems import Place


@dataclass(frozen=True, slots=True)
class Lines:
    """Text of several lines, such as a map, without the indent that its rows share."""

    rows: tuple[str, ...]
    place: Place

    def place_of(self, row: int, column: int) -> Place:
        """Where a character is in the file. Both count from 0."""
        return Place(self.place.file, self.place.line + row, self.place.column + column)


@dataclass(slots=True)
class Literal:
    place: Place
    value: int | float | str | Lines


@dataclass(slots=True)
class Name:
    place: Place
    text: str


@dataclass(slots=True)
class Root:
    """`$`, where every query starts."""

    place: Place


@dataclass(slots=True)
class Group:
    """Several values in brackets, such as a point."""

    place: Place
    items: "list[Node]"


@dataclass(slots=True)
class Member:
    """`owner.name(arguments)`. Without an owner it is one of the language's own functions."""

    place: Place
    owner: "Node | None"
    name: str
    arguments: "list[Node]"


@dataclass(slots=True)
class Operation:
    place: Place
    operator: str
    operands: "list[Node]"


Node = Literal | Name | Root | Group | Member | Operation


@dataclass(slots=True)
class Call:
    place: Place
    name: str
    arguments: list[Node]


@dataclass(slots=True)
class Assign:
    place: Place
    name: str
    value: Node
    declares: bool


@dataclass(slots=True)
class If:
    place: Place
    condition: Node
    then: "list[Statement]"
    otherwise: "list[Statement]"


@dataclass(slots=True)
class For:
    place: Place
    name: str
    items: Node
    body: "list[Statement]"


Statement = Call | Assign | If | For


@dataclass(slots=True)
class On:
    place: Place
    events: list[Node]
    condition: Node | None
    body: list[Statement]


@dataclass(slots=True)
class Attribute:
    """`keyword values { body } as alias;`. A whole definition is one too, with its kind as the keyword."""

    place: Place
    pack: str
    keyword: str
    values: list[Node]
    body: "list[Attribute | On] | None"
    alias: Name | None
    damaged: bool = False  # a statement with a syntax error has been cut out of it
    is_patch: bool = False


def dotted(node: Node) -> str | None:
    """The text of a bare name, or of names joined by dots."""
    parts: list[str] = []
    while isinstance(node, Member) and node.owner and not node.arguments:
        parts.append(node.name)
        node = node.owner
    return ".".join([node.text, *reversed(parts)]) if isinstance(node, Name) else None
