"""Each target is given a scratch folder. What it manages to read, it goes on to play."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, ZipFile, ZipInfo
from zlib import crc32

from game import ink, scroll
from game.packs import Kind, Packs
from game.play.bundle import REPLAY, write_bundle
from game.play.game import Game
from game.play.session import Session
from game.problems import ContentError, Place
from game.qa.player import PINNED, PINNED_TIME, Player
from game.qa.replay import Replayer
from game.qa.replay_file import read_replay
from game.qa.runner import STEPS
from game.qa.script import check_names, read_line, read_script
from game.qa.setup import Setup
from game.qa.soak.bot import Bot
from game.qa.step import Failed
from game.rules.content import DIALECTS, TAGS
from game.rules.duel.kinds import Duel
from game.rules.dungeon.floor import Floor
from game.rules.ward.level import Ward
from game.scroll.parser import parse_file
from tests.fuzz.mutating import JsonMutator, TextMutator

PAGES = sorted(Path("docs").glob("*.md"))
STARTS = ("story pavilion", "floor MoonlitStair", "floor BronzeFoundry", "ward FirstStroke", "duel FalseRoll")
COMPRESSIONS = [*[ZIP_STORED, ZIP_DEFLATED] * 20, ZIP_BZIP2, ZIP_LZMA]
INK_WORDS = """
-> ->-> <- <> === = * + - ~ { } [ ] ( ) | & ! ? !? ^ : , . # \\ // /* */ " == != <= && || % / ++ += mod has
not else ref temp return function VAR CONST LIST INCLUDE EXTERNAL TODO: END DONE stopping: cycle: shuffle: once: true
CHOICE_COUNT() TURNS() TURNS_SINCE READ_COUNT RANDOM SEED_RANDOM INT FLOAT FLOOR CEILING MIN MAX POW LIST_COUNT
LIST_VALUE LIST_MIN LIST_MAX LIST_ALL LIST_INVERT LIST_RANDOM LIST_RANGE"""
INK_SEED = b"""LIST l = (a), b, c = 9
VAR x = 1
VAR d = -> k
{l + b} {x / 2} {~a|b} {POW(x, 2.5)} {RANDOM(1, x)} {LIST_RANGE(l, 1, x)} {l(2)} {INT(1.5) % x} {f(x)} {"a" ? "b"}
<- k
== k
+ (top) [c] {TURNS_SINCE(d)} -> t -> k
== t
->->
== function f(ref n)
~ n += n * 2
~ return n
"""


@dataclass(frozen=True)
class Target:
    seeds: list[bytes]
    run: Callable[[bytes], object]
    mutate: Callable[[bytes, int, Random], bytes]
    longest: int = 4000


class Enough(BaseException):
    """A file may rightly ask for hours of play."""


class Playground:
    """A session in which each input gets a few seconds of game time."""

    TICKS = 300

    def __init__(self, home):
        self.session = session = Session(home, defaults=PINNED)
        session.now, session.new_seed, session.autosave = lambda: PINNED_TIME, lambda: 0, lambda: True
        self.content = session.content
        self.player = Player(session, None, Setup(shots=home))
        tick = Game.tick

        def counted(game):
            self.ticks_left -= 1
            if self.ticks_left < 0:
                raise Enough
            tick(game)

        Game.tick = counted

    def begin(self, *steps):
        self.player.forget()
        self.session.settings = PINNED
        self.take(*steps)

    def take(self, *steps):
        self.ticks_left = self.TICKS
        for step in steps:
            self.player.perform(read_line(Place("fuzz"), f"try {step}", STEPS))

    def play_on(self, data, steps=4):
        player = self.player
        bot = Bot(Random(crc32(data)), player, Counter())
        for _ in range(steps):
            if player.world.mode:
                with suppress(Enough):
                    self.take(bot.step(), "wait 0.05")
        for entry in player.game.state.story.backlog[-3:]:
            player.words(entry.words)
        player.game.hash()


def text(data):
    return data.decode(errors="replace")


def examples(*pages, holding=""):
    blocks = (each for page in pages for each in re.findall(r"^```\w*\n(.*?)^```", Path(page).read_text(), re.M | re.S))
    return [each.encode() for each in blocks if holding in each]


def ink_story(home):
    def compiled(source):
        return ink.compile_story("story.ink", lambda name: source if name == "story.ink" else "")

    def run(data):
        story = ink.Story(compiled(text(data)))
        for turn in range(30):
            if line := story.next_line():
                line.parts  # noqa: B018
            elif story.choices:
                story.choose(turn % len(story.choices))
            else:
                return
            if turn % 7 == 1:
                story.load(json.loads(json.dumps(story.export())))

    seeds = [
        INK_SEED,
        *examples(*PAGES, holding="->"),
        *(file.text()[:900].encode() for file in Packs.load().under(Kind.INK)),
    ]
    if corpus := os.environ.get("INK_CORPUS"):
        seeds += [path.read_bytes() for path in sorted(Path(corpus).rglob("*.ink")) if path.stat().st_size < 1500]
    return Target(seeds, run, TextMutator(seeds, INK_WORDS.split()))


def scroll_file(home):
    ground = Playground(home)
    base = [scroll.Source("base", file.label, file.text()) for file in ground.session.packs.under(Kind.SCROLL)]

    def run(data):
        """Reading the base game as well costs a hundred times as much, so only some inputs get it."""
        source = scroll.Source("mod", "mod.scroll", text(data))
        try:
            library = scroll.load([source], DIALECTS)
        except ContentError:
            if parse_file(source)[1] or crc32(data) % 8:
                raise
            library = scroll.load([*base, source], DIALECTS)
        content = ground.session.loadout.content = copy(ground.content)
        content.library = library
        for kind in (Ward, Floor, Duel):
            for block in library.all(kind)[-1:]:
                if block.ref.startswith("mod:") or kind is Duel:
                    ground.begin("new empty", f"start {kind.keyword} {block.ref}")
                    ground.play_on(data, 8 if kind is Duel else 2)

    seeds = [each.text.encode() for each in base if len(each.text) < 12000]
    seeds += examples(*PAGES, holding="define ")
    words = re.findall(r"`(\w+)", Path("docs/reference.md").read_text())
    marks = 'on or and not if else for in let patch { } ( ) ; : , . $ = == < + - * / % " """ // /*'
    return Target(seeds, run, TextMutator(seeds, [*sorted(set(words)), *marks.split()]), 12000)


