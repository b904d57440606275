"""What can be told about each download without running it."""

import hashlib
import re
import tomllib

import pytest

from tests.shipped.copies import DOWNLOADS, ROOT, content_in, download, unpack

LARGEST = 110_000_000
RELEASE = pytest.mark.release
ARCHIVES = [
    "linux-x64.tar.gz",
    *(pytest.param(f"{name}.zip", marks=RELEASE) for name in ("windows-x64", "macos-apple-silicon", "macos-intel")),
]


@pytest.fixture(scope="module", params=ARCHIVES)
def folder(request, new_folder):
    return unpack(download(request.param), new_folder(request.param))


@pytest.mark.parametrize("ending", [*ARCHIVES, pytest.param("windows-x64-setup.exe", marks=RELEASE)])
def test_a_download_is_small_enough_and_matches_its_checksum(ending):
    path = download(ending)
    assert path.stat().st_size < LARGEST
    listed = (DOWNLOADS / "SHA256SUMS").read_text().splitlines()
    assert f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}" in listed


def test_no_content_is_missing(folder):
    assert content_in(next(folder.glob("*.app/Contents/Resources"), folder)) == content_in(ROOT)


def test_every_dependency_brings_its_licence(folder):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pins = project["project"]["dependencies"] + project["dependency-groups"]["indirect"]
    others = ["Python", "Inkhound", "LXGW WenKai", "NVIDIA Cg"]
    for name in [*(pin.partition("==")[0].replace("-", "_") for pin in pins), *others]:
        assert "copyright" in (folder / f"licences/{name}.txt").read_text("utf-8").casefold()


def test_the_manuals_are_there_and_their_links_lead_somewhere(folder):
    manuals = folder / "manuals"
    assert {"playing", "modding", "qa"} <= {page.stem for page in manuals.glob("*.html")}
    for page in manuals.glob("*.html"):
        for path, anchor in re.findall(r'<(?:a href|img src)="(?!https?:)([^"#]*)#?([^"]*)"', page.read_text("utf-8")):
            target = manuals / path if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or f'id="{anchor}"' in target.read_text("utf-8"), f"{page.name} links to {path}#{anchor}"


def test_nothing_names_the_machine_that_built_it(folder):
    (program,) = (path for name in ("inkhound", "inkhound.com") for path in folder.rglob(name) if path.is_file())
    assert str(ROOT).encode() not in program.read_bytes()
