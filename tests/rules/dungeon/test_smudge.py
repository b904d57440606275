import math

from game.rules.dungeon.commands import Approach, AskSmudge, ResetRoom, WalkTo
from game.rules.dungeon.events import Barked, Hinted, Sniffed
from tests.rules.dungeon.cellar import Cellar

MAZE = """
    ###############
    #@d.#.....#..x#
    ###.#.###.#.#.#
    #k..#.#.#...#L#
    #.###.#.#######
    #.....#########
    ###############
"""
THINGS = """person "d" { sprite dog; } as Dog; plate "k" as Near; lever "L" as Last; item "x" { scent; } as Clue;
    goal "Stand on the plate" { until Near; hint "Warm."; hint "Warmer."; hint "There."; }
    goal "Find the clue" { until Clue; }"""


def maze(follow=True):
    return Cellar(MAZE, THINGS + "on enter { :follow(Dog); }" * follow)


def dog_at(cellar):
    return cellar.visit.mode.companion.x, cellar.visit.mode.companion.y


def test_he_follows_round_corners_and_keeps_out_of_the_walls():
    cellar, rows = maze(), MAZE.split()
    cellar.game.send(WalkTo(5.5, 1.5))
    for _ in range(400):
        cellar.game.tick()
        x, y = dog_at(cellar)
        assert rows[int(y)][int(x)] != "#"
    assert 0.5 < math.dist(dog_at(cellar), cellar.at) < 1.3


def test_he_runs_to_a_scent_barks_there_and_comes_back_once():
    cellar = maze()
    cellar.do(WalkTo(8.5, 1.5))
    while not cellar.heard(Barked):
        cellar.game.tick()
    assert math.dist(dog_at(cellar), (13.5, 1.5)) <= 1.01
    cellar.do(WalkTo(9.5, 1.5))
    cellar.wait(6)
    assert math.dist(dog_at(cellar), cellar.at) < 1.3
    assert len(cellar.heard(Sniffed)) == 1


def test_hints_grow_plainer_and_the_last_marks_the_way():
    cellar = maze()
    for _ in range(4):
        cellar.do(AskSmudge())
    hints = cellar.heard(Hinted)
    assert [hint.words.template for hint in hints] == ["Warm.", "Warmer.", "There.", "There."]
    assert [bool(hint.trail) for hint in hints] == [False, False, True, True]
    assert math.dist(hints[-1].trail[-1], (1.5, 3.5)) <= 1


def test_the_objective_is_the_first_goal_that_is_not_met():
    cellar = maze()
    assert cellar.game.state.story.objective == "Stand on the plate"
    cellar.do(Approach("Near"))
    assert cellar.game.state.story.objective == "Find the clue"


GATED = """
    #########
    #@bp.G.r#
    #....##k#
    #########
"""


def test_a_goal_comes_back_when_its_gate_shuts_in_the_players_way():
    cellar = Cellar(
        GATED,
        """block "b" as Block; gate "G" as Gate; room "r" { title "Beyond"; } as Beyond; item "k" as Prize;
        plate "p" { on press { :open(Gate); } on release { :close(Gate); } }
        goal "Pass the gate" { until Beyond; through Gate; }
        goal "Take the prize" { until Prize; }""",
    )
    story = cellar.game.state.story
    cellar.use("Block")
    cellar.do(WalkTo(7.5, 1.5))
    cellar.do(WalkTo(1.5, 2.5))
    assert story.objective == "Take the prize"
    cellar.do(ResetRoom())
    assert story.objective == "Pass the gate"
    cellar.use("Block")
    assert story.objective == "Take the prize"


def test_a_gate_that_shuts_behind_the_player_brings_no_goal_back():
    cellar = Cellar(
        GATED,
        """trigger "b" { on enter { :open(Gate); } } trigger "p"; gate "G" as Gate; item "k" as Prize;
        room "r" { title "Beyond"; on enter { :close(Gate); } } as Beyond;
        goal "Pass the gate" { until Beyond; through Gate; }
        goal "Take the prize" { until Prize; }""",
    )
    cellar.do(WalkTo(3.5, 1.5))
    cellar.do(WalkTo(7.5, 1.5))
    assert not cellar.is_on("Gate")
    assert cellar.game.state.story.objective == "Take the prize"


def test_nobody_answers_before_he_has_joined():
    assert maze(follow=False).game.send(AskSmudge())
