"""What the player plays with, along the foot of the screen: skills, swapping, the hand, ink and the round's end."""

from collections.abc import Callable
from functools import partial

from game.rules.duel.auras import Trigger
from game.rules.duel.kinds import Card, Lesson
from game.rules.duel.moves import SWAP_COST, EndRound, Move, PlayCard, SwapFighter, UseSkill
from game.rules.duel.state import PLAYER
from game.rules.duel.table import Table
from game.rules.phrase import Phrase, say
from game.scenes.duel import card as cards
from game.scenes.duel import marks
from game.scenes.duel.readouts import Subject, about_card
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.focus import Control
from game.ui.geometry import Point, Rect
from game.ui.label import Align, Style
from game.ui.palette import AMBER, CINNABAR, INK, MIST, SHELL, WHITE, Colour, thinned

Offer = Callable[[Canvas, Rect, Subject, Callable[[bool], object]], Control]

SKILLS = Rect(30, 506, 200, 202)
HAND = Rect(254, 512, 812, 200)
INKWELL = Rect(1084, 580, 180, 70)
END = Rect(1088, 660, 168, 46)
END_KEY, END_WORDS = Rect(1096, 669, 28, 28), Rect(1130, 663, 118, 40)
RESTING, RAISED = 0.62, 0.76
OVERLAP = 1.02  # cards in a full hand shrink until they cover no more of each other than this
TAUGHT_BY: dict[Trigger, Move] = {Trigger.END_PHASE: EndRound(), Trigger.SWAP: SwapFighter()}


