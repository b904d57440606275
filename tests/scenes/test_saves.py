import pytest

from game.scenes.table import SceneId
from tests.scenes.hands import click, controls, tap

pytestmark = pytest.mark.gl


@pytest.fixture
def talk(screen):
    talk = screen("story:cells", (640, 360), text_speed=0)
    talk.rest(1)
    talk.draw()
    return talk


def line(screen):
    return screen.app.game.world.mode.line.words.template


def save_as(screen, name):
    click(screen, "New save")
    screen.rest(0.1)
    for letter in name:
        screen.app.input.typed.emit(letter)
    click(screen, "Save")


def test_a_named_save_has_a_picture_of_the_game_and_loads_again(talk):
    wanted = line(talk)
    tap(talk, "escape")
    click(talk, "Save")
    save_as(talk, "牢 one")
    assert talk.app.session.saves.listed("牢 one").heading.thumbnail.startswith(b"\xff\xd8")
    tap(talk, "escape", "escape", "e", "escape")
    assert line(talk) != wanted
    click(talk, "Load")
    click(talk, "牢 one")
    assert (line(talk), talk.app.manager.ids[-1]) == (wanted, SceneId.DIALOGUE)


@pytest.mark.parametrize(("target", "answer"), [("mine", "Replace it"), ("Delete mine", "Delete it")])
def test_overwriting_or_deleting_asks_first(talk, target, answer):
    talk.app.session.save("mine")
    path = talk.app.session.saves["mine"].path
    before = path.read_bytes()
    tap(talk, "e", "escape")
    click(talk, "Save")
    click(talk, target)
    tap(talk, "enter")
    assert path.read_bytes() == before
    click(talk, target)
    click(talk, answer)
    assert (path.read_bytes() != before) if path.exists() else "mine" not in controls(talk)


def test_quick_save_and_quick_load(talk):
    wanted = line(talk)
    tap(talk, "f5", "e")
    assert line(talk) != wanted
    tap(talk, "f9")
    assert line(talk) == wanted


def test_continue_recaps_the_day_the_objective_and_open_leads(screen, mod):
    files = {
        "narrative/tale.ink": "=== tale\n~ wit = 1\nHm. # chapter:DayOne # objective:Find the cat.\n-> DONE",
        "narrative/tale.scroll": 'define lead { about "Whose cat?"; opened wit; closed nerve; } as Cat;'
        'define lead { about "Whose dog?"; opened nerve; closed wit; } as Dog;',
    }
    screen("story:tale", (320, 180), [mod(files)]).app.session.save("slot")
    title = screen("title", (320, 180), [mod(files)])
    click(title, "Continue")
    texts = [line for label in title.app.scopes[-1].labels for line in label.text.split("\n")]
    assert {"The first day · A Seal Astray", "Find the cat.", "· Whose cat?"} <= set(texts)
