"""From text to a library: parse, patch, build, link, check."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from game.collector import collector_paused
from game.problems import ContentError, Place, Problem, suggest
from game.scroll.builder import Builder
from game.scroll.declare import Block, Definition, Dialect, Source
from game.scroll.evaluator import MOST_PROBLEMS
from game.scroll.library import Library, Unbuilt
from game.scroll.names import Names
from game.scroll.parser import Parsed, parse_file
from game.scroll.patches import Change, Patcher, fresh_copy
from game.scroll.schema import schema_of
from game.scroll.spelling import fold
from game.scroll.syntax import Attribute

_latest: dict[str, tuple[Source, Parsed] | None] = {}  # by file


@collector_paused()
def load(sources: Iterable[Source], dialects: Sequence[Dialect]) -> Library:
    """Raises a ContentError that holds every problem found."""
    problems: list[Problem] = []
    names = Names()
    parsed: list[Attribute] = []
    for source in sources:
        if len(problems) <= MOST_PROBLEMS:
            found, mistakes, damaged = _parsed(source)
            parsed += found
            problems += mistakes
            names.damaged |= damaged
    definitions, patches = [each for each in parsed if not each.is_patch], [each for each in parsed if each.is_patch]
    changes: list[Change] = []
    if patches:
        definitions, patches = list(map(fresh_copy, definitions)), list(map(fresh_copy, patches))
        patcher = Patcher(definitions, dialects, problems)
        for patch in patches:
            patcher.apply(patch, names.damaged)
        changes = patcher.changes
    patching = {patch.place.file: patch.pack for patch in patches}
    built = list(_build(definitions, dialects, names, problems))
    blocks: list[Block] = []
    broken: set[type] = set()
    for builder in built:
        if _link(builder, names, patching, problems) and not builder.problems and not builder.damaged:
            blocks.extend(builder.blocks)
        else:
            broken.update(base for kind in builder.kinds for base in kind.__mro__)
    library = Library(blocks, names, [text for builder in built for text in builder.texts], broken, changes)
    problems.extend(_repeated_ids(blocks))
    problems.extend(_check(blocks, library))
    if problems:
        raise _report(problems)
    return library


def _parsed(source: Source) -> Parsed:
    """Kept from the second reading on, so that reloads parse only what was saved, and plain play keeps nothing."""
    if source.label not in _latest:
        _latest[source.label] = None
        return parse_file(source)
    kept = _latest[source.label]
    if kept is None or kept[0] != source:
        kept = _latest[source.label] = source, parse_file(source)
    return kept[1]


def _report(problems: list[Problem]) -> ContentError:
    found = sorted(set(problems))
    if len(problems) > MOST_PROBLEMS:
        last = found[:MOST_PROBLEMS][-1].place
        found[MOST_PROBLEMS:] = [Problem(last, f"there are more than {MOST_PROBLEMS} problems", "fix these first")]
    return ContentError(*found)


def _build(
    definitions: list[Attribute], dialects: Sequence[Dialect], names: Names, problems: list[Problem]
) -> Iterator[Builder]:
    kinds = {fold(kind.keyword): (kind, dialect) for dialect in dialects for kind in dialect.kinds}
    for definition in definitions:
        if len(problems) > MOST_PROBLEMS:
            raise _report(problems)
        if found := kinds.get(fold(definition.keyword)):
            builder = Builder(definition, *found, names)
            problems.extend(builder.problems)
            yield builder
        else:
            names.damaged.add(definition.alias.text.casefold() if definition.alias else "")
            fix = suggest(definition.keyword, [kind.keyword for kind, _ in kinds.values()])
            problems.append(Problem(definition.place, f"there is no kind `{definition.keyword}`", fix))


def _link(builder: Builder, names: Names, patching: dict[str, str], problems: list[Problem]) -> bool:
    """Tells whether every handle was filled in. A name in a patch is looked for in the pack of the patch's file."""
    for wanted in builder.wanted:
        if len(problems) > MOST_PROBLEMS:
            raise _report(problems)
        if not names.knows(wanted.typed) and wanted.typed.rpartition(":")[2].casefold() in names.damaged:
            continue
        try:
            if not (found := wanted.above) or names.knows(wanted.typed):
                pack = patching.get(wanted.place.file, builder.pack)
                found = names.resolve(wanted.kinds, wanted.typed, wanted.place, pack, builder.home)
            wanted.handle.ref, wanted.handle.kind = found.ref, found.kind
        except ContentError as error:
            if wanted.typed.casefold() not in names.damaged:
                problems.extend(error.problems)
    return all(wanted.handle.ref for wanted in builder.wanted)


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
