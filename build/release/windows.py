"""Windows: Inkhound.exe to click and inkhound.com to type, in a zip and in an installer."""

import shutil
import struct
import subprocess
from pathlib import Path, PureWindowsPath

from direct.dist.icon import Icon
from setuptools.errors import PlatformError

from build.release import OUT, ROOT
from build.release.archives import zip_up
from build.release.forwarder import exported_names, write_forwarder
from game import __version__

PE_HEADER_POINTER = 0x3C
SUBSYSTEM_FIELD = 0x5C
WINDOWED = 2


class Windows:
    name = "windows-x64"
    configuration = "icon-filename $MAIN_DIR/inkhound.ico"

    def shape(self, folder: Path, icon: Icon) -> None:
        # A prompt prefers .com to .exe, so typing `inkhound` gets the twin that prints and is waited for.
        console = (folder / "inkhound.exe").rename(folder / "inkhound.com")
        program = bytearray(console.read_bytes())
        (header,) = struct.unpack_from("<I", program, PE_HEADER_POINTER)
        struct.pack_into("<H", program, header + SUBSYSTEM_FIELD, WINDOWED)
        (folder / "Inkhound.exe").write_bytes(program)
        icon.makeICO(str(folder / "inkhound.ico"))
        # pymunk and resvg link to Python's stable interface, whose DLL Panda3D's wheel leaves out.
        (python,) = folder.glob("python3?*.dll")
        write_forwarder(folder / "python3.dll", {name: f"{python.stem}.{name}" for name in exported_names(python)})

    def pack(self, folder: Path, stem: Path) -> list[Path]:
        return [zip_up(folder, stem), _installer(folder, Path(f"{stem}-setup.exe"))]


def _installer(folder: Path, path: Path) -> Path:
    if not shutil.which("makensis"):
        raise PlatformError("the Windows installer needs makensis; install the package nsis")
    removals = OUT / "removals.nsh"
    removals.write_text(
        "".join(
            f'{"RMDir" if entry.is_dir() else "Delete"} "$INSTDIR\\{PureWindowsPath(entry.relative_to(folder))}"\n'
            for entry in sorted(folder.rglob("*"), reverse=True)
        ),
        "utf-8-sig",
    )
    values = {"VERSION": __version__, "FOLDER": folder, "REMOVALS": removals, "INSTALLER": path}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(["makensis", "-V2", "-WX", *defines, ROOT / "build/release/installer.nsi"], check=True)
    return path
