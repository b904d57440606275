"""How long the game takes a person. Nothing is timed: a script is played, and each thing done is given its price.

Reading goes at 200 words a minute, and each line, choice, objective, toast and piece of evidence is read once. A walk
takes twice as long as the shortest, a ward three tries of 20 s, and a duel move 10 s. `pytest -s` prints the figures.
"""

from collections import Counter
from pathlib import Path

import pytest

from game.qa.player import Player, open_session
from game.qa.runner import STEPS
from game.qa.script import read_script
from game.qa.setup import Setup
from game.rules.base import TICKS_A_SECOND
from game.rules.duel.moves import Move
from game.rules.story.events import EvidenceFound, Toast
from game.rules.story.schema import Evidence
from game.rules.ward.events import StrokeSet, WardWon

SCRIPT = Path(__file__).parents[1] / "playthroughs" / "ending_missing_stroke.play"
SECONDS_A_WORD, SECONDS_A_TRY, TRIES, SECONDS_A_MOVE = 60 / 200, 20, 3, 10


class Stopwatch(Player):
    def __init__(self, session):
        super().__init__(session, None, Setup())
        self.spent, self.first, self._read = Counter(), {}, set()
        self._set_out = None
        self.session.events.connect(self._price)

    def send(self, command):
        self._time_walk()
        self._look()
        self.spent["duels"] += SECONDS_A_MOVE * isinstance(command, Move)
        super().send(command)
        self._set_out = self.game.state.tick if self.world.on_floor else None

    def _time_walk(self):
        """A script lets time pass on a floor only to walk, and it walks by the shortest way."""
        if self._set_out is not None and (ticks := self.game.state.tick - self._set_out) > 0:
            self.first.setdefault("walk", self.spent.total())
            self.spent["walking"] += 2 * ticks / TICKS_A_SECOND

    def _look(self):
        story = self.world.story
        self._read_once(self.game.state.story.objective)
        for shown in [story.mode.line, *story.offered] if story.mode else []:
            if shown:
                self._read_once(self.words(shown.words))

    def _read_once(self, text):
        if text not in self._read:
            self._read.add(text)
            self.spent["reading"] += SECONDS_A_WORD * len(text.split())

    def _price(self, event):
        if isinstance(event, StrokeSet):
            self.first.setdefault("ward", self.spent.total() + SECONDS_A_TRY)
        elif isinstance(event, EvidenceFound):
            self._read_once(self.session.content.library.get(Evidence, event.evidence).about)
        elif isinstance(event, Toast):
            self._read_once(self.words(event.words))
        elif isinstance(event, WardWon):
            self.spent["wards"] += TRIES * SECONDS_A_TRY


@pytest.fixture(scope="module")
def watch():
    with open_session(Setup()) as session:
        watch = Stopwatch(session)
        for line in read_script(SCRIPT, STEPS):
            if not line.need:
                watch.perform(line)
    minutes = ", ".join(f"{part} {seconds / 60:.1f}" for part, seconds in watch.spent.items())
    print(f"\nfirst step {watch.first['walk']:.0f} s, first ward {watch.first['ward']:.0f} s")
    print(f"{watch.spent.total() / 60:.1f} minutes: {minutes}")
    return watch


def test_the_player_is_walking_within_thirty_seconds(watch):
    assert watch.first["walk"] < 30


def test_the_first_ward_is_drawn_within_three_minutes(watch):
    assert watch.first["ward"] < 3 * 60


def test_one_path_through_the_game_takes_ninety_minutes(watch):
    assert watch.game.state.story.ending
    assert watch.spent.total() >= 90 * 60
