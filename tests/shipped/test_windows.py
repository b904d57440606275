"""The Windows programs, read with pefile, and the installer, run under wine."""

import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pefile
import pytest

from tests.shipped.copies import AWKWARD, ROOT, content_in, download

pytestmark = pytest.mark.release
IN_WINDOWS_10 = (
    "advapi32 bcrypt bcryptprimitives crypt32 gdi32 imm32 iphlpapi kernel32 msvcrt ntdll ole32 oleaut32 opengl32 "
    "rpcrt4 setupapi shell32 shlwapi ucrtbase user32 userenv version winmm ws2_32 wsock32"
)


def read(path, *tables):
    image = pefile.PE(path, fast_load=True, max_symbol_exports=1 << 16)
    image.parse_data_directories([pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{table}"] for table in tables])
    return image


@pytest.mark.parametrize(("name", "subsystem"), [("Inkhound.exe", "GUI"), ("inkhound.com", "CUI")])
def test_only_the_program_for_prompts_has_a_console_and_both_have_an_icon(windows, name, subsystem):
    image = read(windows.content / name, "RESOURCE")
    assert pefile.SUBSYSTEM_TYPE[image.OPTIONAL_HEADER.Subsystem] == f"IMAGE_SUBSYSTEM_WINDOWS_{subsystem}"
    assert pefile.RESOURCE_TYPE["RT_GROUP_ICON"] in [entry.id for entry in image.DIRECTORY_ENTRY_RESOURCE.entries]


def test_every_library_referred_to_is_in_the_folder_or_in_windows(windows):
    """wine would hide a missing C++ runtime, since it has its own."""
    code = [path for path in windows.content.iterdir() if path.suffix.casefold() in (".dll", ".pyd", ".exe")]
    present = {path.stem.casefold() for path in code} | set(IN_WINDOWS_10.split())
    for path in code:
        entries = getattr(read(path, "IMPORT"), "DIRECTORY_ENTRY_IMPORT", ())
        needed = {Path(entry.dll.decode()).stem.casefold() for entry in entries}
        assert not {name for name in needed - present if not name.startswith("api-ms-win-")}, path.name


def test_the_installer_adds_the_game_and_its_uninstaller_leaves_saves_and_mods(wine):
    drive = Path(wine.env["WINEPREFIX"], "drive_c")
    folder, place = drive / AWKWARD, f"C:\\{AWKWARD}"
    prompt = replace(wine, command=wine.command[:1])
    setup = shutil.copy(download("windows-x64-setup.exe"), wine.desk)

    def shortcuts():
        return list(drive.glob("users/*/**/Start Menu/Programs/Inkhound.lnk"))

    def listed():
        return "Inkhound" in prompt.run("reg", "query", r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall")

    prompt.run(setup, "/S", *f"/D={place}".split())  # NSIS wants this path last and without quotes
    prompt.run(setup, "/S")  # as an upgrade does, this finds the folder by itself
    assert content_in(folder) == content_in(ROOT)
    assert shortcuts()
    assert listed()
    game = replace(wine, command=[*prompt.command, folder / "inkhound.com"])
    assert "1 passed" in game.run("qa", "run", "chapter1.play")

    (user,) = drive.glob("users/*/AppData/Local")
    kept = [user / "Inkhound/saves/1.json", user / "Inkhound/mods/a.zip", folder / "mods/b.zip"]
    subprocess.run(["install", "-d", *{path.parent for path in kept}], check=True, **wine.user)
    for path in kept:
        path.touch()
    prompt.run(shutil.copy(folder / "Uninstall.exe", wine.desk), "/S", *f"_?={place}".split())
    assert [path.name for path in folder.iterdir()] == ["mods"]
    assert all(path.exists() for path in kept)
    assert not shortcuts()
    assert not listed()
