"""The four builds, by the wheel tag that Panda3D and pip know them by."""

from pathlib import Path
from typing import Protocol

from direct.dist.icon import Icon

from build.release.linux import Linux
from build.release.macos import MacOS
from build.release.windows import Windows


class Platform(Protocol):
    name: str
    configuration: str  # for Panda3D, built into the program

    def shape(self, folder: Path, icon: Icon) -> None:
        """Turn the flat folder that Panda3D leaves into what this system expects."""

    def pack(self, folder: Path, stem: Path) -> list[Path]:
        """Make the downloads, whose names begin with `stem`."""


PLATFORMS: dict[str, Platform] = {
    "manylinux_2_28_x86_64": Linux(),
    "win_amd64": Windows(),
    "macosx_11_0_arm64": MacOS("macos-apple-silicon", "arm64", "11.0"),
    "macosx_10_15_x86_64": MacOS("macos-intel", "x86_64", "10.15"),
}
