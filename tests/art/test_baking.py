import numpy as np
from panda3d.core import Filename, PNMImage
from PIL import Image

from build.art.__main__ import catalogue
from build.art.brush import stroke
from build.art.files import save
from build.art.picture import MODELS, Picture
from build.art.svg import fade, rect


def test_every_listed_picture_is_committed_at_its_size():
    for path, picture in catalogue().items():
        with Image.open(MODELS / path) as image:
            assert np.allclose(image.size, np.multiply(picture.size, picture.density), atol=1), path


def test_a_picture_does_not_depend_on_what_was_baked_before():
    picture = Picture(lambda: stroke("4,4 30,20 60,8", 8, shake=0.8), (64, 32))
    assert picture.render().tobytes() == picture.render().tobytes()


def test_panda_reads_transparency_with_colour_under_the_edge(tmp_path):
    save(Picture(lambda: rect(8, 8, 16, 16, "#ff0000"), (32, 32), density=1).render(), tmp_path / "square.png")
    image = PNMImage(Filename.from_os_specific(str(tmp_path / "square.png")))
    assert tuple(image.get_xel_a(8, 16)) == (1, 0, 0, 1)
    assert tuple(image.get_xel_a(7, 16)) == (1, 0, 0, 0)


def test_the_palette_does_not_band_a_translucent_gradient(tmp_path):
    paint = fade((0, "#fbe5cd", 1), (1, "#7a2024", 0.3))
    original = Picture(lambda: rect(0, 0, 8, 600, paint), (8, 600), density=1).render()
    save(original, tmp_path / "fade.png")
    with Image.open(tmp_path / "fade.png") as saved:
        error = np.abs(np.asarray(saved.convert("RGBA"), int) - np.asarray(original))
    assert error[..., :3].max() <= 3
    assert error[..., 3].max() <= 5  # alpha above 250 is rounded up to solid
