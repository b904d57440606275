"""macOS: Inkhound.app for one architecture, with its code in Contents/MacOS and its content in Contents/Resources."""

import plistlib
from dataclasses import dataclass
from pathlib import Path

from direct.dist.icon import Icon

from build.release import macho, signing
from build.release.archives import zip_up
from game import __version__

IDENTIFIER = "game.inkhound.Inkhound"
PROGRAM = "inkhound"


@dataclass
class MacOS:
    """The program is Panda3D's console one, since the windowed one changes folder and so loses relative paths."""

    name: str
    architecture: str
    oldest_system: str
    configuration: str = ""

    def shape(self, folder: Path, icon: Icon) -> None:
        frozen = sorted(folder.iterdir())
        contents = folder / "Inkhound.app/Contents"
        code, resources = contents / "MacOS", contents / "Resources"
        code.mkdir(parents=True)
        resources.mkdir()
        for path in frozen:
            if path.is_dir():
                path.rename(resources / path.name)
            elif thinned := macho.thin(path.read_bytes(), self.architecture):
                path.rename(code / path.name).write_bytes(thinned)
            else:
                path.unlink()  # Cg, which only the Intel half of Panda3D links to
        icon.makeICNS(str(resources / "inkhound.icns"))
        (contents / "Info.plist").write_bytes(plistlib.dumps(self._metadata()))
        signing.sign_bundle(contents, PROGRAM, IDENTIFIER)

    def pack(self, folder: Path, stem: Path) -> list[Path]:
        return [zip_up(folder, stem)]

    def _metadata(self) -> dict[str, object]:
        return {
            "CFBundleDisplayName": "Inkhound",
            "CFBundleExecutable": PROGRAM,
            "CFBundleIconFile": "inkhound.icns",
            "CFBundleIdentifier": IDENTIFIER,
            "CFBundleInfoDictionaryVersion": "6.0",
            "CFBundleName": "Inkhound",
            "CFBundlePackageType": "APPL",
            "CFBundleShortVersionString": __version__,
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.adventure-games",
            "LSMinimumSystemVersion": self.oldest_system,
            "NSHumanReadableCopyright": "© The Inkhound authors. MIT licence.",
        }
