import os

import pytest

from game.packs import Packs
from game.problems import MissingEquipment

os.environ["ALSOFT_DRIVERS"] = "null"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real user folder."""
    monkeypatch.setenv("INKHOUND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def packs():
    return Packs.load()


@pytest.fixture(scope="session")
def open_window():
    """Opens offscreen windows, or skips the test where there is no OpenGL."""
    from game.render.window import Window

    def open_window(size):
        try:
            return Window(size, onscreen=False)
        except MissingEquipment:
            pytest.skip("needs OpenGL 3.3")

    return open_window


@pytest.fixture
def window(open_window):
    window = open_window((1280, 720))
    yield window
    window.close()
