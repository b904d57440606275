"""Remake every prop. Run from the project's root."""

from pathlib import Path

from build.props import archive, foundry, gallery, tomb
from build.props.devices import brazier, chest, key, lever, mirror, plate, sconce, scroll, tally
from build.props.furniture import banner, desk, lantern, lion, rubble, shelf, urn
from build.props.glb import encode
from build.props.passages import block, door, gate, nest, seal, stairs

FOLDER = Path("models/props")
PASSAGES = (door, gate, seal, nest, stairs, block)
DEVICES = (lever, plate, chest, mirror, sconce, brazier, key, scroll, tally)
FURNITURE = (shelf, urn, lantern, lion, desk, rubble, banner)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for make in PASSAGES + DEVICES + FURNITURE + archive.PROPS + gallery.PROPS + foundry.PROPS + tomb.PROPS:
        (FOLDER / f"{make.__name__}.glb").write_bytes(encode(make()))


if __name__ == "__main__":
    main()
