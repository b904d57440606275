"""A mod may bring more of anything than a panel has room for."""

import pytest
from panda3d.core import TextureCollection

from game.packs import Packs
from game.render.pictures import Pictures
from game.scenes.table import SceneId
from tests.scenes.hands import click, controls, tap

pytestmark = pytest.mark.gl
MANY = """
define lead {{ about "Lead {0}?"; opened wen_accused; closed forger_named; }} as Lead{0};
define stat {{ title "Stat {0}"; variable wit; }} as Stat{0};
define character {{ title "Friend {0}"; sprite huo; health 5; starter; }} as Friend{0};
"""


def writing(screen):
    texts = screen.app.scene_layer.find_all_matches("**/+TextNode")
    return "\n".join(each.node().text for each in texts if not each.is_hidden())


def test_every_lead_stat_and_ally_can_be_reached(screen, mod):
    many = mod({"narrative/many.scroll": "".join(MANY.format(number) for number in range(10))})
    screen = screen("story:pavilion", (320, 180), [many])
    app = screen.app
    app.open(SceneId.RECAP)
    assert "4 more are in your journal." in writing(screen)  # the base game opens one lead, and seven are shown
    app.close(SceneId.RECAP)

    app.open(SceneId.JOURNAL)
    assert "Lead 9?" not in writing(screen)
    tap(screen, "arrow_down")
    assert "Lead 9?" in writing(screen)
    tap(screen, "arrow_right", "arrow_down", "arrow_down")
    assert "Stat 9" in writing(screen)
    app.close(SceneId.JOURNAL)

    app.open(SceneId.DECK)
    for _ in range(3):
        assert "Friend 9" not in controls(screen)
        click(screen, "More allies")
    click(screen, "Friend 9")
    assert app.game.world.duels.deck.ally.name == "Friend9"


def test_pictures_that_are_put_away_come_back_without_being_asked_for(packs):
    pictures = Pictures(packs)
    pictures.get("models/ward/wasps")
    bring_back = pictures.put_away("models/ward")
    assert not pictures.has("models/ward/wasps")
    bring_back()
    pictures.wait()
    assert (pictures.has("models/ward/wasps"), pictures.has("models/ward/drip")) == (True, False)


def test_a_picture_that_a_mod_adds_is_kept_only_while_it_is_shown(mod, packs):
    star = next(file for file in packs.order[0].files if file.path == "models/ui/star.png").read()
    folder = mod({"models/cards/extra.png": star})
    pictures = Pictures(Packs.load([folder]))
    shown = pictures.get("models/cards/extra")
    holder = TextureCollection([shown])
    pictures.update(0)
    assert pictures.get("models/cards/extra") is shown
    holder.clear()
    pictures.update(0)
    assert pictures.get("models/cards/extra") is not shown
