import json
from pathlib import Path

import gltf
import pytest
from panda3d.core import Filename, NodePath

PROPS = Path(__file__).parents[2] / "models" / "props"
CLIPS = {
    "door": ("open", "rotation"),
    "gate": ("open", "translation"),
    "seal": ("open", "scale"),
    "chest": ("open", "rotation"),
    "lever": ("pull", "rotation"),
    "plate": ("press", "translation"),
    "banner": ("idle", "rotation"),
    "nest": ("idle", "weights"),
    "crucible": ("open", "scale"),
    "wax": ("open", "scale"),
    "pearl": ("open", "scale"),
}
ONTO_THE_NEXT_TILE = {"coffin", "crucible", "washing"}  # its ends, its mould and its poles


def loaded(path):
    return NodePath(gltf.load_model(Filename.from_os_specific(str(path))))


def document(name):
    data = (PROPS / f"{name}.glb").read_bytes()
    return json.loads(data[20 : 20 + int.from_bytes(data[12:16], "little")])


@pytest.mark.parametrize("path", sorted(PROPS.glob("*.glb")), ids=lambda path: path.stem)
def test_prop_loads_textured_cheap_and_about_the_size_of_its_tile(path):
    model = loaded(path)
    low, high = model.get_tight_bounds()
    assert max(-low.x, -low.y, high.x, high.y) < (1.5 if path.stem in ONTO_THE_NEXT_TILE else 0.65)
    assert high.z < (3.05 if path.stem == "cascade" else 2.25)  # its gutter hangs on rods
    assert model.find_all_textures()
    assert len(model.find_all_materials()) <= 2


@pytest.mark.parametrize("name", CLIPS)
def test_moving_prop_has_its_clip(name):
    [clip] = document(name)["animations"]
    assert CLIPS[name] in {(clip["name"], channel["target"]["path"]) for channel in clip["channels"]}


def test_a_gate_s_bars_show_in_the_dark_and_its_frame_does_not():
    gate = document("gate")
    glowing = {
        node["name"]
        for node in gate["nodes"]
        if "mesh" in node
        for part in gate["meshes"][node["mesh"]]["primitives"]
        if "emissiveFactor" in gate["materials"][part["material"]]
    }
    assert glowing == {"Bars"}


@pytest.mark.parametrize("name", ["crucible", "pearl"])
def test_the_part_that_a_clip_brings_out_is_too_small_to_see_before_it(name):
    assert min(max(node.get("scale", [1])) for node in document(name)["nodes"]) < 0.05


@pytest.mark.parametrize("name", ["banner", "nest"])
def test_skin_and_shape_key_clips_bend_the_mesh(name):
    model = loaded(PROPS / f"{name}.glb")
    character = model.find("**/+Character").node()
    control = character.get_bundle(0).bind_anim(model.find("**/+AnimBundleNode").node().get_bundle(), -1)
    arrays = []
    for frame in (0, control.get_num_frames() // 2):
        control.pose(frame)
        character.force_update()
        geom = model.find("**/+Character/**/+GeomNode").node().get_geom(0)
        arrays.append(geom.get_animated_vertex_data(True).get_array(0).get_handle().get_data())
    assert arrays[0] != arrays[1]
