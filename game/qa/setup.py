"""How a script is to be played. It imports none of the game, so that a run can start its processes sooner."""

import os
from pathlib import Path

from msgspec import Struct


class Setup(Struct, frozen=True, kw_only=True):
    mods: tuple[Path, ...] = ()
    home: Path | None = None  # none for a throw-away one
    progress: Path | None = None  # where saves go, if not in `home`
    render: bool = False
    speed: float = 0  # above 0, it is shown in a window at so many times a player's pace
    shots: Path = Path("screenshots")
    update: bool = False  # stored screenshots are renewed rather than compared
    report: bool = False


def chosen_home() -> Path | None:
    return Path(home).absolute() if (home := os.environ.get("INKHOUND_HOME")) else None
