"""What the player has set. None of it reaches the rules."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, structs

FORMAT = 1

Share = Annotated[float, Meta(ge=0, le=1)]


class Quality(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Settings(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    quality: Quality = Quality.MEDIUM
    filters_off: tuple[str, ...] = ()
    particles: Share = 1.0
    fullscreen: bool = False
    language: str = "en"
    text_speed: Annotated[int, Meta(ge=0, le=1000)] = 50  # letters a second; 0 shows a line at once
    text_scale: Annotated[float, Meta(ge=1, le=2)] = 1.0
    music_volume: Share = 0.7
    ambience_volume: Share = 0.7
    effects_volume: Share = 0.8

    def changed(self, **values: object) -> "Settings":
        return structs.replace(self, **values)
