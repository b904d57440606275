"""Gamepads, which come and go during play. However many there are, they act as one."""

import math
from collections.abc import Callable, Sequence

from panda3d.core import ButtonEvent, InputDevice, InputDeviceManager

from game.ui.actions import DIRECTIONS
from game.ui.bindings import STICK
from game.ui.geometry import Point

DEAD_ZONE = 0.25
STICK_PRESS = 0.6  # past this the stick also counts as a direction button, for menus


def connected_pads() -> list[InputDevice]:
    manager = InputDeviceManager.get_global_ptr()
    manager.update()  # this is what notices a pad being plugged in or pulled out
    return list(manager.get_devices(InputDevice.DeviceClass["gamepad"]))


class Pads:
    def __init__(self, press: Callable[[str], object], release: Callable[[str], object]) -> None:
        self._press, self._release = press, release
        self._down: set[str] = set()
        self.count = 0
        self.maker = 0  # the USB vendor of the pad that was pressed last
        self.stick: Point = (0.0, 0.0)

    def poll(self, pads: Sequence[InputDevice], *, heed: bool = True) -> None:
        """Unlike keys, a pad's buttons reach a window that is in the background, which must not `heed` them."""
        if len(pads) < self.count or not heed:
            for button in list(self._down):  # a pad that is pulled out sends no releases
                self._set(button, False)
        self.count, self.stick = len(pads), (0.0, 0.0)
        for pad in pads:
            pad.poll()
            events = pad.get_button_events().events
            if heed:
                for event in events:
                    self.maker = pad.vendor_id
                    self._set(event.button.name, event.type == ButtonEvent.T_down)
                x, y = (pad.find_axis(InputDevice.Axis[axis]).value for axis in ("left_x", "left_y"))
                if math.hypot(x, y) >= DEAD_ZONE:
                    self.stick = x, -y
        for action, (across, down) in DIRECTIONS.items():
            self._set(STICK[action][0], self.stick[0] * across + self.stick[1] * down > STICK_PRESS)

    def _set(self, button: str, down: bool) -> None:
        if down != (button in self._down):
            self._down ^= {button}
            (self._press if down else self._release)(button)
