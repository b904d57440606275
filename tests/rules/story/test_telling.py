import json

from game.rules.base import Fault, Mistake
from game.rules.story.commands import PlaySideStory, RollBack
from game.rules.story.events import AutosaveAsked, EvidenceFound, Toast
from game.rules.ward.commands import LeaveWard
from game.rules.ward.state import WardMode


def toasts(reader):
    return [reader.words(toast.words) for toast in reader.heard(Toast)]


def test_choices_come_up_with_their_line_and_advance_then_does_nothing(story):
    reader = story("Well?\n* [Yes] Good.\n* [No] Pity.\n- -> DONE")
    before = reader.session.game.hash()
    assert (reader.advance().text, reader.choices) == ("Well?", ["Yes", "No"])
    assert reader.session.game.hash() == before


def test_lines_with_no_text_are_run_past_and_their_tags_still_count(story):
    reader = story('One.\n{""} # bg:cell\n# bgm:court\nTwo.\n-> DONE').advance()
    assert (reader.backlog, reader.stage.backdrop) == (["One.", "Two."], "cell")


def test_variables_are_as_of_the_line_on_screen(story):
    reader = story("One.\n~ wit = 5\nTwo.\n-> DONE")
    assert reader.rules.variables.get("wit") == 0
    assert reader.advance().rules.variables.get("wit") == 5


def test_an_autosave_holds_its_line_with_all_of_its_tags(story, home):
    reader = story("One.\nTwo. # autosave # bg:cell\n-> DONE").advance()
    mode = json.loads((home / "saves/auto1.json").read_text())["state"]["modes"][0]
    assert (mode["line"]["words"]["template"], mode["stage"]["backdrop"]) == ("Two.", "cell")
    assert len(reader.heard(AutosaveAsked)) == 1


def test_a_tag_starts_a_ward_once_its_line_is_read_and_the_story_hears_the_result(story):
    reader = story(
        'Draw. # ward:FirstStroke\n* {result == "left"} [You fled]\n* {result == "won"} [You won]\n- -> DONE'
    )
    assert (reader.text, reader.choices) == ("Draw.", [])
    assert isinstance(reader.advance().world.mode, WardMode)
    reader.send(LeaveWard())
    assert reader.choices == ["You fled"]


def test_a_knot_told_over_another_has_its_own_flow_and_shares_variables(story):
    reader = story(
        "-> inner ->\nWit {wit}.\n-> DONE\n= inner\n# knot:aside\n->->\n=== aside\n~ wit = 2\nAside.\n-> DONE"
    )
    assert (reader.text, len(reader.world.state.modes)) == ("Aside.", 2)
    assert (reader.advance().text, len(reader.world.state.modes)) == ("Wit 2.", 1)


def test_a_fault_in_the_story_names_its_line_and_ends_only_that_talk(story):
    reader = story("One.\n{1 / wit}\n-> DONE").advance()
    assert [fault.problem.place.line for fault in reader.heard(Fault)] == [3]
    assert reader.world.mode is None


def test_knots_that_start_each_other_for_ever_are_stopped(story):
    reader = story("- (again)\n# knot:nothing\n-> again\n=== nothing\n-> DONE")
    assert "without showing a line" in reader.heard(Fault)[0].problem.what


def test_changed_stats_and_relations_raise_toasts_but_not_on_rollback_or_load(story):
    reader = story("One.\n~ shen_trust += 1\n~ wit -= 1\nTwo.\nThree.\n-> DONE").advance()
    assert toasts(reader) == ["Wit fell", "Lady Shen’s trust rose"]
    reader.session.save("here")
    reader.send(RollBack())
    reader.session.load("here")
    assert (reader.advance().text, len(toasts(reader))) == ("Three.", 2)


def test_a_load_restores_the_line_its_choices_and_the_stage(story):
    reader = story("Well? # bg:cell # char:wen # bgm:court # effect:fog\n* [Yes] Good.\n* [No] Pity.\n- -> DONE")
    before = reader.session.game.hash()
    reader.session.save("here")
    reader.choose("Yes")
    reader.session.load("here")
    assert (reader.text, reader.choices, reader.session.game.hash()) == ("Well?", ["Yes", "No"], before)


