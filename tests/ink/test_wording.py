from contextlib import suppress

from game.ink import Story, reword
from game.problems import ContentError
from tests.ink.generator import generate
from tests.ink.playing import Picker, compiled, read_on, start


def translated(wording, table):
    return reword(wording.parts, lambda part: table.get(part.template, part.template))


def test_a_line_is_a_template_and_its_evaluated_slots():
    line = start('VAR who = "Wen"\n\n  {who} has \\{{1 + 1}\\} seals. # tag').next_line()
    assert (line.template, line.slots, line.place.line) == ("{0} has {{{1}}} seals.", ("Wen", "2"), 3)
    assert translated(line, {line.template: "{1}枚印在{0}手中。"}) == "2枚印在Wen手中。"


def test_glued_pieces_alternatives_and_function_text_are_each_translated():
    story = start("I saw {true:{f()} cats|none} <>\n-> k\n== k\ntoday.\n-> END\n== function f\nthree")
    table = {"I saw {0}": "J'ai vu {0}", "{0} cats": "{0} chats", "three": "trois", "today.": "ce jour."}
    assert translated(story.next_line(), table) == "J'ai vu trois chats ce jour."
    assert {info.template for info in story.program.lines.values()} == {*table, "none"}


def test_a_choice_has_one_entry_as_offered_and_one_as_taken():
    story = start("* I am {1}[.], I said.\n* Same")
    read_on(story)
    assert [(choice.template, choice.slots) for choice in story.choices] == [("I am {0}.", ("1",)), ("Same", ())]
    assert [info.template for info in story.program.lines.values()] == ["I am {0}.", "I am {0}, I said.", "Same"]


def test_a_translation_is_never_evaluated():
    line = start("A {1}").next_line()
    assert translated(line, {"A {0}": "{0.__class__} {7} {x:y} {0}"}) == "{0.__class__} {7} {x:y} 1"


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
            assert each.template.format(*each.slots).split() == reword(each.parts).split() == each.text.split()
            assert set(each.ids) <= story.program.lines.keys()
