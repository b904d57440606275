from types import SimpleNamespace

from panda3d.core import ButtonEvent, ButtonHandle

from game.play.settings import Settings
from game.ui.actions import Action
from game.ui.bindings import KEYS, PAD, Bindings
from game.ui.keycaps import keycap
from game.ui.pads import Pads


def pad(*pressed, x=0.0, vendor=0):
    """Panda3D cannot make a gamepad without the hardware."""
    events = [SimpleNamespace(button=ButtonHandle(name), type=ButtonEvent.T_down) for name in pressed]
    axes = iter((x, 0.0))
    return SimpleNamespace(
        vendor_id=vendor,
        poll=lambda: None,
        get_button_events=lambda: SimpleNamespace(events=events),
        find_axis=lambda axis: SimpleNamespace(value=next(axes)),
    )


def test_a_pad_works_as_soon_as_it_is_plugged_in_and_lets_go_when_pulled_out():
    held = set()
    pads = Pads(held.add, held.remove)
    pads.poll([])
    pads.poll([pad("face_a", x=1.0, vendor=0x054C)])
    assert (held, pads.stick, keycap("face_a", pads.maker)) == ({"face_a", "stick_right"}, (1, 0), "×")
    pads.poll([])
    assert (held, pads.stick) == (set(), (0, 0))


def test_a_pad_is_not_heeded_in_the_background():
    held = set()
    Pads(held.add, held.remove).poll([pad("face_a", x=1.0)], heed=False)
    assert held == set()


def test_no_run_of_rebinding_leaves_an_action_without_a_button_or_a_key_with_two():
    bindings = Bindings(Settings())
    for table in (KEYS, PAD):
        buttons = [buttons[0] for buttons in table.values()]
        for action, button in zip(table, buttons[3:] + buttons[:3], strict=True):
            bindings = Bindings(bindings.rebound(action, button))
            assert action in bindings.meanings(button)
    keys = [key for action in Action for key in bindings.keys[action]]
    assert sorted(keys) == sorted({key for usual in KEYS.values() for key in usual})
    assert bindings.meanings("stick_up") == (Action.UP,)


def test_an_empty_or_unknown_binding_in_the_file_is_passed_over():
    assert Bindings(Settings(keys={"up": (), "fly": ("w",)})).meanings("w") == (Action.UP,)
