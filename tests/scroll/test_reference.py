from game.scroll import reference
from tests.scroll.kinds import DIALECT


def test_the_tables_come_from_the_declarations():
    tables = reference(DIALECT)
    assert "| `height` | a whole number, from 1 to 99 | 1 | When grown. |" in tables
    assert "| **`bed`** |" in tables
    assert "`:sow(seed, [count], [season])`" in tables
    assert "| `.plants` | a list, each a plant | All that grows. |" in tables
    assert "secret" not in tables
