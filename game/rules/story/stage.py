"""What stands behind the dialogue box. A stage never changes: each change gives a new one, so rollback is free."""

from collections.abc import Container
from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace


class Position(Enum):
    LEFT = "left"
    CENTRE = "centre"
    CENTER = "center"
    RIGHT = "right"


class Motion(Enum):
    STILL = "still"
    PAN = "pan"
    ZOOM = "zoom"


class Visual(Enum):
    RAIN = "rain"
    SNOW = "snow"
    PETALS = "petals"
    EMBERS = "embers"
    FOG = "fog"
    CLEAR = "clear"
    FLASH = "flash"
    SHAKE = "shake"
    FADE = "fade"
    INK_SPLASH = "ink_splash"


ONE_SHOTS = (Visual.FLASH, Visual.SHAKE, Visual.FADE, Visual.INK_SPLASH)


class Portrait(Struct, frozen=True):
    person: str
    picture: Annotated[str, Meta(pattern="/")]  # person/outfit/expression, below `models/portraits/`
    position: Position


class Stage(Struct, frozen=True, kw_only=True):
    backdrop: str = ""
    portraits: tuple[Portrait, ...] = ()
    cg: str = ""
    motion: Motion = Motion.STILL
    weather: tuple[Visual, ...] = ()

    def with_backdrop(self, backdrop: str, staying: Container[str]) -> "Stage":
        """A new place has only the people who are `staying`, in the outfits and positions that they had."""
        if backdrop == self.backdrop:
            return self
        portraits = tuple(portrait for portrait in self.portraits if portrait.person in staying)
        return Stage(backdrop=backdrop, portraits=portraits, weather=self.weather)

    def with_portrait(self, new: Portrait) -> "Stage":
        """Nobody stands in two positions, and no position holds two people."""
        others = [old for old in self.portraits if old.person != new.person and old.position != new.position]
        return replace(self, portraits=(*others, new))

    def without_portrait(self, person: str | None) -> "Stage":
        return replace(self, portraits=tuple(old for old in self.portraits if person and old.person != person))

    def with_cg(self, cg: str, motion: Motion = Motion.STILL) -> "Stage":
        return replace(self, cg=cg, motion=motion)

    def with_weather(self, visual: Visual) -> "Stage":
        return replace(self, weather=() if visual is Visual.CLEAR else tuple(dict.fromkeys((*self.weather, visual))))
