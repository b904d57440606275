"""Writes a mod that brings the game to so many times its size, and plays through it for what a player would store."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

from game.packs import Kind, Packs
from game.play import catalogues
from game.play.bundle import write_bundle
from game.play.translating.updating import blank
from game.qa.files import write_file
from game.qa.paths import StatePath
from game.qa.player import open_player, open_session
from game.qa.runner import STEPS
from game.qa.script import read_line, read_script
from game.qa.setup import Setup
from game.rules.content import Content
from tests.bench.tenfold.volume import Volume

WHOLE_GAME = Path(__file__).parents[2] / "playthroughs/ending_missing_stroke.play"
LEFT_OUT = ("expect", "screenshot", "load")  # with no load, the replay is one long take
LANGUAGE = "zh_TW"
# More of these would replace the base game's, not add to them.
ONE_OF_A_KIND = ("levels/filters.scroll", "levels/duels/reactions.scroll", "levels/floors/threshold.scroll")
NAMED_ASSETS = re.compile(
    r"(audio/\w+|models/(?:backdrops|cards|cgs|duel/auras|evidence|portraits|props|sprites|textures(?:/glyphs)?))/(.+)"
)


@dataclass(frozen=True)
class Sample:
    """Where the parts lie. At one times the size there is no mod, and the rest come from the base game."""

    folder: Path
    seed: int
    times: int

    @classmethod
    def at(cls, folder):
        return cls(folder.absolute(), *json.loads((folder / "sample.json").read_text()))

    @property
    def mod(self):
        return self.folder / "tenfold"

    @property
    def mods(self):
        return (self.mod,) if self.mod.exists() else ()

    @property
    def script(self):
        """Plays the base game, and then each retelling of it."""
        return self.folder / "whole.play"

    @property
    def home(self):
        """The profile and saves that the script leaves. The slot `late` is from the last floor, and is the newest."""
        return self.folder / "home"

    @property
    def replay(self):
        return self.folder / "whole.zip"


def generate(folder, seed, times=10):
    sample, random, packs = Sample(folder, seed, times), Random(seed), Packs.load()
    content = Content(packs)
    texts = {text for text, _ in content.library.texts}
    translated = catalogues.translations(catalogues.catalogues(packs, LANGUAGE))
    english, chinese = " ".join(text for _, text in translated), "".join(translated.values())
    steps = [line.text for line in read_script(WHOLE_GAME, STEPS) if not line.text.startswith(LEFT_OUT)]
    script = list(steps)
    for prefix in _prefixes(random, times - 1):
        volume = Volume(prefix, random, english, chinese)
        for path, data in _files(volume, packs, texts):
            write_file(sample.mod / path, data)
        script += ["expect mode == none", *map(volume.step, steps)]
    last_ward = max(number for number, step in enumerate(script) if step == "draw solution")
    script.insert(last_ward - 1, "save late")
    write_file(sample.script, "\n".join([*script, "expect mode == none\n"]).encode())
    write_file(folder / "sample.json", json.dumps([seed, times]).encode())
    return sample


def play_through(sample):
    """Leaves `sample.home` and `sample.replay`, and adds to the script any retries that it needed."""
    setup = Setup(mods=sample.mods, home=sample.home)
    with open_session(setup) as session, open_player(session, setup) as player:
        for line in read_script(sample.script, STEPS):
            try:
                if line.text == "go on" and StatePath("ward.phase").read(player) == "lost":
                    _get_past_ward(player, line.place)
                else:
                    player.perform(line)
            except Exception as error:
                raise RuntimeError(f"{line.place}: {line.text}") from error
        write_file(sample.script, "".join(f"{line.text}\n" for line in player.history))
        session.keep_profile()
        session.saves["late"].path.touch()
        write_bundle(sample.replay, session, None)


def _get_past_ward(player, place):
    """Under another name a ward has other wasps, which its solution may not hold off."""

    def do(*steps):
        for step in steps:
            player.perform(read_line(place, step, STEPS))

    while StatePath("ward.phase").read(player) == "lost":
        if StatePath("ward.can_skip").read(player):
            return do("skip ward")
        do("retry ward", "draw solution", "wait for outcome")
    return do("go on")


def _prefixes(random, count):
    syllables = [first + second for first in "bdfgklmnprstvz" for second in "aeiou"]
    return [start + random.choice(syllables) for start in random.sample(syllables, count)]


def _files(volume, packs, texts):
    for file in packs.under(Kind.INK):
        yield _beside(file, volume), volume.ink(file.text()).encode()
    for file in packs.under(Kind.SCROLL):
        if file.path not in ONE_OF_A_KIND:
            yield _beside(file, volume), volume.scroll(file.text(), texts.__contains__).encode()
    for file in catalogues.catalogues(packs, LANGUAGE):
        if not file.path.endswith("interface.po"):
            yield _beside(file, volume), _catalogue(volume, file).encode()
    for file in packs.order[0].files:
        if found := NAMED_ASSETS.fullmatch(file.path):
            yield f"{found[1]}/{volume.name(found[2])}", file.read()


def _beside(file, volume):
    folder, _, name = file.path.rpartition("/")
    return f"{folder}/{volume.prefix}_{name}"


def _catalogue(volume, file):
    catalogue = blank(LANGUAGE)
    for entry in catalogues.read(file).translated_entries():
        if not entry.msgctxt:
            entry.msgid, entry.msgstr = volume.prose(entry.msgid), volume.chinese(entry.msgstr)
            catalogue.append(entry)
    return str(catalogue)
