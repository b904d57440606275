import gc
import os
from contextlib import ExitStack

import pytest

from game.collector import seldom_collecting
from game.packs import Packs
from game.problems import MissingEquipment
from game.rules.content import Content
from tests.sharing import share_art, share_content

os.environ["ALSOFT_DRIVERS"] = "null"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real user folder."""
    monkeypatch.setenv("INKHOUND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True, scope="session")
def shared_content():
    with pytest.MonkeyPatch.context() as patch, seldom_collecting():
        share_content(patch)
        yield


@pytest.fixture(scope="session")
def shared_art():
    with pytest.MonkeyPatch.context() as patch:
        share_art(patch)
        yield


@pytest.fixture(scope="session")
def packs():
    return Packs.load()


@pytest.fixture(scope="session")
def open_window(shared_art):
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


@pytest.fixture(scope="module")
def lasting_objects_frozen(packs):
    """Every boot collects garbage, which is quick if it need not search pytest, the modules and the base game."""
    Content(packs).program  # noqa: B018
    gc.collect()
    gc.freeze()


@pytest.fixture
def screen(home, monkeypatch, shared_art, lasting_objects_frozen):
    """Opens the real game offscreen at a scene, named as for `inkhound shot`."""
    from game.play.session import Session
    from game.play.settings import Quality, Settings
    from game.qa.screen import Screen
    from game.scenes.launch import jump

    monkeypatch.setattr(gc, "freeze", lambda: None)  # or the app would thaw what is frozen above when it closes
    monkeypatch.setattr(gc, "unfreeze", lambda: None)

    with ExitStack() as opened:

        def screen(scene, size=(1280, 720), mods=(), audible=False, **settings):
            session = Session(home, mods, Settings(**{"quality": Quality.LOW, **settings}))
            try:
                return opened.enter_context(Screen(session, size, lambda app: jump(app, scene), audible=audible))
            except MissingEquipment:
                pytest.skip("needs OpenGL 3.3")

        yield screen
