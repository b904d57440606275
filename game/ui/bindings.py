"""Which keys and buttons mean which action. Letters are places on a US keyboard, so WASD is ZQSD on a French one."""

from game.play.settings import Rebound, Settings
from game.ui.actions import DIRECTIONS, Action

Table = dict[Action, tuple[str, ...]]

KEYS: Table = {
    Action.UP: ("w", "arrow_up"),
    Action.DOWN: ("s", "arrow_down"),
    Action.LEFT: ("a", "arrow_left"),
    Action.RIGHT: ("d", "arrow_right"),
    Action.CONFIRM: ("e", "space", "enter"),
    Action.BACK: ("escape", "mouse3"),
    Action.PAUSE: ("p",),
    Action.PREVIOUS: ("page_up", "wheel_up"),
    Action.NEXT: ("page_down", "wheel_down"),
    Action.HOOD: ("f",),
    Action.HINT: ("q",),
    Action.MAP: ("m",),
    Action.RETRY: ("r",),
    Action.UNDO: ("z", "backspace"),
    Action.DELETE: ("delete", "x"),
    Action.JOURNAL: ("j",),
    Action.BACKLOG: ("l",),
    Action.AUTO: ("t",),
    Action.SKIP: ("k",),
    Action.HIDE: ("h",),
    Action.QUICK_SAVE: ("f5",),
    Action.QUICK_LOAD: ("f9",),
    Action.FULLSCREEN: ("f11",),
    Action.DIAGNOSTICS: ("f3",),
    Action.BUG_REPORT: ("f8",),
}

# A pad has few buttons, so one can carry several actions; no scene listens for two of the same button's.
PAD: Table = {
    Action.UP: ("dpad_up",),
    Action.DOWN: ("dpad_down",),
    Action.LEFT: ("dpad_left",),
    Action.RIGHT: ("dpad_right",),
    Action.CONFIRM: ("face_a",),
    Action.BACK: ("face_b",),
    Action.PAUSE: ("start",),
    Action.PREVIOUS: ("lshoulder",),
    Action.NEXT: ("rshoulder",),
    Action.HOOD: ("face_x",),
    Action.UNDO: ("face_x",),
    Action.BACKLOG: ("face_x",),
    Action.HINT: ("face_y",),
    Action.DELETE: ("face_y",),
    Action.AUTO: ("face_y",),
    Action.MAP: ("back",),
    Action.HIDE: ("back",),
    Action.RETRY: ("rstick",),
    Action.SKIP: ("rstick",),
    Action.JOURNAL: ("lstick",),
}

# The stick pushed far enough to step through a menu. It cannot be rebound, so a pad can always reach the settings.
STICK: Table = {action: (f"stick_{action.name.lower()}",) for action in DIRECTIONS}
PAD_BUTTONS = {
    *(button for table in (PAD, STICK) for buttons in table.values() for button in buttons),
    *("face_c", "face_z", "face_1", "face_2", "ltrigger", "rtrigger", "lgrip", "rgrip", "guide", "next", "previous"),
}
MOUSE_BUTTONS = ("mouse1", "mouse2", "mouse3", "mouse4", "mouse5", "wheel_up", "wheel_down")
RESERVED = ("mouse1", "mouse3", "wheel_up", "wheel_down", *(buttons[0] for buttons in STICK.values()))


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.keys, self.pad = _table(KEYS, settings.keys), _table(PAD, settings.pad)

    def buttons(self, action: Action) -> tuple[str, ...]:
        return *self.keys[action], *self.pad.get(action, ()), *STICK.get(action, ())

    def meanings(self, button: str) -> tuple[Action, ...]:
        return tuple(action for action in Action if button in self.buttons(action))

    def rebound(self, action: Action, button: str) -> Settings:
        """The button trades places with the action's first, so that nothing is left unbound or bound twice."""
        field, usual, table = ("pad", PAD, self.pad) if button in PAD_BUTTONS else ("keys", KEYS, self.keys)
        trade = {table[action][0]: button, button: table[action][0]}
        traded = {each: tuple(trade.get(old, old) for old in buttons) for each, buttons in table.items()}
        unusual = {each.name.lower(): buttons for each, buttons in traded.items() if buttons != usual[each]}
        return self._settings.changed(**{field: unusual})


def _table(usual: Table, rebound: Rebound) -> Table:
    return {action: rebound.get(action.name.lower()) or buttons for action, buttons in usual.items()}
