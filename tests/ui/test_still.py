import numpy as np
import pytest
from panda3d.core import PNMImage

from game.render.pictures import smooth_texture
from game.ui.geometry import Rect
from game.ui.label import Style
from game.ui.palette import CINNABAR, JADE, PAPER, thinned
from game.ui.still import Still

pytestmark = pytest.mark.gl


def frame(window):
    window.draw()
    return np.frombuffer(window.output.get_screenshot().get_ram_image_as("RGB"), np.uint8).astype(int)


def story(canvas, window):
    """The frame after each kind of change."""
    wash = canvas.fill(Rect(100, 100, 400, 300), thinned(JADE, 0.5))
    label = canvas.label("Smudge", Rect(120, 120, 600, 200), Style(90, thinned(CINNABAR, 0.8)))
    late = smooth_texture("late", PNMImage(8, 8, 4))
    canvas.picture(late, Rect(700, 300, 200, 200))
    drawn = PNMImage(8, 8, 3)
    drawn.fill(0, 0, 1)
    changes = (
        lambda: None,
        lambda: label.set("Inkhound"),
        lambda: wash.set_x(600),
        lambda: wash.set_alpha_scale(0.3),
        lambda: late.load(drawn),
        label.node.hide,
        canvas.clear,
    )
    return [(change(), frame(window))[1] for change in changes]


def test_a_still_shows_each_change_at_once_just_as_a_plain_canvas_does(screen):
    app = screen("gallery", (320, 180)).app
    canvas = app.scopes[-1].canvas()
    canvas.fill(app.kit.screen, PAPER)
    plain, composited = story(canvas.child(), app.window), story(Still(canvas).canvas, app.window)
    assert len({each.tobytes() for each in plain}) == len(plain)
    assert max(np.abs(ours - theirs).max() for ours, theirs in zip(composited, plain, strict=True)) <= 3
