import pytest

from tests.rules.story.reader import Reader


@pytest.fixture
def story(mod, home):
    """Begins to tell a knot with this Ink as its body, in the real game. Its first line is line 2 of `tale.ink`."""
    return lambda ink, scroll="": Reader(
        home, mod({"narrative/tale.ink": f"=== tale\n{ink}\n", "narrative/tale.scroll": scroll})
    )
