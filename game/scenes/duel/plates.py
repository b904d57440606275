"""What stands with the fighters: health, shield, mark and statuses below, a guardian's next move above."""

from game.packs import Kind, Packs
from game.rules.duel.auras import Element, Summon
from game.rules.duel.beats import Beat, BeatKind
from game.rules.duel.state import PLAYER, AuraState
from game.rules.duel.table import Table
from game.rules.phrase import Phrase, say
from game.scenes.duel import marks
from game.scenes.duel.arena import FOOT_LINE, Arena
from game.scenes.duel.readouts import Intent, Vitals, intents
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.palette import AMBER, CINNABAR, INK, MIST, OCHRE, SHELL, SLATE, WHITE, rgb

PLATE = Rect(-86, FOOT_LINE + 8, 172, 54)
BAR = Rect(-62, PLATE.y + 27, 124, 21)
INTENT = Rect(-100, 82, 200, 44)
TALLY = 74, FOOT_LINE - 66
CHIP, SIDE_CHIP = 40, 54
OURS = rgb("#2f7d68")


def side_chip(side: int, index: int) -> Rect:
    """Summons and the statuses of a side stand at its edge of the screen."""
    across = 58 + index // 3 * (SIDE_CHIP + 16)
    return Rect.around(across if side == PLAYER else SAFE.right - across, 372 - index % 3 * 66, SIDE_CHIP, SIDE_CHIP)


class Plates:
    def __init__(self, canvas: Canvas, packs: Packs, arena: Arena, table: Table) -> None:
        self._packs, self._arena = packs, arena
        self._sides = canvas.child()
        self._seats = [canvas.child() for _ in table.fighters]
        self._vitals = [seat.child() for seat in self._seats]
        self._extras = [seat.child() for seat in self._seats]
        self._intents = [seat.child() for seat in self._seats]
        self.show(table, table)

    def update(self) -> None:
        for canvas, actor in zip(self._seats, self._arena.actors, strict=True):
            canvas.node.set_x(round(actor.x))
            canvas.node.set_alpha_scale(1 - actor.sunk)

    def show(self, table: Table, foreseen: Table) -> None:
        """Where a preview differs from the table, both are shown."""
        self._table = table.imagine()  # a copy, since the rules will have moved on when a preview is dropped
        self._shown = [Vitals.of(table, seat) for seat in range(len(table.fighters))]
        # The next round's moves would be news, and a preview of this round's end is not about them.
        coming = intents(foreseen if foreseen.bout.round == table.bout.round else table)
        for seat, canvas in enumerate(self._extras):
            self._draw_vitals(seat, Vitals.of(foreseen, seat))
            canvas.clear()
            auras = _merged(table.fighters[seat].auras, foreseen.fighters[seat].auras)
            step = min(CHIP + 3, PLATE.width / max(1, len(auras)))
            for index, pair in enumerate(auras):
                x = (index - (len(auras) - 1) / 2) * step
                self._chip(canvas, Rect.around(x, PLATE.bottom + CHIP / 2, CHIP, CHIP), *pair)
            self._intents[seat].clear()
            if seat in coming:
                _draw_intent(self._intents[seat], coming[seat])
            if foreseen is not table:
                self._tally(self._intents[seat], seat, foreseen)
        self._sides.clear()
        for side, (now, then) in enumerate(zip(table.bout.sides, foreseen.bout.sides, strict=True)):
            for index, pair in enumerate(_merged(now.auras, then.auras)):
                self._chip(self._sides, side_chip(side, index), *pair)

    def drop_preview(self) -> None:
        self.show(self._table, self._table)

    def play(self, beat: Beat) -> None:
        if beat.what is BeatKind.USED:
            self._intents[beat.who].clear()
        if (vitals := self._shown[beat.who].after(beat)) != self._shown[beat.who]:
            self._shown[beat.who] = vitals
            self._draw_vitals(beat.who, vitals)

    def _draw_vitals(self, seat: int, then: Vitals) -> None:
        canvas, now, cast = self._vitals[seat], self._shown[seat], self._table.cast[seat]
        canvas.clear()
        widgets.plate(canvas, PLATE, 0.94)
        canvas.label(Phrase(cast.label), Rect(-72, PLATE.y + 4, 144, 22), Style(16, SHELL, Align.CENTRE, middle=True))
        low, high = sorted((now.health, then.health))
        blood = OURS if self._table.fighters[seat].side == PLAYER else CINNABAR
        for health, colour in ((cast.health, SLATE), (high, OCHRE), (low, blood)):
            if share := min(1, health / cast.health):
                box = Rect(BAR.x, BAR.y, BAR.width * share, BAR.height)
                canvas.picture("models/ui/bar", box, colour, Rect(0, 0, share, 1))
        words = f"{now.health} / {cast.health}" if low == high else f"{now.health} → {then.health}"
        marks.figure(canvas, words, 0, BAR.centre[1] - 1, 18)
        if now.shield or then.shield:
            marks.icon(canvas, "shield", PLATE.x, BAR.y + 10, 46, WHITE if then.shield else marks.DULL)
            changes = now.shield != then.shield
            marks.figure(canvas, str(then.shield), PLATE.x, BAR.y + 7, 22, AMBER if changes else SHELL)
            if changes:
                canvas.stamp("models/ui/dot", PLATE.x - 4, BAR.y - 25, 1.2, INK)
                marks.figure(canvas, f"{then.shield - now.shield:+}", PLATE.x - 4, BAR.y - 26, 19, marks.SHIELDING)
        if now.mark not in (Element.PLAIN, then.mark):
            marks.element_icon(canvas, now.mark, PLATE.right - 2, BAR.y - 26, 28, marks.DULL)
            marks.icon(canvas, "struck", PLATE.right - 2, BAR.y - 26, 30)
        if then.mark is not Element.PLAIN:
            if then.mark is not now.mark:
                canvas.stamp("models/ui/ring", PLATE.right - 2, BAR.y + 8, 0.56, AMBER)
            marks.element_icon(canvas, then.mark, PLATE.right - 2, BAR.y + 8, 42)

    def _tally(self, canvas: Canvas, seat: int, foreseen: Table) -> None:
        """The sum of a preview, written over the fighter."""
        beats = [beat for beat in foreseen.beats if beat.who == seat]
        gain = foreseen.fighters[seat].health - self._table.fighters[seat].health
        if gain:
            canvas.stamp("models/ui/dot", *TALLY, 2.3, INK)
            marks.figure(canvas, f"{gain:+}", *TALLY, 34, marks.HEALING if gain > 0 else marks.DAMAGE)
        notes = {BeatKind.REACTED: None, BeatKind.DEFEATED: say("Falls"), BeatKind.REFUTED: say("Refuted")}
        words = [notes[beat.what] or Phrase(beat.title) for beat in beats if beat.what in notes]
        if not (gain or words) and any(beat.what is BeatKind.BLOCKED for beat in beats):
            words = [say("Blocked")]
        for row, word in enumerate(words[-2:]):
            box = Rect.around(0, FOOT_LINE - 12 - row * 32, 112, 26)
            widgets.swipe(canvas, box, CINNABAR)
            canvas.label(word, box, Style(19, SHELL, Align.CENTRE, middle=True))

    def _chip(self, canvas: Canvas, box: Rect, now: AuraState | None, state: AuraState | None) -> None:
        if not (either := state or now):
            return
        aura, (x, y), size = self._table.catalog.aura(either), box.centre, box.width
        own = f"auras/{aura.name}".lower()
        kind = "bane" if "bane" in aura.tags else either.kind.lower()
        name = own if self._packs.find(Kind.IMAGE, f"models/duel/{own}") else f"kinds/{kind}"
        if state and state != now:
            canvas.stamp("models/ui/ring", x, y, size / 74, AMBER)
        marks.icon(canvas, name, x, y, size, WHITE if state else marks.DULL)
        if not state:
            marks.icon(canvas, "struck", x, y, size)
            return
        if isinstance(aura, Summon) and aura.hint:
            marks.element_icon(canvas, aura.hint.element, box.x + 2, box.y + 6, 26)
            canvas.stamp("models/ui/dot", box.x + 2, box.y + 30, 0.85, INK)
            marks.figure(canvas, str(aura.hint.amount), box.x + 2, box.y + 29, 18, marks.DAMAGE)
        elif state.stacks > 1:
            marks.figure(canvas, f"×{state.stacks}", box.x + 6, box.y + 5, 16, AMBER)
        if left := state.shield or state.usage or state.duration:
            canvas.stamp("models/ui/dot", box.right - 5, box.bottom - 6, 0.72, SHELL)
            style = Style(15 / canvas.kit.text_scale, INK, Align.CENTRE, middle=True)
            canvas.label(str(left), Rect.around(box.right - 5, box.bottom - 7, 30, 20), style)


