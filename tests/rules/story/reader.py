from game.play.session import Session
from game.play.words import Words
from game.rules.story.commands import Advance, Choose


class Reader:
    """Plays a mod's knot `tale` with a player's commands, and keeps the events."""

    def __init__(self, home, mod):
        self.session, self.events = Session(home, [mod]), []
        self.words = Words(self.session.packs, "en")
        self.session.events.connect(self.events.append)
        self.session.new_game(0, self.session.content.start("story", "tale"))

    def send(self, command):
        """Gives the words of a refusal, if there is one."""
        refused = self.session.game.send(command)
        return refused and self.words(refused.why)

    def advance(self, times=1):
        for _ in range(times):
            assert self.send(Advance()) is None
        return self

    def choose(self, text):
        return self.send(Choose(self.choices.index(text)))

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def world(self):
        return self.session.game.world

    @property
    def rules(self):
        return self.world.story

    @property
    def stage(self):
        return self.rules.mode.stage

    @property
    def text(self):
        return self.words(self.rules.mode.line.words)

    @property
    def choices(self):
        return [self.words(option.words) for option in self.rules.options]

    @property
    def backlog(self):
        return [self.words(entry.words) for entry in self.world.state.story.backlog]