def test_rollback_takes_back_a_choice_with_its_variables_stage_and_evidence(story):
    reader = story("Well? # bg:cell\n* [Yes]\n~ wit = 3\nGood. # bg:hall # evidence:WaxCrumbs\n* [No] Pity.\n- -> DONE")
    before = reader.session.game.hash()
    reader.choose("Yes")
    assert reader.send(RollBack()) is None
    assert (reader.choices, reader.backlog, reader.session.game.hash()) == (["Yes", "No"], ["Well?"], before)


def test_rollback_stops_at_a_change_of_mode(story):
    reader = story("Draw. # ward:FirstStroke\nAfter.\nLater.\n-> DONE").advance()
    reader.send(LeaveWard())
    assert reader.advance().send(RollBack()) is None
    assert (reader.send(RollBack()), reader.text) == ("You cannot go back any further.", "After.")


def test_the_backlog_keeps_the_last_thousand_with_speaker_chapter_and_choices(story):
    reader = story("# chapter:DayOne\n- (top) Line {top}. # speaker:wen\n{top < 1100: -> top}\n* [Stop] Done.\n-> DONE")
    reader.advance(1099).choose("Stop")
    backlog = reader.world.state.story.backlog
    assert (len(backlog), reader.backlog[0], reader.backlog[-2:]) == (1000, "Line 103.", ["Stop", "Done."])
    assert (backlog[0].speaker, backlog[0].chapter, backlog[-2].chosen) == ("base:Wen", "base:DayOne", True)


def test_evidence_is_given_once_and_ink_can_ask_for_it(story):
    reader = story(
        '{holds("waxcrumbs")} # evidence:WaxCrumbs\n{holds("WaxCrumbs")} # evidence:WaxCrumbs\n-> DONE'
    ).advance()
    assert (reader.backlog, len(reader.heard(EvidenceFound))) == (["false", "true"], 1)


def test_a_side_story_unlocks_plays_and_records_that_it_is_finished(story):
    reader = story(
        "One. # bgm:court\n~ told = true\nTwo.\nThree.\n-> DONE\n"
        "VAR told = false\nVAR heard = false\n=== yarn\nOnce. # bgm:title\n-> DONE",
        'define sideStory { title "A Yarn"; knot yarn; unlocked told; finished heard; } as Yarn;',
    )
    assert reader.send(PlaySideStory("test:Yarn")) == "That story is still locked."
    assert toasts(reader.advance()) == ["A Yarn"]
    reader.send(PlaySideStory("test:Yarn"))
    assert reader.text == "Once."
    assert (reader.advance().text, reader.rules.variables.get("heard")) == ("Two.", True)
    assert reader.world.state.story.sounds.music == "court"


def test_the_profile_keeps_text_read_choices_taken_and_pictures_seen(story):
    reader = story("One. # cg:arrest\nWell?\n* [Yes] Good.\n* [No] Pity.\n- -> DONE")
    first, profile = reader.rules.mode.line.id, reader.session.profile
    assert first not in profile.read
    yes, no = reader.advance().rules.options
    reader.choose("Yes")
    assert (first in profile.read, yes.id in profile.read, no.id in profile.read) == (True, True, False)
    assert (profile.pictures, reader.heard(Mistake)) == ({"arrest"}, [])


def test_a_side_story_with_a_mistyped_knot_is_reported_and_the_talk_goes_on(story):
    scroll = 'define sideStory { title "Y"; knot yran; unlocked told; finished told; } as Yarn;'
    reader = story("VAR told = true\nOne.", scroll)
    reader.send(PlaySideStory("test:Yarn"))
    assert ([each.problem.what for each in reader.heard(Mistake)], reader.text) == (["there is no knot `yran`"], "One.")


def test_asking_for_evidence_that_no_pack_has_names_the_line(story):
    (fault,) = story('One.\n{holds("WaxCrums")}').advance().heard(Fault)
    assert (fault.problem.place.line, fault.problem.fix) == (3, "did you mean `WaxCrumbs`?")


def test_a_variable_that_holds_a_divert_reads_as_ink_would_show_it(story):
    assert story("VAR next = -> tale\nOne.").rules.variables.get("next") == "-> test:tale"
