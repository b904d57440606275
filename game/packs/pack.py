"""Lists the files of one pack, from a folder or a zip."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from game.packs.file import File, kind_of, read_at_most
from game.problems import ContentError, Place, Problem

BASE = "base"
CONTENT_FOLDERS = ("models", "shaders", "narrative", "levels", "audio")
MOST_FILES = 50_000

_Entry = tuple[str, Callable[[int], bytes]]


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    files: tuple[File, ...]


def base_pack() -> Pack:
    return _pack(BASE, "", _folder_entries(base_folder()))


def open_pack(path: Path) -> Pack:
    """A mod. It is named after its folder or zip."""
    if path.is_dir():
        return _pack(path.resolve().name.casefold(), f"{path}/", _folder_entries(path))
    try:
        return _pack(path.stem.casefold(), f"{path}/", _zip_entries(path))
    except (OSError, BadZipFile) as error:
        what = "is neither a folder nor a zip" if path.exists() else "does not exist"
        raise ContentError(Problem(Place(str(path)), what, "give the folder or zip that holds the mod")) from error


def installed_mods(folder: Path) -> list[Path]:
    """The folders and zips in a `mods/` folder, in order of name."""
    found = [path for path in folder.glob("[!.]*") if path.is_dir() or path.suffix.casefold() == ".zip"]
    return sorted(found, key=lambda path: path.name.casefold())


def base_folder() -> Path:
    """Beside a frozen executable (in an app's Resources), inside an installed package, or at the top of a checkout."""
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).parent
        return beside.parent / "Resources" if sys.platform == "darwin" else beside
    package = Path(__file__).parent.parent
    return package / BASE if (package / BASE).is_dir() else package.parent


def _pack(name: str, prefix: str, entries: Iterator[_Entry]) -> Pack:
    files: list[File] = []
    for path, fetch in entries:
        if kind_of(path) and not any(part.startswith(".") for part in path.split("/")):
            files.append(File(name, path, prefix + path, fetch))
        if len(files) > MOST_FILES:
            raise ContentError(Problem(Place(prefix), f"has more than {MOST_FILES:,} files", "split the mod"))
    return Pack(name, tuple(sorted(files, key=lambda file: file.path.casefold())))


def _folder_entries(root: Path) -> Iterator[_Entry]:
    """Links are left out, since they could lead outside the pack."""
    pending = [child for child in root.iterdir() if child.name.casefold() in CONTENT_FOLDERS]
    while pending:
        path = pending.pop()
        if path.is_symlink():
            continue
        if path.is_dir():
            pending.extend(path.iterdir())
        else:
            yield path.relative_to(root).as_posix(), partial(read_at_most, path)


def _zip_entries(path: Path) -> Iterator[_Entry]:
    """The content folders may be at the top of the zip or wrapped in one folder."""
    archive = ZipFile(path)
    for entry in archive.infolist():
        parts = entry.filename.replace("\\", "/").split("/")
        for inner in (parts, parts[1:]):
            if len(inner) > 1 and inner[0].casefold() in CONTENT_FOLDERS:
                yield "/".join(inner), partial(_unzip, archive, entry)
                break


def _unzip(archive: ZipFile, entry: ZipInfo, most: int) -> bytes:
    with archive.open(entry) as stream:
        return stream.read(most)
