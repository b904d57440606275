import base64
import io
import json
import re
import struct

import numpy as np
import pytest
from PIL import Image
from simplepbr.shaders import shaders

from game.packs import Kind, Packs
from game.render.diorama import pbr
from game.render.gltf.clips import Track
from tests.render.sets import hall

pytestmark = pytest.mark.gl

# Half a metre wide and high, standing on the floor and facing the camera.
CARD = [(-0.25, 0, 0), (0.25, 0, 0), (0.25, 0.5, 0), (-0.25, 0.5, 0)]
GLOWING = {"emissiveFactor": [1, 0, 0], "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 2}}}


def data_uri(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


class Gltf:
    """A glowing red card, written as the specification says, for tests to add to."""

    def __init__(self):
        self.json = {"asset": {"version": "2.0"}, "buffers": [], "bufferViews": [], "accessors": []}
        attributes = {"POSITION": self.array(CARD), "NORMAL": self.array([(0, 0, 1)] * 4)}
        self.card = {"attributes": attributes, "indices": self.array([0, 1, 2, 0, 2, 3], "<u2"), "material": 0}
        self.json |= {"scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "meshes": [{"primitives": [self.card]}]}
        self.json["materials"] = [GLOWING]

    def view(self, values, kind="<f4"):
        data = np.array(values, kind).tobytes()
        self.json["buffers"].append({"uri": data_uri(data), "byteLength": len(data)})
        self.json["bufferViews"].append({"buffer": len(self.json["buffers"]) - 1, "byteLength": len(data)})
        return len(self.json["bufferViews"]) - 1

    def array(self, values, kind="<f4"):
        width = np.size(values) // len(values)
        shape = {1: "SCALAR", 16: "MAT4"}.get(width, f"VEC{width}")
        component = {"<f4": 5126, "<u2": 5123}[kind]
        accessor = {"bufferView": self.view(values, kind), "componentType": component, "count": len(values)}
        self.json["accessors"].append(accessor | {"type": shape})
        return len(self.json["accessors"]) - 1

    def clip(self, node, path, values, name="open"):
        sampler = {"input": self.array([0, 1]), "output": self.array(values)}
        channel = {"sampler": 0, "target": {"node": node, "path": path}}
        self.json["animations"] = [{"name": name, "samplers": [sampler], "channels": [channel]}]

    def picture(self, *colours):
        """A texture whose rows, from the top, have these colours."""
        stream = io.BytesIO()
        Image.fromarray(np.array(colours, np.uint8)[:, None]).save(stream, "PNG")
        self.card["attributes"]["TEXCOORD_0"] = self.array([(0, 1), (1, 1), (1, 0), (0, 0)])
        self.json |= {"images": [{"uri": data_uri(stream.getvalue())}], "samplers": [{"magFilter": 9728}]}
        self.json["textures"] = [{"source": 0, "sampler": 0}]
        return {"index": 0}


# Each of these clips carries the card two metres east in one second.
def by_object(gltf, name="Open"):
    gltf.clip(0, "translation", [(0, 0, 0), (2, 0, 0)], name)


def by_skin(gltf):
    gltf.card["attributes"] |= {
        "JOINTS_0": gltf.array([(0, 1, 0, 0)] * 4, "<u2"),
        "WEIGHTS_0": gltf.array([(0.5, 0.5, 0, 0)] * 4),
    }
    gltf.json["scenes"][0]["nodes"] = [0, 1]
    gltf.json["nodes"] = [{"mesh": 0, "skin": 0}, {"children": [2]}, {"translation": [0, 3, 0]}]
    lowered = np.eye(4)
    lowered[3, 1] = -3
    gltf.json["skins"] = [{"joints": [1, 2], "inverseBindMatrices": gltf.array([np.eye(4).flat, lowered.flat])}]
    gltf.clip(2, "translation", [(0, 3, 0), (4, 3, 0)])


def by_shape_key(gltf):
    """Sparse, as Blender writes shape keys."""
    indices = {"bufferView": gltf.view(range(4), "<u2"), "componentType": 5123}
    sparse = {"count": 4, "indices": indices, "values": {"bufferView": gltf.view([(2, 0, 0)] * 4)}}
    gltf.json["accessors"].append({"componentType": 5126, "count": 4, "type": "VEC3", "sparse": sparse})
    gltf.card["targets"] = [{"POSITION": len(gltf.json["accessors"]) - 1}]
    gltf.clip(0, "weights", [0, 1])


@pytest.fixture
def show(stage, tmp_path):
    def show(model, **settings):
        folder = tmp_path / "mod/models/props"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "card.gltf").write_bytes(model if isinstance(model, bytes) else json.dumps(model.json).encode())
        set = stage(hall(), packs=Packs.load([tmp_path / "mod"]), **settings)
        prop = set.diorama.prop("card")
        prop.place(9, 7)
        return set, prop

    return show


def card_at(set):
    return [x for x in (9, 10, 11) if set.red(x, 7, 0.25) > 200]


@pytest.mark.parametrize("animate", [by_object, by_skin, by_shape_key])
def test_a_clip_plays_holds_its_end_and_runs_back(show, animate):
    gltf = Gltf()
    animate(gltf)
    set, prop = show(gltf)
    places = []
    for deed in (None, lambda: prop.play("open"), None, None, lambda: prop.play("open", backwards=True), None):
        deed and deed()
        set.shoot(dt=0.5)
        places += card_at(set)
    assert places == [9, 10, 11, 11, 10, 9]


def test_an_idle_clip_loops_and_other_copies_keep_their_own_pose(show):
    gltf = Gltf()
    by_object(gltf, "idle")
    set, _ = show(gltf)
    for time, place in ((0, 9), (0.5, 10), (7.5, 10)):
        set.shoot(time)
        assert card_at(set) == [place]

    by_skin(gltf)
    set, prop = show(gltf)
    set.diorama.prop("card").place(9, 7)
    prop.hold("open")
    set.shoot()
    assert card_at(set) == [9, 11]


def test_emissive_strength_decides_whether_a_prop_blooms(show):
    gltf = Gltf()
    halos = []
    for material in ({"emissiveFactor": [0.5, 0, 0]}, GLOWING):
        gltf.json["materials"] = [material]
        set, _ = show(gltf, filters_off=("TiltShift",))
        set.shoot()
        halos.append(set.red(9.45, 7, 0.25))
    assert halos[1] > halos[0] + 30


def test_a_texture_lies_the_right_way_up_and_cuts_out(show):
    gltf = Gltf()
    texture = gltf.picture((255, 0, 0, 255), (0, 255, 0, 255), (0, 255, 0, 0))
    pbr_values = {"baseColorTexture": texture, "metallicFactor": 0}
    gltf.json["materials"] = [{"pbrMetallicRoughness": pbr_values, "alphaMode": "MASK"}]
    set, _ = show(gltf)
    set.diorama.torch.place(9, 8.5)
    set.shoot()
    top, middle, foot = (set.colour(9, 7, z, reach=1) for z in (0.42, 0.25, 0.08))
    assert top[0] > 2 * top[1] and middle[1] > 1.3 * middle[0] and foot[1] < middle[1] / 3


def test_a_normal_map_turns_a_surface_toward_the_light(show):
    gltf = Gltf()
    texture = gltf.picture((128, 218, 218), (128, 38, 218))  # leaning up, then leaning down
    gltf.json["materials"] = [{"pbrMetallicRoughness": {"metallicFactor": 0}, "normalTexture": texture}]
    set, _ = show(gltf)
    set.diorama.torch.place(11.5, 8)
    set.shoot()
    assert set.red(9, 7, 0.38, reach=1) > set.red(9, 7, 0.12, reach=1) + 15


def test_rotation_keys_take_the_short_way_at_an_even_pace():
    quarter_turn = -np.array([0, np.sin(np.pi / 4), 0, np.cos(np.pi / 4)])
    turn = Track([0, 3], np.array([[(0, 0, 0, 1)], [quarter_turn]]), "LINEAR", turns=True).at(1)
    assert np.degrees(2 * np.arctan2(turn[1], turn[3])) == pytest.approx(30)


def test_step_and_spline_keys_follow_the_specification():
    assert Track([0, 2], np.array([[[1]], [[5]]]), "STEP", turns=False).at(1.9) == 1
    cube = Track([0, 2], np.array([[[0], [0], [0]], [[12], [8], [12]]]), "CUBICSPLINE", turns=False)
    assert [cube.at(time)[0] for time in (0.5, 1, 1.5, 9)] == pytest.approx([0.125, 1, 3.375, 8])


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda gltf: gltf["buffers"][0].update(uri="../../../outside.bin"), "not in its pack"),
        (lambda gltf: gltf.update(extensionsRequired=["KHR_draco_mesh_compression"]), "without compression"),
        (lambda gltf: gltf["accessors"][1].update(count=10**9), "fewer vertices"),
        (lambda gltf: gltf["accessors"][0].update(count=2), "not a whole glTF"),
        (lambda gltf: gltf["accessors"][0].update(count=9), "not a whole glTF"),
        (lambda gltf: gltf["nodes"][0].update(children=[0]), "two parents"),
        (lambda gltf: gltf["nodes"][0].update(rotation=[1]), "not a whole glTF"),
        (lambda gltf: gltf["accessors"][0].update(count=500_001), "more than 500,000 vertices"),
        (lambda gltf: gltf.pop("scenes"), "lacks 'scenes'"),
    ],
)
def test_a_faulty_model_is_named_with_its_cause(show, caplog, tmp_path, damage, complaint):
    (tmp_path / "outside.bin").write_bytes(np.array(CARD, "<f4").tobytes())
    gltf = Gltf()
    damage(gltf.json)
    show(gltf)
    assert re.search(rf"card\.gltf: .*{complaint}", caplog.text)


@pytest.mark.parametrize("data", [b"", b"glTF", b"glTF" + struct.pack("<III", 2, 99, 50), b"[]", b"\xff\xfe\x00"])
def test_a_file_that_is_no_model_is_named(show, caplog, data):
    show(data)
    assert "card.gltf: is not a whole glTF" in caplog.text


def test_every_prop_of_the_game_shows(stage, packs):
    set = stage(hall(), packs=packs)
    set.diorama.torch.place(8.5, 9)
    empty = set.shoot()
    for file in packs.under(Kind.MODEL, "models/props"):
        prop = set.diorama.prop(file.id.removeprefix("models/props/"))
        prop.place(9.5, 7.5)
        assert (set.shoot() != empty).any(axis=2).sum() > 50, file.id
        prop.release()


def test_simplepbr_still_has_every_line_that_we_edit():
    assert [old for old in pbr.EDITS if old not in shaders["simplepbr.frag"]] == []
