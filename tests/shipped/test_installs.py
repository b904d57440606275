"""The game as Python users install it."""

import subprocess
from zipfile import ZipFile

import pytest

from tests.shipped.copies import AWKWARD, ROOT, Copy, content_in, new_desk

WAYS = ("wheel", "sdist", "git", "editable")


def uv(*arguments):
    subprocess.run(["uv", "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """uv builds the wheel from the sdist, so what the wheel holds, both hold."""
    folder = tmp_path_factory.mktemp("built")
    uv("build", "--out-dir", folder, ROOT)
    return {"wheel": next(folder.glob("*.whl")), "sdist": next(folder.glob("*.tar.gz"))}


@pytest.fixture(scope="module")
def install(built, tmp_path_factory):
    copies = {}

    def install(way):
        if way not in copies:
            top = tmp_path_factory.mktemp(way)
            venv = top / AWKWARD
            source = {**built, "git": f"git+{ROOT.as_uri()}", "editable": f"--editable={ROOT}"}[way]
            uv("venv", venv)
            uv("pip", "install", "--python", venv, source)
            content = next(venv.glob("lib/*/site-packages/game/base"), ROOT)
            copies[way] = Copy([venv / "bin/inkhound"], content, new_desk(top))
        return copies[way]

    return install


@pytest.mark.parametrize("way", WAYS)
def test_an_install_holds_the_content_and_plays_the_first_chapter(install, way):
    game = install(way)
    assert (game.content == ROOT) == (way == "editable")
    assert content_in(game.content) == content_in(ROOT)
    assert "1 passed" in game.run("qa", "run", "chapter1.play")


@pytest.mark.release
@pytest.mark.parametrize("way", WAYS)
def test_an_install_plays_the_first_chapter_rendered(install, way):
    assert "1 passed" in install(way).run("qa", "run", "chapter1.play", "--render")


def test_the_wheel_holds_one_package_and_both_licences(built):
    with ZipFile(built["wheel"]) as wheel:
        names = wheel.namelist()
    assert {name.partition("/")[0] for name in names if ".dist-info/" not in name} == {"game"}
    assert {name.rpartition("/")[2] for name in names if "/licenses/" in name} == {"LICENSE", "OFL.txt"}


@pytest.mark.release
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13"])
@pytest.mark.parametrize("system", ["x86_64-manylinux_2_28", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"])
def test_every_pin_has_a_wheel(python, system):
    project = ROOT / "pyproject.toml"
    target = [f"--python-version={python}", f"--python-platform={system}", "--only-binary=:all:"]
    uv("pip", "compile", project, f"--group={project}:dev", *target)
