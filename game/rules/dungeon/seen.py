"""What the player has seen of a floor, for the map."""

from game.rules.dungeon.layout import SIDES, Cell, Tile
from game.rules.dungeon.visit import Visit

SIGHT = 7  # steps from a tile that the player has stood on


def seen_tiles(visit: Visit) -> set[Cell]:
    """Sight spreads through a room and takes in its doorways, but never what lies beyond them."""
    layout, doorways = visit.plan.layout, visit.plan.doorways
    seen = set(visit.mode.trodden)
    edge = seen - doorways
    for _ in range(SIGHT):
        near = {(column + dx, row + dy) for column, row in edge for dx, dy in SIDES} - seen
        found = {cell for cell in near if layout.tile(*cell) > Tile.WALL}
        seen |= found
        edge = found - doorways
    return seen
