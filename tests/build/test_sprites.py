from pathlib import Path

import numpy as np
import pytest
from PIL import Image

MODELS = Path(__file__).parents[2] / "models"
SHEETS = sorted(path.stem for path in MODELS.glob("sprites/*.png") if "." not in path.stem and path.stem != "flame")


def pixels(name):
    return np.array(Image.open(MODELS / f"{name}.png").convert("RGBA")).astype(int)


def cells(name):
    return [np.hsplit(row, 6) for row in np.vsplit(pixels(f"sprites/{name}"), 4)]


@pytest.mark.parametrize("name", SHEETS)
def test_every_cell_holds_a_cut_out_figure_near_the_ground(name):
    ground = 16 if name == "emperor" else 0  # he lies on a coffin half a metre high
    for row in cells(name):
        for cell in row:
            assert set(np.unique(cell[..., 3])) == {0, 255}
            assert cell[-8 - ground :, :, 3].any()
        assert (row[0] != row[1]).any()


@pytest.mark.parametrize("name", ["archivist", "archivist_hooded", "smudge"])
def test_walkers_differ_in_every_direction_and_step(name):
    assert len({cell.tobytes() for row in cells(name) for cell in row[2:]}) == 16


@pytest.mark.parametrize("path", sorted(MODELS.glob("sprites/*.glow.png")), ids=lambda path: path.stem)
def test_only_drawn_texels_glow(path):
    glow, sheet = pixels(f"sprites/{path.stem}"), pixels(f"sprites/{Path(path.stem).stem}")
    assert glow.shape == sheet.shape
    assert (glow[..., 3] <= sheet[..., 3]).all()


@pytest.mark.parametrize("name", ["floor", "wall", "top", "pillar"])
def test_stone_is_mid_toned_and_has_no_seam(name):
    stone = pixels(f"textures/slate/{name}")[..., :3]
    assert 70 < stone.mean() < 150
    assert abs(stone[:, 0] - stone[:, -1]).mean() <= 1.2 * abs(np.diff(stone, axis=1)).mean((0, 2)).max()
