import itertools
import math

import numpy as np
import pytest

from game.play.settings import Quality
from game.render.diorama.fire import pulse
from game.rules.dungeon.layout import SCONCE_RANGE, TORCH_HEIGHT, TORCH_RANGE, centre
from tests.render.sets import hall, layout_of

pytestmark = pytest.mark.gl

PILLAR = hall(O=[(9, 7)])
MOONLIT = [(x, y) for x in range(6, 14) for y in range(4, 11)]
PARTITION = [(10, y) for y in range(1, 14)]


def light(set, kind, x, y):
    if kind == "torch":
        set.diorama.torch.place(x, y)
    else:
        set.diorama.sconce(x, y)


def linear(colour):
    return ((np.asarray(colour) / 255 + 0.055) / 1.055) ** 2.4


@pytest.mark.parametrize("quality", Quality)
@pytest.mark.parametrize("kind", ["torch", "sconce"])
def test_a_point_behind_a_pillar_is_darker_by_firelight(stage, kind, quality):
    set = stage(PILLAR, at=(9.5, 9), quality=quality)
    light(set, kind, 8, 7.5)
    set.shoot()
    assert set.red(11, 7.5) < set.red(5, 7.5) - 25


def test_a_point_behind_a_pillar_is_darker_by_moonlight(stage):
    without = stage(hall(m=MOONLIT), at=(9.5, 9))
    clear = without.shoot()
    set = stage(hall(m=MOONLIT, O=[(9, 7)]), at=(9.5, 9))
    set.shoot()
    assert set.blue(10.15, 7.15, reach=1) < set.blue(10.15, 7.15, reach=1, picture=clear) - 25
    assert set.blue(8, 8.5) == pytest.approx(set.blue(8, 8.5, picture=clear), abs=8)


def test_the_shadow_moves_with_the_torch(stage):
    set = stage(PILLAR, at=(9.5, 9))
    set.diorama.torch.place(8, 7)
    set.shoot()
    assert set.red(11.5, 8.2) < set.red(11.5, 6.8) - 20
    set.diorama.torch.place(8, 8)
    set.shoot()
    assert set.red(11.5, 8.2) > set.red(11.5, 6.8) + 20


@pytest.mark.parametrize("kind", ["torch", "sconce"])
def test_a_shadows_edge_is_graded(stage, kind):
    set = stage(PILLAR, at=(9.5, 9))
    light(set, kind, 9.5, 6)
    set.shoot()
    across = np.array([set.red(x, 9, reach=0) for x in np.arange(9.5, 10.6, 0.022)])
    share = (across - across.min()) / np.ptp(across)
    assert np.ptp(across) > 25
    assert ((share > 0.15) & (share < 0.85)).sum() >= 4


def test_open_floor_and_wall_have_no_acne(stage):
    set = stage(hall(), at=(9.5, 3))
    set.diorama.torch.place(9.5, 2.5)
    picture = set.shoot()
    for z, y in ((0, 2), (0, 4), (0.6, 1), (1.5, 1)):
        row = picture[round(set.diorama.project((9.5, y, z))[1]), 100:700, 0]
        assert np.abs(np.diff(row, 2)).max() <= 5


def test_shadows_hold_still_while_the_camera_moves(stage):
    set = stage(hall(m=MOONLIT, O=[(9, 7)]), at=(9.5, 9))
    set.diorama.sconce(11.5, 6.5)
    spots = [(x, y) for x in np.arange(8, 11, 0.25) for y in np.arange(8.2, 9, 0.2)]
    readings = []
    for x in (9.98, 10.0, 10.02):  # across a tile's edge, where every map is laid out afresh
        set.diorama.camera.follow(x, 9)
        set.shoot()
        readings.append([set.colour(*spot, reach=2) for spot in spots])
    assert np.ptp(readings, axis=0).max() < 6


@pytest.mark.parametrize("kind", ["torch", "sconce"])
def test_no_firelight_leaks_through_a_wall(stage, kind):
    set = stage(hall(W=PARTITION), at=(12.5, 7.5))
    dark = set.shoot()
    light(set, kind, 9.75, 7.5)
    set.shoot()
    for spot in [(11.1, 7.5), (11.1, 6), (12, 8), (11, 7.5, 0.2), (11, 7.5, 1.5)]:
        assert set.red(*spot, reach=1) <= set.red(*spot, reach=1, picture=dark) + 1
    assert set.red(8, 7.5) > set.red(8, 7.5, picture=dark) + 40


