"""Mods as people make them."""

from zipfile import ZIP_BZIP2, ZipFile

import pytest

from game.packs import File, listing, open_pack
from game.packs.strays import AssetFolders
from game.packs.svg import Drawing
from game.problems import ContentError


def zipped(path, files, **options):
    with ZipFile(path, "w", **options) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def test_finders_zip_with_its_litter_and_unmarked_utf8_names(tmp_path, packs):
    files = {"m/levels/XXX.scroll": "", "__MACOSX/m/levels/._a.scroll": "", "m/.DS_Store": "", "m/Thumbs.db": ""}
    path = zipped(tmp_path / "m.zip", files | {"m/mod.toml": '\ufeffname = "Well"\r\n'})
    path.write_bytes(path.read_bytes().replace(b"XXX", "井".encode()))
    pack = open_pack(path)
    assert (pack.name, [file.path for file in pack.files]) == ("well", ["levels/井.scroll"])
    assert AssetFolders(packs.order[0]).strays(pack) == []


def test_a_folder_that_unzipping_has_wrapped_is_a_pack(mod):
    assert [file.id for file in open_pack(mod({"test/Levels/Cafe\u0301.scroll": ""})).files] == ["levels/café"]


def test_a_content_folder_dropped_in_by_itself_is_explained(mod):
    with pytest.raises(ContentError, match="my-mod/models/"):
        open_pack(mod({"sprites/smudge.png": ""}, "models"))


@pytest.mark.parametrize("name", ["levels/../../a.scroll", "/levels/a.scroll", "C:\\levels\\a.scroll"])
def test_a_zips_entry_cannot_lead_outside(tmp_path, name):
    pack = open_pack(zipped(tmp_path / "m.zip", {name: ""}))
    assert (pack.files, "leads outside" in pack.refused[0].what) == ((), True)


def test_a_compression_that_cannot_be_bounded_is_refused(tmp_path):
    assert open_pack(zipped(tmp_path / "m.zip", {"levels/a.scroll": ""}, compression=ZIP_BZIP2)).files == ()


@pytest.mark.parametrize(("limit", "complaint"), [("MOST_FILES", "more than 2 files"), ("LARGEST_PACK", "holds more")])
def test_limits_are_refused_from_the_index_alone(tmp_path, mod, monkeypatch, limit, complaint):
    monkeypatch.setattr(listing, limit, 2)
    files = {f"levels/{n}.scroll": " " for n in range(3)}
    for path in (mod(files), zipped(tmp_path / "m.zip", files)):
        with pytest.raises(ContentError, match=complaint):
            open_pack(path)


@pytest.mark.parametrize(
    ("path", "fix"),
    [
        ("smudge.png", "move it to models/sprites/"),
        ("models/sprite/cat.png", "did you mean `models/sprites`?"),
        ("audio/song.ogg", "audio/music/"),
        ("story.ink", "move it to narrative/"),
        ("models/portraits/cat.png", "PERSON/OUTFIT/EXPRESSION"),
        ("models/props/cat.FBX", ".glb"),
        ("models/props/cat.blend", ".glb"),
        ("levels/a.scroll.txt", "take that off"),
        ("levels/run.py", "remove it"),
    ],
)
def test_a_stray_file_is_named_with_what_to_do(mod, packs, path, fix):
    [problem] = AssetFolders(packs.order[0]).strays(open_pack(mod({path: ""})))
    assert problem.place.file.endswith(path) and fix in problem.fix


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('name = "a"\nneed = []', "toml:2: .*did you mean `needs`"),
        ("version = 1.0", '`version = "1.0"`'),
        ("a b", "TOML"),
    ],
)
def test_a_faulty_manifest_is_explained(mod, text, complaint):
    with pytest.raises(ContentError, match=complaint):
        open_pack(mod({"mod.toml": text}))


def drawing(tmp_path, inside):
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="1in" height="48">{inside}</svg>'
    return Drawing(File("m", "a.svg", "a.svg", lambda most: text.encode()), tmp_path)


def test_an_svg_is_drawn_at_the_size_asked_for_and_kept(tmp_path):
    svg = drawing(tmp_path, '<rect width="96" height="48"/>')
    assert (svg.width, svg.height, svg.is_drawn((200, 100))) == (96, 48, False)
    assert svg.png((200, 100))[16:24] == (200).to_bytes(4) + (100).to_bytes(4)
    assert svg.is_drawn((200, 100))


def test_an_svg_cannot_show_a_file_outside_it(tmp_path):
    with pytest.raises(ContentError, match="which is outside it"):
        drawing(tmp_path, f'<image href="{tmp_path}/secret.png"/>').png((8, 4))
