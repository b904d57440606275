from contextlib import suppress

from game.ink import Part, Story
from game.ink.runtime.wording import text_of
from game.problems import ContentError
from tests.ink.generator import generate
from tests.ink.playing import Picker, compiled, read_on, start


def shape(parts):
    """Each part as its template and then its slots."""
    return [[part.template, *map(shape, part.slots)] if isinstance(part, Part) else part for part in parts]


def test_a_line_is_a_template_and_its_evaluated_slots():
    line = start('VAR who = "Wen"\n\n  {who} has \\{{1 + 1}\\} seals. # tag').next_line()
    assert (shape(line.parts), line.place.line) == ([["{0} has {{{1}}} seals.", ["Wen"], ["2"]]], 3)


def test_glued_pieces_alternatives_and_function_text_are_each_a_part():
    story = start("I saw {true:{f()} cats|none} <>\n-> k\n== k\ntoday.\n-> END\n== function f\nthree")
    assert shape(story.next_line().parts) == [["I saw {0}", [["{0} cats", [["three"]]]]], " ", ["today."]]
    assert {info.template for info in story.program.lines.values()} == {
        "I saw {0}",
        "{0} cats",
        "three",
        "today.",
        "none",
    }


def test_a_choice_has_one_entry_as_offered_and_one_as_taken():
    story = start("* I am {1}[.], I said.\n* Same")
    read_on(story)
    assert [shape(choice.parts) for choice in story.choices] == [[["I am {0}.", ["1"]]], [["Same"]]]
    assert [info.template for info in story.program.lines.values()] == ["I am {0}.", "I am {0}, I said.", "Same"]


def test_ids_survive_edits_elsewhere():
    before = compiled("== k\nOne.\n* Two.\n  Yes.\n* Three.\n  Yes.\n- -> END").lines
    after = compiled(
        "== j\nOne.\n-> END\n== k\nNew.\n* {true} Three.\n  Yes. # tag\n* Two.\n  Yes.\n- One.\n-> END"
    ).lines
    assert len(before) == 5
    assert all(after[name].template == info.template for name, info in before.items())


def test_templates_and_slots_always_give_the_text():
    for seed in range(8):
        story, pick = Story(compiled(generate(seed))), Picker(seed)
        shown = []
        with suppress(ContentError):
            while (
                len(shown) < 60 and (shown := [*shown, *iter(story.next_line, None), *story.choices]) and story.choices
            ):
                story.choose(pick(len(story.choices)))
        for each in shown:
            assert text_of(each.parts).split() == each.text.split()
            assert set(each.ids) <= story.program.lines.keys()
