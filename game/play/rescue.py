"""The log, and what is kept when an unexpected error stops the game."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game import __version__
from game.play.bundle import Camera, new_bundle_path, write_bundle
from game.play.home import log_file
from game.play.saves import RESCUE
from game.play.session import Session
from game.rules.phrase import Phrase, say

log = logging.getLogger(__name__)

LONGEST_LOG = 2**20


@contextmanager
def logging_to(home: Path) -> Iterator[None]:
    """A folder that cannot be written to leaves the game without a log, and nothing worse."""
    handler: logging.Handler = logging.NullHandler()
    with suppress(OSError):
        log_file(home).parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_file(home), maxBytes=LONGEST_LOG, backupCount=1, encoding="utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
        handler.close()


def rescue(session: Session, error: Exception, camera: Camera | None = None) -> list[Phrase]:
    """Log the error, write a bug bundle and save the game as it stands. Gives what to tell the player."""
    log.error("Inkhound %s stopped on an unexpected error", __version__, exc_info=error)
    lines = [say("The cause is written in {file}", file=str(log_file(session.home)))]
    try:
        write_bundle(bundle := new_bundle_path(session.home), session, camera, error)
        lines.append(say("To report it, send us {file}", file=str(bundle)))
    except Exception:
        log.exception("No bug bundle could be written")
    try:
        if session.in_campaign and session.save(RESCUE):
            lines.insert(0, say("Your game was saved as {file}", file=str(session.saves[RESCUE].path)))
    except Exception:
        log.exception("The game could not be rescued")
    session.game = None
    return lines