class Tray:
    def __init__(self, canvas: Canvas, moving: Canvas, offer: Offer) -> None:
        """The lesson's arrow, which never rests, goes on `moving`."""
        self._canvas, self._moving, self._offer = canvas, moving, offer
        self._moves, self._ink, self._raised = canvas.child(), canvas.child(), canvas.child()
        self._pointer = moving.stamp("models/ui/arrow", 0, 0, 1.3, AMBER)
        self._pointer.set_h(90)
        self._pointed: Point = (0, 0)
        self.controls: dict[Move, Control] = {}
        self.taught: Control | None = None

    def deal(self, table: Table, lesson: Lesson | None, end_key: str) -> None:
        self._moves.clear()
        self._raised.clear()
        self.controls = {}
        self._hand(table)
        self._skills(table)
        text = say("The guardians move. Then your ink is refilled and you draw.")
        canvas = self._slip(table, END, Subject(say("End round"), (text,), EndRound()), END_WORDS)
        canvas.frame("models/ui/key", END_KEY, 10)
        canvas.label(end_key, END_KEY.inset(3, 3), Style(15, INK, Align.CENTRE, middle=True))
        self.show_ink(table, table)
        self._point(table, lesson)

    def show_ink(self, table: Table, foreseen: Table) -> None:
        canvas, now = self._ink, table.bout.ink
        then = foreseen.bout.ink if foreseen.bout.round == table.bout.round else now
        canvas.clear()
        widgets.plate(canvas, INKWELL, 0.94)
        words = say("Ink {amount}", amount=now if now == then else f"{now} → {then}")
        canvas.label(words, Rect(INKWELL.x, INKWELL.y + 4, INKWELL.width, 26), Style(20, SHELL, Align.CENTRE, True))
        drops = max(now, then, table.definition.ink)
        step = min(32, (INKWELL.width - 30) / drops)
        for drop in range(drops):
            tint = WHITE if drop < min(now, then) else AMBER if drop < max(now, then) else thinned(MIST, 0.5)
            x = INKWELL.centre[0] + (drop - (drops - 1) / 2) * step
            marks.icon(canvas, "drop" if drop < then else "drop_empty", x, INKWELL.y + 47, 32, tint)

    def tint(self, colour: Colour) -> None:
        for canvas in (self._canvas, self._moving):
            canvas.node.set_color_scale(colour)

    def bob(self, height: float) -> None:
        x, y = self._pointed
        lifted = self.taught and self.taught is self._canvas.focus.current and HAND.contains(x, y + 30)
        self._pointer.set_pos(x, y - height - (cards.HEIGHT * (RAISED - RESTING) if lifted else 0), 0)

    def _point(self, table: Table, lesson: Lesson | None) -> None:
        """At what the lesson asks for, or at the round's end when that needs more ink than is left."""
        move = TAUGHT_BY.get(lesson.until) if lesson else None
        if lesson and lesson.about:
            about = table.catalog.library[lesson.about]
            move = PlayCard(about.ref) if isinstance(about, Card) else UseSkill(about.ref)
        if move in self.controls and move and move.refusal(table):
            move = EndRound()
        self.taught = self.controls.get(move) if move else None
        widgets.set_visible(self._pointer, bool(self.taught))
        if self.taught:
            box = self.taught.box
            beside = SKILLS.contains(*box.centre) or move == EndRound()
            self._pointer.set_h(90 if not beside else 180 if box.x < HAND.x else 0)
            edge = box.right + 18 if box.x < HAND.x else box.x - 20
            self._pointed = (edge, box.centre[1] + 4) if beside else (box.centre[0], box.y - 16)

    def _hand(self, table: Table) -> None:
        hand = table.bout.hand
        scale = min(RESTING, OVERLAP * HAND.width / max(1, len(hand)) / cards.WIDTH)
        width, y = cards.WIDTH * scale, HAND.bottom - 2 - cards.HEIGHT * scale / 2
        step = min(width + 10, (HAND.width - width) / max(1, len(hand) - 1))
        for index, ref in enumerate(hand):
            card, move = table.catalog.cards[ref], PlayCard(ref)
            x = HAND.centre[0] + (index - (len(hand) - 1) / 2) * step
            face = cards.draw_card(self._moves, table.catalog.library, card, x, y, scale)
            if move.refusal(table):
                face.node.set_color_scale(marks.DULL)
            box = Rect(x - width / 2, HAND.y, width if index == len(hand) - 1 else step, HAND.height)
            subject = about_card(table, card)
            self.controls[move] = self._offer(self._moves, box, subject, partial(self._raise, table, card, x))

    def _raise(self, table: Table, card: Card, x: float, focused: bool) -> None:
        self._raised.clear()
        if focused:
            y = HAND.bottom - cards.HEIGHT * RAISED / 2
            cards.halo(self._raised, x, y, RAISED)
            face = cards.draw_card(self._raised, table.catalog.library, card, x, y, RAISED)
            if PlayCard(card.ref).refusal(table):
                face.node.set_color_scale(0.75, 0.75, 0.8, 1)

    def _skills(self, table: Table) -> None:
        seat = table.front(PLAYER)
        skills, behind = table.skills(seat), table.standing(PLAYER)[1:]
        rows = len(skills) + len(behind)
        boxes = list(SKILLS.grid(1, max(4, rows), 8))[-rows:]
        for skill, box in zip(skills, boxes, strict=False):
            left, title = table.uses_left(seat, skill), Phrase(skill.label)
            subject = Subject(title, (Phrase(skill.text),), UseSkill(skill.ref))
            canvas = self._priced(table, box, subject, skill.cost)
            marks.element_icon(canvas, skill.element, box.right - 20, box.centre[1], 34)
            if left is not None:
                canvas.stamp("models/ui/dot", box.right + 2, box.bottom - 12, 1, INK)
                marks.figure(canvas, f"×{left}", box.right + 2, box.bottom - 13, 15)
        for other in behind:
            text = say(
                "Bring {who} to the front, to take the blows and use skills.", who=Phrase(table.cast[other].label)
            )
            canvas = self._priced(table, boxes[-1], Subject(say("Swap"), (text,), SwapFighter()), SWAP_COST)
            marks.icon(canvas, "swap", boxes[-1].right - 20, boxes[-1].centre[1], 34)

    def _priced(self, table: Table, box: Rect, subject: Subject, price: int) -> Canvas:
        canvas = self._slip(table, box, subject, Rect(box.x + 26, box.y + 3, box.width - 66, box.height - 6))
        marks.cost(canvas, price, box.x + 4, box.centre[1], 38)
        return canvas

    def _slip(self, table: Table, box: Rect, subject: Subject, room: Rect) -> Canvas:
        canvas = self._moves.child()
        resting = widgets.slip(canvas, box)
        lit = widgets.slip(canvas, box.inset(-3, -2), CINNABAR)
        label = canvas.label(subject.title, room, Style(20, INK, Align.CENTRE, middle=True))

        def show_focus(focused: bool) -> None:
            widgets.set_visible(lit, focused)
            widgets.set_visible(resting, not focused)
            label.set_colour(SHELL if focused else INK)

        show_focus(False)
        if subject.move:
            self.controls[subject.move] = self._offer(canvas, box, subject, show_focus)
            if subject.move.refusal(table):
                canvas.node.set_color_scale(marks.DULL)
        return canvas
