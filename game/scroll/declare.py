"""What the game declares its kinds, actions and queries with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar

from game.problems import Place, Problem
from game.scroll.spelling import spell
from game.scroll.syntax import Lines as Lines

if TYPE_CHECKING:
    from game.scroll.library import Library

TRANSLATED = "translated"
Text = Annotated[str, TRANSLATED]  # words that a player reads, listed in `Library.texts`
Value = bool | int | float | str  # whose type is known only in play, such as a story variable
NOWHERE = Place("")


@dataclass(frozen=True)
class Source:
    pack: str
    label: str
    text: str


@dataclass(frozen=True)
class Attr:
    """What a field's type cannot say: `Annotated[int, Attr("Hit points.", least=1)]`."""

    doc: str = ""
    _: KW_ONLY
    name: str = ""  # in Scroll, where it differs from the field's
    least: float | None = None  # these two bound every number in the value
    most: float | None = None
    positional: bool = False  # written before the block's braces
    unique: bool = False  # no item of the list may come twice
    excludes: tuple[str, ...] = ()  # fields that may not be given with this one


class _Keyworded:
    """Called by its class name in camel case, or by `class Open(Action, name="open")`."""

    keyword: ClassVar[str]

    def __init_subclass__(cls, name: str = "") -> None:
        if "keyword" not in vars(cls):
            cls.keyword = name or spell(cls.__name__)


class Action(_Keyworded):
    """The base of a frozen dataclass whose fields are the arguments of `:name(…)`."""


@dataclass(frozen=True, kw_only=True)
class Block(_Keyworded):
    """The base of a frozen, keyword-only dataclass whose fields are the attributes between braces."""

    ref: str = ""  # `pack:Name`, or `pack:Outer.Name` for a nested block
    name: str = ""
    place: Place = field(default=NOWHERE, compare=False, repr=False)
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)  # of the fields given

    def check(self, library: "Library") -> Iterable[Problem]:
        """What else is wrong with this block. Asked once everything is linked."""
        return ()

    def problem(self, field: str, what: str, fix: str = "") -> Problem:
        return Problem(self.places.get(field, self.place), what, fix)


@dataclass(frozen=True, kw_only=True)
class Definition(Block):
    """A kind that can follow `define`."""

    id: Annotated[int | None, Attr("A number of your own, used once for each kind in a pack.")] = None


B_co = TypeVar("B_co", bound=Block, covariant=True)


@dataclass(slots=True, unsafe_hash=True)
class Handle(Generic[B_co]):
    """Names a block: `library[handle]` gives it. The linker fills it in, and then it never changes."""

    ref: str
    kind: type[B_co]


@dataclass(frozen=True)
class Dialect:
    """Some kinds, with the actions that their handlers may call and the class that `$` stands for."""

    kinds: Sequence[type[Definition]]
    actions: Sequence[type[Action]] = ()
    queries: type | None = None


F = TypeVar("F", bound=Callable[..., Any])


def query(method: F) -> F:
    """Lets Scroll call a typed method. Nothing else of an object can be reached."""
    vars(method)["is_query"] = True
    return method
