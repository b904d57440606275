"""Small floors for tests, played through the real rules."""

from textwrap import dedent

import msgspec

from game.packs import File, Pack, Packs
from game.play.game import Game
from game.problems import Place
from game.rules.content import Content
from game.rules.dungeon.commands import Approach, Interact, Move
from game.rules.state import State


def content_of(map, things="", ink="", more=""):
    """The map starts on line 3, column 1 of `cellar.scroll`."""
    rows = dedent(map).strip("\n")
    scroll = f'define floor {{ title "Cellar";\nmap """\n{rows}\n""";\n{things}\n}} as Cellar;\n{more}'
    texts = {"levels/cellar.scroll": scroll, "narrative/cellar.ink": dedent(ink)}
    files = (File("base", path, path.split("/")[1], lambda _, text=text: text.encode()) for path, text in texts.items())
    return Content(Packs([Pack("base", tuple(files))]))


class Cellar:
    def __init__(self, map, things="", ink="", more=""):
        self.content = content_of(map, things, ink, more)
        self.events = []
        self._play(State(seed=1))
        self.game.start(self.content.parse("floor:Cellar", Place("test")))

    def _play(self, state):
        self.game = Game(self.content, state)
        self.game.events.connect(self.events.append)

    def reload(self):
        self._play(msgspec.json.decode(msgspec.json.encode(self.game.world.snapshot()), type=State))

    @property
    def visit(self):
        return self.game.world.dungeon.visit

    @property
    def at(self):
        return self.visit.mode.hero.x, self.visit.mode.hero.y

    def is_on(self, name):
        return self.game.world.dungeon.is_on(name)

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def do(self, command):
        assert self.game.send(command) is None
        while self.game.world.on_floor and self.visit.mode.hero.route:
            self.game.tick()

    def wait(self, seconds):
        for _ in range(round(seconds * 60)):
            self.game.tick()

    def steer(self, x, y, seconds):
        self.do(Move(x, y))
        self.wait(seconds)
        self.game.send(Move(0, 0))

    def use(self, name):
        self.do(Approach(name))
        self.do(Interact(name))
