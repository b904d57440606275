"""The rules' cost for a tick of walking with Smudge behind, on the largest floor against a small one."""

from itertools import cycle

from game.play.settings import Quality
from game.problems import Place
from game.rules.dungeon.commands import WalkTo
from game.rules.dungeon.state import Companion
from tests.bench.frame_floor import BLOCK, ROUND, session_with_floor
from tests.bench.harness import Result, cpu_ms, interleave

TICKS = 20_000


def walker(session, blocks):
    session.new_game(1, autosaves=False, start=session.content.parse("floor:Benchmark", Place("benchmark")))
    game, corner = session.game, blocks // 2 * len(BLOCK)
    hero = game.world.mode.hero
    game.world.mode.companion = Companion(hero.x, hero.y)
    goals = cycle([(corner + x, corner + y) for x, y in ROUND])

    def walk():
        for _ in range(TICKS):
            if not hero.route and (game.send(WalkTo(*next(goals))) or not hero.route):
                raise AssertionError("the hero cannot walk")
            game.tick()

    return lambda: cpu_ms(walk) * 1000 / TICKS


def floor_tick():
    with session_with_floor(Quality.LOW, 8) as big, session_with_floor(Quality.LOW, 1) as little:
        large, small = interleave(walker(big, 8), walker(little, 1))
    return Result(large, small, "CPU µs a tick", "256×256 against 32×32, path finding included; 500× real time is 33")


BENCHMARKS = {"floor-tick": floor_tick}
