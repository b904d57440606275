"""Zips and tarballs that unpack into one folder, named Inkhound."""

import tarfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

TOP = "Inkhound"


def zip_up(folder: Path, stem: Path) -> Path:
    with ZipFile(path := Path(f"{stem}.zip"), "w", ZIP_DEFLATED) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, TOP / file.relative_to(folder))
    return path


def tar_up(folder: Path, stem: Path) -> Path:
    with tarfile.open(path := Path(f"{stem}.tar.gz"), "w:gz", compresslevel=6) as archive:
        archive.add(folder, TOP, filter=lambda entry: entry.replace(uid=0, gid=0, uname="", gname="", deep=False))
    return path
