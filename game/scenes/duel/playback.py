"""Plays what happened one beat at a time: each with its sound, its movement and a number or word that floats away."""

from collections import deque
from collections.abc import Callable

from game.rules.duel.auras import Element
from game.rules.duel.beats import Beat, BeatKind
from game.rules.phrase import Phrase, say
from game.scenes.duel import marks
from game.scenes.duel.arena import Arena
from game.scenes.scope import SceneScope
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.palette import AMBER, CINNABAR, INK, MIST, SHELL, Colour

# Each beat's sound, and the seconds before the next.
PACE: dict[BeatKind, tuple[str, float]] = {
    BeatKind.ROUND: ("page", 0.3),
    BeatKind.DREW: ("card", 0.1),
    BeatKind.INKED: ("ink_set", 0.15),
    BeatKind.USED: ("brush", 0.3),
    BeatKind.PLAYED: ("card", 0.16),
    BeatKind.ACTED: ("", 0.22),
    BeatKind.STUNNED: ("locked", 0.5),
    BeatKind.BLOCKED: ("shield", 0.12),
    BeatKind.HIT: ("hit", 0.32),
    BeatKind.REACTED: ("react", 0.3),
    BeatKind.HEALED: ("heal", 0.3),
    BeatKind.SHIELDED: ("shield", 0.2),
    BeatKind.GAINED: ("stamp", 0.2),
    BeatKind.SWAPPED: ("swap", 0.3),
    BeatKind.REFUTED: ("shatter", 0.9),
    BeatKind.IRRELEVANT: ("refuse", 0.5),
    BeatKind.DEFEATED: ("defeat", 0.8),
    BeatKind.WON: ("", 0.3),
    BeatKind.LOST: ("", 0.3),
}
SILENT = "", 0.0
LONGEST_WAIT = 2.8  # seconds; a longer run of beats is played faster
LONGEST_QUEUE = 40  # a script that gets further ahead than this skips the oldest beats
BODY_LINE = 285
FLOAT_SECONDS, BURST_SECONDS, BANNER_SECONDS = 1.2, 0.4, 1.1


