"""Ten seconds of a besieged ward beside Matter.js, and the solver on every shipped ward."""

from dataclasses import replace
from functools import partial

import numpy as np
from pymunk import Poly

from game.rules.base import TICKS_A_SECOND
from game.rules.ward import flow, level, physics, puzzle, siege, swarm
from game.rules.ward.commands import BrushDown, BrushMove, BrushUp, RetryWard
from game.rules.ward.dialect import StartDraft
from game.rules.ward.geometry import length
from game.rules.ward.point_arrays import resample
from game.rules.ward.scroll_text import write_ward
from game.rules.ward.solver import search
from tests.bench.harness import Result, cpu_ms, interleave, node_peer
from tests.rules.ward.playing import new_game, shipped

# A closed loop, since 300 wasps shove any dome aside. Smudge starts in the air, so that it can be drawn round him.
LOOP = ((610, 474), (570, 380), (590, 290), (680, 250), (770, 290), (786, 380), (750, 474), (610, 474))
SAME_WORK = 0.25  # how far apart the two sides may be in the wasps' mean distance from Smudge


def besieged(wasps):
    ward = shipped("FirstStroke")
    smudge, nest = level.Creature((678, 410)), replace(ward.all(level.Nest)[0], wasps=wasps)
    return replace(ward, pieces=(smudge, nest, *ward.all(level.Rock)))


def play(ward):
    """By the game's own commands and ticks, from a retry, so that building the bodies counts on both sides."""
    game, distances = new_game(StartDraft(write_ward(ward))), []
    rules = game.world.wards
    rules.current()

    def run():
        for command in (RetryWard(), BrushDown(*LOOP[0]), *(BrushMove(*point) for point in LOOP[1:]), BrushUp()):
            game.send(command)
        live = rules.attempt.puzzle
        for _ in range(level.SECONDS):
            for _ in range(TICKS_A_SECOND):
                game.tick()
            distances.append(np.hypot(*(live.swarm.positions - live.pose(0)[:2]).T))

    ms, ended = cpu_ms(run), rules.attempt.puzzle
    return {"ms": ms, "wasps": ended.swarm.count, "stung": not ended.won, "distance": np.concatenate(distances).mean()}


def describe(ward):
    """The same bodies and numbers, for the peer."""
    model = puzzle.Puzzle(ward, 0)
    creature, wasps, entries = ward.pieces[0], model.swarm, []
    for tick in range(0, puzzle.LAST_TICK, puzzle.STEER_TICKS):
        wasps.pour(tick / TICKS_A_SECOND)
        for at, velocity, speed in list(zip(wasps.positions, wasps.velocities, wasps.cruise, strict=False))[
            len(entries) :
        ]:
            entries.append({"tick": tick, "at": list(at), "velocity": list(velocity), "speed": speed[0]})
    rocks = [
        [tuple(v) for v in shape.get_vertices()] for shape in model.physics.space.shapes if isinstance(shape, Poly)
    ]
    return {
        "rocks": rocks,
        "creature": {
            "at": creature.at,
            "radius": creature.radius,
            "halfHeight": creature.half_height,
            "mass": model.physics.bodies[0].mass,
        },
        "spine": LOOP,
        "strokeRadius": level.STROKE_RADIUS,
        "strokeMass": length(LOOP) * physics.INK_DENSITY,
        "skin": flow.skin(LOOP, level.STROKE_RADIUS).tolist(),
        "samples": resample(LOOP, puzzle.SAMPLE_SPACING).tolist(),
        "wasps": entries,
        "waspRadius": level.WASP_RADIUS,
        "weaves": wasps.weaves.tolist(),
        "openAir": flow.unpack(flow.open_air(tuple(model.physics.fixed)))[: flow.SIZE].tolist(),
        "cell": flow.CELL,
        "columns": flow.COLUMNS,
        "rows": flow.ROWS,
        "gravity": physics.GRAVITY,
        "agility": swarm.AGILITY,
        "reach": swarm.GRIP_REACH,
        "crew": swarm.CREW,
        "lift": swarm.LIFT,
        "heaveSpeed": puzzle.HEAVE_SPEED,
        "batterPlans": siege.BATTER_PLANS,
        "gatherPlans": siege.MOST_GATHER_PLANS,
        "heavePlans": siege.HEAVE_PLANS,
        "ticks": puzzle.LAST_TICK,
        "substeps": puzzle.SUBSTEPS,
        "steerTicks": puzzle.STEER_TICKS,
        "planTicks": puzzle.PLAN_TICKS,
    }


def against_matter(wasps):
    ward = besieged(wasps)
    request = describe(ward)
    with node_peer("ward.js") as ask:
        for _ in range(max(3, 300 // wasps)):
            theirs = ask(request)
        ours = play(ward)
        if (
            ours["wasps"] != theirs["wasps"]
            or ours["stung"]
            or abs(theirs["distance"] / ours["distance"] - 1) > SAME_WORK
        ):
            raise RuntimeError(f"the two sides did different work: {ours} and {theirs}")
        costs = interleave(lambda: play(ward)["ms"], lambda: ask(request)["ms"], rounds=7 if wasps < 100 else 5)
    note = f"mean distance from Smudge {ours['distance']:.0f} and {theirs['distance']:.0f}"
    return Result(*costs, "CPU ms for 10 s", note + ("; Matter let a wasp through" if theirs["stung"] else ""))


def solve_all():
    def solve(ward):
        *_, last = search(ward)
        if not last.found:
            raise RuntimeError(f"the solver gave up on {ward.name}")

    costs = {ward.name: cpu_ms(partial(solve, ward)) / 1000 for ward in shipped()}
    slowest = max(costs, key=costs.get)
    return Result(
        costs[slowest], None, "CPU s", f"the slowest, {slowest}; all take {sum(costs.values()):.1f}; budget 20"
    )


BENCHMARKS = {"ward-30": partial(against_matter, 30), "ward-300": partial(against_matter, 300), "ward-solve": solve_all}
