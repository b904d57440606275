"""The writing round the edge: the round, the log, advice, the false record, and what is pointed at."""

import math
from collections.abc import Sequence

from game.rules.duel.beats import BeatKind
from game.rules.duel.state import GUARDIANS
from game.rules.duel.table import Table
from game.rules.phrase import Phrase, say
from game.scenes.duel import marks
from game.scenes.duel.readouts import Subject
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import AMBER, CINNABAR, INK, JADE, MIST, PAPER, SHELL, Colour, thinned

HEADING = Rect(14, 10, 250, 62)
LOG = Rect(14, 112, 250, 0)
ADVICE = Rect(288, 12, 480, 58)
RECORD = Rect(790, 12, 470, 58)
ABOUT = Rect(284, 80, 390, 270)
# For larger text it takes the log's place, and then as much of the screen as the text needs.
LARGE_ABOUTS = Rect(14, 112, 660, 250), Rect(14, 112, 1252, 590)
SHORT_LOG, LONG_LOG = 96, 372  # heights
UNREMARKABLE = {BeatKind.USED, BeatKind.PLAYED, BeatKind.ACTED, BeatKind.ROUND, BeatKind.EXPIRED}

Part = tuple[Phrase | str, float, Colour]  # words, with their size and colour


def draw_heading(canvas: Canvas, table: Table) -> None:
    widgets.plate(canvas, HEADING, 0.9)
    title, rounds = HEADING.inset(16, 6).grid(1, 2)
    canvas.label(Phrase(table.definition.title), title, Style(21, SHELL, middle=True))
    words = say("Round {round} of {last}", round=table.bout.round, last=table.definition.rounds)
    canvas.label(words, rounds, Style(16, AMBER, middle=True))


def draw_advice(canvas: Canvas, words: Phrase) -> Subject:
    """Its slip cannot grow, so it can be pointed at, to be read at the player's own text size."""
    widgets.slip(canvas, ADVICE, AMBER)
    canvas.picture("models/ui/icon", Rect.around(ADVICE.x + 20, ADVICE.centre[1], 56, 56))
    room = Rect(ADVICE.x + 56, ADVICE.y + 5, ADVICE.width - 66, ADVICE.height - 10)
    canvas.label(words, room, Style(18, INK, middle=True))
    return Subject(say("Hint"), (words,))


def draw_record(canvas: Canvas, table: Table) -> Subject | None:
    """A record that still stands comes before one that has been refuted."""
    seats = sorted(table.standing(GUARDIANS), key=lambda seat: not table.fighters[seat].record_stands)
    for seat in seats:
        if record := table.record(seat):
            stands = table.fighters[seat].record_stands
            widgets.slip(canvas, RECORD)
            widgets.seal(canvas, RECORD.x + 26, RECORD.centre[1], 42, *(("偽", CINNABAR) if stands else ("真", JADE)))
            title = say("False record") if stands else say("Refuted")
            left, width = RECORD.x + 56, RECORD.width - (108 if stands else 66)
            canvas.label(
                title, Rect(left, RECORD.y + 3, width, 16), Style(14, CINNABAR if stands else JADE, middle=True)
            )
            words = Phrase(record.claim if stands else record.truth or record.claim)
            canvas.label(words, Rect(left, RECORD.y + 19, width, 36), Style(16, INK, middle=True))
            if not stands:
                return Subject(title, (Phrase(record.claim), Phrase(record.truth)))
            marks.icon(canvas, "shield", RECORD.right - 26, RECORD.centre[1], 48)
            marks.figure(canvas, str(record.shield), RECORD.right - 26, RECORD.centre[1] - 3, 21)
            rule = say("Its shield returns to {amount} each round, until evidence refutes it.", amount=record.shield)
            return Subject(title, (words, rule))
    return None


def draw_log(canvas: Canvas, lines: Sequence[Phrase], whole: bool) -> None:
    canvas.clear()
    paper, writing = canvas.child(), canvas.child()
    room, height = LONG_LOG if whole else SHORT_LOG, 0.0
    for line in reversed(lines):
        colour = AMBER if line.template == BeatKind.ROUND.value.template else PAPER
        label = writing.label(line, Rect(LOG.x + 14, 0, LOG.width - 22, math.inf), Style(14, colour))
        if height and height + label.height > room:
            label.node.hide()
            break
        height += label.height
        label.node.set_y(-round(height))
    writing.node.set_y(round(LOG.y + 7 + height))
    widgets.plate(paper, Rect(LOG.x, LOG.y, LOG.width, height + 18), 0.96 if whole else 0.75)


def draw_about(canvas: Canvas, subject: Subject, table: Table, foreseen: Table) -> float:
    """What it is, and then what it would do or why it cannot be done. Gives where the writing ends."""
    parts: list[Part] = [(subject.title, 20, SHELL)]
    parts += [(line, 16, PAPER) for line in subject.lines if line.template]
    if subject.move and (why := subject.move.refusal(table)):
        parts.append((why, 16, marks.DAMAGE))
    elif foreseen is not table:
        names = [fighter.label for fighter in table.cast]
        beats = (beat for beat in foreseen.beats if beat.amount or beat.what is not BeatKind.HIT)
        lines = [canvas.kit.words(beat.line(names)) for beat in beats if beat.what not in UNREMARKABLE]
        parts += [(" · ".join(lines), 15, AMBER)] if lines else []
    for box in (ABOUT,) if canvas.kit.text_scale == 1 else LARGE_ABOUTS:
        canvas.clear()
        bottom, fitted = _write_about(canvas, box, parts)
        if fitted:
            break
    return bottom


def _write_about(canvas: Canvas, box: Rect, parts: Sequence[Part]) -> tuple[float, bool]:
    """Gives where it ends, and whether it all fitted at the player's text size."""
    paper, y, width, fitted = canvas.child(), box.y + 9, 0.0, True
    for index, (words, size, colour) in enumerate(parts):
        room = max(size, (box.bottom - y) / (len(parts) - index))
        label = canvas.label(words, Rect(box.x + 18, y, box.width - 36, room), Style(size, colour))
        y, width = y + label.height + 1, max(width, label.width)
        fitted &= label.size == size * canvas.kit.text_scale
    widgets.plate(paper, Rect(box.x, box.y, max(ABOUT.width, width + 44), y - box.y + 12), 0.94)
    return y, fitted


def draw_cycle(canvas: Canvas, table: Table, x: float, y: float) -> Subject:
    """The elements in a ring, with an arrow from each to the mark that it overcomes."""
    reactions = table.catalog.reactions
    overcomes = dict(reactions.keys())
    ring = list(overcomes)[:1]
    while ring and (following := overcomes.get(ring[-1])) and following not in ring:
        ring.append(following)
    canvas.stamp("models/ui/dot", x, y, 5.2, thinned(INK, 0.8))
    for index, element in enumerate(ring):
        here, between = (math.tau * (index + half) / len(ring) for half in (0, 0.5))
        marks.element_icon(canvas, element, x + 46 * math.sin(here), y - 46 * math.cos(here), 34)
        if element in overcomes:
            arrow = canvas.stamp("models/ui/arrow", x + 44 * math.sin(between), y - 44 * math.cos(between), 0.45, PAPER)
            arrow.set_h(math.degrees(between))
    canvas.label(say("beats"), Rect.around(x, y, 54, 20), Style(14, MIST, Align.CENTRE, middle=True))
    lines = (say("{title}: {text}", title=Phrase(each.label), text=Phrase(each.text)) for each in reactions.values())
    return Subject(say("Reactions"), tuple(lines))
