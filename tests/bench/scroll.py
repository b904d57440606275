"""Parses, validates and links 5,000 duel definitions in 40,000 lines, from a cold start with no cache."""

from itertools import count
from statistics import median

from game import scroll
from game.rules.content import DIALECTS
from game.rules.duel.auras import Piece
from game.scroll.grammar import definition_parser
from tests.bench.harness import Result, cpu_ms

GROUPS = 1000
BUDGET_S = 3

# Five definitions in forty lines. Each group names the next, so every handle is resolved ahead of its definition.
GROUP = """define character {{
  id {n};
  title "Fighter {n}";
  health 12;
  element water;
  skills Lash{next}, Lash{n};
  on swap if $.event.target == $.self {{ :shield(1); }}
}} as Fighter{n};
define skill {{
  title "Lash {n}";
  cost 2;
  on use {{
    :damage(water, 2 + $.self.stacks(Wet{next}));
    :give(Wet{n}, $.opp.character);
  }}
}} as Lash{n};
define status {{
  title "Wet {n}";
  duration 2;
  stacks 3;
  on beforeDamage if $.event.target == $.self {{
    :adjust($.stacks);
  }}
}} as Wet{n};
define summon {{
  title "Koi {n}";
  hint water, 1;
  usage 2;
  on endPhase {{
    for foe in $.opp.fighters.where(it.health > usage) {{ :damage(water, 1, foe); }}
  }}
}} as Koi{n};
define card {{
  title "Card {n}";
  cost 1;
  price 2;
  on use {{
    :summon(Koi{next});
  }}
}} as Card{n};
"""


def scroll_load():
    text = "".join(GROUP.format(n=n, next=(n + 1) % GROUPS) for n in range(GROUPS))
    assert text.count("\n") == 40_000

    rounds = count()

    def load():
        definition_parser.cache_clear()
        fresh = f"{text}// {next(rounds)}"  # the same text would not be parsed again
        assert len(scroll.load([scroll.Source("base", "big.scroll", fresh)], DIALECTS).all(Piece)) == 5000

    seconds = median(cpu_ms(load) for _ in range(3)) / 1000
    return Result(seconds, None, "s", f"5,000 definitions, 40,000 lines; budget {BUDGET_S} s")


BENCHMARKS = {"scroll-load": scroll_load}
