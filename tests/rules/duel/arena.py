"""Plays a real game's duel by names."""

from game.play.game import Game
from game.problems import Place
from game.rules.duel.auras import Skill
from game.rules.duel.commands import ChooseAlly
from game.rules.duel.kinds import Card, Character
from game.rules.duel.moves import EndRound, PlayCard, SwapFighter, UseSkill
from game.rules.state import State

EVIDENCE = ("ScorchedLedger", "GatePage", "Copybook", "SealMould", "SupperBowl")


class Arena:
    def __init__(self, content, duel="Yard", *, ally=None, held=(), seed=1):
        self.library = content.library
        self.game = Game(content, State(seed=seed))
        self.duels = self.game.world.duels
        self.events = []
        self.game.events.connect(self.events.append)
        for name in held:
            self.tag(f"evidence:{name}")
        if ally:
            self.tag(f"ally:{ally}")
            self.send(ChooseAlly(self.library.find(Character, ally).ref))
        if duel:
            self.tag(f"duel:{duel}")

    @property
    def table(self):
        return self.duels.table

    @property
    def bout(self):
        return self.table.bout

    @property
    def health(self):
        return [fighter.health for fighter in self.bout.fighters]

    def card(self, name):
        return self.library.find(Card, name).ref

    def tag(self, words):
        self.game.world.apply(self.game.world.content.parse(words, Place("test")))
        self.game.announce()

    def send(self, command):
        refused = self.game.send(command)
        assert not refused, refused

    def refusal(self, command):
        before = self.game.hash()
        refused = self.game.send(command)
        assert self.game.hash() == before
        return refused.why.template

    def do(self, moves):
        """`swap`, `end`, a skill, or a card, which is slipped into the hand if it is not there."""
        cards = {card.name for card in self.library.all(Card)}
        for name in moves.split():
            if name in cards:
                if self.card(name) not in self.bout.hand:
                    self.bout.hand.append(self.card(name))
                self.send(PlayCard(self.card(name)))
            elif name in ("swap", "end"):
                self.send(SwapFighter() if name == "swap" else EndRound())
            else:
                titled = [
                    skill for skill in self.library.all(Skill) if name in (skill.name, skill.title.replace(" ", ""))
                ]
                self.send(UseSkill(titled[0].ref))
        return self
