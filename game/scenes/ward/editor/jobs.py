"""What the editor does with a whole draft: test it, solve it and save it. Each job ends in a line for the player."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from game.problems import ContentError
from game.rules.phrase import Phrase, say
from game.rules.ward.dialect import StartDraft
from game.rules.ward.level import Ward
from game.rules.ward.scroll_text import read_ward, write_ward
from game.rules.ward.solver import MOST_SKETCHES, Progress, Solution, search
from game.scenes.table import SceneId
from game.scenes.ward.editor.draft import Draft
from game.scenes.ward.editor.folder import WardFolder
from game.scenes.ward.visit import visit

if TYPE_CHECKING:
    from game.scenes.app import App

SOLVING_A_FRAME = 0.03  # seconds


class Jobs:
    def __init__(self, app: "App", draft: Draft) -> None:
        self._app, self._draft = app, draft
        self._search: Iterator[Progress] | None = None
        self._told_of = draft.ward
        self.news: Phrase | None = None

    def tell(self, news: Phrase) -> None:
        """It stands until the draft changes."""
        self.news, self._told_of = news, self._draft.ward

    def test(self) -> None:
        if self._playable():
            visit(self._app, StartDraft(write_ward(self._draft.ward)), SceneId.WARD_EDITOR, draft=self._draft)

    def solve(self) -> None:
        """Start the solver, or stop it."""
        if self._search:
            self._search = self.news = None
        elif ward := self._playable():
            self._search, self._told_of = search(ward), self._draft.ward

    def save(self) -> None:
        if not self._playable():
            return
        session, draft = self._app.session, self._draft
        folder = WardFolder(session.mods_folder)
        try:
            draft.name = folder.save(replace(draft.ward, name=draft.name), session.content.library)
            draft.saved = draft.ward
            self._app.reloader.reload()
        except OSError as error:
            self._refuse(say("Could not save: {cause}", cause=error.strerror or str(error)))
        except ContentError as error:
            self._refuse(say("Saved, but the mods did not load: {problem}", problem=str(error.problems[0])))
        else:
            self._app.mixer.play("stamp")
            self.tell(
                say("Saved as {path}", path=folder.path(draft.name).relative_to(session.mods_folder.parent).as_posix())
            )

    def update(self) -> None:
        if self._draft.ward != self._told_of:
            self._search = self.news = None
        until = time.perf_counter() + SOLVING_A_FRAME
        while self._search and time.perf_counter() < until:
            self._advance(next(self._search, None))

    def _advance(self, progress: Progress | None) -> None:
        if progress is None:
            self._search = None
            self._refuse(say("The solver found no stroke that holds. Try more ink, or fewer wasps."))
        elif progress.found:
            self._search = None
            self._keep(progress.found)
        else:
            self.tell(say("Solving: {tried} of {most} strokes tried", tried=progress.tried, most=MOST_SKETCHES))

    def _keep(self, found: Solution) -> None:
        self._draft.change(solution=found.stroke)
        self._app.mixer.play("star")
        news = say(
            "Solved with {ink} ink {stars}, in {won} of {tries} tries. The stroke is kept for the hint.",
            ink=round(found.ink),
            stars="★" * self._draft.ward.stars(found.ink),
            won=found.won,
            tries=found.tries,
        )
        self.tell(news)

    def _playable(self) -> Ward | None:
        """The draft as the game would read it from a file, if it would."""
        try:
            return read_ward(write_ward(self._draft.ward))
        except ContentError as error:
            self._refuse(say("Not yet: {problem}.", problem=error.problems[0].what))
            return None

    def _refuse(self, why: Phrase) -> None:
        self._app.mixer.play("refuse")
        self.tell(why)
