import msgspec
import pytest

from game.play.game import Game
from game.rules.state import State
from game.rules.ward.attempt import Phase
from game.rules.ward.commands import (
    AskHint,
    BrushCancel,
    BrushDown,
    BrushMove,
    BrushUp,
    GoOn,
    LeaveWard,
    RetryWard,
    SkipWard,
)
from game.rules.ward.dialect import AddInk, StartDraft, StartWard
from game.rules.ward.events import WardWon
from game.rules.ward.level import Ward
from game.rules.ward.rules import listing
from game.rules.ward.scroll_text import write_ward
from game.scroll import Handle
from tests.rules.ward.playing import content, new_game, shipped

WARD = shipped("FirstStroke")
USELESS = [(300, 400), (340, 400)]


@pytest.fixture
def game():
    return new_game(StartWard(Handle(WARD.ref, Ward)))


def draw(game, path):
    for command in [BrushDown(*path[0]), *(BrushMove(*point) for point in path[1:]), BrushUp()]:
        assert game.send(command) is None


def play(game, path):
    game.send(RetryWard())
    draw(game, path)
    attempt = game.world.wards.attempt
    while attempt.phase is Phase.RUNNING:
        game.tick()
    return attempt


def reloaded(game):
    return Game(content(), msgspec.json.decode(msgspec.json.encode(game.world.snapshot()), type=State))


def test_nothing_moves_until_a_stroke_is_let_go(game):
    draw(game, [(300, 300)])
    game.send(BrushDown(300, 300))
    game.send(BrushMove(400, 300))
    game.send(BrushCancel())
    game.send(BrushUp())
    game.tick()
    assert (game.world.wards.attempt.phase, game.world.wards.attempt.puzzle.ticks) == (Phase.DRAWING, 0)


def test_win_comes_after_ten_seconds_and_the_puzzle_lives_on(game):
    events = []
    game.events.connect(events.append)
    attempt = play(game, WARD.solution)
    assert game.state.tick == 600
    before = attempt.puzzle.swarm.positions
    for _ in range(30):
        game.tick()
    assert (attempt.puzzle.swarm.positions != before).any()
    assert [event for event in events if isinstance(event, WardWon)] == [WardWon(WARD.ref, 3)]


def test_more_ink_earns_fewer_stars_and_the_best_are_kept(game):
    there, back = WARD.solution, WARD.solution[-2::-1]
    assert [play(game, path).stars for path in (there, there + back[:3], there + back)] == [3, 2, 1]
    assert game.world.wards.best(WARD.ref) == 3


def test_second_stroke_is_refused(game):
    draw(game, USELESS)
    assert game.send(BrushDown(300, 300)) is not None


def test_hint_comes_after_three_losses_and_skip_after_five(game):
    offered = []
    for _ in range(5):
        assert game.send(SkipWard()) is not None
        play(game, USELESS)
        offered.append(game.send(AskHint()) is None)
    assert offered == [False, False, True, True, True]
    hint = game.world.wards.attempt.hint
    assert hint[0] == WARD.solution[0] and hint[-1][0] < WARD.solution[-1][0] - 80
    assert game.send(SkipWard()) is None
    assert (game.state.modes, game.state.wards.stars) == ([], {})


@pytest.mark.parametrize(
    "won, command, result", [(True, GoOn, "won"), (True, LeaveWard, "won"), (False, LeaveWard, "left")]
)
def test_result_that_the_mode_below_hears(game, monkeypatch, won, command, result):
    results = []
    monkeypatch.setattr(game.world, "finish", results.append)
    play(game, WARD.solution if won else USELESS)
    play(game, USELESS)
    game.send(command())
    assert results == [result]


def test_save_resumes_at_the_start_of_the_attempt_and_plays_the_same(game):
    play(game, USELESS)
    game.send(RetryWard())
    draw(game, WARD.solution)
    for _ in range(200):
        game.tick()
    loaded = reloaded(game)
    assert (loaded.world.wards.attempt.phase, loaded.world.wards.mode.losses) == (Phase.DRAWING, 1)
    draw(loaded, WARD.solution)
    for _ in range(200):
        loaded.tick()
    first, second = (one.world.wards.attempt.puzzle.swarm.positions for one in (game, loaded))
    assert (first == second).all()


def test_winning_stroke_is_saved(game):
    play(game, WARD.solution)
    game.send(GoOn())
    assert reloaded(game).world.wards.stroke(WARD.ref)[0] == pytest.approx(WARD.solution[0], abs=12)


def test_save_in_a_ward_whose_mod_is_gone_leaves_it(game):
    game.world.wards.mode.ward = "gone:Ward"
    loaded = reloaded(game)
    loaded.tick()
    assert loaded.state.modes == []


def test_secret_ink_widens_the_pot_and_the_marks(game):
    game.world.apply(AddInk(60))
    game.start(StartWard(Handle(WARD.ref, Ward)))
    ward = game.world.wards.attempt.ward
    assert (ward.ink - WARD.ink, ward.marks[1] - WARD.marks[1]) == (60, 60)


def test_draft_can_be_won_and_earns_nothing():
    game = new_game(StartDraft(write_ward(WARD)))
    assert play(game, WARD.solution).stars == 3
    assert game.state.wards.stars == {}


def test_level_select_offers_three_unwon_wards_of_each_pack_and_all_unordered_ones():
    wards = [Ward(ref=f"{pack}:W{order}", format=1, order=order) for pack in "ab" for order in (5, 4, 3, 2, 1)]
    listed = listing([*wards, Ward(ref="b:Loose", format=1)], {"a:W2": 1})
    assert [entry.ward.ref for entry in listed if entry.locked] == ["a:W5", "b:W4", "b:W5"]
