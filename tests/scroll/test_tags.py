import re

import pytest

from game.problems import ContentError, Place
from game.scroll import parse_action
from tests.scroll.kinds import DIALECT, Announce, Note, Season, read


def tag(text):
    name, *words = text.split(":")
    return parse_action(name, words, Place("story.ink", 7), DIALECT.actions, read("define seed as Plum;"))


@pytest.mark.parametrize(
    "text", ["sow:Plum:2:lateSummer", " SOW : plum : 2 : late_summer ", "sow:base:Plum:2:latesummer:"]
)
def test_words_are_read_by_the_fields_types(text):
    sow = tag(text)
    assert (sow.seed.ref, sow.count, sow.season) == ("base:Plum", 2, Season.LATE_SUMMER)


def test_an_empty_part_takes_the_default():
    assert tag("sow:Plum::lateSummer").count == 1


def test_last_text_takes_the_rest_with_its_colons():
    assert tag("say aloud:Note: 3:30") == Announce("Note: 3:30")


@pytest.mark.parametrize(
    ("word", "value"), [("3", 3), ("0.5", 0.5), ("True", True), ("calm sea", "calm sea"), ("nan", "nan")]
)
def test_a_value_is_a_number_flag_or_text(word, value):
    assert tag(f"note:{word}") == Note(value)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sew:Plum", "there is no tag `sew` here; did you mean `sow`?"),
        ("sow", "`sow` has no seed; write `sow:SEED:COUNT:SEASON`"),
        ("sow:Plume", "no seed is named `Plume`; did you mean `Plum`?"),
        ("sow:Plum:many", "`count` cannot be `many`; write a whole number"),
        ("sow:Plum:0", "`count` cannot be 0; make it at least 1"),
        ("sow:Plum:1:spring:more", "`sow` has too many parts"),
    ],
)
def test_a_bad_tag_is_told_at_its_place(text, expected):
    with pytest.raises(ContentError, match=re.escape(f"story.ink:7: {expected}")):
        tag(text)
