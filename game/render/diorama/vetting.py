"""Finds the mods' shaders that the driver will not take, before any scene depends on them."""

import re
from collections.abc import Sequence

from game.packs import BASE, File, Kind, Packs
from game.play.settings import Settings
from game.render.diorama.warm_up import one_of_everything
from game.render.window import Window
from game.rules.filter_chain import Filter
from game.scope import Scope

UNGIVEN = re.compile(r"Shader input (\w+) is not present")


def vet_shaders(window: Window, packs: Packs, filters: Sequence[Filter], settings: Settings) -> None:
    """Each bad one is noted and rejected, which leaves the one that it replaced. Draws a dark frame or two."""
    tried: list[File] = []
    while (modded := [file for file in packs.under(Kind.SHADER) if file.pack != BASE]) and modded != tried:
        tried = modded
        with Scope() as scope:
            one_of_everything(scope, window, packs, filters, settings.changed(filters_off=()))
            try:
                window.draw()
            except AssertionError as error:  # how Panda3D says that a uniform has no value
                if not (found := UNGIVEN.search(str(error))):
                    raise
                _blame(packs, modded, found[1])


def _blame(packs: Packs, modded: list[File], uniform: str) -> None:
    declaration = re.compile(rf"uniform\b[^;]{{0,200}}\b{uniform}\b")
    declaring = [(file, found) for file in modded if (found := declaration.search(file.read().decode("latin-1")))]
    file, line = modded[-1], 0
    for suspect, found in declaring:
        file, line = suspect, found.string.count("\n", 0, found.start()) + 1
    packs.note(
        file.error(f"the game gives this shader no uniform `{uniform}`", "take it out, or make it a constant", line)
    )
    packs.reject(file)