@pytest.mark.parametrize("kind", ["torch", "sconce"])
def test_a_door_stops_firelight_until_it_opens(stage, kind):
    set = stage(hall(W=[(x, 6) for x in range(1, 18) if x != 9]), at=(9.5, 9))
    door = set.diorama.prop("door")
    door.place(9.5, 6.5)
    set.diorama.block({(9, 6)})
    dark = set.shoot()
    light(set, kind, 9.5, 5.2)
    set.shoot()
    assert set.red(9.5, 8) <= set.red(9.5, 8, picture=dark) + 2
    door.hold("open")
    set.diorama.block(())
    set.shoot()
    assert set.red(9.5, 8) > set.red(9.5, 8, picture=dark) + 25


def test_the_picture_is_lit_where_the_rules_say(stage):
    text = hall(O=[(8, 6), (11, 8)], W=[(6, 4), (7, 4), (12, 5)], m=[(5, 8), (6, 8), (12, 6), (13, 6), (13, 7)])
    layout, set, flame = layout_of(text), stage(text), (9.6, 7.3)
    dark = set.shoot()
    hidden = {(x, y - up) for x, y in [(8, 6), (11, 8), (6, 4), (7, 4), (12, 5)] for up in range(3)}
    spots = [centre(cell) for cell in itertools.product(range(4, 15), range(4, 11)) if cell not in hidden]
    for spot in spots:
        if layout.moonlit(spot):
            assert set.blue(*spot) > 130, spot
        elif not any(layout.moonlit((spot[0] + dx, spot[1] + dy)) for dx in range(3) for dy in range(5)):  # no haze
            assert set.blue(*spot) < 90, spot
    sconce = set.diorama.sconce(*flame)
    for reach in (SCONCE_RANGE, TORCH_RANGE):
        set.shoot()
        for spot in spots:
            gain = set.red(*spot, reach=1) - set.red(*spot, reach=1, picture=dark)
            seen = {layout.sees(flame, (spot[0] + dx, spot[1] + dy)) for dx in (-0.3, 0.3) for dy in (-0.3, 0.3)}
            if seen == {False} or math.dist(spot, flame) > reach:
                assert gain <= 2, spot
            elif seen == {True} and math.dist(spot, flame) < reach * 0.7 and not layout.moonlit(spot):
                assert gain >= 8, spot
        sconce.lit = False
        set.diorama.torch.place(*flame)


def test_a_sprite_casts_its_outline_and_takes_shadows(stage):
    set = stage(hall(), at=(9.5, 9))
    set.diorama.sprite("fork").place(9.5, 7)
    set.diorama.torch.place(9.5, 5)
    white = set.diorama.sprite("white")
    white.place(14, 7.5)
    set.shoot()
    assert max(set.red(8.65, 8), set.red(10.35, 8)) < set.red(9.5, 8) - 30

    set = stage(hall(O=[(12, 7)]), at=(12, 9))
    set.diorama.sprite("white").place(14, 7.5)
    readings = []
    for y in (7.5, 9):
        set.diorama.torch.place(11.4, y)
        set.shoot()
        readings.append(set.red(14, 7.5, 1))
    assert readings[0] < readings[1] - 20


def test_a_prop_takes_the_torchs_shadow_and_casts_the_moons(stage):
    set = stage(hall(O=[(9, 9)], m=[(x, y) for x in (13, 14, 15) for y in (6, 7, 8)]))
    set.diorama.prop("block").place(9.5, 6.5)
    bare = set.shoot()
    set.diorama.prop("block").place(14.5, 7.5, 1)
    readings = []
    for x in (9.5, 11):
        set.diorama.torch.place(x, 10.3)
        set.diorama.camera.follow(11, 7.5)
        set.shoot()
        readings.append(set.red(9.8, 6.98, 0.8))
    assert readings[0] < readings[1] - 10
    set.diorama.camera.follow(9.5, 7.5)
    set.diorama.torch.place(-50, -50)
    set.shoot()
    assert set.blue(15, 7.3) < set.blue(15, 7.3, picture=bare) - 15  # through the haze of the shaft


