"""Bakes pictures into models/: `python -m build.art [NAME...]`."""

import argparse
import importlib
import pkgutil
from pathlib import Path

import build.art
from build.art.files import save
from build.art.picture import MODELS, Picture


def catalogue() -> dict[str, Picture]:
    """Every `PICTURES` table in this package, merged."""
    pictures: dict[str, Picture] = {}
    for module in pkgutil.walk_packages(build.art.__path__, "build.art."):
        pictures |= getattr(importlib.import_module(module.name), "PICTURES", {})
    return pictures


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.art", description="Bake pictures into models/.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="how a path under models/ starts; all if none")
    parser.add_argument("--out", type=Path, default=MODELS, help="write to this folder instead")
    parser.add_argument("--zoom", type=float, default=1, help="below 1 for a quick draft")
    options = parser.parse_args()
    pictures = catalogue()
    for name in options.names:
        if not any(path.startswith(name) for path in pictures):
            folders = sorted({path.split("/")[0] for path in pictures})
            parser.error(f"no picture's path starts with {name!r}; the folders are {', '.join(folders)}")
    for path, picture in pictures.items():
        if path.startswith(tuple(options.names or [""])):
            save(picture.render(options.zoom), options.out / path)
            print(f"{path}  {(options.out / path).stat().st_size // 1024} kB")


if __name__ == "__main__":
    main()
