"""How a state path is declared. The paths are promises to scripts, whatever becomes of State's own fields."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.rules.content import Content
from game.scroll import Block

if TYPE_CHECKING:
    from game.qa.player import Player

NAME = "NAME"
LIST = "[]"


@dataclass(frozen=True)
class Fact:
    """A path that ends in `[]` is a list. One with `NAME` in it reads as a dict, and `names` are all it could hold."""

    path: str
    meaning: str
    read: Callable[["Player"], Any]  # raises Failed while there is no such thing
    names: Callable[[Content], Iterable[str]] | None = None
    bulky: bool = False  # left out of reports

    @property
    def words(self) -> list[str]:
        return self.path.removesuffix(LIST).split(".")


def name_of(block: Block | None) -> str:
    """A path gives a definition by the name that content gave it."""
    return block.name if block else ""


def names_of(*kinds: type[Block]) -> Callable[[Content], Iterable[str]]:
    return lambda content: [block.name for kind in kinds for block in content.library.all(kind)]
