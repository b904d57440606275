"""The shape of an exported state. Players keep these, so a field is never renamed and a new one has a default."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.ink.runtime.wording import Part

VERSION = 1

Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**53)]


class Saved(Struct, omit_defaults=True, tag_field="kind"):
    pass


class SavedList(Saved, tag="list"):
    items: list[str] = []
    origins: list[str] = []


class SavedTarget(Saved, tag="target"):
    name: str


class SavedReference(Saved, tag="ref"):
    name: str
    depth: int | None = None


class SavedDecimal(Saved, tag="decimal"):
    """As text, because JSON has no infinity and some of its writers turn 2.0 into 2."""

    text: str


SavedValue: TypeAlias = bool | int | str | SavedList | SavedTarget | SavedReference | SavedDecimal | None


class Position(Struct, omit_defaults=True):
    """The `number`th step of its kind at an anchor, and the temporaries there. `unset` ones were jumped over."""

    anchor: str
    step: str
    number: Count = 0
    temporaries: dict[str, SavedValue] = {}
    unset: list[str] = []


class SavedThread(Struct, omit_defaults=True):
    at: Position
    stack: list[Position] = []


class SavedChoice(SavedThread, kw_only=True):
    """`siblings` changes when the choices written beside this one do."""

    siblings: str = ""
    text: str = ""
    parts: list[Part | str] = []
    tags: list[str] = []


class SavedFlow(Struct, omit_defaults=True):
    running: SavedThread | None = None
    threads: list[SavedThread] = []
    choices: list[SavedChoice] = []
    spoken: bool = False
    worded: SavedChoice | None = None


class SavedState(Struct):
    """`visits` holds a count, and then the turn of the last visit if there is one to tell."""

    version: int
    variables: dict[str, SavedValue] = {}
    visits: dict[str, list[Count]] = {}
    turn: Count = 0
    seed: int = 0
    last_random: Count = 0
    flow: str = ""
    flows: dict[str, SavedFlow] = {}
