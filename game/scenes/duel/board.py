"""One attempt on screen. It sends moves, plays their beats, and previews whatever has the player's attention."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.rules.duel.beats import Beat, BeatKind
from game.rules.duel.commands import LeaveDuel
from game.rules.duel.moves import EndRound, Move
from game.rules.duel.state import GUARDIANS
from game.rules.duel.table import Table
from game.rules.phrase import Phrase, say
from game.scenes.duel import marks, notes
from game.scenes.duel.arena import Arena, column
from game.scenes.duel.plates import PLATE, Plates, side_chip
from game.scenes.duel.playback import Playback
from game.scenes.duel.readouts import Subject, about_aura, about_fighter, foresee
from game.scenes.duel.tray import Tray
from game.scenes.floor.view import DungeonView
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action, Phase, Pointer
from game.ui.canvas import Canvas
from game.ui.focus import Control
from game.ui.geometry import Rect
from game.ui.label import Align
from game.ui.palette import AMBER, WHITE
from game.ui.still import Still

if TYPE_CHECKING:
    from game.scenes.app import App

CYCLE = Rect.around(1176, 500, 132, 132)
PROMPTS = Rect(26, 78, 250, 28)
HEAD_LINE = 84
WORTH_WAITING_FOR = (BeatKind.ROUND, BeatKind.WON, BeatKind.LOST)


class Board:
    def __init__(self, scope: SceneScope, app: "App", canvas: Canvas, view: DungeonView, table: Table) -> None:
        self._scope, self._app, self._canvas, self._table = scope, app, canvas, table
        self._focus = scope.focus
        self._arena = Arena(canvas.scope, app.kit, view, table)
        # These three change at different times, so each is composited by itself.
        plates, moves, writing = (Still(canvas).canvas for _ in range(3))
        self._plate_layer = plates.node  # hidden while large writing would run over it
        self._plates = Plates(plates, app.content.packs, self._arena, table)
        self._tray = Tray(moves.child(), canvas.child(), self._offer)
        self._notes, self._log, self._about = moves.child(), writing.child(), writing.child()
        self._playback = Playback(scope, canvas.child(), self._arena, self._played)
        self._subjects: dict[Control, Subject] = {}
        self._explained: Subject | None = None
        self._whole_log = False
        self._for_pad = False  # whose captions the prompts have
        self._confirming_retreat = False
        self._pointing = False  # the mouse was used last
        self._plates_lag = False  # behind the rules, while beats are played
        self._moves_held = False  # no move is taken until they have caught up
        self._controls_current = False
        self._opening = True  # the beats of the deal are already in the table that the plates were drawn from
        for release in (
            scope.on(Action.AUTO, lambda: self._play_move(EndRound())),
            scope.on(Action.BACKLOG, self._toggle_log),
            scope.on(Action.RETRY, self._retreat),
            scope.on_pointer(self._point),
            app.input.actions.connect(lambda _: self._notice_buttons()),
        ):
            canvas.scope.defer(release)
        self._catch_up()

    def hear(self, beat: Beat) -> None:
        """Within a round the player may play on while beats catch up. A new round or the end waits for them."""
        self._playback.add(beat)
        self._moves_held |= beat.what in WORTH_WAITING_FOR
        self._plates_lag, self._controls_current, self._confirming_retreat = True, False, False

    def resize(self) -> None:
        self._arena.frame()
        self._plates_lag, self._controls_current = True, False

    def update(self, dt: float) -> None:
        if self._plates_lag and self._explained:
            self._explain(None)
        self._playback.update(dt)
        if self._plates_lag and not self._playback.busy:
            self._catch_up()
        elif not (self._controls_current or self._moves_held):
            self._remake_controls()
        self._opening &= self._plates_lag
        subject = self._subjects.get(self._focus.current) if self._focus.current else None
        if not self._plates_lag and subject is not self._explained:
            self._explain(subject)
        self._arena.update(dt)
        self._plates.update()
        self._tray.bob(4 + 4 * math.sin(self._app.time * 5))
        self._tray.tint(marks.DULL if self._moves_held else WHITE)
        over = bool(self._table.bout.outcome) and not self._plates_lag
        widgets.set_visible(self._canvas.node, self._scope.on_top and not over)
        if over and self._scope.on_top:
            self._app.open(SceneId.DUEL_RESULT)

    def _catch_up(self) -> None:
        self._moves_held = self._plates_lag = False
        self._arena.follow(self._table)
        self._remake_controls()
        self._explain(None)
        self._write_log()

    def _remake_controls(self) -> None:
        """Make every control again, and leave the player's attention where it was."""
        focus, table, app = self._focus, self._table, self._app
        was = focus.centre_of(focus.current) if focus.current else None
        self._controls_current, self._subjects, self._for_pad = True, {}, app.input.using_pad
        self._notes.clear()
        self._tray.deal(table, app.game.world.duels.lesson, app.input.caption(Action.AUTO))
        self._write_notes()
        moves = [control for move, control in self._tray.controls.items() if not move.refusal(table)]
        if self._pointing:
            focus.move_to(None)
            focus.take_pointer(Pointer(Phase.MOVE, *app.input.at))
        elif self._tray.taught:
            focus.move_to(self._tray.taught)
        elif was and moves:
            # Never the round's end while there is more to do, or one press too many would waste the round.
            focus.move_to(min(moves[:-1] or moves, key=lambda control: math.dist(was, focus.centre_of(control))))

    def _write_notes(self) -> None:
        canvas, table = self._notes, self._table
        notes.draw_heading(canvas, table)
        if advice := self._advice():
            self._add_subject(notes.ADVICE, notes.draw_advice(canvas, advice))
        if record := notes.draw_record(canvas, table):
            self._add_subject(notes.RECORD, record)
        self._add_subject(CYCLE, notes.draw_cycle(canvas, table, *CYCLE.centre))
        for side, state in enumerate(table.bout.sides):
            for index, aura in enumerate(state.auras):
                self._add_subject(side_chip(side, index), about_aura(table, aura))
            for seat in table.standing(side):
                top = HEAD_LINE if side else PLATE.y - 150
                box = Rect(column(table, seat) + PLATE.x, top, PLATE.width, PLATE.bottom + 36 - top)
                self._add_subject(box, about_fighter(table, seat))
        retreat = say("Again to give up") if self._confirming_retreat else say("Retreat")
        items = (
            (Action.PAUSE, say("Menu"), partial(self._app.open, SceneId.PAUSE)),
            (Action.BACKLOG, say("Log"), self._toggle_log),
            (Action.RETRY, retreat, self._retreat),
        )
        widgets.prompts(canvas, PROMPTS, items, align=Align.LEFT, backed=True)

    def _advice(self) -> Phrase | None:
        """A lesson that can be followed, or a hint (the first is about the record), or what the guardian is like."""
        lesson, hints = self._app.game.world.duels.lesson, self._app.game.world.duels.hints
        if lesson and (self._tray.taught or not hints):
            return Phrase(lesson.text)
        standing = any(fighter.record_stands for fighter in self._table.fighters)
        if hints:
            return hints[0 if standing else -1]
        nature = self._table.cast[self._table.front(GUARDIANS)].text
        return Phrase(nature) if nature and self._table.bout.round == 1 and not self._table.definition.lessons else None

    def _retreat(self) -> None:
        """It takes two presses, since the duel must then be fought from the start."""
        if self._moves_held:
            self._playback.skip()
        elif self._confirming_retreat:
            self._app.send(LeaveDuel())
        else:
            self._confirming_retreat, self._controls_current = True, False

    def _add_subject(self, box: Rect, subject: Subject) -> None:
        arrow = self._notes.stamp("models/ui/arrow", box.x - 12, box.bottom - min(box.height / 2, 78), 0.7, AMBER)
        arrow.hide()
        self._offer(self._notes, box, subject, partial(widgets.set_visible, arrow))

    def _offer(self, canvas: Canvas, box: Rect, subject: Subject, show_focus: Callable[[bool], object]) -> Control:
        control = canvas.control(box, subject.title, partial(self._play_move, subject.move), show_focus)
        self._subjects[control] = subject
        return control

    def _play_move(self, move: Move | None) -> None:
        if self._moves_held:
            self._playback.skip()
        elif move:
            self._app.send(move)

    def _notice_buttons(self) -> None:
        self._pointing = False
        self._controls_current &= self._for_pad == self._app.input.using_pad

    def _point(self, pointer: Pointer) -> None:
        """Unlike a menu, the board lets go of what the mouse has left, since a preview hides the true figures."""
        self._pointing, current = True, self._focus.current
        if current and current.by_keys and not current.box.contains(pointer.x, pointer.y):
            self._focus.move_to(None)

    def _explain(self, subject: Subject | None) -> None:
        table, self._explained = self._table, subject
        self._about.clear()
        self._plate_layer.show()
        widgets.set_visible(self._log.node, not subject or self._app.kit.text_scale == 1 or self._whole_log)
        if self._plates_lag:
            self._plates.drop_preview()
            return
        foreseen = foresee(table, subject.move) if subject else table
        self._plates.show(table, foreseen)
        self._tray.show_ink(table, foreseen)
        if subject and (self._app.kit.text_scale == 1 or not self._whole_log):
            bottom = notes.draw_about(self._about, subject, table, foreseen)
            widgets.set_visible(self._plate_layer, bottom < PLATE.y)

    def _played(self, beat: Beat) -> None:
        if not self._opening:
            self._plates.play(beat)
        self._write_log()

    def _toggle_log(self) -> None:
        self._whole_log = not self._whole_log
        self._explain(self._explained)
        self._write_log()

    def _write_log(self) -> None:
        lines: list[Phrase] = self._table.bout.log
        notes.draw_log(self._log, lines[: len(lines) - len(self._playback.waiting)], self._whole_log)
