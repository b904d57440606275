import pytest

from game.packs import Kind
from game.rules.content import Content
from game.rules.duel.kinds import Card
from game.scenes.table import SceneId


@pytest.fixture
def deck(duel):
    def deck(**options):
        seat = duel(**options)
        seat.app.game.state.wards.stars["base:FirstStroke"] = 3
        seat.app.game.state.duels.allies.append("base:Huo")
        seat.app.open(SceneId.DECK)
        return seat, seat.app.game.world.duels.deck

    return deck


@pytest.mark.gl
def test_stars_buy_a_card_and_the_focus_stays_on_it(deck):
    seat, deck = deck()
    seat.click("Downpour")
    assert {"1 to spend", "11 chosen, of 8 to 12"} <= seat.writing
    seat.click("Iron Brush")
    assert "1 to spend" in seat.writing
    seat.click("Downpour")
    assert "Downpour" not in [card.name for card in deck.chosen]
    seat.press("enter")
    assert "Downpour" in [card.name for card in deck.chosen]


@pytest.mark.gl
def test_an_ally_is_introduced_and_chosen(deck):
    seat, deck = deck()
    seat.click("Captain Huo")
    assert deck.ally.name == "Huo"
    assert {"Health 14", "Sabre Cut"} <= seat.writing
    seat.press("escape")
    assert seat.app.manager.ids[-1] is SceneId.DUEL


@pytest.mark.gl
def test_a_mods_card_is_bought_on_the_next_page(deck, mod):
    seat, deck = deck(mods=[mod({"levels/more.scroll": "define card { price 3; } as Extra;"})])
    seat.press("rshoulder", "face_a")
    assert "Extra" in [card.name for card in deck.owned]


def test_every_card_has_a_picture_of_its_own(packs):
    cards = [card for card in Content(packs).library.all(Card) if not card.evidence]
    pictures = {packs.need(Kind.IMAGE, f"models/cards/{card.picture or card.name}".lower()).read() for card in cards}
    assert len(pictures) == len(cards)
