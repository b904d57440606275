"""Which control has the player's attention, and which one a click or a key press reaches."""

from collections.abc import Callable
from dataclasses import dataclass

from panda3d.core import NodePath

from game.scope import Release
from game.ui.actions import DIRECTIONS, Action, Phase, Pointer
from game.ui.geometry import Point, Rect
from game.ui.kit import Kit

SIDEWAYS_COST = 3  # a direction key prefers a far control in line to a near one off to the side


@dataclass(eq=False)
class Control:
    """Anything that can be pressed. `box` is in the units of `node`, and a hidden node takes no input."""

    node: NodePath
    box: Rect
    name: str  # what a player would call it; scripts click by this
    press: Callable[[], object]
    show_focus: Callable[[bool], object]
    by_keys: bool = True  # False for one that has its own key, so that the direction keys pass it by
    nudge: Callable[[int], object] | None = None  # takes left (-1) and right (1) for itself, as a slider does


class Focus:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._controls: list[Control] = []
        self._pressed: Control | None = None
        self.current: Control | None = None

    @property
    def controls(self) -> list[Control]:
        return [control for control in self._controls if not control.node.is_hidden()]

    def under(self, node: NodePath) -> list[Control]:
        """Hidden or not."""
        return [control for control in self._controls if node.is_ancestor_of(control.node)]

    def add(self, control: Control) -> Release:
        """The first control that keys can reach starts with the focus."""
        self._controls.append(control)
        if control.by_keys and not (self.current and self.current.by_keys):
            self.move_to(control)

        def release() -> None:
            self._controls.remove(control)
            if self.current is control:
                self.current = None

        return release

    def move_to(self, control: Control | None) -> None:
        if control is not self.current:
            if self.current:
                self.current.show_focus(False)
            self.current = control
            if control:
                control.show_focus(True)

    def centre_of(self, control: Control) -> Point:
        x, y, _ = self._kit.root.get_relative_point(control.node, (*control.box.centre, 0))
        return x, y

    def take_action(self, action: Action) -> bool:
        reachable = [control for control in self.controls if control.by_keys]
        if not reachable or not (action is Action.CONFIRM or action in DIRECTIONS):
            return False
        if self.current is None or self.current not in reachable:
            self.move_to(reachable[0])
        elif action is Action.CONFIRM:
            self.current.press()
        elif self.current.nudge and action in (Action.LEFT, Action.RIGHT):
            self.current.nudge(DIRECTIONS[action][0])
        else:
            self._attend(self._toward(self.current, DIRECTIONS[action], reachable))
        return True

    def take_pointer(self, pointer: Pointer) -> bool:
        """A control is pressed when the button goes down and comes up on it."""
        under = next((control for control in reversed(self.controls) if self._hit(control, pointer)), None)
        if under:
            self._attend(under)
        elif self.current and not self.current.by_keys:
            self.move_to(None)
        if pointer.phase is Phase.DOWN:
            self._pressed = under
            return under is not None
        pressed = self._pressed
        if pointer.phase is Phase.UP:
            self._pressed = None
            if under and under is pressed:
                under.press()
        return pressed is not None

    def _attend(self, control: Control) -> None:
        if control is not self.current:
            self._kit.sound("focus")
            self.move_to(control)

    def _hit(self, control: Control, pointer: Pointer) -> bool:
        x, y, _ = control.node.get_relative_point(self._kit.root, (pointer.x, pointer.y, 0))
        return control.box.contains(x, y)

    def _toward(self, start: Control, direction: Point, controls: list[Control]) -> Control:
        """The nearest control that way; at the edge, wrap round to the farthest the other way."""
        x, y = self.centre_of(start)

        def cost(control: Control) -> tuple[bool, float]:
            there = self.centre_of(control)
            across, down = there[0] - x, there[1] - y
            ahead = across * direction[0] + down * direction[1]
            aside = abs(across * direction[1] - down * direction[0])
            return ahead < 1, ahead + SIDEWAYS_COST * aside

        return min(controls, key=cost)
