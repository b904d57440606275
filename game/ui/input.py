"""Polls the keyboard, mouse and gamepads, and turns what they did into actions and pointer events."""

import math

from panda3d.core import ButtonEvent, GraphicsWindow, InputDevice, InputDeviceManager

from game.scope import Signal
from game.ui.actions import DIRECTIONS, Action, Phase, Pointer
from game.ui.bindings import CAPTIONS, KEYS, PAD
from game.ui.geometry import Point
from game.ui.kit import Kit

DEAD_ZONE = 0.25
STICK_PRESS = 0.6  # past this the stick also counts as a direction button, for menus
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.09
MOUSE_BUTTONS = ("mouse1", "mouse2", "mouse3", "wheel_up", "wheel_down")


class Input:
    def __init__(self, kit: Kit, window: GraphicsWindow | None) -> None:
        self._kit, self._window = kit, window
        self.actions = Signal[tuple[Action, ...]]()  # all that one press could mean
        self.pointer = Signal[Pointer]()
        self.typed = Signal[str]()
        self.at: Point = (-1e6, -1e6)
        self.using_pad = False
        self._down: set[str] = set()
        self._focused = False
        self._stick = (0.0, 0.0)
        self._stick_buttons: set[str] = set()
        self._repeating: str | None = None
        self._repeat_in = 0.0

    def held(self, action: Action) -> bool:
        return any(button in self._down for button in (*KEYS[action], *PAD.get(action, ())))

    @property
    def direction(self) -> Point:
        """Where the stick or the direction keys point: y down, and no longer than 1."""
        x, y = self._stick
        if math.hypot(x, y) < DEAD_ZONE:
            steps = [step for action, step in DIRECTIONS.items() if self.held(action)]
            x, y = sum(step[0] for step in steps), sum(step[1] for step in steps)
        length = max(1.0, math.hypot(x, y))
        return x / length, y / length

    def caption(self, action: Action) -> str:
        """What is printed on the player's own key or button for this action."""
        button = (PAD if self.using_pad and action in PAD else KEYS)[action][0]
        if len(button) == 1 and self._window:
            button = self._window.get_keyboard_map().get_mapped_button(button).name
        return CAPTIONS.get(button, button.capitalize())

    def press(self, button: str) -> None:
        if button in self._down:
            return
        self._down.add(button)
        if button == "mouse1":
            self.pointer.emit(Pointer(Phase.DOWN, *self.at, held=True))
        elif meanings := _meanings(button):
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
            self.at = x, y
            self.pointer.emit(Pointer(Phase.MOVE, x, y, held="mouse1" in self._down))

    def poll(self, dt: float) -> None:
        if self._window:
            self._poll_window(self._window)
            self._poll_pads()
        self._repeat_in -= dt
        if self._repeating in self._down and self._repeat_in <= 0:
            self._repeat_in = REPEAT_EVERY
            self.actions.emit(_meanings(self._repeating))

    def _poll_window(self, window: GraphicsWindow) -> None:
        pointer = window.get_pointer(0)
        if pointer.in_window:
            self.move(*self._kit.from_pixels(pointer.x, pointer.y))
        for event in window.get_input_device(0).get_button_events().events:
            self.using_pad = False
            name = event.button.name
            mouse = name in MOUSE_BUTTONS
            if event.type == (ButtonEvent.T_down if mouse else ButtonEvent.T_raw_down):
                self.press(name)
            elif event.type == (ButtonEvent.T_up if mouse else ButtonEvent.T_raw_up):
                self.release(name)
            elif event.type == ButtonEvent.T_keystroke:
                self.typed.emit(chr(event.keycode))
        focused = window.get_properties().get_foreground()
        if self._focused and not focused:  # the releases will go to another window
            for button in list(self._down):
                self.release(button)
        self._focused = focused

    def _poll_pads(self) -> None:
        manager = InputDeviceManager.get_global_ptr()
        manager.update()
        self._stick = (0.0, 0.0)
        for pad in manager.get_devices(InputDevice.DeviceClass["gamepad"]):
            pad.poll()
            for event in pad.get_button_events().events:
                self.using_pad = True
                (self.press if event.type == ButtonEvent.T_down else self.release)(event.button.name)
            x, y = pad.find_axis(InputDevice.Axis["left_x"]).value, -pad.find_axis(InputDevice.Axis["left_y"]).value
            if math.hypot(x, y) >= DEAD_ZONE:
                self._stick, self.using_pad = (x, y), True
        x, y = self._stick
        pushed = {
            PAD[action][0] for action, (across, down) in DIRECTIONS.items() if x * across + y * down > STICK_PRESS
        }
        for button in self._stick_buttons - pushed:
            self.release(button)
        for button in pushed - self._stick_buttons:
            self.press(button)
        self._stick_buttons = pushed


def _meanings(button: str) -> tuple[Action, ...]:
    return tuple(action for action in Action if button in KEYS[action] or button in PAD.get(action, ()))
