"""Tells the player, and the log, when one of their files cannot be written or opened."""

import logging
from collections.abc import Callable
from pathlib import Path

from game.play.store import TooNew
from game.play.writer import Write
from game.problems import ContentError
from game.rules.phrase import Phrase, say
from game.rules.story.events import Toast

log = logging.getLogger(__name__)


class Mishaps:
    def __init__(self, show: Callable[[Toast], object]) -> None:
        self._show = show

    def attempt(self, write: Write) -> bool:
        """False if it failed, in which case the player has been told."""
        try:
            write()
        except TooNew as error:
            file = Path(error.problems[0].place.file).name
            self._tell(error, say("A newer version of the game wrote {file}", file=file), say("Could not save"))
        except OSError as error:
            self._tell(error, say("{cause}", cause=error.strerror or str(error)), say("Could not save"))
        else:
            return True
        return False

    def tell_unopened(self, slot: str, error: ContentError) -> None:
        why = say("It is from a newer version of the game") if isinstance(error, TooNew) else say("It is damaged")
        self._tell(error, why, say("Could not open “{slot}”", slot=slot))

    def tell_restored(self, damage: ContentError) -> None:
        self._tell(damage, say("Its previous copy was loaded"), say("The save is damaged"))

    def _tell(self, error: Exception, words: Phrase, heading: Phrase) -> None:
        log.warning("%s", error)
        self._show(Toast(words, heading))
