"""Lists what a folder or a zip holds, without reading any of it."""

import os
import struct
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.packs.file import read_at_most
from game.problems import ContentError, Place

MOST_FILES = 50_000
LARGEST_PACK = 2 * 2**30  # unpacked
LARGEST_ZIP_INDEX = 300 * MOST_FILES
SYSTEM_FILES = {"__macosx", "thumbs.db", "desktop.ini", "icon\r"}
UTF8_NAME, ENCRYPTED = 0x800, 0x1  # flags of a zip's entry
FILE_TYPE, LINK = 0o170000, 0o120000
IS_LINK = ("is a link, which could lead outside the mod", "put the file itself here")


class Entry(NamedTuple):
    path: str
    size: int
    fetch: Callable[[int], bytes]
    refusal: tuple[str, str] | None = None  # why it is left out, and what to do


def is_litter(name: str) -> bool:
    """What systems and editors leave about."""
    return name.startswith((".", "#")) or name.endswith("~") or name.casefold() in SYSTEM_FILES


def walk(root: Path, tops: tuple[str, ...] = ()) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Every file and link below a folder, or below just those `tops` of it. What vanishes meanwhile is left out."""
    pending = [(str(root), "")]
    while pending:
        folder, prefix = pending.pop()
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as found:
            for entry in list(found):
                if is_litter(entry.name) or (tops and not prefix and entry.name.casefold() not in tops):
                    continue
                if entry.is_dir(follow_symlinks=False) and not _is_junction(entry):
                    pending.append((entry.path, f"{prefix}{entry.name}/"))
                else:
                    yield prefix + entry.name, entry


def _is_junction(entry: os.DirEntry[str]) -> bool:
    """Windows' other kind of link."""
    return os.name == "nt" and getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0) == 0xA0000003


def folder_entries(root: Path, tops: tuple[str, ...] = ()) -> list[Entry]:
    def entries() -> Iterator[Entry]:
        for path, found in walk(root, tops):
            with suppress(FileNotFoundError):
                refusal = None if found.is_file(follow_symlinks=False) else IS_LINK
                size = found.stat(follow_symlinks=False).st_size
                yield Entry(path.replace("\\", "/"), size, partial(_read, found.path), refusal)

    return _within_limits(root, entries())


def zip_entries(path: Path) -> list[Entry]:
    _refuse_long_index(path)
    archive = ZipFile(path)

    def entries() -> Iterator[Entry]:
        for info in archive.infolist():
            name, refusal = _zip_name(info)
            parts = [part for part in name.replace("\\", "/").split("/") if part != "."]
            if ".." in parts or not parts or not parts[0] or ":" in parts[0]:
                refusal = "has a path that leads outside the mod", "zip it again"
            elif not parts[-1] or any(map(is_litter, parts)):
                continue
            inner = "/".join(parts)
            yield Entry(inner, info.file_size, partial(_unzip, archive, info), refusal or _zip_refusal(info))

    return _within_limits(path, entries())


def _refuse_long_index(path: Path) -> None:
    """`ZipFile` reads the whole index before it can be asked how long that is."""
    with path.open("rb") as stream:
        stream.seek(max(0, path.stat().st_size - 2**16 - 22))
        _, found, record = stream.read().rpartition(b"PK\5\6")
    if not found or len(record) < 18:
        raise BadZipFile
    count, size = struct.unpack_from("<HI", record, 6)
    if count > MOST_FILES or size > LARGEST_ZIP_INDEX:
        raise _too_many(path)


def _zip_name(info: ZipInfo) -> tuple[str, tuple[str, str] | None]:
    """Finder writes UTF-8 without saying so. Windows writes its own code page, and does not say which."""
    name = info.orig_filename
    if info.flag_bits & UTF8_NAME:
        return name, None
    try:
        return name.encode("cp437").decode(), None
    except UnicodeError:
        return name, ("has a name that is not UTF-8", "zip the mod with `inkhound mod pack`, or leave it as a folder")


def _zip_refusal(info: ZipInfo) -> tuple[str, str] | None:
    if (info.external_attr >> 16) & FILE_TYPE == LINK:
        return IS_LINK
    if info.flag_bits & ENCRYPTED:
        return "has a password", "zip it without one"
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others cannot be unpacked a little at a time
        return "is compressed in an unusual way", "zip it with Deflate, as `inkhound mod pack` does"
    return None


def _within_limits(source: Path, entries: Iterator[Entry]) -> list[Entry]:
    kept: list[Entry] = []
    size = 0
    for entry in entries:
        kept.append(entry)
        size += entry.size
        if len(kept) > MOST_FILES:
            raise _too_many(source)
        if size > LARGEST_PACK:
            raise Place(str(source)).error(f"holds more than {LARGEST_PACK >> 30} GB", "split the mod")
    return kept


def _too_many(source: Path) -> ContentError:
    return Place(str(source)).error(f"has more than {MOST_FILES:,} files", "split the mod")


def _read(path: str, most: int) -> bytes:
    return read_at_most(Path(path), most)


def _unzip(archive: ZipFile, entry: ZipInfo, most: int) -> bytes:
    with archive.open(entry) as stream:
        return stream.read(most)
