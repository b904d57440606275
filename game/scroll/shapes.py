"""Scroll's types, read from Python annotations."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from game.scroll.declare import TRANSLATED, Block, Handle, Lines, Value
from game.scroll.evaluator import Expression, Handler
from game.scroll.spelling import an, either, fold, spell


class Plain(Enum):
    WHOLE = "a whole number"
    NUMBER = "a number"
    FLAG = "true or false"
    WORD = "a name or quoted text"
    TEXT = "quoted text"
    LINES = "lines in triple quotes"
    ANY = "a number, flag or text"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class Choice:
    enum: type[Enum]
    members: dict[str, Enum] = field(compare=False)

    @property
    def words(self) -> list[str]:
        return [spell(member.name) for member in self.enum]

    def __str__(self) -> str:
        return either(f"`{word}`" for word in self.words)


@dataclass(frozen=True)
class Link:
    kinds: tuple[type[Block], ...]

    def __str__(self) -> str:
        return f"the name of {an(either(kind.keyword for kind in self.kinds))}"


@dataclass(frozen=True)
class Nested:
    kinds: tuple[type[Block], ...]

    def kind_called(self, keyword: str) -> type[Block]:
        return next((kind for kind in self.kinds if fold(kind.keyword) == fold(keyword)), self.kinds[0])

    def __str__(self) -> str:
        return "a block"


@dataclass(frozen=True)
class Row:
    items: "tuple[Shape, ...]"
    make: Callable[[Any], Any]

    def __str__(self) -> str:
        return f"({', '.join(map(str, self.items))})"


@dataclass(frozen=True)
class Many:
    item: "Shape"

    def __str__(self) -> str:
        return f"a list, each {self.item}"


@dataclass(frozen=True)
class Formula:
    result: "Shape"

    def __str__(self) -> str:
        return f"an expression giving {self.result}"


@dataclass(frozen=True)
class Handlers:
    events: Choice

    def __str__(self) -> str:
        return f"a handler of {self.events}"


@dataclass(frozen=True)
class Thing:
    """An object of the host's, of which only the queries can be seen."""

    cls: type

    def __str__(self) -> str:
        return an(spell(self.cls.__name__))


Shape = Plain | Choice | Link | Nested | Row | Many | Formula | Handlers | Thing

_PLAIN = {int: Plain.WHOLE, float: Plain.NUMBER, bool: Plain.FLAG, str: Plain.WORD, Lines: Plain.LINES}


def shape_of(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return Plain.TEXT if TRANSLATED in arguments else shape_of(arguments[0])
    if origin in (Union, UnionType):
        options = _options(hint)
        if len(options) == 1:
            return shape_of(options[0])
        return Plain.ANY if set(options) <= set(get_args(Value)) else Nested(options)
    if origin is Handle:
        return Link(_options(arguments[0]))
    if origin is Expression:
        return Formula(shape_of(arguments[0]))
    if origin is Handler:
        return Handlers(_choice(arguments[0]))
    if origin in (list, Sequence) or (origin is tuple and arguments[-1] is ...):
        return Many(shape_of(arguments[0]))
    if origin is tuple:
        return Row(tuple(map(shape_of, arguments)), tuple)
    if hint in _PLAIN:
        return _PLAIN[hint]
    if issubclass(hint, Enum):
        return _choice(hint)
    if issubclass(hint, tuple):
        return Row(tuple(map(shape_of, get_type_hints(hint, include_extras=True).values())), hint._make)
    return Nested((hint,)) if issubclass(hint, Block) else Thing(hint)


def width(shape: Shape) -> int:
    """How many values between commas it takes."""
    return len(shape.items) if isinstance(shape, Row) else 1


def _options(hint: Any) -> tuple[Any, ...]:
    return tuple(option for option in get_args(hint) or (hint,) if option is not NoneType)


def _choice(enum: type[Enum]) -> Choice:
    return Choice(enum, {fold(name): member for name, member in enum.__members__.items()})
