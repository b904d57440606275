"""`setup.py bdist_apps`: what players download, and its checksums, in build/out/downloads."""

import hashlib
import shutil
from pathlib import Path
from typing import cast

from direct.dist.commands import bdist_apps

from build.release import OUT
from build.release.freezing import Freeze, wheel_folder
from build.release.licences import write_licences
from build.release.manuals import write_manuals
from build.release.platforms import PLATFORMS
from game import __version__

DOWNLOADS = OUT / "downloads"


class MakeDownloads(bdist_apps):
    user_options = [option for option in bdist_apps.user_options if option[0] == "platforms="]  # noqa: RUF012

    def run(self) -> None:
        freeze = cast(Freeze, self.reinitialize_command("build_apps"))
        freeze.platforms = self.platforms or freeze.platforms  # type: ignore[attr-defined]
        self.run_command("build_apps")
        shutil.rmtree(DOWNLOADS, ignore_errors=True)
        DOWNLOADS.mkdir()
        made = []
        for tag in freeze.platforms:
            folder, platform = OUT / tag, PLATFORMS[tag]
            write_manuals(folder / "manuals")
            write_licences(folder / "licences", wheel_folder(tag))
            made += platform.pack(folder, DOWNLOADS / f"inkhound-{__version__}-{platform.name}")
        (DOWNLOADS / "SHA256SUMS").write_text("".join(map(_checksum_line, sorted(made))), "ascii")
        for download in made:
            print(f"{download.stat().st_size / 1e6:5.1f} MB  {download}")


def _checksum_line(path: Path) -> str:
    return f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n"
