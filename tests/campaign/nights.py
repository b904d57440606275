"""What each floor gives to the story, as narrative/outline.md lists it."""

from typing import NamedTuple

from game.packs import Kind


class Night(NamedTuple):
    ink: str
    floor: str
    certain: tuple[str, ...]
    hidden: str


NIGHTS = {
    "MoonlitStair": Night("night1", "moonlit_stair", ("ScorchedLedger", "WatchRoll"), "GateTally"),
    "DrownedArchive": Night("night2", "drowned_archive", ("GatePage", "NinthEdict"), "MarshalsLetters"),
    "MirrorGallery": Night("night3", "mirror_gallery", ("Copybook", "EdictFile"), "PhysiciansNote"),
    "BronzeFoundry": Night("night4", "bronze_foundry", ("SealMould", "BurntLetter"), "FoundersBill"),
    "SealedTomb": Night("night5", "sealed_tomb", ("SupperBowl",), "FirstEdict"),
}


def knots_of(night, packs):
    """The knots in a night's file, in the order written."""
    text = packs.need(Kind.INK, f"narrative/{night.ink}").text()
    return [line.strip("= \r") for line in text.split("\n") if line.startswith("===")]
