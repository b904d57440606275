from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.wrapping import wrap


def test_english_breaks_at_spaces():
    assert wrap("the seal never left", 10, len) == ["the seal", "never left"]


def test_chinese_breaks_anywhere_but_keeps_punctuation_with_its_word():
    assert wrap("印章從未，離開「檔案」。", 4, len) == ["印章從", "未，離開", "「檔", "案」。"]


def test_a_word_wider_than_the_line_is_cut():
    assert wrap("abcdefg", 3, len) == ["abc", "def", "g"]


def test_control_characters_are_not_markup():
    assert wrap("a\x01red\x01b", 80, len) == ["a red b"]


@settings(derandomize=True, max_examples=150, database=None)
@given(st.text("ab 墨犬，「」.\n", max_size=60), st.integers(1, 12))
def test_no_line_is_too_wide_and_no_letter_is_lost(text, width):
    lines = wrap(text, width, len)
    assert max(len(line.rstrip()) for line in lines) <= width
    assert "".join("".join(lines).split()) == "".join(text.split())
