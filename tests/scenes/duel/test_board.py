import pytest

from game.scenes.duel.arena import FOOT_LINE, column
from game.scenes.table import SceneId
from tests.scenes.hands import controls, tap

pytestmark = pytest.mark.gl

CROWD = """
define card { title "{braces} 墨"; cost 0; on use { :give(Odd); :give(Crowd); :summon(Imp); } } as Oddity;
define status { stacks 3; } as Odd;
define combatStatus { shield 2; } as Crowd;
define summon { usage 2; } as Imp;
define guardian { health 5; } as Faceless;
define duel { guardians Faceless; deals Oddity; } as Bare;
"""


@pytest.mark.parametrize("button", ["enter", "face_a"])
def test_the_first_duel_is_learnt_by_pressing_what_it_points_at(duel, button):
    seat = duel()
    pressed = []
    while seat.app.game.world.duels.lesson:
        pressed.append(seat.focus.current.name)
        seat.press(button)
    assert pressed == ["Scorched Ledger", "Kindling", "Ink Lash", "End round", "Swap"]


def test_hovering_shows_the_result_that_clicking_then_gives(duel):
    seat = duel()
    seat.click("Scorched Ledger", "Kindling")
    seat.hover("Ink Lash")
    assert {"18 → 14", "-4", "Quench", "Ink 2 → 0"} <= seat.writing
    seat.app.input.move(640, 470)
    seat.wait()
    assert "18 / 20" in seat.writing
    seat.click("Ink Lash")
    assert {"14 / 20", "Bronze Halberdier takes 4"} <= seat.writing


def test_pointing_at_evidence_does_not_tell_whether_it_fits(duel):
    seat = duel()
    seat.hover("Scorched Ledger")
    assert "Ink 4 → 3" in seat.writing
    assert not [text for text in seat.writing if "refuted" in text.lower() or text == "-8"]
    seat.click("Scorched Ledger")
    assert "Refuted" in seat.writing


def test_a_move_that_cannot_be_made_says_why(duel):
    seat = duel()
    seat.click("Bamboo Slip")
    assert "Already used this round" in seat.writing


def test_the_next_move_shows_what_a_swap_would_make_of_it(duel):
    seat = duel("SilentGate")
    seat.press("t")
    seat.hover("End round")
    assert {"Toll", "10"} <= seat.writing
    seat.hover("Swap")
    assert "Toll" in seat.writing
    assert "10" not in seat.writing


def test_the_opening_does_not_count_the_shield_twice(screen):
    screen = screen("duel:FalseRoll", (320, 180))
    for _ in range(20):
        screen.rest(0.1)
        assert "16" not in {node.node().text for node in screen.app.scene_layer.find_all_matches("**/+TextNode")}


def test_a_press_during_the_guardians_move_hurries_it_and_ends_no_second_round(duel):
    seat = duel()
    tap(seat.screen, "t", "t")
    assert seat.table.bout.round == 2
    assert "Round 2 of 15" in seat.writing


def test_direction_buttons_reach_everything(duel):
    seat = duel("ForgedSeal")
    reached, unexplored = set(), [seat.focus.current]
    while unexplored:
        reached.add(start := unexplored.pop())
        for button in ("dpad_up", "dpad_down", "dpad_left", "dpad_right"):
            seat.focus.move_to(start)
            seat.app.input.press(button)
            seat.app.input.release(button)
            unexplored += {seat.focus.current} - reached - set(unexplored)
    assert set(controls(seat.screen)) - {control.name for control in reached} == {"Menu", "Log", "Retreat"}


def test_retreating_takes_two_presses(duel):
    seat = duel()
    seat.click("Retreat")
    assert seat.table
    seat.click("Again to give up")
    assert seat.app.manager.ids == [SceneId.TITLE]


@pytest.mark.parametrize("size", [(240, 180), (480, 160), (200, 240)])
def test_fighters_stand_over_their_plates_in_any_window(duel, size):
    seat = duel(size=size)
    seat.wait()
    view = seat.app.dungeon
    east, south = view.arena
    assert view.on_screen((east + 1.6, south), 0) == pytest.approx((column(seat.table, 2), FOOT_LINE), abs=12)


def test_a_mod_with_no_art_is_playable(duel, mod):
    seat = duel("Bare", mods=[mod({"levels/bare.scroll": CROWD})])
    seat.click("{braces} 墨")
    assert {"Crowd", "Imp", "Faceless"} <= set(controls(seat.screen))


def test_a_loss_brings_a_hint_and_a_fresh_deal(duel):
    seat = duel("BurntLetters")
    seat.lose()
    hint = seat.table.definition.hints[0]
    assert hint in seat.writing
    seat.click("Try again")
    assert seat.app.manager.ids[-1] is SceneId.DUEL
    assert {"Round 1 of 15", "12 / 12", hint} <= seat.writing


def test_a_win_shows_the_truth_and_goes_on(duel):
    seat = duel()
    seat.win()
    assert seat.table.record(2).truth in seat.writing
    seat.press("face_a")
    assert seat.app.manager.ids == [SceneId.TITLE]
