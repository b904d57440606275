import pytest

from game.rules.dungeon.commands import Approach, Hood, Interact, ResetRoom, WalkTo
from tests.rules.dungeon.cellar import Cellar

PORCH = """
    #####
    #...#
    ##S##
    #...#
    #.x.#
    #...#
    #...#
    #...#
    #...#
    #.@.#
    #####
"""
GALLERY = """
    #########
    #.......#
    #####D###
    #.......#
    #.M.g.b.#
    #.......#
    #.X..Y..#
    #...@...#
    #########
"""
MIRRORS = """gate "D" { on beam { :open(Door); } } as Door; glyph "g" as Glyph; block "b" as Block;
    mirror "M" { moonlit; facing east; } as Source;
    mirror "X" { facing northEast; } as First; mirror "Y" { facing southWest; } as Second;"""


def test_a_seal_shuts_as_the_torch_comes_near_and_opens_when_it_is_hooded():
    cellar = Cellar(PORCH.replace("x", "."), 'seal "S" as Seal;')
    assert cellar.is_on("Seal")
    cellar.do(WalkTo(2.5, 1.5))
    assert (cellar.is_on("Seal"), cellar.visit.here) == (False, (2, 3))
    cellar.do(Hood())
    cellar.do(WalkTo(2.5, 1.5))
    assert cellar.visit.here == (2, 1)


def test_a_brazier_keeps_a_seal_shut_until_it_is_snuffed():
    cellar = Cellar(PORCH, 'seal "S" as Seal; brazier "x" { lit; } as Fire;')
    cellar.do(Hood())
    assert not cellar.is_on("Seal")
    cellar.use("Fire")
    assert cellar.is_on("Seal")


@pytest.mark.parametrize(("between", "shaded"), [(".", False), ("O", True), ("#", True), ("b", True)])
def test_what_stands_between_the_torch_and_a_seal_shades_it(between, shaded):
    cellar = Cellar(PORCH.replace("x", between), 'seal "S" as Seal;' + 'block "b";' * (between == "b"))
    cellar.do(WalkTo(2.5, 5.5))
    cellar.wait(0.2)
    assert cellar.is_on("Seal") == shaded


def test_a_hooded_torch_lights_no_sconce():
    cellar = Cellar(PORCH, 'door "S"; sconce "x" as Sconce;')
    cellar.do(Hood())
    cellar.use("Sconce")
    assert not cellar.is_on("Sconce")
    cellar.do(Hood())
    cellar.use("Sconce")
    assert cellar.is_on("Sconce")


@pytest.mark.parametrize(
    ("moonlit", "hooded", "read"), [(True, True, True), (True, False, False), (False, True, False)]
)
def test_a_glyph_is_read_by_moonlight_alone(moonlit, hooded, read):
    cellar = Cellar(PORCH, f'door "S"; glyph "x" {{ moonlit {str(moonlit).lower()}; }} as Glyph;')
    cellar.do(Approach("Glyph"))
    if hooded:
        cellar.do(Hood())
    cellar.game.send(Interact("Glyph"))
    assert cellar.is_on("Glyph") == read


def test_a_wall_on_the_moon_s_side_shades_a_pool():
    layout = Cellar("#####\n#~~~#\n#~~~#\n#.@.#\n#####").visit.plan.layout
    assert [layout.moonlit((x, 1.5)) for x in (1.5, 2.5, 3.5)] == [False, True, True]


def test_a_beam_shows_a_glyph_even_by_torchlight_and_stops_at_a_block():
    cellar = Cellar(GALLERY, MIRRORS)
    assert cellar.visit.light.beams == [[(2.5, 4.5), (6.5, 4.5)]]
    cellar.use("Glyph")
    assert cellar.is_on("Glyph")


def test_mirrors_turn_a_beam_by_their_faces_and_stop_it_with_their_backs():
    cellar = Cellar(GALLERY, MIRRORS)
    cellar.use("Source")
    assert cellar.visit.light.beams == [[(2.5, 4.5), (2.5, 6.5), (5.5, 6.5), (5.5, 8.0)]]
    cellar.use("Second")
    assert cellar.is_on("Door")
    cellar.use("Second")
    assert cellar.visit.light.beams == [[(2.5, 4.5), (2.5, 6.5), (5.5, 6.5)]]
    cellar.do(ResetRoom())
    assert cellar.visit.light.beams == [[(2.5, 4.5), (6.5, 4.5)]]


def test_a_mirror_can_be_geared_to_another_and_a_reset_puts_both_back():
    cellar = Cellar(
        "#######\n#.a.b.#\n#..@..#\n#######",
        'mirror "a" { facing north; on move { :turn(Driven); } } as Driver; mirror "b" { facing east; } as Driven;',
    )
    driven = cellar.visit.plan.named("Driven")
    cellar.use("Driver")
    assert cellar.visit.facing(driven).name == "SOUTH"
    cellar.do(ResetRoom())
    assert cellar.visit.facing(driven).name == "EAST"


def test_a_pearl_shines_by_torch_or_beam_and_not_under_a_block():
    cellar = Cellar(GALLERY, MIRRORS.replace('glyph "g" as Glyph', 'pearl "g" as Pearl'))
    cellar.do(Hood())
    assert cellar.is_on("Pearl")
    cellar.use("Source")
    assert not cellar.is_on("Pearl")
    cellar.do(Hood())
    assert cellar.is_on("Pearl")
    for column in (7.5, 6.5):
        cellar.do(WalkTo(column, 4.5))
        cellar.do(Interact("Block"))
    assert not cellar.is_on("Pearl")


def test_a_handler_can_count_the_pearls_that_shine():
    cellar = Cellar(
        "####################\n#@......G.p.......p#\n#..................#\n####################",
        'gate "G" as Gate; pearl "p" { on light if $.countOn("p") == 2 { :open(Gate); } }',
    )
    cellar.do(WalkTo(10.5, 1.5))
    assert not cellar.is_on("Gate")
    cellar.do(WalkTo(14.5, 1.5))
    assert cellar.is_on("Gate")


@pytest.mark.parametrize("lit", [True, False])
def test_a_fixed_flame_ignores_the_hand_and_obeys_an_action(lit):
    cellar = Cellar(
        PORCH,
        f"""door "S" {{ on open {{ :{"snuff" if lit else "light"}(Fire); }} }} as Door;
        brazier "x" {{ fixed; lit {str(lit).lower()}; }} as Fire;""",
    )
    cellar.use("Fire")
    assert cellar.is_on("Fire") == lit
    cellar.use("Door")
    assert cellar.is_on("Fire") != lit
