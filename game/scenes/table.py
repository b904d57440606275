"""Every scene, and where each may lead. The scene manager refuses any step that is not declared here."""

from dataclasses import dataclass
from enum import Enum, auto


class SceneId(Enum):
    BOOT = auto()
    TITLE = auto()
    GALLERY = auto()
    WARD_SELECT = auto()
    WARD_EDITOR = auto()
    FLOOR = auto()
    COURT = auto()  # under a story that is told on no floor
    LOBBY = auto()  # under a ward or duel that is played on no floor
    CRASH = auto()
    SUSPECT = auto()  # a mod seems to have killed the last run

    DIALOGUE = auto()
    WARD = auto()
    DUEL = auto()

    WARD_RESULT = auto()
    DUEL_RESULT = auto()
    PAUSE = auto()
    FLOOR_MAP = auto()
    DECK = auto()
    JOURNAL = auto()
    BACKLOG = auto()
    EVIDENCE = auto()
    SETTINGS = auto()
    REBIND = auto()
    GUIDE = auto()
    SAVES = auto()
    MODS = auto()
    NAME = auto()
    CONFIRM = auto()
    RECAP = auto()


@dataclass(frozen=True)
class Exits:
    switches: tuple[SceneId, ...] = ()  # scenes that may replace this one
    overlays: tuple[SceneId, ...] = ()  # scenes that may stand on this one
    pauses: bool = False  # the rules stop while this one is open


S = SceneId
_PLAY = (S.FLOOR, S.COURT, S.LOBBY)
_AFTER_PLAY = (*_PLAY, S.TITLE, S.WARD_SELECT, S.WARD_EDITOR, S.CRASH)
_MENU = Exits(pauses=True)

TABLE: dict[SceneId, Exits] = {
    S.SUSPECT: Exits(switches=(S.BOOT, S.CRASH)),
    S.BOOT: Exits(switches=(S.SUSPECT, S.TITLE, S.GALLERY, S.WARD_SELECT, *_PLAY, S.CRASH)),
    S.TITLE: Exits(switches=(S.GALLERY, S.WARD_SELECT, *_PLAY, S.CRASH), overlays=(S.SETTINGS, S.MODS, S.SAVES)),
    S.GALLERY: Exits(switches=(S.TITLE, S.CRASH)),
    S.CRASH: Exits(switches=(S.TITLE,)),
    S.WARD_SELECT: Exits(switches=(S.TITLE, S.WARD_EDITOR, S.LOBBY, S.CRASH)),
    S.WARD_EDITOR: Exits(switches=(S.WARD_SELECT, S.LOBBY, S.CRASH)),
    S.FLOOR: Exits(
        _AFTER_PLAY, (S.DIALOGUE, S.WARD, S.DUEL, S.PAUSE, S.FLOOR_MAP, S.JOURNAL, S.EVIDENCE, S.DECK, S.RECAP)
    ),
    S.COURT: Exits(_AFTER_PLAY, (S.DIALOGUE,)),
    S.LOBBY: Exits(_AFTER_PLAY, (S.WARD, S.DUEL)),
    S.DIALOGUE: Exits(overlays=(S.PAUSE, S.JOURNAL, S.BACKLOG, S.EVIDENCE, S.DECK, S.RECAP)),
    S.WARD: Exits(overlays=(S.PAUSE, S.WARD_RESULT, S.RECAP)),
    S.DUEL: Exits(overlays=(S.PAUSE, S.DUEL_RESULT, S.DECK, S.RECAP)),
    S.WARD_RESULT: Exits(overlays=(S.PAUSE,)),
    S.DUEL_RESULT: Exits(overlays=(S.PAUSE, S.DECK)),
    S.PAUSE: Exits(overlays=(S.SETTINGS, S.GUIDE, S.JOURNAL, S.BACKLOG, S.DECK, S.SAVES), pauses=True),
    S.FLOOR_MAP: _MENU,
    S.DECK: _MENU,
    S.MODS: _MENU,
    S.JOURNAL: _MENU,
    S.BACKLOG: _MENU,
    S.EVIDENCE: _MENU,
    S.SETTINGS: Exits(overlays=(S.REBIND,), pauses=True),
    S.REBIND: _MENU,
    S.GUIDE: _MENU,
    S.SAVES: Exits(overlays=(S.NAME, S.CONFIRM), pauses=True),
    S.NAME: _MENU,
    S.CONFIRM: _MENU,
    S.RECAP: _MENU,
}
