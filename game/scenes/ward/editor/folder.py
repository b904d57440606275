"""The mod that holds the wards a player has made, one to a file."""

import re
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.play.home import write_atomically
from game.rules.ward.level import Ward
from game.rules.ward.scroll_text import write_ward
from game.scroll import Library

PACK = "my_wards"
LONGEST_NAME = 40


class WardFolder:
    def __init__(self, mods: Path) -> None:
        self.folder = mods / PACK / "levels" / "wards"

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.scroll"

    def for_editing(self, ward: Ward, library: Library) -> Ward:
        """A ward that has a file here to itself keeps its name, and saving replaces it. Any other is copied."""
        alone = sum(other.place.file == ward.place.file for other in library.all(Ward)) == 1
        if alone and Path(ward.place.file) == self.path(ward.name):
            return ward
        return replace(ward, ref="", name="", id=None, order=Ward.order)

    def save(self, ward: Ward, library: Library) -> str:
        """Gives the ward's name. Raises OSError."""
        name = ward.name or self._free_name(ward.title, library)
        write_atomically(self.path(name), write_ward(replace(ward, name=name)).encode())
        return name

    def _free_name(self, title: str, library: Library) -> str:
        """One that no other ward has, in any pack: a bare name that two packs share would be ambiguous."""
        words = "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", title))[:LONGEST_NAME]
        # Short names include Scroll's own words, and those that Windows keeps for devices.
        stem = words if len(words) > 6 and words[0].isalpha() else f"Ward{words}"
        taken = {ward.name.casefold() for ward in library.all(Ward)}
        taken |= {path.stem.casefold() for path in self.folder.glob("*")}
        names = (stem if number == 1 else f"{stem}{number}" for number in count(1))
        return next(name for name in names if name.casefold() not in taken)