def test_firelight_falls_off_by_its_exponent_and_ends_without_a_rim(stage):
    set = stage(hall(), filters_off=("Bloom", "TiltShift", "ToneMap"))
    dark = set.shoot()
    set.diorama.torch.place(7.5, 7.5)
    picture = set.shoot()
    readings = []
    for along in np.linspace(2.5, 4.5, 9):  # two would leave the slope to the rounding of their pixels
        away = math.hypot(along, TORCH_HEIGHT)
        fire = linear(set.red(7.5 + along, 7.5)) - linear(set.red(7.5 + along, 7.5, picture=dark))
        slant, fade = (TORCH_HEIGHT / away) ** 0.5, (1 - (away / TORCH_RANGE) ** 4) ** 2
        readings.append((math.log(away), math.log(fire / slant / fade)))
    assert np.polyfit(*zip(*readings, strict=True), 1)[0] == pytest.approx(-1.85, abs=0.13)
    (start, row), (end, _) = (map(round, set.diorama.project((x, 7.5, 0))) for x in (12, 16))
    assert np.abs(np.diff(picture[row, start:end, 0])).max() <= 2


def test_fire_moves_between_ember_and_flare(stage):
    set = stage(hall(), filters_off=("Bloom", "TiltShift", "ToneMap"))
    dark = linear(set.shoot()[225, 400])
    set.diorama.torch.place(6.5, 7.2)
    times = np.arange(0, 5, 0.01)
    pulses = (0.45 * np.sin(8.5 * times) + 0.25 * np.cos(17.1 * times) + 0.15 * np.sin(31.3 * times)) / 0.85
    assert [pulse(time) for time in times] == pytest.approx(pulses)
    for at, end in ((pulses.argmin(), (0xFF, 0x7E, 0x28)), (pulses.argmax(), (0xFF, 0xB8, 0x5C))):
        fire = linear(set.shoot(times[at])[225, 400]) - dark
        base = linear((0xFF, 0xA0, 0x48))
        assert fire[1] / fire[0] == pytest.approx((base + (linear(end) - base) * abs(pulses[at]))[1], abs=0.04)


def test_each_sconce_flickers_in_its_own_phase(stage):
    set = stage(hall(), at=(9.5, 7.5))
    for x in (4.5, 14.5):
        set.diorama.sconce(x, 7.5)
    greens = []
    for time in np.arange(0, 0.75, 0.075):
        set.shoot(time)
        greens.append([set.colour(x, 9)[1] for x in (4.5, 14.5)])
    assert np.ptp(greens, axis=0).min() > 5
    assert np.corrcoef(np.transpose(greens))[0, 1] < 0.9


def test_a_hooded_torch_and_an_unlit_sconce_leave_the_room_dark(stage):
    set = stage(hall())
    dark = set.shoot()
    set.diorama.torch.place(9.5, 7.5)
    set.diorama.torch.hooded = True
    set.diorama.sconce(13.5, 7.5).lit = False
    set.shoot()
    assert set.red(12.5, 7.5) == set.red(12.5, 7.5, picture=dark)
    assert set.red(9.5, 7.5) > set.red(9.5, 7.5, picture=dark) + 10


def test_moonlight_hangs_in_the_air_over_its_pool(stage):
    bare = stage(hall()).shoot()
    set = stage(hall(m=[(9, 7), (10, 7), (9, 8), (10, 8)]))
    set.shoot()
    assert set.blue(9.6, 8, 2.2, reach=12) > set.blue(9.6, 8, 2.2, reach=12, picture=bare) + 15


def test_dust_and_embers_move_and_can_be_turned_off(stage):
    def specks(particles):
        set = stage(hall(m=MOONLIT), particles=particles)
        set.diorama.sconce(4.5, 7.5)
        return set.shoot(1), set.shoot(2)

    first, second = (np.abs(on - off).max(axis=2) > 20 for on, off in zip(specks(1), specks(0), strict=True))
    assert first[:, :220].any() and first[:, 300:].sum() > 50
    assert (first & second).sum() < first.sum() / 2


def test_steady_light_neither_flickers_nor_flashes(stage):
    set = stage(hall(), steady=True)
    set.diorama.torch.place(7, 8)
    set.diorama.sconce(12, 8)
    sprite = set.diorama.sprite("white")
    sprite.place(9.5, 7)
    readings = []
    for time in (0, 0.2, 0.55):
        set.shoot(time)
        readings.append([set.colour(*spot) for spot in ((6, 9), (13, 9.5), (9.5, 7, 1))])
        sprite.flash()
    assert np.ptp(readings, axis=0).max() == 0


def test_brightness_scales_the_light(stage):
    readings = []
    for brightness in (1, 2):
        set = stage(hall(), brightness=brightness, filters_off=("Bloom", "TiltShift", "ToneMap"))
        set.shoot()
        readings.append(linear(set.blue(9.5, 7.5)))
    assert readings[1] == pytest.approx(2 * readings[0], rel=0.05)
