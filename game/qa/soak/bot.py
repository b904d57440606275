"""Chooses the bot's next step: anything that a player could do, with a leaning toward what it has not yet done."""

import shlex
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from game.qa.export import spell
from game.qa.player import Player
from game.rules.content import Content
from game.rules.duel.kinds import Duel
from game.rules.duel.moves import possible_moves
from game.rules.duel.table import Table
from game.rules.dungeon import using
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.things import Prop, PushBlock
from game.rules.dungeon.visit import Visit
from game.rules.story.schema import SideStory
from game.rules.ward.attempt import Attempt, Phase
from game.rules.ward.level import HEIGHT, WIDTH, Ward

SIDES = ("north", "east", "south", "west")
ASIDE = 0.1  # the share of steps that have nothing to do with what is on screen


def opening(random: Random, content: Content) -> list[str]:
    """The campaign, or one floor, ward or duel by itself. A lobby is only scenery."""
    kind, seed = random.choice((Floor, Floor, Ward, Duel, None, None)), random.randrange(1000)
    blocks = [each for each in content.library.all(kind) if not getattr(each, "lobby", False)] if kind else []
    if kind and blocks:
        return [f"new empty seed={seed}", f"start {kind.keyword} {shlex.quote(random.choice(blocks).ref)}"]
    return [f"new seed={seed}"]


class Bot:
    def __init__(self, random: Random, player: Player, met: Counter[str]) -> None:
        """`met` counts the choices that this and earlier bots have taken."""
        self._random, self._player, self._met = random, player, met
        self._slots: list[str] = []
        self._used: Counter[str] = Counter()

    def step(self) -> str:
        world = self._player.world
        if self._random.random() < ASIDE:
            return self._aside()
        if attempt := world.wards.attempt:
            return self._ward(attempt)
        if table := world.duels.table:
            return self._duel(table)
        if world.on_floor and (visit := world.dungeon.visit):
            return self._floor(visit)
        return self._story()

    def _pick(self, *weighted: tuple[float, str | Callable[[], str]]) -> str:
        (step,) = self._random.choices([step for _, step in weighted], [weight for weight, _ in weighted])
        return step if isinstance(step, str) else step()

    def _one(self, words: str, names: Sequence[str]) -> str:
        return f"{words} {shlex.quote(self._random.choice(names))}" if names else "wait 0.1"

    def _aside(self) -> str:
        world, random = self._player.world, self._random
        deck = world.duels.deck
        return self._pick(
            (6, "check save"),
            (2, self._save),
            (1, self._one("load", self._slots)),
            (1, self._one("buy card", [card.ref for card in deck.for_sale])),
            (1, self._one("toggle card", [card.ref for card in deck.owned])),
            (1, self._one("pick ally", [ally.ref for ally in deck.allies])),
            (1, self._one("side story", [story.ref for story in world.content.library.all(SideStory)])),
            (1, f"setting {random.choice(('slow_wards', 'easy_duels'))} {random.choice(('true', 'false'))}"),
        )

    def _save(self) -> str:
        self._slots.append(f"slot{self._random.randrange(3)}")
        return f"save {self._slots[-1]}"

    def _story(self) -> str:
        story, random = self._player.world.story, self._random
        if not story.offered:
            return self._pick((5, "advance until choices"), (3, "advance"), (1, "roll back"))
        steps: list[tuple[float, str | Callable[[], str]]] = [(1, "roll back")]
        if story.options:
            steps.append((9, self._choose))
        if statements := story.hearing.statements:
            steps.append((4, f"statement {random.randint(1, len(statements))}"))
            steps += [(3, "press"), (5, self._one("present", self._player.game.state.story.evidence))]
        return self._pick(*steps)

    def _choose(self) -> str:
        options = self._player.world.story.options
        (number,) = self._random.choices(range(len(options)), [1 / (1 + self._met[each.id]) for each in options])
        self._met[options[number].id] += 1
        return f"choose {number + 1}"

    def _floor(self, visit: Visit) -> str:
        random, (column, row) = self._random, visit.here
        return self._pick(
            (16, lambda: self._handle(visit)),
            (2, f"steer {random.choice((*SIDES, 'northEast', 'southWest'))} {random.uniform(0.1, 2):.1f}"),
            (2, f"walk onto {column + random.randint(-8, 8)},{row + random.randint(-8, 8)}"),
            (3 if visit.mode.hooded else 1, "hood"),
            (1, "interact"),
            (1, "ask smudge"),
            (0.5, "reset room"),
            (0.5, "wait 2"),
        )

    def _handle(self, visit: Visit) -> str:
        """Things that the goal names, and things that are near, draw it most."""
        wanted = [visit.plan[each] for each in (*goal.toward, *goal.until)] if (goal := visit.goal) else []
        pieces = [
            piece
            for piece in visit.plan.pieces.values()
            if not visit.is_hidden(piece) and (using.prompt(visit, piece) or not isinstance(piece.thing, Prop))
        ]
        if not pieces:
            return "wait 1"
        weights = [
            (30 if piece in wanted and not visit.is_on(piece) else 1)
            / (1 + self._used[piece.id] / 2)
            / (4 + sum(abs(a - b) for a, b in zip(visit.cell(piece), visit.here, strict=True))) ** 2
            for piece in pieces
        ]
        (piece,) = self._random.choices(pieces, weights)
        self._used[piece.id] += 1
        if isinstance(piece.thing, PushBlock):
            return f"push {shlex.quote(piece.id)} {self._random.choice(SIDES)}"
        return f"{'interact' if using.prompt(visit, piece) else 'walk to'} {shlex.quote(piece.id)}"

    def _ward(self, attempt: Attempt) -> str:
        random = self._random
        stroke = " ".join(f"{random.randrange(int(WIDTH))},{random.randrange(int(HEIGHT))}" for _ in range(4))
        usual: dict[Phase, list[tuple[float, str]]] = {
            Phase.DRAWING: [(6, "draw solution"), (5, f"draw {stroke}"), (1, f"brush along {stroke}")],
            Phase.RUNNING: [(10, "wait for outcome"), (2, "wait 1")],
            Phase.WON: [(10, "go on"), (1, "wait 2")],
            Phase.LOST: [(8, "retry ward"), (2, "hint ward"), (2, "skip ward")],
        }
        return self._pick(*usual[attempt.phase], (1, "retry ward"), (0.3, "leave ward"))

    def _duel(self, table: Table) -> str:
        if table.bout.outcome:
            return self._pick((3, "retry duel"), (1, "leave duel"))
        return self._pick(
            (30, spell(self._random.choice(possible_moves(table)))), (1, "let the bot play"), (0.3, "leave duel")
        )
