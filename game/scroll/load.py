"""From text to a library: parse, build, link, check."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from game.problems import ContentError, Place, Problem, suggest
from game.scroll.builder import Builder
from game.scroll.declare import Block, Definition, Dialect, Source
from game.scroll.library import Library, Unbuilt
from game.scroll.names import Names
from game.scroll.parser import parse
from game.scroll.schema import schema_of
from game.scroll.spelling import fold
from game.scroll.syntax import Attribute


def load(sources: Iterable[Source], dialects: Sequence[Dialect]) -> Library:
    """Raises a ContentError that holds every problem found."""
    problems: list[Problem] = []
    names = Names()
    definitions = [definition for source in sources for definition in parse(source, problems, names.damaged)]
    built = list(_build(definitions, dialects, names, problems))
    for builder in built:
        _link(builder, names)
    blocks = [block for builder in built for block in builder.blocks]
    library = Library(blocks, names, [text for builder in built for text in builder.texts])
    problems.extend(_repeated_ids(blocks))
    for builder in built:
        problems.extend(builder.problems or _check(builder.blocks, library))
    if problems:
        raise ContentError(*sorted(set(problems)))
    return library


def _build(
    definitions: list[Attribute], dialects: Sequence[Dialect], names: Names, problems: list[Problem]
) -> Iterator[Builder]:
    kinds = {fold(kind.keyword): (kind, dialect) for dialect in dialects for kind in dialect.kinds}
    for definition in definitions:
        if found := kinds.get(fold(definition.keyword)):
            yield Builder(definition, *found, names)
        else:
            names.damaged.add(definition.alias.text.casefold() if definition.alias else "")
            fix = suggest(definition.keyword, [kind.keyword for kind, _ in kinds.values()])
            problems.append(Problem(definition.place, f"there is no kind `{definition.keyword}`", fix))


def _link(builder: Builder, names: Names) -> None:
    for wanted in builder.wanted:
        try:
            found = names.resolve(wanted.kinds, wanted.typed, wanted.place, builder.pack, builder.home)
            wanted.handle.ref, wanted.handle.kind = found.ref, found.kind
        except ContentError as error:
            if wanted.typed.rpartition(":")[2].casefold() not in names.damaged:
                builder.problems.extend(error.problems)


def _check(blocks: list[Block], library: Library) -> Iterator[Problem]:
    for block in blocks:
        for slot in schema_of(type(block)).slots:
            if slot.attr.unique and len(set(items := getattr(block, slot.field))) < len(items):
                yield block.problem(slot.field, f"`{slot.word}` lists the same thing twice", "keep one of them")
        with suppress(Unbuilt):  # what it refers to is broken, and has been reported
            yield from block.check(library)


def _repeated_ids(blocks: list[Block]) -> Iterator[Problem]:
    seen: dict[tuple[type, str, int], Place] = {}
    for block in blocks:
        if isinstance(block, Definition) and block.id is not None:
            first = seen.setdefault((type(block), block.ref.partition(":")[0], block.id), block.place)
            if first is not block.place:
                yield block.problem("id", f"id {block.id} is already used, at {first}", "change it or leave it out")