class Playback:
    def __init__(self, scope: SceneScope, canvas: Canvas, arena: Arena, played: Callable[[Beat], object]) -> None:
        self._scope, self._canvas, self._arena, self._played = scope, canvas, arena, played
        self.waiting: deque[Beat] = deque()
        self._pause, self._speed = 0.0, 1.0
        self._afloat = [0] * len(arena.actors)

    @property
    def busy(self) -> bool:
        return bool(self.waiting) or self._pause > 0

    def add(self, beat: Beat) -> None:
        self.waiting.append(beat)
        if len(self.waiting) > LONGEST_QUEUE:
            self._played(self.waiting.popleft())
        self._speed = max(1, sum(PACE.get(each.what, SILENT)[1] for each in self.waiting) / LONGEST_WAIT)

    def skip(self) -> None:
        while self.waiting:
            self._played(self.waiting.popleft())
        self._pause = 0

    def update(self, dt: float) -> None:
        if self._pause > 0:
            self._pause -= dt * self._speed
        while self.waiting and self._pause <= 0:
            beat = self.waiting.popleft()
            sound, pause = PACE.get(beat.what, SILENT)
            self._pause += pause
            if sound and (beat.amount or beat.what is not BeatKind.HIT):
                self._canvas.kit.sound(sound)
            self._act(beat)
            self._played(beat)
        self._pause = max(0, self._pause)

    def _act(self, beat: Beat) -> None:
        seat, arena = beat.who, self._arena
        match beat.what:
            case BeatKind.ROUND:
                self._banner(say("Round {amount}", amount=beat.amount), INK)
            case BeatKind.USED | BeatKind.PLAYED:
                arena.lunge(seat)
                self._float(seat, Phrase(beat.title), 22, SHELL)
            case BeatKind.ACTED | BeatKind.GAINED:
                self._float(seat, Phrase(beat.title), 20, AMBER)
            case BeatKind.HIT if beat.amount:
                arena.recoil(seat)
                self._burst(seat, "splash", 130 + 14 * min(beat.amount, 8))
                self._float(seat, f"-{beat.amount}", 54, marks.DAMAGE, beat.element)
            case BeatKind.BLOCKED:
                self._burst(seat, "shield", 110)
                self._float(seat, say("Blocked {amount}", amount=beat.amount), 26, marks.SHIELDING)
            case BeatKind.SHIELDED:
                self._float(seat, say("+{amount} shield", amount=beat.amount), 24, marks.SHIELDING)
            case BeatKind.HEALED:
                self._float(seat, f"+{beat.amount}", 46, marks.HEALING)
            case BeatKind.INKED:
                self._float(seat, say("+{amount} ink", amount=beat.amount), 24, SHELL)
            case BeatKind.REACTED:
                self._burst(seat, f"elements/{beat.element.value}", 190)
                self._float(seat, Phrase(beat.title), 38, AMBER)
            case BeatKind.STUNNED:
                self._float(seat, say("Cannot act"), 24, MIST)
            case BeatKind.IRRELEVANT:
                self._float(seat, say("That proves nothing here"), 22, SHELL)
            case BeatKind.REFUTED:
                arena.recoil(seat)
                self._burst(seat, "shards", 380)
                self._banner(say("Refuted!"), CINNABAR)
            case BeatKind.SWAPPED:
                arena.step_forward(seat)
            case BeatKind.DEFEATED:
                arena.actors[seat].fallen = True
                self._burst(seat, "splash", 320)

    def _float(self, seat: int, words: Phrase | str, size: float, colour: Colour, of: Element = Element.PLAIN) -> None:
        """Those of one fighter take different lanes, so that they do not cover each other."""
        lane, self._afloat[seat] = self._afloat[seat] % 3, self._afloat[seat] + 1
        start = BODY_LINE - 60 + lane * 44
        canvas = self._canvas.child(self._arena.actors[seat].goal, start)
        blot = canvas.child()
        width = marks.figure(canvas, words, 0, 0, size, colour, 300).width
        widgets.plate(blot, Rect.around(0, 2, width + 30, size * 1.3), 0.75)
        if of is not Element.PLAIN:
            marks.element_icon(canvas, of, width / 2 + 26, 2, 38)

        def rise(share: float) -> None:
            canvas.node.set_y(start - 44 * share)
            canvas.node.set_scale(1 + 0.5 * max(0, 1 - share * 8))
            canvas.node.set_alpha_scale(min(1, (1 - share) * 4))

        def gone() -> None:
            self._afloat[seat] -= 1
            canvas.close()

        self._scope.tween(FLOAT_SECONDS, rise, gone)

    def _burst(self, seat: int, picture: str, size: float) -> None:
        canvas = self._canvas.child(self._arena.actors[seat].goal, BODY_LINE)
        marks.icon(canvas, picture, 0, 0, size)

        def spread(share: float) -> None:
            canvas.node.set_scale(0.4 + 0.7 * share**0.4)
            canvas.node.set_alpha_scale(1 - share**2)

        self._scope.tween(BURST_SECONDS, spread, canvas.close)

    def _banner(self, words: Phrase, colour: Colour) -> None:
        canvas, box = self._canvas.child(), Rect.around(SAFE.centre[0], 476, 280, 56)
        widgets.swipe(canvas, box, colour)
        canvas.label(words, box, Style(40, SHELL, Align.CENTRE, middle=True))

        def sweep(share: float) -> None:
            canvas.node.set_x(-120 * max(0, 1 - share * 6) ** 2)
            canvas.node.set_alpha_scale(min(1, share * 8, (1 - share) * 5))

        self._scope.tween(BANNER_SECONDS, sweep, canvas.close)
