import pytest

from game.rules.base import Mistake
from game.rules.story import events
from game.rules.story.stage import Motion, Position, Visual


def cast(stage):
    return {portrait.position: portrait.picture for portrait in stage.portraits}


def test_new_backdrop_clears_the_last_portrait_and_closes_the_cg(story):
    stage = story("# char:wen:robe:calm:left # cg:arrest\nGo.\n# bg:cell\nDark.").advance().stage
    assert (stage.portraits, stage.cg) == ((), "")


@pytest.mark.parametrize("tags", ["# bg:cell # char:pei # cg:arrest:pan", "# cg:arrest:pan # char:pei # bg:cell"])
def test_new_backdrop_keeps_what_its_own_line_sets_in_any_order(story, tags):
    stage = story(f"Go. # char:wen:robe:calm:left\nDark. {tags}").advance().stage
    assert (cast(stage), stage.cg, stage.motion) == ({Position.RIGHT: "pei/robe/calm"}, "arrest", Motion.PAN)


def test_someone_whom_a_new_backdrops_line_sets_keeps_their_outfit_and_place(story):
    stage = story("Go. # char:pei:plain:calm:left # char:wen\nDark. # bg:cell # char:pei::sly").advance().stage
    assert cast(stage) == {Position.LEFT: "pei/plain/sly"}


def test_naming_the_same_backdrop_again_clears_nothing(story):
    assert cast(story("Go. # bg:cell # char:wen\nStay. # bg:cell").advance().stage) == {Position.RIGHT: "wen/robe/calm"}


def test_several_stand_on_stage_and_keep_their_places_as_their_faces_change(story):
    reader = story("A. # char:wen:robe:calm:left # char:pei:robe:calm:center\nB. # char:wen::sly\nC. # char_hide:pei")
    assert cast(reader.advance().stage) == {Position.LEFT: "wen/robe/sly", Position.CENTRE: "pei/robe/calm"}
    assert cast(reader.advance().stage) == {Position.LEFT: "wen/robe/sly"}


def test_spaces_and_letter_case_in_a_tag_do_not_matter(story):
    reader = story("Go. #  BG : Cell # Speaker: WEN # C G:arrest # CG_Hide # UI: Show_Backlog")
    assert (reader.stage.backdrop, reader.rules.mode.line.speaker, reader.stage.cg) == ("cell", "base:Wen", "")
    assert (reader.heard(Mistake), reader.heard(events.PanelAsked)[0].panel) == ([], events.Panel.SHOW_BACKLOG)


@pytest.mark.parametrize(
    ("tag", "fix"),
    [
        ("bgmm:court", "did you mean `bgm`?"),
        ("bg:celll", "did you mean `cell`?"),
        ("speaker:wenn", "did you mean `Wen`?"),
        ("sfx:gavle", "did you mean `gavel`?"),
        ("effect:rian", "did you mean `rain`?"),
        ("set:witt:2", "did you mean `wit`?"),
        ("knot:pavillion", "did you mean `pavilion`?"),
        ("ward:FirstStrok", "did you mean `FirstStroke`?"),
    ],
)
def test_an_unknown_tag_or_id_is_reported_with_file_and_line_and_play_goes_on(story, tag, fix):
    reader = story(f"One.\nTwo. # {tag} # bg:hall\nThree.").advance(2)
    (problem,) = [mistake.problem for mistake in reader.heard(Mistake)]
    assert (problem.place.file.endswith("narrative/tale.ink"), problem.place.line, problem.fix) == (True, 3, fix)
    assert (reader.text, reader.stage.backdrop) == ("Three.", "hall")


def test_a_missing_expression_is_reported_and_the_calm_face_stands_in(story):
    reader = story("Go. # char:wen:robe:smug")
    assert (cast(reader.stage), len(reader.heard(Mistake))) == ({Position.RIGHT: "wen/robe/calm"}, 1)


def test_lasting_effects_are_state_and_one_shots_are_events(story):
    reader = story("A. # effect:rain # effect:fog # effect:flash # effect:ink_splash\nB. # bg:cell\nC. # effect:clear")
    assert reader.advance().stage.weather == (Visual.RAIN, Visual.FOG)
    assert [asked.visual for asked in reader.heard(events.VisualAsked)] == [Visual.FLASH, Visual.INK_SPLASH]
    assert reader.advance().stage.weather == ()


def test_sound_toast_and_chapter_tags_reach_state_and_views(story):
    reader = story("A. # bgm:court # ambience:rain # sfx:bark # toast:Note: a {1 + 1} # chapter:DayOne\nB. # bgm:none")
    state = reader.world.state.story
    assert (state.sounds.music, state.sounds.ambience, state.chapter) == ("court", "rain", "base:DayOne")
    assert (reader.heard(events.SoundAsked)[0].id, reader.words(reader.heard(events.Toast)[0].words)) == (
        "bark",
        "Note: a 2",
    )
    assert reader.advance().world.state.story.sounds.music == ""


def test_a_ward_that_waits_on_a_thing_that_no_floor_has_says_so_as_it_opens(story):
    ward = 'define ward Pit { format 1; creature 600, 400; nest 100, 100;\nlure 5, 5 { when "LureSconse"; } }'
    reader = story("# ward:Pit", ward)
    (problem,) = [mistake.problem for mistake in reader.heard(Mistake)]
    assert (problem.place.line, problem.fix) == (2, "did you mean `LureSconce`?")
    assert reader.world.wards.mode.ward == "test:Pit"


def test_a_stat_that_is_divided_by_zero_reads_as_0(story):
    assert story("~ wit = 1.0 / 0\nHm.").rules.variables.number("wit") == 0
