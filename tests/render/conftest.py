import pytest
from PIL import Image

from game.packs import Packs
from game.scope import Scope
from tests.render.sets import Set


@pytest.fixture(scope="session")
def studio_packs(tmp_path_factory):
    """The base game with plain stone and a plain white sprite, so that every change in a picture is one of light."""
    mod = tmp_path_factory.mktemp("studio")
    (mod / "models/textures/slate").mkdir(parents=True)
    (mod / "models/sprites").mkdir()
    for name in ("floor", "wall", "top", "pillar"):
        Image.new("RGB", (32, 32), (125, 125, 125)).save(mod / f"models/textures/slate/{name}.png")
    Image.new("RGB", (32 * 6, 48 * 4), "white").save(mod / "models/sprites/white.png")
    fork = Image.new("RGBA", (48 * 6, 64 * 4))
    for left in range(0, fork.width, 48):
        for prong in (0, 36):
            fork.paste("white", (left + prong, 0, left + prong + 12, fork.height))
    fork.save(mod / "models/sprites/fork.png")
    return Packs.load([mod])


@pytest.fixture(scope="module")
def small_window(open_window):
    window = open_window((800, 450))
    yield window
    window.close()


@pytest.fixture
def scope():
    with Scope() as scope:
        yield scope


@pytest.fixture
def stage(scope, small_window, studio_packs):
    """Makes a set, in place of the one before. Only the tones are filtered unless a test asks for more."""
    made = []

    def stage(text, at=(9.5, 7.5), packs=studio_packs, window=small_window, **settings):
        if made:
            made.pop().close()
        made.append(scope.child())
        return Set(made[0], window, packs, text, at, **{"filters_off": ("Bloom", "TiltShift")} | settings)

    return stage
