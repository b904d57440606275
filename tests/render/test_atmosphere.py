import pytest

from game.rules.dungeon.atmosphere import Atmosphere, Underfoot
from tests.render.sets import hall

pytestmark = pytest.mark.gl

POOL = hall(m=[(x, y) for x in range(8, 12) for y in range(6, 9)])


def test_a_floor_colours_its_moonlight_and_its_gloom_apart(stage):
    set = stage(POOL, atmosphere=Atmosphere(moon="#ff2020", gloom="#209020"))
    set.shoot()
    assert set.colour(10, 7.5).argmax() == 0
    assert set.colour(5, 7.5).argmax() == 1


@pytest.mark.parametrize(("ground", "moves"), [(Underfoot.DRY, False), (Underfoot.FLOODED, True)])
def test_only_flooded_ground_ripples(stage, ground, moves):
    set = stage(hall(), atmosphere=Atmosphere(gloom="#ffffff", ground=ground))
    before, after = (set.patch(9.5, 7.5, reach=60, picture=set.shoot(time)) for time in (0.0, 1.0))
    assert (abs(after - before).max() > 8) == moves


def test_polished_ground_gleams_between_the_torch_and_the_camera(stage):
    reds = {}
    for ground in (Underfoot.DRY, Underfoot.POLISHED):
        set = stage(hall(), atmosphere=Atmosphere(ground=ground))
        set.diorama.torch.place(9.5, 6.5)
        set.shoot()
        reds[ground] = set.red(9.5, 7.7), set.red(9.5, 5.3)
    (dry_front, dry_back), (front, back) = reds.values()
    assert front > dry_front + 8
    assert back == pytest.approx(dry_back, abs=2)
