"""How a state path is declared. The paths are promises to scripts, whatever becomes of State's own fields."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any

from game.packs import Kind
from game.rules.content import Content
from game.scroll import Block

if TYPE_CHECKING:
    from game.qa.player import Player

NAME = "NAME"
LIST = "[]"

Names = Callable[[Content], Iterable[str]]


@dataclass(frozen=True)
class Fact:
    """A path that ends in `[]` is a list. One with `NAME` in it reads as a dict, and `names` are all it could hold."""

    path: str
    meaning: str
    read: Callable[["Player"], Any]  # raises Failed while there is no such thing
    names: Names | None = None
    values: Sequence[str] | Names | None = None  # all that it, or each item, can be, other than empty
    bulky: bool = False  # left out of reports

    @property
    def words(self) -> list[str]:
        return self.path.removesuffix(LIST).split(".")


def name_of(block: Block | None) -> str:
    """A path gives a definition by the name that content gave it."""
    return block.name if block else ""


def names_of(*kinds: type[Block]) -> Names:
    return lambda content: [block.name for kind in kinds for block in content.library.all(kind)]


def files_in(kind: Kind, folder: str) -> Names:
    return lambda content: content.packs.names(kind, folder)


def words_of(kind: type[Enum]) -> list[str]:
    return [member.value for member in kind]
