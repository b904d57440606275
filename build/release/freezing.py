"""`setup.py build_apps`: the game, frozen for each platform into build/out/PLATFORM."""

import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path
from unittest.mock import patch

from direct.dist.commands import build_apps
from direct.dist.icon import Icon
from setuptools.errors import PlatformError

from build.release import ICON, OUT, ROOT
from build.release.platforms import PLATFORMS
from game.packs.pack import CONTENT_FOLDERS

PYTHON = (3, 13)  # Panda3D's 3.11 wheel for Windows lacks a library that numpy needs
OLDER_LINUXES = ("manylinux_2_27_x86_64", "manylinux2014_x86_64")  # pip widens a macOS tag by itself, but not this one
IMPORTED_UNSEEN = ["_cffi_backend", "numpy._core._exceptions", "pymunk._pickle"]
NEVER_IMPORTED = [
    *("_decimal", "_hashlib", "_wmi"),  # the standard library does without these
    *("_ssl", "_tkinter", "curses", "pydoc", "readline", "sqlite3", "ssl", "test", "tkinter"),
    *("numpy.f2py", "numpy.testing"),
]


class Freeze(build_apps):
    """Every platform is frozen as one console program in a flat folder, and then given its own shape."""

    icon_objects: dict[str, Icon]

    def initialize_options(self) -> None:
        super().initialize_options()
        self.build_base = str(OUT)
        self.platforms = list(PLATFORMS)
        self.requirements_path = str(ROOT / "pyproject.toml")
        self.use_optimized_wheels = False
        self.console_apps = {"inkhound": str(ROOT / "build/release/launcher.py")}
        self.icons = {"inkhound": [str(ICON)]}
        self.include_modules = {"*": IMPORTED_UNSEEN}
        self.exclude_modules = {"*": NEVER_IMPORTED}
        self.plugins = ["pandagl", "p3headlessgl", "p3openal_audio"]
        self.prefer_discrete_gpu = True
        self.strip_docstrings = False  # the game's references and help are made from them

    def finalize_options(self) -> None:
        if sys.version_info[:2] != PYTHON:
            raise PlatformError("freezing needs Python {}.{}; see docs/releasing.md".format(*PYTHON))
        super().finalize_options()
        if unknown := set(self.platforms) - set(PLATFORMS):
            raise PlatformError(f"cannot build for {', '.join(unknown)}; choose from {', '.join(PLATFORMS)}")

    def download_wheels(self, platform: str) -> list[str]:
        folder = wheel_folder(platform)
        shutil.rmtree(folder, ignore_errors=True)  # an older version left there would be frozen too
        project = tomllib.loads(Path(self.requirements_path).read_text("utf-8"))
        pins = project["project"]["dependencies"] + project["dependency-groups"]["indirect"]
        tags = [f"--platform={tag}" for tag in (platform, *(OLDER_LINUXES if "linux" in platform else ()))]
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
        subprocess.run([*pip, f"--dest={folder}", *tags, *pins], check=True)
        return sorted(map(str, folder.iterdir()))

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        self.extra_prc_data = PLATFORMS[platform].configuration
        # Panda3D searches sys.path too, where it would find the tools installed on this machine.
        with patch.object(sys, "path", [str(ROOT), sysconfig.get_path("stdlib")]):
            super().build_runtimes(platform, use_wheels)
        folder = Path(self.build_base, platform)
        for name in CONTENT_FOLDERS:
            shutil.copytree(ROOT / name, folder / name)
        PLATFORMS[platform].shape(folder, self.icon_objects["inkhound"])


def wheel_folder(platform: str) -> Path:
    return OUT / "wheels" / platform
