import pytest

from game.scenes.manager import STEP


class Hands:
    """Plays the real scenes through the real input layer."""

    def __init__(self, screen):
        self.screen, self.app, self.input = screen, screen.app, screen.app.input
        screen.rest(0.6)

    @property
    def scene(self):
        return self.app.manager.stack[-1].scene

    @property
    def attempt(self):
        return self.app.game.world.wards.attempt

    @property
    def controls(self):
        return [control.name for control in self.app.scopes[-1].focus.controls]

    def key(self, name, frames=0):
        self.input.press(name)
        for _ in range(frames):
            self.app.animate(STEP)
        self.input.release(name)
        self.app.animate(STEP)

    def drag(self, *points, release=True):
        """Along points in design units."""
        self.input.move(*points[0])
        self.input.press("mouse1")
        for point in points:
            self.input.move(*point)
        if release:
            self.input.release("mouse1")
        self.app.animate(STEP)

    def draw(self, points, release=True):
        """Along points on the sheet of ward.png, whose corner is at 124, 78."""
        self.drag(*((x + 124, y + 78) for x, y in points), release=release)

    def click(self, name):
        focus = self.app.scopes[-1].focus
        self.drag(focus.centre_of(next(control for control in focus.controls if control.name == name)))

    def until(self, done):
        for tick in range(700):
            if done():
                return
            self.app.step()
            if tick % 10 == 0:
                self.app.animate(10 * STEP)
        pytest.fail("it never happened")

    def colour_at(self, x, y):
        """At a point in design units."""
        self.screen.draw()
        self.screen.draw()
        return tuple(self.app.window.screenshot().get_xel(*map(int, self.app.kit.to_pixels(x, y))))


@pytest.fixture
def hands(screen):
    return lambda *scene, **details: Hands(screen(*scene, **{"size": (640, 360), **details}))
