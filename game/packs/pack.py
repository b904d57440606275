"""One pack: the files of a folder or a zip, and its manifest."""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from zipfile import BadZipFile

from game.packs.file import LARGEST_FILE, File, folded, kind_of
from game.packs.listing import Entry, folder_entries, is_litter, zip_entries
from game.packs.manifest import MANIFEST, Manifest, pack_name, read_manifest
from game.problems import Place, Problem

BASE = "base"
CONTENT_FOLDERS = ("models", "shaders", "narrative", "levels", "audio")


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    files: tuple[File, ...]
    manifest: Manifest = field(default_factory=Manifest)
    others: tuple[File, ...] = ()  # that the game does not read: outside the content folders, or of no known kind
    refused: tuple[Problem, ...] = ()  # one for each file that is left out for what it is


def base_pack() -> Pack:
    return _pack(BASE, "", folder_entries(base_folder(), CONTENT_FOLDERS))


def open_pack(path: Path) -> Pack:
    """A mod. Unless its manifest names it, it is named after its folder or zip."""
    try:
        entries = folder_entries(path) if path.is_dir() else zip_entries(path)
    except (BadZipFile, UnicodeError, NotImplementedError) as error:
        fix = "give the mod a folder or a zip of its own, with `models/`, `levels/` and the like inside"
        raise Place(str(path)).error("is neither a folder nor a zip", fix) from error
    except OSError as error:
        what = "does not exist" if isinstance(error, FileNotFoundError) else f"cannot be read ({error.strerror})"
        raise Place(str(path)).error(what, "give the folder or zip that holds the mod") from error
    wrapping = _wrapping(entries)
    if path.is_dir() and path.name.casefold() in CONTENT_FOLDERS and not any(map(_content_depth, entries)):
        fix = f"put it inside a folder named for the mod, as in my-mod/{path.name}/"
        raise Place(str(path)).error("is one part of a mod", fix)
    inside = [entry._replace(path=entry.path.removeprefix(wrapping)) for entry in entries] if wrapping else entries
    manifest = Manifest()
    for entry in inside:
        if entry.path.casefold() == MANIFEST and not entry.refusal:
            manifest = read_manifest(File("", entry.path, f"{path}/{wrapping}{entry.path}", entry.fetch))
    return _pack(pack_name(manifest.name) or default_name(path), f"{path}/{wrapping}", inside, manifest)


def default_name(path: Path) -> str:
    return pack_name(path.stem if path.is_file() else path.absolute().name.strip(".") or path.resolve().name)


def installed_mods(folder: Path) -> list[Path]:
    """What a `mods/` folder holds, in order of name. A note left there is no mod."""
    found = (path for path in folder.glob("*") if not is_litter(path.name) and path.suffix not in (".txt", ".md"))
    return sorted(found, key=lambda path: (folded(path.name), path.name))


def base_folder() -> Path:
    """Beside a frozen executable (in an app's Resources), inside an installed package, or at the top of a checkout."""
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).parent
        return beside.parent / "Resources" if sys.platform == "darwin" else beside
    package = Path(__file__).parent.parent
    return package / BASE if (package / BASE).is_dir() else package.parent


def mods_folders(home: Path) -> list[Path]:
    """A frozen game also has one beside the executable, or on macOS beside the app."""
    if not getattr(sys, "frozen", False):
        return [home / "mods"]
    return [Path(sys.executable).parents[3 if sys.platform == "darwin" else 0] / "mods", home / "mods"]


def _wrapping(entries: list[Entry]) -> str:
    """The folders that zipping or unzipping has put round the content folders, if they all lie in one place."""
    found = set()
    for entry in entries:
        if (depth := _content_depth(entry)) == 1:
            return ""
        if depth and not entry.refusal:
            found.add("/".join(entry.path.split("/")[: depth - 1]) + "/")
    return found.pop() if len(found) == 1 else ""


def _content_depth(entry: Entry) -> int:
    """Which of the folders in its path, counted from 1, is the first content folder; 0 for none."""
    folders = entry.path.split("/")[:-1]
    return next((depth for depth, name in enumerate(folders, 1) if name.casefold() in CONTENT_FOLDERS), 0)


def _pack(name: str, prefix: str, entries: list[Entry], manifest: Manifest | None = None) -> Pack:
    files: list[File] = []
    others: list[File] = []
    refused = []
    for path, size, fetch, refusal in sorted(entries, key=lambda entry: (folded(entry.path), entry.path)):
        read = kind_of(path) and path.partition("/")[0].casefold() in CONTENT_FOLDERS
        if read and size > LARGEST_FILE:
            refusal = f"is larger than {LARGEST_FILE >> 20} MB", "make it smaller or split it"
        if refusal:
            refused.append(Problem(Place(prefix + path), *refusal))
        else:
            (files if read else others).append(File(name, path, prefix + path, fetch))
    return Pack(name, tuple(files), manifest or Manifest(), tuple(others), tuple(refused))
