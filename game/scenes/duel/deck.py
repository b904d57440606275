"""The deck screen: stars buy cards, and the player picks the deck and the ally."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.rules.base import Command
from game.rules.duel.auras import Skill
from game.rules.duel.commands import BuyCard, ChooseAlly, ToggleCard
from game.rules.duel.deck import LARGEST_DECK, SMALLEST_DECK
from game.rules.duel.events import DeckChanged
from game.rules.duel.kinds import Card, Character
from game.rules.phrase import Phrase, say
from game.scenes.duel import card as cards
from game.scenes.duel import marks
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.pager import Pager
from game.ui.palette import CINNABAR, INK, JADE, SHELL, SLATE

if TYPE_CHECKING:
    from game.scenes.app import App

SHELF = Rect(48, 96, 896, 516)
COLUMNS, ROWS, SMALL = 8, 3, 0.46
LARGE_TEXT_COLUMNS = 5  # the rest of the shelf goes to the close-up
ALLIES = Rect(140, 618, 590, 44)
ALLY_PLACES = 3
PAGES = Rect(780, 618, 200, 44)
CLOSE_UP = Rect(972, 100, 262, 370)
ADVICE = Rect(972, 482, 262, 130)


class DeckScene(Scene):
    def __init__(self, scope: SceneScope, app: "App", unasked: bool = False) -> None:
        """If a story has opened it, the focus is on Done, so that one press too many changes no card."""
        self._app, self._focus, self._deck = app, scope.focus, app.game.world.duels.deck
        self.root = sheet = scope.canvas()
        widgets.veil(sheet)
        sheet.frame("models/ui/panel", SAFE.inset(6, 4), 60)
        self._canvas, self._close_up = sheet.child(), sheet.child()
        # In one order for as long as the screen is open, so that a card does not jump away when it is bought.
        self._cards = self._deck.owned + sorted(self._deck.for_sale, key=lambda card: card.price or 0)
        chosen = self._deck.allies.index(self._deck.ally) if self._deck.ally else 0
        self._first_ally = chosen - chosen % ALLY_PLACES
        self._columns = COLUMNS if app.kit.text_scale == 1 else LARGE_TEXT_COLUMNS
        self._shelf = Rect(SHELF.x, SHELF.y, SHELF.width * self._columns / COLUMNS, SHELF.height)
        self._pager = Pager(sheet, len(self._cards), self._columns * ROWS, PAGES, self._draw_page)
        scope.listen(DeckChanged, lambda _: self._draw())
        scope.on(Action.BACK, self._close)
        scope.on(Action.NEXT, partial(self._pager.turn, 1))
        scope.on(Action.PREVIOUS, partial(self._pager.turn, -1))
        self._draw()
        if unasked:
            self._focus.move_to(self._done)

    def _close(self) -> None:
        self._app.close(SceneId.DECK)

    def _send(self, command: Command, sound: str) -> None:
        if self._app.send(command):
            self._app.kit.sound(sound)

    def _draw(self) -> None:
        canvas, deck, focus = self._canvas, self._deck, self._focus
        was = focus.centre_of(focus.current) if focus.current else None
        canvas.clear()
        canvas.label(say("Deck"), Rect(56, 36, 150, 48), Style(34, INK, middle=True))
        count = say(
            "{count} chosen, of {least} to {most}", count=len(deck.chosen), least=SMALLEST_DECK, most=LARGEST_DECK
        )
        canvas.label(count, Rect(210, 44, 300, 36), Style(20, SLATE, middle=True))
        if self._app.game.world.duels.table:
            note = say("Changes count from your next attempt.")
            canvas.label(note, Rect(520, 44, 420, 36), Style(17, CINNABAR, Align.RIGHT, middle=True))
        canvas.stamp("models/ui/star", CLOSE_UP.x + 30, 60, 0.6)
        stars = say("{count} to spend", count=deck.stars)
        canvas.label(stars, Rect(CLOSE_UP.x + 58, 40, 196, 40), Style(24, INK, middle=True))
        self._pager.turn(0)
        self._draw_allies()
        self._done = widgets.button(canvas, Rect(1010, ALLIES.y, 180, ALLIES.height), say("Done"), self._close)
        if was:
            focus.move_to(min(focus.controls, key=lambda control: math.dist(was, focus.centre_of(control))))

    def _draw_page(self, canvas: Canvas, numbers: range) -> None:
        chosen, owned = ({card.ref for card in some} for some in (self._deck.chosen, self._deck.owned))
        for number, box in zip(numbers, self._shelf.grid(self._columns, ROWS), strict=False):
            self._shelve(canvas, self._cards[number], box, chosen, owned)

    def _shelve(self, canvas: Canvas, card: Card, box: Rect, chosen: set[str], owned: set[str]) -> None:
        x, y = box.centre[0], box.y + cards.HEIGHT * SMALL / 2 + 6
        light = canvas.child()
        cards.halo(light, x, y, SMALL * 1.04)
        light.node.hide()
        face = cards.draw_card(canvas, self._app.content.library, card, x, y, SMALL, self._paint)
        foot, press = y + 46, partial(self._send, ToggleCard(card.ref), "card")
        if card.ref in chosen:
            marks.icon(canvas, "chosen", x, foot, 34)
            advice = say("In your deck. Press to take it out.")
        elif card.ref in owned:
            canvas.stamp("models/ui/ring", x, foot, 0.3, SLATE)
            advice = say("Yours. Press to put it in your deck.")
        else:
            face.node.set_color_scale(0.82, 0.8, 0.8, 1)
            canvas.stamp("models/ui/star", x - 13, foot, 0.44)
            canvas.label(str(card.price), Rect(x + 6, foot - 14, 40, 26), Style(24, INK, middle=True))
            press = partial(self._send, BuyCard(card.ref), "star")
            advice = say("Stars to buy it: {price}. Wards earn them.", price=card.price or 0)

        def show_focus(focused: bool) -> None:
            widgets.set_visible(light.node, focused)
            if focused:
                self._close_up.clear()
                self._show_card(card, advice)

        canvas.control(box, Phrase(card.label), press, show_focus)

    def _paint(self, face: Canvas, id: str, box: Rect) -> None:
        """A page of pictures that have yet to be read would stall the frame."""
        pictures, place = self._app.pictures, face.child()
        if pictures.has(id):
            place.picture(id, box)
        else:
            side = math.ceil(box.width * face.kit.scale)
            place.scope.defer(pictures.request(id, lambda texture: place.picture(texture or id, box), side))

    def _show_card(self, card: Card, advice: Phrase) -> None:
        """Larger text would not fit on the card's face, so it is written out instead."""
        canvas = self._close_up
        if self._columns == COLUMNS:
            cards.draw_card(canvas, self._app.content.library, card, *CLOSE_UP.centre, 1.14)
            canvas.label(advice, ADVICE, Style(20, INK, Align.CENTRE))
            return
        x, y, width = self._beside_shelf
        marks.cost(canvas, card.cost, x + 30, y + 36, 60)
        marks.element_icon(canvas, card.element, x + width - 30, y + 36, 52)
        canvas.label(Phrase(card.label), Rect(x + 70, y, width - 130, 72), Style(26, CINNABAR, middle=True))
        canvas.label(Phrase(card.text), Rect(x, y + 84, width, 290), Style(22))
        canvas.label(advice, Rect(x, y + 390, width, 110), Style(20, SLATE))

    @property
    def _beside_shelf(self) -> tuple[float, float, float]:
        """The left, top and width of the close-up."""
        return self._shelf.right + 28, CLOSE_UP.y, CLOSE_UP.right - self._shelf.right - 28

    def _draw_allies(self) -> None:
        canvas, allies = self._canvas, self._deck.allies
        canvas.label(say("Ally"), Rect(56, ALLIES.y, 68, ALLIES.height), Style(24, INK, middle=True))
        boxes = list(ALLIES.grid(ALLY_PLACES + (len(allies) > ALLY_PLACES), 1, 24))
        if len(allies) > ALLY_PLACES:
            widgets.button(canvas, boxes.pop(), say("More allies"), self._show_more_allies)
        for ally, box in zip(allies[self._first_ally :], boxes, strict=False):
            press = partial(self._send, ChooseAlly(ally.ref), "swap")
            control = widgets.button(canvas, box, Phrase(ally.label), press)
            control.show_focus = partial(self._show_ally, ally, control.show_focus)
            if ally is self._deck.ally:
                marks.icon(canvas, "chosen", box.x + 8, box.y + 6, 32)

    def _show_more_allies(self) -> None:
        following = self._first_ally + ALLY_PLACES
        self._first_ally = following if following < len(self._deck.allies) else 0
        self._draw()

    def _show_ally(self, ally: Character, light: Callable[[bool], object], focused: bool) -> None:
        light(focused)
        if focused:
            self._close_up.clear()
            _introduce(self._close_up, ally, self._app.game.world.duels.catalog.skills(ally), *self._beside_shelf)


def _introduce(canvas: Canvas, ally: Character, skills: list[Skill], x: float, y: float, width: float) -> None:
    widgets.plate(canvas, Rect(x, y, width, 56))
    marks.element_icon(canvas, ally.element, x + 32, y + 28, 38)
    canvas.label(Phrase(ally.label), Rect(x + 58, y + 8, width - 70, 40), Style(26, SHELL, middle=True))
    canvas.label(say("Health {amount}", amount=ally.health), Rect(x, y + 66, width, 30), Style(21, JADE))
    canvas.label(Phrase(ally.text), Rect(x, y + 100, width, 90), Style(19, SLATE))
    for skill, box in zip(skills, Rect(x, y + 200, width, 300).grid(1, max(2, len(skills))), strict=False):
        marks.cost(canvas, skill.cost, x + 16, box.y + 16, 34)
        marks.element_icon(canvas, skill.element, x + 52, box.y + 16, 32)
        canvas.label(Phrase(skill.label), Rect(x + 76, box.y, width - 76, 32), Style(21, INK, middle=True))
        canvas.label(Phrase(skill.text), Rect(x, box.y + 38, width, box.height - 44), Style(19, INK))
