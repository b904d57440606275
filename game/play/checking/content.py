"""Runs every check on content, going as far as the mistakes in it allow."""

from collections.abc import Callable, Iterator

from game.packs import Packs
from game.play.checking import Finding
from game.play.checking.exits import shut_in
from game.play.checking.names import Mentions
from game.play.checking.stories import dead_ends
from game.play.checking.wards import unsolved
from game.problems import ContentError, Place
from game.rules.content import Content, compile_ink
from game.rules.dungeon.floor import Floor
from game.rules.ward.level import Ward
from game.scroll import Block


def check_content(packs: Packs, is_checked: Callable[[Place], bool]) -> tuple[Content | None, list[Finding]]:
    """`is_checked` tells whether a place is in the pack under test. Gives the content too, if its Scroll loads."""
    findings: list[Finding] = []
    try:
        content = Content(packs)
    except ContentError as error:
        content, findings = None, list(map(Finding, error.problems))
    try:
        program = content.program if content else compile_ink(packs)
    except ContentError as error:
        program, findings = None, findings + list(map(Finding, error.problems))
    starts: dict[str, Place] = {}
    if content:
        mentions = Mentions(content, program)
        findings += [finding for finding in mentions.findings if is_checked(finding.problem.place)]
        findings += _play(content, mentions, is_checked)
        starts = mentions.knots
    if program:
        findings += [Finding(problem, warning=True) for problem in program.warnings if is_checked(problem.place)]
        findings += dead_ends(program, starts, is_checked)
    if content and program:
        try:
            content.verify()
        except ContentError as error:
            findings += map(Finding, error.problems)
    return content, findings


def _play(content: Content, mentions: Mentions, is_checked: Callable[[Place], bool]) -> Iterator[Finding]:
    def is_touched(*blocks: Block) -> bool:
        return any(is_checked(place) for block in blocks for place in (block.place, *block.places.values()))

    for floor in content.library.all(Floor):
        if is_touched(floor, *floor.things):
            yield from shut_in(floor, mentions.tags)
    for ward in content.library.all(Ward):
        if is_touched(ward, *ward.pieces):
            yield from unsolved(ward)
