"""What a player can do in a story."""

from typing import TYPE_CHECKING

from game.rules.base import Command

if TYPE_CHECKING:
    from game.rules.world import World


class Advance(Command, frozen=True):
    def run(self, world: "World") -> None:
        world.story.advance()


class Choose(Command, frozen=True):
    option: int  # counted from 0 among `StoryRules.options`

    def run(self, world: "World") -> None:
        world.story.choose(self.option)


class RollBack(Command, frozen=True):
    def run(self, world: "World") -> None:
        world.story.roll_back()


class StepTestimony(Command, frozen=True):
    by: int

    def run(self, world: "World") -> None:
        world.story.hearing.step(self.by)


class Press(Command, frozen=True):
    def run(self, world: "World") -> None:
        world.story.hearing.press()


class Present(Command, frozen=True):
    evidence: str

    def run(self, world: "World") -> None:
        world.story.hearing.present(self.evidence)


class PlaySideStory(Command, frozen=True):
    story: str

    def run(self, world: "World") -> None:
        world.story.begin_side_story(self.story)
