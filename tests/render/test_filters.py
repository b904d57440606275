import numpy as np
import pytest

from game.packs import Packs
from game.play.settings import Quality, Settings
from game.problems import ContentError
from game.render.diorama import Diorama
from game.render.shaders import Shaders
from tests.render.sets import filters_of, hall, layout_of, pixels

pytestmark = pytest.mark.gl


def with_and_without(set, name):
    others = {"Bloom", "TiltShift"} - {name}
    pictures = []
    for off in (others, others | {name}):
        set.diorama.apply(Settings(filters_off=tuple(sorted(off)), particles=0))
        pictures.append(set.shoot())
    return pictures


def mod_with(folder, **shaders):
    (folder / "shaders").mkdir(parents=True)
    for name, text in shaders.items():
        (folder / "shaders" / name.replace("_", ".")).write_text(text)
    return Packs.load([folder])


def test_a_flame_blooms(stage):
    set = stage(hall())
    set.diorama.sconce(9.5, 7.5)
    bloomed, plain = with_and_without(set, "Bloom")
    assert set.red(9.9, 7.5, 1.7, picture=bloomed) > set.red(9.9, 7.5, 1.7, picture=plain) + 4


def test_a_white_sprite_beside_the_torch_does_not_bloom(stage):
    set = stage(hall(m=[(9, 7)]))
    set.diorama.sprite("white").place(9.5, 7.5)
    set.diorama.torch.place(9.6, 7.8)
    bloomed, plain = with_and_without(set, "Bloom")
    assert set.colour(9.5, 7.5, 1).min() > 170
    assert np.abs(bloomed - plain).max() <= 1


def test_glowing_things_bloom(stage):
    set = stage(hall())
    set.diorama.beam([(3, 7), (6, 7)])
    set.diorama.ribbon([(8, 7, 1), (9, 7, 1), (10, 7, 1)])
    glyph = set.diorama.glyph("moon", 14, 7)
    unlit = set.shoot()
    glyph.lit = True
    bloomed, plain = with_and_without(set, "Bloom")
    for spot in ((4.5, 7.4, 0.7), (9, 7.4, 1), (14, 7, 0)):
        assert (set.colour(*spot, picture=bloomed) - set.colour(*spot, picture=plain)).max() > 8
    assert set.blue(14, 7, reach=30, picture=plain) > set.blue(14, 7, reach=30, picture=unlit) + 10


def test_tilt_shift_spares_the_focus_band_and_blurs_the_rest(stage, packs):
    set = stage(hall(m=[(x, y) for x in range(1, 18) for y in range(1, 14)]), packs=packs)
    filtered, plain = with_and_without(set, "TiltShift")
    assert np.abs(filtered - plain)[215:255, 380:420].max() <= 1  # the middle, which the vignette spares too

    def detail(picture, rows):
        strip = picture[rows, 250:550]
        return np.abs(np.diff(strip, axis=0)).mean() / strip.mean()

    assert detail(filtered, slice(180, 305)) == pytest.approx(detail(plain, slice(180, 305)), rel=0.06)
    for rows in (slice(10, 50), slice(420, 450)):
        assert detail(filtered, rows) < detail(plain, rows) * 0.6


def test_corners_darken(stage):
    set = stage(hall())
    filtered, plain = with_and_without(set, "TiltShift")
    for rows in (slice(0, 30), slice(-30, None)):
        for columns in (slice(0, 30), slice(-30, None)):
            assert filtered[rows, columns].mean() < plain[rows, columns].mean() * 0.7


def test_tones_are_mapped_once(stage):
    set = stage(hall(), filters_off=("Bloom", "TiltShift", "ToneMap"))
    sprite = set.diorama.sprite("white")
    sprite.place(9.5, 7.5)
    sprite.flash()  # the brightest that a lit thing gets: 0.94
    set.shoot(dt=0)
    assert set.red(9.5, 7.5, 1) == pytest.approx(248, abs=1.5)
    set.diorama.apply(Settings(filters_off=("Bloom", "TiltShift")))
    set.shoot(dt=0)
    assert set.red(9.5, 7.5, 1) == pytest.approx(224, abs=1.5)  # by ACES at an exposure of 1 / 0.6, then sRGB


