"""Reads a file just as the game would, to learn whether it can."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from game.audio.mixer import Mixer
from game.packs import File, Kind, Packs
from game.packs.file import kind_of, suffix_of
from game.packs.svg import Drawing
from game.play import catalogues
from game.play.home import user_folder
from game.problems import ContentError, Problem
from game.render.diorama.art import SHEET
from game.render.gltf import Model
from game.render.images import read_image
from game.render.shaders import Shaders
from game.ui.fonts import read_font

SPRITES, FLAME = "models/sprites/", "models/sprites/flame"


def unreadable(files: Iterable[File], packs: Packs, mixer: Mixer, *, patient: bool) -> Iterator[Problem]:
    """Unless `patient`, an SVG is only measured, since drawing it would stall the frame."""
    shaders = Shaders(packs)
    for file in files:
        packs.before_decoding(file)
        try:
            match kind_of(file.path):
                case Kind.IMAGE if suffix_of(file.path) == ".svg" and not patient:
                    Drawing(file, user_folder())
                case Kind.IMAGE:
                    read_image(file)
                case Kind.MODEL:
                    Model(file, packs, lambda maps: shaders.load("turntable", PAINTED=0))
                case Kind.SOUND:
                    mixer.vet(file)
                case Kind.FONT:
                    read_font(file)
                case Kind.TRANSLATION:
                    catalogues.read(file)
        except ContentError as error:
            yield from error.problems


def uneven_sheets(files: Iterable[File]) -> Iterator[Problem]:
    """The game draws such a sheet all the same, with its figure sliding from frame to frame."""
    for file in files:
        if kind_of(file.path) is Kind.IMAGE and file.id.startswith(SPRITES):
            with suppress(ContentError):  # `unreadable` reports it
                width, height = read_image(file).size
                if file.id.removesuffix(".glow") == FLAME:
                    (across, down), cells = (height, 1), "one row of square frames"
                else:
                    (across, down), cells = SHEET, "{} by {} cells".format(*SHEET)
                if width % across or height % down:
                    what = f"is {width}x{height} pixels, which does not divide into {cells}"
                    fix = f"make it {width + -width % across}x{height + -height % down}, with every cell the same size"
                    yield from file.error(what, fix).problems
