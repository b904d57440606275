"""Plays the story from New game by the real rules, with a temperament of its own.

It does not walk the floors: it hears a floor's knots, takes what that floor gives, and leaves by the stairs.
"""

from random import Random

from game.play.game import Game
from game.problems import Place
from game.rules.base import Fault, Mistake
from game.rules.phrase import Phrase
from game.rules.state import State
from game.rules.story import commands
from game.rules.story.options import Answer, Statement
from game.rules.story.schema import SideStory
from tests.campaign.nights import NIGHTS, knots_of

MOST_STEPS = 5000
ACCUSING = ("Steward Luo", "Say the name.")
PLACES = ("Seal Pavilion", "Cells", "Night Gate", "Kitchens", "Bell Tower", "Archive")


class Reader:
    """Each of its leanings is a chance from 0 to 1."""

    def __init__(self, content, seed, **leanings):
        self.dice = dice = Random(seed)
        self.thorough = leanings.get("thorough", dice.choice([0, 0.5, 1]))  # finds what is hidden
        self.hurried = leanings.get("hurried", dice.choice([0, 0, 0, 0.2]))  # takes the last choice: the way out
        self.kind = leanings.get("kind", dice.choice([0, 0.5, 0.9]))  # takes the first choice: mostly the gentle one
        self.blunt = leanings.get("blunt", dice.choice([0, 1]))  # takes any other
        self.clumsy = leanings.get("clumsy", dice.choice([0, 0, 0.5]))  # presents anything
        self.astute = leanings.get("astute", 0.8)  # names the right person
        self.haunts = dice.sample(PLACES, 3)
        self.game = Game(content, State(seed=seed))
        self.world, self.story = self.game.world, self.game.world.story
        self._ids, self._branches, self.problems = set(), set(), set()
        self.game.events.connect(self._notice)

    def play(self):
        """Gives the ending's name. Fails at a dead end."""
        self.game.start(self.world.content.opening)
        self._read(0)
        return self.game.state.story.ending.partition(":")[2]

    def has_read(self, id, template):
        return id in self._ids or template in self._branches

    def _read(self, depth):
        for _ in range(MOST_STEPS):
            if len(self.game.state.modes) <= depth:
                return
            if self.world.on_floor:
                self._pass_the_night()
                continue
            for shown in filter(None, [self.story.mode.line, *self.story.offered]):
                self._ids.add(shown.id)
                self._note(shown.words)
            if self.story.hearing.statements:
                self._question()
            elif self.story.offered:
                self._choose()
            else:
                self._send(commands.Advance())
        raise AssertionError(f"the story goes round and round: {self.game.state.story.backlog[-5:]}")

    def _pass_the_night(self):
        night, depth = NIGHTS[self.world.dungeon.visit.floor.name], len(self.game.state.modes)
        for knot in knots_of(night, self.world.content.packs):
            for _ in range(self.dice.choice([1, 2])):
                self._apply(f"knot:{knot}")
                self._read(depth)
        for name in (*night.certain, *[night.hidden] * self._leans(self.thorough)):
            self._apply(f"evidence:{name}")
        for aside in self.world.content.library.all(SideStory):
            if not self.game.send(commands.PlaySideStory(aside.ref)):
                self._read(depth)
        self.world.finish("stairs")
        self.game.announce()

    def _choose(self):
        options = self.story.options
        allowed = [number for number, option in enumerate(options) if not self.story.maps.refusal(option)]
        assert allowed, f"every choice is refused: {options}"
        if named := [number for number in allowed if options[number].words.template in ACCUSING]:
            allowed = named if self._leans(self.astute) else allowed
        elif self._leans(self.hurried):
            allowed = allowed[-1:]
        elif self.story.maps.map:
            allowed = [number for number in allowed if options[number].words.template in self.haunts] or allowed
        elif self._leans(self.kind):
            allowed = allowed[:1]
        elif self._leans(self.blunt):
            allowed = allowed[1:] or allowed
        self._send(commands.Choose(self.dice.choice(allowed)))

    def _question(self):
        held, answers, statement = self.game.state.story.evidence, [], None
        for option in self.story.offered:
            statement = option if option.mark(Statement) else statement
            refs = [mark.evidence.ref for mark in option.marks if isinstance(mark, Answer)]
            answers += [(statement, ref) for ref in refs if ref in held]
        assert answers or self.story.options, f"nothing that is held answers {statement.words.template!r}"
        if self._leans(self.clumsy):
            self._send(commands.Present(self.dice.choice(held)))
        elif self._leans(0.4):
            self._turn_to(self.dice.choice(self.story.hearing.statements))
            self._send(commands.Press())
        elif answers and not (self.story.options and self._leans(self.hurried)):
            statement, ref = self.dice.choice(answers)
            self._turn_to(statement)
            self._send(commands.Present(ref))
        else:
            self._choose()

    def _turn_to(self, statement):
        while self.story.hearing.statement is not statement:
            self._send(commands.StepTestimony(1))

    def _leans(self, chance):
        return self.dice.random() < chance

    def _send(self, command):
        assert not self.game.send(command)

    def _apply(self, tag):
        self.world.apply(self.world.content.parse(tag, Place(tag)))
        self.game.announce()

    def _note(self, phrase):
        """A branch inside a line has no id on screen, so it is known by its words."""
        for slot in phrase.slots.values():
            if isinstance(slot, Phrase):
                self._branches.add(slot.template)
                self._note(slot)

    def _notice(self, event):
        if isinstance(event, Mistake | Fault):
            self.problems.add(str(event.problem))
