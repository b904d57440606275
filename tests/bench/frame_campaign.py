"""What a frame costs in the campaign's own places: the busiest spot of each floor, and each kind of overlay."""

from contextlib import contextmanager
from math import sin
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from game.play.session import Session
from game.play.settings import Quality, Settings
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.layout import Tile, centre
from game.scenes.launch import jump
from game.scenes.manager import STEP
from tests.bench.frame_floor import draw_every_frame, open_screen, walking
from tests.bench.harness import Result, cpu_ms

ROUNDS, FRAMES = 3, 20
SIGHT = 8, 5  # tiles each way
OVERLAYS = {
    "cg": ["story:day_one"],
    "backdrop": ["story:pavilion"],
    "dialogue": ["floor:MoonlitStair", "story:meet_smudge"],
    "ward": ["floor:MoonlitStair", "ward:FirstStroke"],
    "duel": ["floor:MoonlitStair", "duel:FalseRoll"],
}


@contextmanager
def running(quality):
    with TemporaryDirectory() as home:
        session = Session(Path(home), (), Settings(quality=quality))
        with open_screen(session, "title") as screen:
            draw_every_frame(screen)
            yield screen


def measure(screen, frame):
    """Milliseconds a frame, by the clock and of CPU."""

    def frames():
        for _ in range(FRAMES):
            frame()
        screen.app.window.finish()

    def round():
        start = perf_counter()
        cpu = cpu_ms(frames)
        return (perf_counter() - start) * 1000 / FRAMES, cpu / FRAMES

    screen.pose()
    return tuple(map(median, zip(*(round() for _ in range(ROUNDS)), strict=True)))


def busiest(plan):
    homes = [piece.home for piece in plan.pieces.values()]
    ground = [(x, y + 1) for x, y in homes if plan.layout.tile(x, y + 1) is Tile.FLOOR]
    return max(ground, key=lambda at: sum(abs(x - at[0]) < SIGHT[0] and abs(y - at[1]) < SIGHT[1] for x, y in homes))


def on_floor(screen, ref):
    """The hero is carried to and fro, and the rules stand still, so that no story starts."""
    app = screen.app
    jump(app, f"floor:{ref}")
    del app.game.state.modes[1:]
    app.settle()
    hero, (x, y) = app.dungeon.visit.mode.hero, centre(busiest(app.dungeon.visit.plan))

    def frame():
        hero.x, hero.y = x + 0.7 * sin(app.time * 5), y
        app.after_tick()
        app.animate(STEP)
        app.window.draw()

    frame()
    frame()
    return measure(screen, frame)


def floors(quality):
    with running(quality) as screen:
        return {floor.ref: on_floor(screen, floor.ref) for floor in screen.app.content.library.all(Floor)}


def in_overlay(screen, first, *over):
    app = screen.app
    jump(app, first)
    for name in over:
        app.game.world.apply(app.content.start(*name.split(":")))
    app.settle()
    return measure(screen, lambda: app.frame(STEP))


def slowest(costs):
    """By the clock, since the budget is one of frames a second; run it on an idle machine."""
    each = ", ".join(f"{name} {clock:.1f} ({cpu:.0f})" for name, (clock, cpu) in costs.items())
    return Result(max(costs.values())[0], None, "ms a frame", f"budget 16.7; with CPU ms: {each}")


def overlays_low():
    with running(Quality.LOW) as screen:
        return slowest({name: in_overlay(screen, *starts) for name, starts in OVERLAYS.items()})


def floors_medium():
    cost, name = max((cpu, name) for name, (_, cpu) in floors(Quality.MEDIUM).items())
    with walking(Quality.MEDIUM) as walk:
        walk.frames(5)
        hall = median(walk.cost(FRAMES) for _ in range(ROUNDS))
    return Result(cost, hall, "CPU ms a frame", f"{name} against `frame`'s floor: {cost / hall:.2f}×, budget 1.3×")


BENCHMARKS = {
    "frame-floors": floors_medium,
    "frame-floors-low": lambda: slowest(floors(Quality.LOW)),
    "frame-overlays-low": overlays_low,
}
