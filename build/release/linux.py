"""Linux: the flat folder as it is, with what a desktop's menu needs."""

import shutil
from pathlib import Path

from direct.dist.icon import Icon

from build.release import ICON, ROOT
from build.release.archives import tar_up


class Linux:
    name = "linux-x64"
    configuration = "x-wm-class Inkhound"  # by which a desktop matches the window to its entry and icon

    def shape(self, folder: Path, icon: Icon) -> None:
        shutil.copy(ICON, folder / "inkhound.png")
        for name in ("inkhound.desktop", "add-to-menu.sh"):
            shutil.copy(ROOT / "build/release" / name, folder)

    def pack(self, folder: Path, stem: Path) -> list[Path]:
        return [tar_up(folder, stem)]
