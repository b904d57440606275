from zipfile import ZipFile

import pytest

from game.packs import Kind, Packs
from game.problems import ContentError


def test_a_mods_png_replaces_the_base_jpeg_whatever_its_letter_case(mod):
    packs = Packs.load([mod({"Models/Backdrops/PALACE.png": b"mine"})])
    file = packs.need(Kind.IMAGE, "models/backdrops/palace")
    assert (file.read(), file.pack, packs.owner(file)) == (b"mine", "test", "base")


@pytest.mark.parametrize("name", ["levels/井.scroll", "wrapped/levels/井.scroll", "levels\\井.scroll"])
def test_a_zip_is_a_pack(tmp_path, name):
    with ZipFile(tmp_path / "well.zip", "w") as archive:
        archive.writestr(name, "\ufeffone\r\ntwo")
    assert Packs.load([tmp_path / "well.zip"]).need(Kind.SCROLL, "levels/井").text() == "one\ntwo"


def test_a_link_cannot_lead_out_of_a_pack(mod, tmp_path):
    folder = mod({"narrative/mine.ink": "Hello."})
    (tmp_path / "secret.ink").write_text("secret")
    (folder / "narrative/link.ink").symlink_to(tmp_path / "secret.ink")
    assert Packs.load([folder]).find(Kind.INK, "narrative/link") is None


def test_text_in_another_encoding_is_refused_with_its_line(mod):
    packs = Packs.load([mod({"narrative/old.ink": "Fine.\n墨犬".encode("big5")})])
    with pytest.raises(ContentError, match=r"old\.ink:2: is not UTF-8 text; save it as UTF-8"):
        packs.need(Kind.INK, "narrative/old").text()


def test_a_missing_file_suggests_its_neighbour(packs):
    with pytest.raises(ContentError, match="did you mean `palace`"):
        packs.need(Kind.IMAGE, "models/backdrops/palase")
