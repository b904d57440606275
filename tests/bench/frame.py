"""What a frame of the running game costs at 1280×720: input, rules, scenes, HUD and drawing."""

import base64
import gc
import io
import json
from itertools import count
from statistics import median
from time import perf_counter, thread_time

import numpy as np
from PIL import Image

from game.play.settings import Quality
from game.scenes.launch import jump
from game.scenes.manager import STEP
from tests.bench.frame_browser import browser_peer
from tests.bench.frame_floor import open_screen, session_with_floor, walking
from tests.bench.frame_recording import Recording
from tests.bench.harness import Result, Unavailable, apart, cpu_ms, interleave, memory
from tests.render.sets import pixels

ROUNDS, FRAMES = 9, 30
MOST_DIFFERENCE = 6
LARGE = 8  # blocks each way: 256×256 tiles and 512 sconces


def frame():
    with walking(Quality.MEDIUM) as walk, browser_peer("frame.html") as peer:
        recording, pictures = _record(walk)
        rasteriser = peer.run(f"build({json.dumps(recording.as_json())})")
        if walk.app.window.output.get_gsg().driver_renderer.split()[0] not in rasteriser:
            raise Unavailable(f"Chromium draws with another driver, {rasteriser}")
        difference = max(np.abs(ours - _picture(peer, index)).mean() for index, ours in pictures.items())
        if difference > MOST_DIFFERENCE:
            raise AssertionError(f"the two pictures differ by a mean of {difference:.1f}/255")
        firsts = count(0, FRAMES)

        def theirs():
            before = peer.cpu_ms()
            peer.run(f"draw({next(firsts)}, {FRAMES})")
            return (peer.cpu_ms() - before) / FRAMES

        costs = interleave(lambda: walk.cost(FRAMES), theirs, ROUNDS)
    return Result(*costs, "CPU ms a frame", f"three.js r180; the pictures differ by at most {difference:.1f}/255")


def _record(walk):
    """About one round of the hall, with a picture now and then. The peer has no HUD, so ours is hidden meanwhile."""
    app = walk.app
    recording, pictures = Recording(app.dungeon.diorama, app.content.packs), {}
    app.kit.root.hide()
    for index in range(ROUNDS * FRAMES):
        walk.frame()
        recording.note_frame()
        if index % FRAMES == FRAMES - 1:
            pictures[index] = pixels(app.window)
    app.kit.root.show()
    return recording, pictures


def _picture(peer, index):
    data = base64.b64decode(peer.run(f"picture({index})").partition(",")[2])
    return np.asarray(Image.open(io.BytesIO(data)).convert("RGB"))


def frame_low():
    """By the clock, since the budget is one of frames a second; run it on an idle machine."""
    with walking(Quality.LOW) as walk:
        walk.frames(FRAMES)
        rounds = []
        for _ in range(ROUNDS):
            start = perf_counter()
            cpu = walk.cost(2 * FRAMES)
            rounds.append(((perf_counter() - start) * 1000 / (2 * FRAMES), cpu))
    clock, cpu = map(median, zip(*rounds, strict=True))
    return Result(clock, None, "ms a frame", f"budget 16.7; {cpu:.1f} CPU ms")


def frame_large():
    """The engine draws every open window each frame, so the two floors take turns at being loaded."""

    def cost(blocks):
        with walking(Quality.MEDIUM, blocks) as walk:
            walk.frames(5)
            return walk.cost(3 * FRAMES)

    large, small = interleave(lambda: cost(LARGE), lambda: cost(1), rounds=3)
    return Result(large, small, "CPU ms a frame", f"256×256 against 32×32: {large / small:.2f}×, budget 1.3×")


def frame_large_load():
    with session_with_floor(Quality.MEDIUM, LARGE) as session:
        read = cpu_ms(lambda: session.content)
        with open_screen(session, "title") as screen:

            def enter():
                jump(screen.app, "floor:Benchmark")
                screen.app.frame(STEP)
                screen.app.window.screenshot()

            entered = cpu_ms(enter)
            if screen.app.dungeon.visit.plan.layout.width != 256:
                raise AssertionError("the large floor is not on screen")
    note = f"budget 2000; {read:.0f} to read all content, {entered:.0f} to its first frame"
    return Result(read + entered, None, "CPU ms", note)


def frame_gc():
    pauses, started = [], 0.0

    def watch(phase, _):
        nonlocal started
        if phase == "start":
            started = thread_time()
        else:
            pauses.append((thread_time() - started) * 1000)

    with walking(Quality.LOW, LARGE) as walk:
        gc.callbacks.append(watch)
        try:
            walk.frames(1200)
            met = len(pauses)
            gc.collect()  # a long session meets a full collection sooner or later
        finally:
            gc.callbacks.remove(watch)
    return Result(max(pauses), None, "CPU ms", f"budget 4; the longest of {met} pauses in 20 s and one full collection")


def _walk_large_floor():
    with walking(Quality.MEDIUM, LARGE) as walk:
        walk.frames(120)


def frame_memory():
    return memory(apart(_walk_large_floor)[1], "walking the large floor")


BENCHMARKS = {
    "frame": frame,
    "frame-low": frame_low,
    "frame-large": frame_large,
    "frame-large-load": frame_large_load,
    "frame-gc": frame_gc,
    "frame-memory": frame_memory,
}
