import polib
import pytest

from game.cli.main import main
from game.packs import Packs
from game.play.session import Session
from game.play.words import Words, languages
from game.rules.phrase import say
from game.rules.story.commands import Advance

TALE = """=== tale
I have {2 + 3} plums for the long road. # toast:Plums!
Right.
Right.
+ [Eat one] -> DONE
"""
SCROLL = 'define caption { sound door; text "Creak"; } as Creak;'


def translate(folder, language="zh_TW"):
    return main(["mod", "translate", str(folder), language])


def catalogue(folder, name, language="zh_TW"):
    return polib.pofile(folder / f"narrative/translations/{language}/{name}.po")


@pytest.fixture
def tale(mod):
    return mod({"narrative/zz tale.ink": TALE, "narrative/zz.scroll": SCROLL}, "我的 tale")


def test_a_mod_adds_a_language_in_which_a_repeated_line_has_two_translations(tale, home):
    assert translate(tale, "FR") == 0
    assert {"Creak", "Plums!"} <= {entry.msgid for entry in catalogue(tale, "content", "fr")}
    assert "New game" in {entry.msgid for entry in catalogue(tale, "interface", "fr")}
    entries = catalogue(tale, "story", "fr")
    own = [entry for entry in entries if "zz" in entry.occurrences[0][0]]
    for entry, text in zip(own, ("J'ai {0} prunes.", "Bon.", "À droite.", "Manger"), strict=True):
        entry.msgstr = text
    entries.save()
    session = Session(home, [tale])
    game, words = session.new_game(0, session.content.start("story", "tale")), Words(session.packs, "fr")
    game.send(Advance())
    game.send(Advance())
    assert [words(entry.words) for entry in game.state.story.backlog] == ["J'ai 5 prunes.", "Bon.", "À droite."]
    assert words(game.world.story.options[0].words) == "Manger"
    assert languages(session.packs) == {"en": "English", "zh_TW": "繁體中文", "fr": "fr"}


def test_an_update_loses_no_translation(tale):
    def entry(text):
        return catalogue(tale, "story").find(text, include_obsolete_entries=True)

    translate(tale)
    entries = catalogue(tale, "story")
    entries.find("I have {0} plums for the long road.").msgstr = "我有 {0} 顆李子。"
    entries.find("Eat one").msgstr = "吃一顆"
    entries.save()
    (tale / "narrative/zz tale.ink").write_text(TALE.replace("long", "longer").replace("Eat one", "Walk"))
    translate(tale)
    reworded = entry("I have {0} plums for the longer road.")
    assert (reworded.msgstr, reworded.fuzzy) == ("我有 {0} 顆李子。", True)
    assert (entry("Eat one").msgstr, entry("Eat one").obsolete) == ("吃一顆", True)
    (tale / "narrative/zz tale.ink").write_text(TALE)
    translate(tale)
    assert entry("Eat one").translated()


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('msgid "Right."\nmsgstr "好\n', "story.po:2: has a quote too many or too few"),
        ('msgid "Right."\nwhat\n', "story.po:2: is not a gettext catalogue"),
        ('msgid "I have {0} plums for the long road."\nmsgstr "{1}"\n', "lacks `{0}`"),
    ],
)
def test_a_faulty_catalogue_is_reported_and_does_not_stop_the_game(tale, mod, capsys, text, told):
    mod({"narrative/translations/zh_TW/story.po": text}, tale.name)
    assert Words(Packs.load([tale]), "zh_TW")(say("New game")) == "新遊戲"
    assert translate(tale) == 1
    assert told in capsys.readouterr().err


def test_a_catalogue_may_have_a_bom_and_windows_line_ends(mod):
    folder = mod({"narrative/translations/zh-tw.PO": '\ufeffmsgid "Quit"\r\nmsgstr "再見" \r\n'})
    assert Words(Packs.load([folder]), "zh_TW")(say("Quit")) == "再見"


def test_glued_pieces_have_no_space_between_them_in_chinese(packs):
    assert Words(packs, "zh_TW")(say("{0}{1}{2}", **{"0": say("Quit"), "1": " ", "2": say("Back")})) == "結束遊戲返回"
