import pytest

from game.problems import ContentError
from tests.rules.dungeon.cellar import Cellar


def test_a_moon_that_is_no_colour_is_named_with_its_place():
    with pytest.raises(ContentError, match=r"cellar.scroll:7:\d+: `blue` is not a colour"):
        Cellar("###\n#@#\n###", 'atmosphere { moon "blue"; }')
