"""Keeps the window as the settings say: full screen or sized, and waiting for the display's refresh or not."""

from panda3d.core import WindowProperties

from game.play.settings import SMALLEST_SIDE, Settings
from game.render.targets import Size
from game.render.vsync import set_vsync
from game.render.window import Window

USUAL = (1280, 720)
SIZES = ((960, 540), USUAL, (1600, 900), (1920, 1080), (2560, 1440), (3200, 1800), (3840, 2160))
COMFORTABLE = 0.75  # of the desktop, so that a dense display gets a window as large to the eye as any other
CENTRED = (-2, -2)  # Panda3D's name for the middle of the desktop
SETTLING = 1.0  # seconds for which a size must hold before it counts as the player's choice


class Display:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._applied: tuple[bool, Size] = False, window.size
        self._vsync: bool | None = None
        self._seen, self._steady_for = window.size, 0.0

    @property
    def desktop(self) -> Size:
        pipe = self._window.pipe
        return pipe.get_display_width() or SIZES[-1][0], pipe.get_display_height() or SIZES[-1][1]

    def sizes(self, settings: Settings) -> list[Size]:
        return sorted({*self._fitting(1), self.window_size(settings)})

    def window_size(self, settings: Settings) -> Size:
        """A software rasteriser pays for each pixel, so it starts no larger than usual."""
        if settings.window_size:
            return min(settings.window_size[0], self.desktop[0]), min(settings.window_size[1], self.desktop[1])
        usual = min(USUAL, self._fitting(1)[-1])
        return usual if self._window.software else max(usual, self._fitting(COMFORTABLE)[-1])

    def apply(self, settings: Settings) -> None:
        if (window := self._window.onscreen) is None:
            return
        wanted = settings.fullscreen, self.desktop if settings.fullscreen else self.window_size(settings)
        if wanted != self._applied and wanted != (window.is_fullscreen(), self._window.size):
            shape = WindowProperties()
            shape.fullscreen = settings.fullscreen
            shape.set_size(*wanted[1])
            if not settings.fullscreen:
                shape.set_origin(*CENTRED)
            window.request_properties(shape)
            self._steady_for = 0.0
        self._applied = wanted
        if settings.vsync != self._vsync and set_vsync(settings.vsync):
            self._vsync = settings.vsync

    def dragged_to(self, dt: float) -> Size | None:
        """Call once a frame. Gives a size that the player has dragged the window to, once."""
        window, size = self._window.onscreen, self._window.size
        before = self._steady_for if size == self._seen else 0.0
        self._seen, self._steady_for = size, before + dt
        if not (window and before < SETTLING <= self._steady_for) or self._applied[0] or window.is_fullscreen():
            return None
        return size if size != self._applied[1] and min(size) >= SMALLEST_SIDE else None

    def _fitting(self, share: float) -> list[Size]:
        width, height = self.desktop
        return [size for size in SIZES if size[0] <= width * share and size[1] <= height * share] or [SIZES[0]]
