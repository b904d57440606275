"""What each quality setting spends."""

from dataclasses import dataclass

from game.play.settings import Quality
from game.render.targets import Size

SMALL_SCENE = (640, 360)


@dataclass(frozen=True)
class Preset:
    light_density: int  # steps a metre in the light atlas; one less than a multiple of 4 fills a rasteriser's blocks
    torch_map: int
    samples: int = 0
    small: bool = False
    takes_turns: bool = False  # light and filters are each worked out in every second frame

    def scene_size(self, window: Size) -> Size:
        scale = min(1, max(SMALL_SCENE[0] / window[0], SMALL_SCENE[1] / window[1])) if self.small else 1
        return round(window[0] * scale), round(window[1] * scale)


PRESETS = {
    Quality.LOW: Preset(light_density=7, torch_map=256, small=True, takes_turns=True),
    Quality.MEDIUM: Preset(light_density=11, torch_map=512),
    Quality.HIGH: Preset(light_density=31, torch_map=1024, samples=4),
}
