"""The floors keep their side of the story. `Reader` takes that on trust, and these tests check it."""

import re

import pytest

from game.packs import Kind
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.plan import flood
from game.rules.dungeon.things import Stairs
from tests.campaign.nights import NIGHTS, knots_of


def source(packs, night):
    return packs.need(Kind.SCROLL, f"levels/floors/{night.floor}").text()


def stairs_in_reach(plan, shut):
    """Generous to the player: only stone and the gate `shut` stand in the way."""
    layout = plan.layout
    cells = {(column, row) for column in range(layout.width) for row in range(layout.height)}
    open_cells = {cell for cell in cells if layout.is_floor(cell)} - {plan.named(name).home for name in shut}
    reached = flood(plan.start, open_cells)
    return any(stairs.home in reached for stairs in plan.of_kind(Stairs))


@pytest.mark.parametrize("name", NIGHTS)
def test_a_floor_runs_its_nights_knots_and_gives_its_evidence(packs, name):
    night = NIGHTS[name]
    text = source(packs, night)
    assert set(re.findall(r":knot\((\w+)\)", text)) == set(knots_of(night, packs))
    assert set(re.findall(r":evidence\((\w+)\)", text)) == {*night.certain, night.hidden}


@pytest.mark.parametrize(("name", "piece"), [(name, piece) for name in NIGHTS for piece in NIGHTS[name].certain])
def test_evidence_that_a_hearing_needs_opens_the_only_way_to_the_stairs(packs, content, name, piece):
    text, plan = source(packs, NIGHTS[name]), content.library.find(Floor, name).plan
    (handler,) = re.findall(rf"[^{{}}]*:evidence\({piece}\)[^{{}}]*", text)
    gates = [gate for gate in re.findall(r":open\((\w+)\)", handler) if text.count(f":open({gate})") == 1]
    assert stairs_in_reach(plan, shut=[])
    assert not stairs_in_reach(plan, shut=gates)
