import pytest

from tests.scenes.hands import click, controls, tap, top
from tests.scenes.tour import blemishes, enlargement, tour, writing

pytestmark = pytest.mark.gl
# Where the text is what the screen is for. Boards of cards and tools grow theirs as far as it fits.
READING = (
    "narration",
    "choices",
    "backlog",
    "recap",
    "evidence",
    "pause",
    "settings",
    "guide",
    "testimony",
    "duel, reading",
    "gallery",
    "ward_select",
)


@pytest.mark.parametrize("language", ["en", "zh_TW"])
def test_at_double_size_no_text_is_clipped_or_overlaps_and_reading_text_really_doubles(screen, language):
    game, faults = screen("title", (640, 360), language=language, text_scale=2.0, text_speed=0), []
    for stop in tour(game):
        game.app.animate(1)
        faults += [f"{stop}: {blemish}" for blemish in blemishes(game)]
        longest, _ = max(writing(game), key=lambda pair: len(pair[0].text))
        if stop.startswith(READING) and enlargement(game, longest) < 1.7:
            faults.append(f"{stop}: “{longest.text}” is only {enlargement(game, longest):.1f} times as large")
    assert faults == []


def test_the_check_sees_text_that_collides(screen):
    game = screen("title", (320, 180))
    one, other = [label for label, _ in writing(game)][:2]
    other.node.set_pos(one.bounds.x - other.bounds.x, one.bounds.y - other.bounds.y, 0)
    assert [blemish for blemish in blemishes(game) if "runs into" in blemish]


def test_language_and_size_change_at_any_line_and_leave_the_game_alone(screen, mod):
    files = {
        "narrative/tale.ink": "=== tale\nGood morning.\n-> DONE",
        "narrative/translations/zh_TW/story.po": 'msgid "Good morning."\nmsgstr "早安。"',
    }
    game = screen("story:tale", (320, 180), [mod(files)])
    dialogue, before = top(game), game.app.game.hash()
    tap(game, "escape")
    click(game, "Settings")
    click(game, "Text size")
    click(game, "Language")
    assert game.app.scopes[-1].focus.current is controls(game)["語言 Language"]
    tap(game, "escape")
    assert "繼續遊戲" in controls(game)
    assert (dialogue.box.text.text, dialogue.box.text.size) == ("早安。", 26 * 1.25)
    assert game.app.game.hash() == before
