"""The game's own catalogues."""

import pytest
from panda3d.core import TextNode

from build.words import template
from game.packs import Kind, Packs
from game.play import catalogues
from game.play.translating.checking import slot_problems, untranslated
from game.play.translating.messages import INTERFACE, messages
from game.play.words import Words, language_codes
from game.rules.content import Content
from game.rules.phrase import Phrase
from game.ui.fonts import Fonts
from game.ui.keycaps import BY_MAKER


@pytest.fixture(scope="module")
def texts(packs):
    return messages(Content(packs))


def test_the_template_lists_what_the_interface_says(packs):
    listed = packs.need(Kind.TRANSLATION, INTERFACE.removesuffix(".po")).text()
    assert listed == template(), "run `python -m build.words`, then `inkhound mod translate . zh_TW`"


@pytest.mark.parametrize("part", ["interface", "content", "story"])
def test_every_language_has_every_text(packs, texts, part):
    for language in language_codes(packs)[1:]:
        missing = untranslated(texts[part], catalogues.catalogues(packs, language))
        assert [message.text for message in missing] == [], f"run `inkhound mod translate . {language}`"


def test_translations_keep_their_slots(packs):
    assert [str(problem) for file in catalogues.catalogues(packs) for problem in slot_problems(file)] == []


def lacking(fonts, text):
    """The characters that would be drawn as an empty box."""
    ruler, found = TextNode("ruler"), set()
    ruler.font = fonts.at(0)
    for letter in set(text):
        if not (letter.isspace() or ruler.has_exact_character(letter)):
            found.add(letter)
        fonts.sweep()  # asking draws the glyph, and finding room among thousands would take seconds
    return found


def test_the_font_has_every_letter(packs, texts):
    fonts = Fonts(packs)
    assert lacking(fonts, "墨\U0001f415") == {"\U0001f415"}
    written = [message.text for part in texts.values() for message in part]
    written += [cap for caps in BY_MAKER.values() for cap in caps.values()]
    assert lacking(fonts, "".join([*written, *catalogues.translations(catalogues.catalogues(packs)).values()])) == set()


def test_a_translation_is_never_evaluated(mod):
    folder = mod({"narrative/translations/fr/a.po": 'msgid "A {n}"\nmsgstr "{n.__class__} {7} {x:y} {n}"'})
    assert Words(Packs.load([folder]), "fr")(Phrase("A {n}", {"n": 1})) == "{n.__class__} {7} {x:y} 1"
