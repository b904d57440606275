"""Steps that need the screen: real keys and mouse, and pictures. Points are in the 1280×720 design units."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from game.packs import File
from game.problems import suggest
from game.qa.fact import Fact
from game.qa.files import write_file
from game.qa.player import Player
from game.qa.step import BadArgument, Failed, Need, Point, Seconds, Size, Steps
from game.rules.base import TICKS_A_SECOND
from game.scenes.table import SceneId
from game.ui.bindings import KEYS, MOUSE_BUTTONS, PAD_BUTTONS

if TYPE_CHECKING:
    from game.qa.screen import Screen
    from game.ui.focus import Control

STEPS = Steps()
MOMENT = 1 / TICKS_A_SECOND
PATIENCE, GLANCE = 10, 0.5  # seconds of animation; the rules stand still
BUTTONS = {
    *(key for keys in KEYS.values() for key in keys),
    *(f"f{number}" for number in range(1, 13)),
    *("tab", "home", "end", "insert", "lshift", "rshift", "lcontrol", "rcontrol", "lalt", "ralt"),
    *MOUSE_BUTTONS,
    *PAD_BUTTONS,
}


class Button(str):
    def __init__(self, word: str) -> None:
        if len(word) != 1 and word.casefold() not in BUTTONS:
            raise BadArgument(f"there is no key `{word}`; {suggest(word, BUTTONS)}")


class Shot(str):
    def __init__(self, word: str) -> None:
        if not re.fullmatch(r"\w[\w .-]{0,100}", word):
            raise BadArgument(f"`{word}` cannot name a screenshot; use letters, digits, spaces and dashes")


def _screen(player: Player) -> "Screen":
    if player.screen is None:
        raise Failed("there is no screen; add --render")
    return player.screen


def _controls(player: Player) -> "list[Control]":
    return _screen(player).app.scopes[-1].focus.controls


@STEPS("key", Need.INPUT)
def key(player: Player, key: Button, *more: Button) -> None:
    """Tap keys or pad buttons in turn, such as `escape`, `arrow_up`, `e`, `wheel_down` or `face_a`."""
    for each in (key, *more):
        key_down(player, each)
        key_up(player, each)
        _screen(player).rest(MOMENT, MOMENT)
        _screen(player).linger()


@STEPS("key down", Need.INPUT)
def key_down(player: Player, key: Button) -> None:
    """Press a key and keep it down."""
    _screen(player).app.input.press(key.casefold())


@STEPS("key up", Need.INPUT)
def key_up(player: Player, key: Button) -> None:
    """Let a key go."""
    _screen(player).app.input.release(key.casefold())


@STEPS("hold key", Need.INPUT)
def hold_key(player: Player, key: Button, seconds: Seconds) -> None:
    """Keep a key down while time passes."""
    key_down(player, key)
    player.tick(round(seconds * TICKS_A_SECOND))
    key_up(player, key)
    player.tick()


@STEPS("type", Need.INPUT)
def type_text(player: Player, text: str) -> None:
    """Type into a text field. `"\\b"` rubs out a letter."""
    app = _screen(player).app
    for letter in text.replace("\\b", "\b"):
        with app.manager.updating():
            app.input.typed.emit(letter)


@STEPS("click", Need.INPUT)
def click(player: Player, label: str, *, nth: int = 1) -> None:
    """Click a control by its label, or a part that no other has, once it shows. `nth` tells equal labels apart."""
    screen, wanted = _screen(player), label.casefold()
    for _ in range(round(PATIENCE / GLANCE)):
        controls = _controls(player)
        found = [each for each in controls if each.name.casefold() == wanted][nth - 1 : nth]
        if found := found or [each for each in controls if wanted in each.name.casefold() and nth == 1]:
            break
        screen.rest(GLANCE)
    if len(found) != 1:
        raise Failed("several controls match" if found else "no control has that label")
    drag(player, screen.app.scopes[-1].focus.centre_of(found[0]))


@STEPS("click at", Need.INPUT)
def click_at(player: Player, point: Point) -> None:
    """Click a point of the screen, which is 1280 by 720 units at any size."""
    drag(player, point)


@STEPS("point at", Need.INPUT)
def point_at(player: Player, point: Point) -> None:
    """Move the mouse."""
    _screen(player).app.input.move(*point)


@STEPS("drag", Need.INPUT)
def drag(player: Player, start: Point, *points: Point) -> None:
    """Press the mouse button, move through the points, and let go."""
    screen = _screen(player)
    point_at(player, start)
    screen.app.input.press("mouse1")
    for point in points:
        point_at(player, point)
        screen.rest(MOMENT, MOMENT)
    screen.app.input.release("mouse1")
    screen.linger()


@STEPS("resize", Need.LOOKING)
def resize(player: Player, size: Size) -> None:
    """Resize the window, as in `resize 800x600`."""
    _screen(player).resize(size.pixels)


@STEPS("screenshot", Need.LOOKING)
def screenshot(player: Player, name: Shot) -> None:
    """Write NAME.png, once fades and the typewriter have finished."""
    screen = _screen(player)
    screen.pose()
    player.pictures[name] = screen.app.window.picture()
    write_file(player.setup.shots / f"{name}.png", player.pictures[name])


@STEPS("expect screenshot", Need.LOOKING)
def expect_screenshot(player: Player, name: Shot, *, tolerance: float = 0.1) -> None:
    """Fail if more than `tolerance` per cent of the pixels differ from the stored picture."""
    from game.qa.pictures import difference

    screenshot(player, name)
    script = Path(player.history[-1].place.file)
    path = script.with_suffix(".expected") / f"{name}.png"
    if player.setup.update:
        write_file(path, player.pictures[name])
        player.printed.append(f"stored {path}")
        return
    if not path.exists():
        raise Failed(f"there is no {path}; store it with --update-screenshots")
    share, marked = difference(stored := File.loose(path), _screen(player).app.window.screenshot())
    if share:
        player.pictures |= {"stored": stored.read(), f"{share:.2f}% differs": marked}
    if share > tolerance:
        write_file(marks := player.setup.shots / f"{name}.difference.png", marked)
        raise Failed(f"{share:.2f}% of the pixels differ from {path}, where {tolerance:g}% may; see {marks}")


def _focused(player: Player) -> str:
    current = _screen(player).app.scopes[-1].focus.current
    return current.name if current else ""


def _scenes(player: Player) -> list[str]:
    return [id.name.casefold() for id in _screen(player).app.manager.ids]


SCENES = [id.name.casefold() for id in SceneId]
FACTS = [
    Fact(
        "screen.scene",
        "The scene on top, such as `title`, `floor`, `dialogue` or `pause`",
        lambda p: _scenes(p)[-1],
        values=SCENES,
    ),
    Fact("screen.scenes[]", "The scene stack, from the bottom", _scenes, values=SCENES),
    Fact("screen.controls[]", "The labels that can be clicked", lambda p: [each.name for each in _controls(p)]),
    Fact("screen.focus", "The label of the control that has the focus", _focused),
    Fact("screen.size", "In pixels, such as `1280x720`", lambda p: "{}x{}".format(*_screen(p).app.window.size)),
]
