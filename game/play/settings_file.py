"""Reads the settings one value at a time, so that a slip in one costs none of the others."""

import json
import logging
import re
from contextlib import suppress
from pathlib import Path

import msgspec

from game.play.settings import Settings
from game.play.store import Store
from game.problems import ContentError, Place, Problem

log = logging.getLogger(__name__)

LONGEST = 2**16  # bytes; a real file has under two thousand


def read_settings(store: Store[Settings], defaults: Settings) -> Settings:
    """What the file lacks or has wrong comes from its previous copy if it is damaged, and else from `defaults`."""
    if not store.exists:
        return defaults
    try:
        _, damage = store.read()
    except ContentError as error:
        damage = error
    if damage and store.path.exists():
        log.warning("%s", Problem(Place(str(store.path)), damage.problems[0].what, "its good values are used"))
    return _over(_over(defaults, store.previous) if damage else defaults, store.path)


def _over(settings: Settings, path: Path) -> Settings:
    try:
        with path.open("rb") as stream:
            data = stream.read(LONGEST)
    except OSError:
        return settings
    text = data.decode(json.detect_encoding(data), errors="replace")  # Notepad can save UTF-16
    for field in msgspec.structs.fields(Settings):
        for found in re.finditer(rf'"{field.name}"\s*:\s*', text) if field.name != "format" else ():
            with suppress(ValueError, RecursionError, msgspec.ValidationError):
                value, _ = json.JSONDecoder().raw_decode(text, found.end())
                settings = settings.changed(**{field.name: msgspec.convert(value, field.type, strict=False)})
    return settings
