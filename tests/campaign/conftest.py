import pytest

from game.rules.content import Content


@pytest.fixture(scope="session")
def content(packs):
    return Content(packs)