def tag(home):
    ground = Playground(home)
    content = ground.content

    def run(data):
        effects = [content.parse(line, Place("tag")) for line in text(data).split("\n")[:4]]
        ground.begin("new empty", f"start {STARTS[crc32(data) % len(STARTS)]}")
        for effect in effects:
            ground.player.world.apply(effect)
        ground.play_on(data, 1)

    written = {each.text for each in content.program.static_tags}
    for file in content.packs.under(Kind.SCROLL):
        for name, arguments in re.findall(r":(\w+)\((.*?)\);", file.text()):
            written.add(":".join([name, *re.findall(r'[^", ][^",]*', arguments)]))
    written |= {kind.keyword + ":1" * count for kind in TAGS for count in range(3)}
    seeds = [each.encode() for each in sorted(written)]
    return Target(seeds, run, TextMutator(seeds, [*(kind.keyword for kind in TAGS), ":", "::", ",", " ", "-"]), 1500)


def script(home):
    ground, path = Playground(home), home / "script.play"

    def run(data):
        path.write_bytes(data)
        lines = read_script(path, STEPS)
        check_names(lines, ground.content)
        ground.begin("new empty")
        for line in lines[:20]:
            names_file = any(isinstance(each, Path) for each in (*line.arguments, *line.keywords.values()))
            if not (line.need or names_file or line.step.words in (("check", "leaks"), ("check", "progress"))):
                with suppress(Failed):
                    ground.player.perform(line)

    lines = {line for each in Path("tests/playthroughs").rglob("*.p*") for line in each.read_text().splitlines()}
    lines = [*sorted(line for line in lines if not line.startswith("#"))[::4], *(step.usage for step in STEPS)]
    lines += [line for each in examples("docs/qa.md") for line in text(each).splitlines()]
    lines += Path("tests/qa/fixtures/commands.txt").read_text().splitlines()
    seeds = [f"start {STARTS[at % len(STARTS)]}\n{line}".encode() for at, line in enumerate(lines)]
    words = [word for step in STEPS for word in step.usage.split()]
    return Target(seeds, run, TextMutator(seeds, [*words, "try", "include", "=", "'", '"', "#", ",", "."]), 2000)


def save(home):
    ground = Playground(home)
    saves = ground.session.saves
    saves.folder.mkdir()

    def run(data):
        saves["fuzzed"].path.write_bytes(data)
        saves.listed("fuzzed")
        ground.session.load("fuzzed")
        ground.play_on(data)

    seeds = [path.read_bytes() for path in sorted(Path("tests/play/format1/saves").iterdir())]
    return Target(seeds, run, JsonMutator(seeds), 60000)


def replay(home):
    ground, path = Playground(home), home / "bug.zip"
    seeds = [ZipFile("tests/qa/fixtures/format1.zip").read(REPLAY)]
    for start in STARTS * 2:
        ground.begin("new empty", f"start {start}")
        ground.play_on(bytes([len(seeds)]), 6)
        write_bundle(path, ground.session, None)
        seeds.append(ZipFile(path).read(REPLAY))

    def run(data):
        """The zip is made here, so that its checksums are right. One in eight is then damaged."""
        random = Random(crc32(data))
        with ZipFile(path, "w") as bundle:
            bundle.writestr(ZipInfo(REPLAY), data, random.choice(COMPRESSIONS))
        if random.random() < 1 / 8:
            zipped = bytearray(path.read_bytes())
            zipped[random.randrange(-90, 60)] = random.randrange(256)
            path.write_bytes(zipped)
        ground.begin()
        ground.ticks_left *= 5  # the seeds are that long
        replayer = Replayer(read_replay(path), ground.session)
        replayer.play()
        replayer.verdict(None)

    return Target(seeds, run, JsonMutator(seeds), 60000)


TARGETS = {"ink": ink_story, "scroll": scroll_file, "tag": tag, "script": script, "save": save, "replay": replay}
