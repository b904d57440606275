"""Each target is given a scratch folder, and gives its seeds and a function to try bytes on."""

import json
from pathlib import Path
from zipfile import ZipFile

from game import ink, scroll
from game.packs import Kind, Packs
from game.play.bundle import write_bundle
from game.play.saves import Saves
from game.play.session import Session
from game.play.words import Words
from game.problems import ContentError, Place
from game.qa.replay import Replayer
from game.qa.replay_file import read_replay
from game.qa.runner import STEPS
from game.qa.script import check_names, read_script
from game.rules.content import DIALECTS
from game.rules.duel.moves import EndRound, SwapFighter
from game.rules.dungeon.commands import AskSmudge, Interact, Move, ResetRoom, WalkTo
from game.rules.story.commands import Advance, Choose
from game.rules.ward.commands import BrushDown, BrushMove, BrushUp

ODD = [None, True, -1, 0, 1, 7, 300, 10**9, 10**30, -0.5, 1e300, "", "base:Nothing", "{", "墨", [], {}, [[]], [0, 0]]
PLAY = (Advance(), Choose(0), Move(1, 0), AskSmudge(), WalkTo(9, 9), Interact(), ResetRoom(), SwapFighter(), EndRound())
PLAY += (BrushDown(500, 150), BrushMove(600, 150), BrushUp())


def text(data):
    return data.decode(errors="replace")


def ink_story(folder):
    def run(data):
        program = ink.compile_story("story.ink", lambda name: text(data) if name == "story.ink" else "")
        story = ink.Story(program)
        for turn in range(30):
            if line := story.next_line():
                ink.reword(line.parts)
            elif story.choices:
                story.choose(turn % len(story.choices))
            else:
                return
            if turn % 7 == 3:
                story.load(json.loads(json.dumps(story.export())))

    files = [file.read() for file in Packs.load().under(Kind.INK)]
    return [
        b"LIST l = (a), b\nVAR x = 1\n{l + b} {x / 2} {~a|b}\n<- k\n== k\n+ [c] -> k ->\n",
        *(each[:900] for each in files),
    ], run


def scroll_file(folder):
    seeds = [file.read() for file in Packs.load().under(Kind.SCROLL)]
    return [seed[:3000] for seed in seeds], lambda data: scroll.load([scroll.Source("mod", "a", text(data))], DIALECTS)


def tag(folder):
    session = Session(folder)
    content, start = session.content, session.content.start("story", "pavilion")

    def run(data):
        effect = content.parse(text(data), Place("tag"))
        game = session.new_game(0, start, autosaves=False)
        game.world.apply(effect)
        game.tick()
        game.hash()

    return {each.text.encode() for each in content.program.static_tags[::5]}, run


def script(folder):
    content, path = Session(folder).content, folder / "script.play"

    def run(data):
        path.write_bytes(data)
        check_names(read_script(path, STEPS), content)

    lines = {line for each in Path("tests/playthroughs").rglob("*.p*") for line in each.read_bytes().splitlines()}
    return sorted(lines)[::4], run


def edited(documents, data):
    """Bytes rarely stay JSON when they are shaken, so they choose a document and values to replace in it instead."""
    document = json.loads(documents[data[0] % len(documents) if data else 0])
    for start in range(1, min(len(data) - 2, 13), 3):
        spots, pending = [], [document]
        while pending:
            holder = pending.pop()
            for key in holder if isinstance(holder, dict) else range(len(holder)):
                spots.append((holder, key))
                if isinstance(holder[key], dict | list) and key not in ("backlog", "trodden", "visits", "variables"):
                    pending.append(holder[key])
        holder, key = spots[int.from_bytes(data[start : start + 2]) % len(spots)]
        holder[key] = json.loads(json.dumps(ODD[data[start + 2] % len(ODD)]))
    return json.dumps(document)


def save(folder):
    session, documents = (
        Session(folder),
        [path.read_text() for path in Saves(Path("tests/play/format1")).folder.iterdir()],
    )
    words = Words(session.packs, "en")
    session.saves.folder.mkdir(exist_ok=True)

    def run(data):
        session.saves["fuzzed"].path.write_text(edited(documents, data))
        game = session.load("fuzzed")
        session.adopt(game, autosaves=False)
        for command in PLAY:
            for _ in range(3):
                game.tick()
            game.send(command)
        for entry in game.state.story.backlog[-3:]:
            words(entry.words)
        game.hash()

    return [bytes([number, 1, 2, 3]) for number in range(len(documents))], run


def replay(folder):
    path = folder / "replay.json"
    documents = []
    for kind, name in (
        ("story", "pavilion"),
        ("floor", "MoonlitStair"),
        ("ward", "FirstStroke"),
        ("duel", "FalseRoll"),
    ):
        session = Session(folder)
        game = session.new_game(0, session.content.start(kind, name), autosaves=False)
        for command in PLAY:
            game.send(command)
            game.tick()
        write_bundle(folder / "bundle.zip", session, None)
        documents.append(ZipFile(folder / "bundle.zip").read("replay.json"))

    def run(data):
        path.write_text(edited(documents, data))
        opened = read_replay(path)
        if sum(take.end for take in opened.takes) > 5000:
            raise ContentError
        Replayer(opened, session).play()

    return [bytes([number, 1, 2, 3]) for number in range(len(documents))], run


TARGETS = {"ink": ink_story, "scroll": scroll_file, "tag": tag, "script": script, "save": save, "replay": replay}
