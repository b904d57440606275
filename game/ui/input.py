"""Polls the keyboard, mouse and gamepads, and turns what they did into actions and pointer events."""

import math
from collections.abc import Callable

from panda3d.core import ButtonEvent, GraphicsWindow

from game.play.settings import Settings
from game.rules.phrase import Phrase
from game.scope import Release, Signal
from game.ui.actions import DIRECTIONS, Action, Phase, Pointer
from game.ui.bindings import MOUSE_BUTTONS, PAD_BUTTONS, Bindings
from game.ui.geometry import Point
from game.ui.keycaps import keycap
from game.ui.kit import Kit
from game.ui.pads import Pads, connected_pads

REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.09
TYPING_KEYS = ("space", "backspace")  # with every key that is named by its character


class Input:
    def __init__(self, kit: Kit, window: GraphicsWindow | None) -> None:
        self._kit, self._window = kit, window
        self.bindings = Bindings(Settings())
        self.pads = Pads(self.press, self.release)
        self.actions = Signal[tuple[Action, ...]]()  # all that one press could mean
        self.pointer = Signal[Pointer]()
        self.typed = Signal[str]()  # while anything listens, the keys that type mean no action
        self.at: Point = (-1e6, -1e6)
        self.using_pad = False
        self.away = False  # the window had the focus, and has lost it
        self._focused = False
        self._down: set[str] = set()
        self._captor: Callable[[str], object] | None = None
        self._repeating: str | None = None
        self._repeat_in = 0.0
        kit.keycap = self.keycap

    @property
    def device(self) -> int | None:
        """What prompts are for: a pad, by its maker, or else the keyboard."""
        return self.pads.maker if self.using_pad else None

    def held(self, action: Action) -> bool:
        return not self._down.isdisjoint(self.bindings.buttons(action))

    @property
    def direction(self) -> Point:
        """Where the stick or the direction keys point: y down, and no longer than 1."""
        x, y = self.pads.stick
        if (x, y) == (0, 0):
            steps = [step for action, step in DIRECTIONS.items() if self.held(action)]
            x, y = sum(step[0] for step in steps), sum(step[1] for step in steps)
        length = max(1.0, math.hypot(x, y))
        return x / length, y / length

    def caption(self, action: Action) -> str:
        return self._kit.words(self.keycap(action))

    def keycap(self, action: Action) -> Phrase | str:
        """What is printed on the player's own key or button for this action."""
        keys, pad = self.bindings.keys, self.bindings.pad
        return self.name_of((pad if self.using_pad and action in pad else keys)[action][0])

    def name_of(self, button: str) -> Phrase | str:
        """A key is bound by its place, and named by what the player's layout prints there."""
        if len(button) == 1 and self._window:
            layout = self._window.get_keyboard_map()
            mapped = layout.get_mapped_button(button)
            button = layout.get_mapped_button_label(button) or (mapped.name if mapped else button)
        return keycap(button, self.pads.maker)

    def capture(self, take: Callable[[str], object]) -> Release:
        """Until released, every press goes to `take` by its name and means nothing else."""
        self._captor = take
        return lambda: setattr(self, "_captor", None)

    def press(self, button: str) -> None:
        self.using_pad = button in PAD_BUTTONS
        if self._captor:
            self._captor(button)
        elif button not in self._down and not (len(self.typed) and (len(button) == 1 or button in TYPING_KEYS)):
            self._down.add(button)
            if button == "mouse1":
                self.pointer.emit(Pointer(Phase.DOWN, *self.at, held=True))
            elif meanings := self.bindings.meanings(button):
                if meanings[0] in DIRECTIONS:
                    self._repeating, self._repeat_in = button, REPEAT_DELAY
                self.actions.emit(meanings)

    def release(self, button: str) -> None:
        if button in self._down:
            self._down.remove(button)
            if button == "mouse1":
                self.pointer.emit(Pointer(Phase.UP, *self.at))

    def move(self, x: float, y: float) -> None:
        if (x, y) != self.at:
            self.at, self.using_pad = (x, y), False
            if not self._captor:
                self.pointer.emit(Pointer(Phase.MOVE, x, y, held="mouse1" in self._down))

    def set_focus(self, focused: bool) -> None:
        if self._focused and not focused:  # the releases will go to another window
            for button in list(self._down):
                self.release(button)
        self.away = not focused and (self.away or self._focused)
        self._focused = focused

    def poll(self, dt: float) -> None:
        if self._window:
            self._poll_window(self._window)
            self.pads.poll(connected_pads(), heed=not self.away)
        self._repeat_in -= dt
        if self._repeating in self._down and self._repeat_in <= 0 and not self._captor:
            self._repeat_in = REPEAT_EVERY
            self.actions.emit(self.bindings.meanings(self._repeating))

    def _poll_window(self, window: GraphicsWindow) -> None:
        pointer = window.get_pointer(0)
        if pointer.in_window:
            self.move(*self._kit.from_pixels(pointer.x, pointer.y))
        for event in window.get_input_device(0).get_button_events().events:
            name = event.button.name
            mouse = name in MOUSE_BUTTONS
            if event.type == (ButtonEvent.T_down if mouse else ButtonEvent.T_raw_down):
                self.press(name)
            elif event.type == (ButtonEvent.T_up if mouse else ButtonEvent.T_raw_up):
                self.release(name)
            elif event.type == ButtonEvent.T_keystroke:
                self.typed.emit(chr(event.keycode))
        properties = window.get_properties()
        self.set_focus(properties.get_foreground() and not properties.get_minimized())
