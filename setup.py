"""Puts the content into wheels, and adds the commands that make executables (docs/releasing.md).
The metadata is in pyproject.toml."""

import shutil
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

CONTENT_FOLDERS = ("models", "shaders", "narrative", "levels", "audio")


class BuildWithContent(build_py):
    """An installed game finds its base pack inside the package; an editable one reads the checkout."""

    def run(self) -> None:
        if self.editable_mode:
            return
        package = Path(self.build_lib, "game")
        shutil.rmtree(package, ignore_errors=True)  # or files deleted since the last build would ship
        super().run()
        for folder in CONTENT_FOLDERS:
            shutil.copytree(folder, package / "base" / folder)


commands: dict[str, type] = {"build_py": BuildWithContent}
if {"build_apps", "bdist_apps"} & set(sys.argv):  # these import Panda3D, which building a wheel does not need
    from build.release.downloads import MakeDownloads
    from build.release.freezing import Freeze

    commands |= {"build_apps": Freeze, "bdist_apps": MakeDownloads}

setup(cmdclass=commands, options={"build": {"build_base": "build/out"}})
