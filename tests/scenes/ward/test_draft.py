from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.ward import level
from game.rules.ward.scroll_text import read_ward, write_ward
from game.scenes.ward.editor.dials import dials_of
from game.scenes.ward.editor.draft import BLANK, Draft
from game.scenes.ward.editor.handles import FRESH, piece_at, points_of


def drag(draft, *path, fresh=None):
    draft.place(fresh, path[0]) if fresh else draft.grab(path[0])
    for point in path[1:]:
        draft.drag(point)
    draft.drop()


def test_every_piece_of_the_format_can_be_placed_picked_and_read_back():
    assert {type(piece) for _, piece in FRESH} == set(level.AnyPiece.__args__)
    for _, fresh in FRESH:
        draft = Draft()
        drag(draft, (500, 200), fresh=fresh)
        assert piece_at(draft.ward.pieces, (500, 199)) == 3
        assert points_of(read_ward(write_ward(draft.ward)).pieces[3]) == points_of(draft.piece)


def test_a_drag_is_undone_in_one_step_and_can_be_redone():
    draft = Draft()
    drag(draft, (705, 420), (650, 400), (605, 320))
    assert draft.piece.at == (600, 324)
    assert draft.undo() and draft.ward == BLANK and not draft.undo()
    assert draft.redo() and draft.ward.pieces[2].at == (600, 324)


def test_a_click_selects_without_leaving_anything_to_undo():
    draft = Draft()
    drag(draft, (190, 180))
    assert isinstance(draft.piece, level.Nest) and not draft.undo()


def test_a_rock_takes_the_shape_dragged_round_it_and_snaps_to_the_edge():
    draft = Draft()
    drag(draft, (4, 100), (50, 100), (100, 100), (100, 200), (6, 200), fresh=FRESH[0][1])
    assert draft.piece.outline == ((0, 100), (100, 100), (100, 200), (0, 200))


def test_corners_are_added_between_two_and_deleted_before_the_piece():
    draft = Draft()
    drag(draft, (300, 100), fresh=level.NoInk(((0, 0), (100, 0), (100, 100))))
    drag(draft, (350, 100), (350, 60))
    assert draft.piece.outline == ((300, 100), (350, 60), (400, 100), (400, 200))
    draft.delete()
    assert draft.piece.outline == ((300, 100), (400, 100), (400, 200))
    draft.delete()
    assert draft.ward == BLANK


def test_moving_a_piece_drops_the_solution_and_undo_restores_it():
    draft = Draft()
    draft.change(solution=((1, 1), (90, 1)))
    drag(draft, (190, 180), (220, 180))
    assert draft.ward.solution == ()
    draft.undo()
    assert draft.ward.solution == ((1, 1), (90, 1))


def test_no_dial_can_be_turned_out_of_the_format():
    for clicks in (-999, 999):
        draft = Draft()
        for dial in dials_of(draft.ward):
            draft.change(**dial.turned(draft.ward, clicks))
        for _, fresh in FRESH:
            drag(draft, (200 if fresh is FRESH[0][1] else 500, 300), fresh=fresh)
            for dial in dials_of(fresh):
                draft.tune(**dial.turned(draft.piece, 1 if dial.slot.field == "wasps" else clicks))
        assert len(read_ward(write_ward(draft.ward)).pieces) == len(BLANK.pieces) + len(FRESH)


POINTS = st.tuples(st.integers(0, 1032), st.integers(0, 556))
GESTURES = st.tuples(st.sampled_from([None, None, "delete", *(p for _, p in FRESH)]), st.lists(POINTS, min_size=1))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(GESTURES, max_size=12))
def test_any_gestures_undo_back_to_the_start(gestures):
    draft = Draft()
    for fresh, path in gestures:
        draft.delete() if fresh == "delete" else drag(draft, *path, fresh=fresh)
    while draft.undo():
        pass
    assert draft.ward == BLANK