def _merged(now: list[AuraState], then: list[AuraState]) -> list[tuple[AuraState | None, AuraState | None]]:
    """Each aura as it is and as it would be."""
    before, after = ({(aura.kind, aura.ref): aura for aura in auras} for auras in (now, then))
    return [(before.get(key), after.get(key)) for key in before | after]


def _draw_intent(canvas: Canvas, intent: Intent) -> None:
    y = INTENT.centre[1]
    widgets.plate(canvas, INTENT, 0.94)
    marks.icon(canvas, "stunned" if intent.stunned else "attack" if intent.blows else "scheme", INTENT.x + 14, y, 50)
    amount = "+".join(map(str, intent.blows)) if len(intent.blows) < 3 else str(sum(intent.blows))
    left = INTENT.x + 42
    if amount:
        width = 16 * len(amount)
        marks.figure(canvas, amount, left + width / 2, y - 1, 28, marks.DAMAGE)
        left += width + 4
    right = INTENT.right - 8
    if intent.move.element is not Element.PLAIN:
        marks.element_icon(canvas, intent.move.element, right - 12, y, 32)
        right -= 30
    words = say("Cannot act") if intent.stunned else Phrase(intent.move.label)
    style = Style(18, MIST if intent.stunned else SHELL, Align.CENTRE, middle=True)
    canvas.label(words, Rect(left, INTENT.y + 5, right - left, INTENT.height - 10), style)
