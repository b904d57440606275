"""What the player has set. Only the two assists reach the rules, and they go as a recorded command."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, structs

FORMAT = 1
FOLLOW_SYSTEM = ""  # as the language, until the packs are there to choose from
SMALLEST_SIDE = 240  # of a window whose size is remembered

Share = Annotated[float, Meta(ge=0, le=1)]
Side = Annotated[int, Meta(ge=SMALLEST_SIDE, le=16384)]
Rebound = dict[str, tuple[str, ...]]  # by the name of the action, where its buttons are not the usual ones


class Quality(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Settings(Struct, frozen=True, kw_only=True):
    format: int = FORMAT

    language: str = "en"
    text_scale: Annotated[float, Meta(ge=1, le=2)] = 1.0
    text_speed: Annotated[int, Meta(ge=0, le=1000)] = 50  # letters a second; 0 shows a line at once
    high_contrast: bool = False

    fullscreen: bool = False
    window_size: tuple[Side, Side] | None = None  # in pixels; none for a size that suits the display
    vsync: bool = True
    frame_cap: Annotated[int, Meta(ge=0, le=1000)] = 0  # frames a second; 0 for no cap
    quality: Quality = Quality.MEDIUM
    brightness: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    particles: Share = 1.0
    filters_off: tuple[str, ...] = ()

    master_volume: Share = 1.0
    music_volume: Share = 0.7
    ambience_volume: Share = 0.7
    effects_volume: Share = 0.8
    captions: bool = False

    steady: bool = False  # no shake, no flashes, and firelight that does not flicker
    slow_wards: bool = False
    easy_duels: bool = False
    pause_when_away: bool = True

    keys: Rebound = {}
    pad: Rebound = {}

    def changed(self, **values: object) -> "Settings":
        return structs.replace(self, **values)
