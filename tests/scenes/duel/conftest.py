import pytest

from game.rules.duel import bot
from game.scenes.table import SceneId
from tests.scenes.hands import controls, tap

SMALL = (320, 180)


class Seat:
    """A player in front of a duel."""

    def __init__(self, screen):
        self.screen, self.app = screen, screen.app
        screen.rest(1.5)

    @property
    def table(self):
        return self.app.game.world.duels.table

    @property
    def focus(self):
        return self.app.scopes[-1].focus

    @property
    def writing(self):
        """Every piece of text that can be seen."""
        nodes = self.app.scene_layer.find_all_matches("**/+TextNode")
        return {" ".join(node.node().text.split()) for node in nodes if not node.is_hidden()}

    def hover(self, name):
        self.app.input.move(*self.focus.centre_of(controls(self.screen)[name]))
        self.screen.rest(0.1)

    def press(self, *buttons):
        for button in buttons:
            tap(self.screen, button)
            self.wait()

    def click(self, *names):
        for name in names:
            self.hover(name)
            self.press("mouse1")

    def wait(self):
        for _ in range(3):
            self.app.animate(2)

    def win(self):
        while not self.table.bout.outcome:
            for move in bot.plan(self.table):
                assert self.app.send(move)
                self.wait()

    def lose(self):
        while self.app.manager.ids[-1] is SceneId.DUEL:
            self.press("t")


@pytest.fixture
def duel(screen):
    return lambda name="FalseRoll", size=SMALL, **options: Seat(screen(f"duel:{name}", size, **options))
