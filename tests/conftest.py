import gc
import os
from contextlib import ExitStack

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


@pytest.fixture
def mod(tmp_path):
    """Writes a mod from {path: text or bytes}, and gives its folder."""

    def mod(files, name="test"):
        for path, data in files.items():
            file = tmp_path / name / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / name

    return mod


@pytest.fixture
def screen(home):
    """Opens the real game offscreen at a scene, named as for `inkhound shot`."""
    from game.play.session import Session
    from game.play.settings import Quality, Settings
    from game.qa.screen import Screen
    from game.scenes.launch import jump

    with ExitStack() as opened:

        def screen(scene, size=(1280, 720), mods=(), audible=False, **settings):
            session = Session(home, mods, Settings(**{"quality": Quality.LOW, **settings}))
            try:
                return opened.enter_context(Screen(session, size, lambda app: jump(app, scene), audible=audible))
            except MissingEquipment:
                pytest.skip("needs OpenGL 3.3")

        yield screen
    gc.unfreeze()  # boot froze all that was alive, which would otherwise outlive the test
