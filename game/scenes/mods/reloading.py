"""Hot reload: takes up files as they are saved, and says on the screen what is wrong with them."""

import logging
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.packs import BASE, Kind
from game.packs.file import kind_of
from game.packs.pack import base_folder
from game.packs.strays import AssetFolders
from game.packs.watcher import Watcher
from game.play.crash_marker import CrashMarker
from game.play.mods import Lineup
from game.problems import ContentError, Problem
from game.render.diorama.vetting import vet_shaders
from game.rules import filter_chain
from game.rules.base import Mistake
from game.rules.content import Content
from game.rules.phrase import Phrase, say
from game.scenes.mods.banner import ProblemBanner, brief
from game.scenes.mods.decoding import unreadable
from game.scenes.table import SceneId
from game.ui.canvas import Canvas
from game.ui.focus import Focus

if TYPE_CHECKING:
    from game.scenes.app import App

log = logging.getLogger(__name__)


def _look(content: Content) -> object:
    return content.packs.under(Kind.SHADER), filter_chain.chain(content.library)


class Reloader:
    def __init__(self, app: "App") -> None:
        self._app, self._session = app, app.session
        self.banner = ProblemBanner(app.scope, Canvas(app.scope, app.kit, app.kit.root, Focus(app.kit)))
        self.has_reloaded = False
        self.has_new_content = False  # Scroll or Ink that the garbage collector has not yet been told to pass over
        self.swapping = False  # scenes are being replaced by their like, which needs no fade
        self.crash_marker = CrashMarker(app.session.home)
        self._watcher: Watcher | None = None
        self._polled = time.monotonic()
        self._told: set[Problem] = set()
        self._noted = 0  # how many of the packs' problems have been looked at
        app.scope.listen(Mistake, lambda mistake: self._tell(say("A mistake was passed over"), [mistake.problem]))

    def watch(self) -> None:
        """From now on. Files are not watched under a script, whose pictures must repeat."""
        self._session.loadout.mods.before_decoding = self.crash_marker.mark
        self._watcher = Watcher(self._session.loadout.mods.folders, self._session.loadout.mods.given)

    def suspect(self) -> tuple[str, str] | None:
        """The mod and file that the last run died on, once, if that mod is still on and there is a player to ask."""
        suspect, self.crash_marker.suspect = self.crash_marker.suspect, None
        on = {mod.name for mod in self._session.lineup.mods if mod.on}
        return suspect if suspect and suspect[0] in on and self._session.loadout.forgiving else None

    def check_first_load(self) -> None:
        """Once the content is first read."""
        self.crash_marker.clear()
        self._vet(self._app.content)
        self._tell_of_mods()

    def update(self, dt: float) -> None:
        if self._app.manager.ids[:1] in ([SceneId.BOOT], [SceneId.SUSPECT], [SceneId.CRASH]):
            return
        self.crash_marker.update(dt)
        before, self._polled = self._polled, time.monotonic()
        # `dt` runs slow while the player is in another window. In play, making up for a stall would cause another.
        seconds = max(dt, self._polled - before) if self._app.input.away else dt
        if self._watcher and (changed := self._watcher.poll(seconds)):
            self.has_reloaded = True
            self._reload_changed(changed)
        if fresh := self._session.packs.problems[self._noted :]:
            self._noted += len(fresh)
            self._tell(say("A file could not be used"), fresh)

    def reload(self) -> None:
        """After the player has chosen mods, or made a ward. Raises ContentError if the base game is broken."""
        if self._watcher:
            self.watch()
        lineup, content = self._session.loadout.mods.find().build(self._app.content)
        self._vet(content)
        self._adopt(lineup, content)

    def _reload_changed(self, changed: Collection[Path]) -> None:
        try:
            lineup, content = self._session.loadout.mods.find().build(self._app.content)
            content.verify()
            self._refuse(self._newly_broken(lineup) or self._unreadable_changes(content, changed))
            self._adopt(lineup, content)
        except ContentError as error:
            log.warning("%s", error)
            self.banner.show(
                say("Not reloaded: the last good version is running"), self._brief(error.problems), held=True
            )
        else:
            self.swapping = True
            if self._session.game is None:
                self._app.manager.restart()
            self._app.settle()
            self.swapping = False

    def _refuse(self, problems: Sequence[Problem]) -> None:
        if problems:
            raise ContentError(*problems)

    def _newly_broken(self, lineup: Lineup) -> list[Problem]:
        """Of the mods that are running. One that was never on, or whose need was taken away, is just left off."""
        running = {mod.path for mod in self._session.lineup.mods if mod.on}
        found = (problem for mod in lineup.mods if mod.path in running for problem in mod.problems)
        return [problem for problem in found if Path(problem.place.file) not in running]

    def _unreadable_changes(self, content: Content, changed: Collection[Path]) -> list[Problem]:
        packs, labels = content.packs, {str(path) for path in changed}
        top = base_folder()
        files = (file for pack in packs.order for file in pack.files)
        saved = [file for file in files if str(top / file.path if file.pack == BASE else Path(file.label)) in labels]
        problems = list(unreadable(saved, packs, self._app.mixer, patient=False))
        shaders = {file.label for file in saved if kind_of(file.path) is Kind.SHADER}
        # With the same shaders in the same filters as are running, there is nothing new to learn from the driver.
        if any(kind_of(path.name) in (Kind.SHADER, None) for path in changed) or _look(content) != _look(
            self._app.content
        ):
            self._vet(content)
        return problems + [problem for problem in packs.problems if problem.place.file in shaders]

    def _vet(self, content: Content) -> None:
        vet_shaders(self._app.window, content.packs, filter_chain.chain(content.library), self._app.settings)

    def _adopt(self, lineup: Lineup, content: Content) -> None:
        old = self._app.content
        self._session.switch_content(lineup, content)
        self.has_new_content |= content.library is not old.library or content.program is not old.program
        self._noted = 0
        self.banner.clear()
        self._tell_of_mods()

    def _tell_of_mods(self) -> None:
        lineup = self._session.lineup
        off = [problem for mod in lineup.mods if mod.wanted for problem in mod.problems]
        shelves = AssetFolders(lineup.base)
        strays = [problem for mod in lineup.mods if mod.pack and mod.on for problem in shelves.strays(mod.pack)]
        accidents = [problem for mod in lineup.mods for problem in lineup.accidents(mod)]
        self._told &= {*off, *strays, *accidents}
        for heading, problems in (  # the gravest comes last, and so stands on top
            (say("A file could not be used"), strays),
            (say("A mod replaces part of the game"), accidents),
            (say("A mod was turned off"), off),
        ):
            if fresh := [problem for problem in problems if problem not in self._told]:
                log.warning("%s", ContentError(*fresh))
                self._tell(heading, fresh)

    def _tell(self, heading: Phrase, problems: Sequence[Problem]) -> None:
        fresh = [problem for problem in problems if problem not in self._told]
        if fresh and not self.banner.held:
            self._told.update(fresh)
            self.banner.show(heading, [*self._brief(fresh), *self.banner.lines])

    def _brief(self, problems: Sequence[Problem]) -> list[str]:
        return [brief(problem, [mod.path for mod in self._session.lineup.mods]) for problem in problems]
