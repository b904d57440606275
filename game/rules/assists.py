"""The settings that change the rules. They are kept in State, and get there by a command, so that replays hold."""

from typing import TYPE_CHECKING

from msgspec import Struct

from game.rules.base import Command

if TYPE_CHECKING:
    from game.rules.world import World


class Assists(Struct, frozen=True):
    slow_wards: bool = False  # the same puzzle, stepped on every other tick
    easy_duels: bool = False  # the player's side takes half damage


class SetAssists(Command, frozen=True):
    assists: Assists

    def run(self, world: "World") -> None:
        world.state.assists = self.assists
