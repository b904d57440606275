"""Checks of built things. They run only when this folder is named; docs/releasing.md says how."""

import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.shipped.copies import PLAYER, Copy, download, new_desk, unpack
from tests.shipped.desktop import virtual_display
from tests.shipped.wine import bottle

HERE = {"linux": "linux", "win32": "windows", "darwin": "macos"}[sys.platform]
UNDER_WINE = [pytest.param("wine", marks=pytest.mark.release)] if HERE == "linux" else []


@pytest.fixture(scope="session")
def new_folder():
    """Unlike pytest's own, these folders are open to other users."""
    with TemporaryDirectory() as top:
        Path(top).chmod(0o755)

        def new_folder(name):
            folder = Path(top, name)
            folder.mkdir()
            folder.chmod(0o777)
            return folder

        yield new_folder


@pytest.fixture(scope="session")
def display():
    with virtual_display() as display:
        yield display


@pytest.fixture(scope="session")
def linux(new_folder):
    top = new_folder("linux")
    folder = unpack(download("linux-x64.tar.gz"), top)
    return Copy([folder / "inkhound"], folder, new_desk(top), user=PLAYER)


@pytest.fixture(scope="session")
def windows(new_folder):
    top = new_folder("windows")
    folder = unpack(download("windows-x64.zip"), top)
    essential = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP", "USERPROFILE") if name in os.environ}
    return Copy([folder / "inkhound.com"], folder, new_desk(top), essential)


@pytest.fixture(scope="session")
def wine(windows, new_folder, display):
    with bottle(new_folder("bottle"), display.name) as env:
        yield Copy(["/usr/bin/wine", *windows.command], windows.content, windows.desk, env, PLAYER)


@pytest.fixture(scope="session")
def macos(new_folder):
    top = new_folder("macos")
    chip = "apple-silicon" if platform.machine() == "arm64" else "intel"
    contents = unpack(download(f"macos-{chip}.zip"), top) / "Inkhound.app/Contents"
    return Copy([contents / "MacOS/inkhound"], contents / "Resources", new_desk(top))


@pytest.fixture(scope="session", params=[HERE, *UNDER_WINE])
def frozen(request):
    """Each download that can run on this machine."""
    return request.getfixturevalue(request.param)
