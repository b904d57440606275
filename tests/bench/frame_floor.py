"""The floor that the frame benchmarks walk, and the real game walking it."""

from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from game.play.session import Session
from game.play.settings import Settings
from game.problems import MissingEquipment
from game.qa.screen import Screen
from game.render.targets import Pixels, Targets, blank
from game.rules.dungeon.commands import WalkTo
from game.scenes.launch import jump
from game.scenes.manager import STEP
from tests.bench.harness import Unavailable, cpu_ms

SIZE = (1280, 720)

# Nine figures and eight fires, with pillars, moon pools and props as thick as in the campaign's halls.
BLOCK = """
###############.################
#..............................#
#..............................#
#..............................#
#..............................#
#..............................#
#..............................#
#..............................#
###############.################
###############.################
###############.################
#####u.*.s.b.*...*.b.s.*.u######
#####........l...l........######
#####..O...a.......c...O..######
#####.........~~~.........######
........^..O.~~~~~.O..^.........
#####....e....~~~....f....######
#####..O.......@.......O..######
#####n....g.........h....n######
#####..~~...O.....O...~~..######
#####..~~.^..i...j..^.~~..######
#####.r.................r.######
#####.....................######
#####.....................######
###############.################
###############.################
#..............................#
#..............................#
#..............................#
#..............................#
#..............................#
###############.################
""".split()  # noqa: SIM905
PROPS = {"u": "urn", "s": "shelf", "b": "banner", "l": "lion", "n": "lantern", "r": "rubble"}
PEOPLE = dict(zip("acefghij", ["shen", "huo", "luo", "scribe", "smudge", "shen", "huo", "luo"], strict=True))
ROUND = [(20.5, 17.5), (20.5, 14.5), (10.5, 14.5), (10.5, 17.5)]


def floor(blocks):
    """So many blocks each way, with the start in the middle one."""
    rows = [list(row.replace("@", ".") * blocks) for row in BLOCK * blocks]
    rows[0] = rows[-1] = ["#"] * len(rows)
    for row in rows:
        row[0] = row[-1] = "#"
    corner = blocks // 2 * len(BLOCK)
    rows[corner + 17][corner + 15] = "@"
    legend = [f'prop "{mark}" {{ model {model}; }}' for mark, model in PROPS.items()]
    legend += [f'person "{mark}" {{ sprite {sheet}; }}' for mark, sheet in PEOPLE.items()]
    legend += ['sconce "*" { lit; }', 'brazier "^" { lit; }']
    lines = "\n".join(map("".join, rows))
    return f'define floor {{ title "Benchmark"; map """\n{lines}\n"""; {" ".join(legend)} }} as Benchmark;'


class Walk:
    """The hero goes round and round the hall, by the commands that a click sends."""

    def __init__(self, screen, blocks):
        self.app = screen.app
        corner = blocks // 2 * len(BLOCK)
        self._goals = cycle([(corner + x, corner + y) for x, y in ROUND])
        screen.rest()

    def frame(self):
        if not self.app.dungeon.visit.mode.hero.route and not self.app.send(WalkTo(*next(self._goals))):
            raise RuntimeError("the hero cannot walk")
        self.app.frame(STEP)

    def frames(self, count):
        for _ in range(count):
            self.frame()
        self.app.window.finish()

    def cost(self, count):
        return cpu_ms(lambda: self.frames(count)) / count


@contextmanager
def session_with_floor(quality, blocks):
    with TemporaryDirectory() as home:
        mod = Path(home, "benchmark")
        (mod / "levels").mkdir(parents=True)
        (mod / "levels/floor.scroll").write_text(floor(blocks), encoding="utf-8")
        yield Session(Path(home), [mod], Settings(quality=quality))


def draw_every_frame(screen):
    """Offscreen, llvmpipe piles frames up and skips those that a backdrop covers, unless it turns to another buffer."""
    Targets(screen, screen.app.window).buffer(blank("turn"), (1, 1), Pixels.BYTES).set_clear_color_active(True)


def open_screen(session, scene):
    try:
        return Screen(session, SIZE, lambda app: jump(app, scene))
    except MissingEquipment as reason:
        raise Unavailable("needs OpenGL 3.3") from reason


@contextmanager
def walking(quality, blocks=1):
    with session_with_floor(quality, blocks) as session, open_screen(session, "floor:Benchmark") as screen:
        yield Walk(screen, blocks)