def test_dimming_darkens_everything_and_lifts(stage):
    set = stage(hall())
    set.diorama.torch.place(9.5, 7.5)
    bright = set.shoot()
    set.diorama.dim(0.5)
    assert set.shoot().mean() < bright.mean() * 0.6
    set.diorama.dim(0)
    assert (set.shoot() == bright).all()


def test_a_mod_adds_filters_that_apply_in_the_order_listed(scope, small_window, tmp_path):
    packs = mod_with(
        tmp_path / "mod",
        fill_frag='#include "filters/pass.glsl"\nvoid main() { result = vec4(level, 0.0, 0.0, 0.0); }',
        swap_glsl="vec3 finish(vec3 colour) { return colour.brg; }",
        cut_glsl="vec3 finish(vec3 colour) { return colour * vec3(1.0, level, 1.0); }",
    )
    filters = """
        define filter { title "Fill"; value level, 1; pass "fill.frag"; } as Fill;
        define filter { title "Swap"; finish "swap.glsl"; } as Swap;
        define filter { title "Cut"; value level, 0; finish "cut.glsl"; } as Cut;
    """
    for order, colour in (("Swap, Cut", [0, 0, 0]), ("Cut, Swap", [0, 255, 0])):
        with scope.child() as part:
            chain = filters_of(packs, filters + f"define filterChain {{ filters Fill, {order}; }} as Mine;")
            Diorama(part, small_window, packs, layout_of(hall()), chain, Settings()).update(0, 0)
            small_window.draw()
            assert pixels(small_window)[200, 200].tolist() == colour


def test_passes_of_one_size_share_two_textures(scope, small_window, packs):
    blurs = 'pass "filters/bloom_down.frag";' * 5
    chain = filters_of(
        packs, f'define filter {{ title "Blur"; {blurs} }} as Blur; define filterChain {{ filters Blur; }} as A;'
    )
    Diorama(scope, small_window, packs, layout_of(hall()), chain, Settings()).update(0, 0)
    small_window.draw()
    passes = [output for output in small_window.engine.windows if output.name.startswith("filter")]
    assert len(passes) == 5
    assert len({output.get_texture() for output in passes}) == 2


@pytest.mark.parametrize(
    ("definition", "complaint"),
    [
        ('define filter { title "A"; } as A;', "does nothing"),
        ('define filter { title "A"; pass "a.frag" { shrink 2; } } as A;', "last pass"),
        ('define filter { title "A"; finish "a.glsl"; value "a b", 1; } as A;', "no name in GLSL"),
        ('define filter { title "A"; finish "a.glsl"; value a, 1; value a, 2; } as A;', "given twice"),
        ("define filterChain { filters ToneMap, Bloom; } as A;", "put it before `ToneMap`"),
    ],
)
def test_a_faulty_filter_is_explained(packs, definition, complaint):
    with pytest.raises(ContentError, match=rf"more\.scroll:1:.*{complaint}"):
        filters_of(packs, definition)


def test_shaders_include_only_what_packs_hold(tmp_path):
    (tmp_path / "outside.glsl").write_text("// outside")
    shaders = Shaders(mod_with(tmp_path / "mod", a_frag='#include "../../outside.glsl"', b_frag='#include "b.frag"'))
    with pytest.raises(ContentError, match="no pack has this shader"):
        shaders.source("a.frag")
    assert "#include" not in shaders.source("b.frag")
    shader = shaders.link("void main() {}", f'#pragma include "{tmp_path / "outside.glsl"}"\nvoid main() {{}}')
    assert "// outside" not in shader.get_text(shader.ST_fragment)


@pytest.mark.parametrize("size", [(1023, 601), (500, 900), (1500, 300)])
def test_any_window_is_filled_to_its_edges(stage, open_window, scope, size):
    window = open_window(size)
    scope.defer(window.close)
    field = "\n".join(["#" * 120, *["#" + "m" * 118 + "#"] * 118, "#" * 120])
    set = stage(field, at=(60, 60), window=window)
    for quality in (Quality.LOW, Quality.MEDIUM):
        set.diorama.apply(Settings(quality=quality, particles=0))
        blue = set.shoot()[..., 2]
        assert blue.shape == size[::-1]
        for edge, inside in (
            (blue[0], blue[3]),
            (blue[-1], blue[-4]),
            (blue.T[0], blue.T[3]),
            (blue.T[-1], blue.T[-4]),
        ):
            assert edge.min() > 70
            assert np.abs(edge - inside).mean() < 3
