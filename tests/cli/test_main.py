import os
import subprocess
import sys

import pytest
from PIL import Image

from game.cli.main import main


def run(*arguments, before="", **environment):
    """In a process of its own, with no display."""
    code = f"{before}\nimport sys; from game.cli.main import main; sys.exit(main(sys.argv[1:]))"
    inherited = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        [sys.executable, "-c", code, *arguments], capture_output=True, text=True, env=inherited | environment
    )


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_what_to_do():
    done = run()
    assert (done.returncode, done.stderr.count("\n"), "found no display" in done.stderr) == (1, 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="holds Mesa to an old version")
def test_with_an_old_opengl_it_says_what_to_do(tmp_path):
    done = run("shot", "title", "-o", str(tmp_path / "a.png"), MESA_GL_VERSION_OVERRIDE="2.1")
    assert (done.returncode, "needs OpenGL 3.3" in done.stderr, "Traceback" in done.stderr) == (1, True, False)


def test_a_script_plays_where_panda3d_cannot_even_be_imported():
    done = run("qa", "run", "tests/playthroughs/chapter1.play", before="import sys; sys.modules['panda3d'] = None")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_script_with_no_ward_does_not_wait_for_the_physics_to_be_imported(tmp_path):
    (script := tmp_path / "walk.play").write_text("new\nsteer north 3\nsave slot1\nload slot1\n")
    done = run("qa", "run", str(script), before="import sys; sys.modules['numpy'] = sys.modules['pymunk'] = None")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "arguments", [["shot", "cellar", "-o", "a.png"], ["shot", "title", "-o", "a.png", "--size", "9"], ["qa"]]
)
def test_wrong_usage_exits_with_two(arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == 2


@pytest.mark.gl
def test_shot_draws_a_scene_at_any_size(window, tmp_path):
    assert main(["shot", "story:pavilion", "-o", str(tmp_path / "亭 1.png"), "--size", "301x411"]) == 0
    picture = Image.open(tmp_path / "亭 1.png")
    assert (picture.size, len(picture.getcolors(1 << 24)) > 5000) == ((301, 411), True)


@pytest.mark.gl
def test_shot_names_the_scene_that_was_meant(window, tmp_path, capsys):
    assert main(["shot", "ward:FirstStrok", "-o", str(tmp_path / "a.png")]) == 1
    assert "did you mean `FirstStroke`?" in capsys.readouterr().err
