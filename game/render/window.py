"""Opens the OpenGL output, on screen or off, without ShowBase and its globals."""

import os
import sys
from collections.abc import Callable
from functools import cache, partial

import numpy as np
from panda3d.core import (
    ConfigVariableFilename,
    EventQueue,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    PNMImage,
    RenderState,
    StringStream,
    Texture,
    TransformState,
    WindowProperties,
    load_prc_file_data,
)

from game.problems import MissingEquipment
from game.scope import Release, Signal

CONFIG = """
gl-version 3 2
textures-power-2 none
model-cache-dir
notify-level-display fatal
notify-level-x11display fatal
notify-level-device fatal
notify-level-pnmimage fatal
notify-level-audio fatal
print-pipe-types false
"""
THUMBNAIL = 160  # pixels on the longer side, at the least
SOFTWARE_RASTERISERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
NO_DISPLAY = (
    "Inkhound found no display to open its window on. Start it from a desktop session, or set DISPLAY. "
    "`inkhound shot` and `inkhound qa run` need no display."
)
NO_OPENGL = (
    "Inkhound needs OpenGL 3.3, which this computer does not offer. Update the graphics driver; on Debian or Ubuntu, "
    "install libgl1, libegl1, libegl-mesa0 and libgl1-mesa-dri, which work without a graphics card."
)


class Window:
    def __init__(self, size: tuple[int, int], *, onscreen: bool) -> None:
        load_prc_file_data("inkhound", CONFIG)
        self.pipe = _open_pipe(onscreen)
        self.engine = GraphicsEngine.get_global_ptr()
        self.output = self._open(size, onscreen)
        self.output.set_clear_color((0, 0, 0, 1))
        self.output.set_clear_depth_active(False)
        self._covers = 0
        self._cursor_visible = True
        self.drawing = Signal[None]()  # the last moment at which to change what the frame shows
        self.onscreen = self.output if isinstance(self.output, GraphicsWindow) else None
        gsg = self.output.get_gsg()
        if (gsg.driver_version_major, gsg.driver_version_minor) < (3, 3):
            self.close()
            raise MissingEquipment(NO_OPENGL)
        self.graphics = f"{gsg.driver_vendor}, {gsg.driver_renderer}, OpenGL {gsg.driver_version}"
        self.software = any(name in gsg.driver_renderer.casefold() for name in SOFTWARE_RASTERISERS)

    def _open(self, size: tuple[int, int], onscreen: bool) -> GraphicsOutput:
        pixels = FrameBufferProperties()
        pixels.set_rgba_bits(8, 8, 8, 0)
        pixels.rgb_color = True
        pixels.back_buffers = int(onscreen)
        shape = WindowProperties()
        shape.set_size(*size)
        shape.title = "Inkhound"
        if icon := ConfigVariableFilename("icon-filename").value:  # set by the Windows build
            shape.icon_filename = icon
        kind = (
            GraphicsPipe.BF_require_window if onscreen else GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
        )
        output = self.engine.make_output(self.pipe, "inkhound", 0, pixels, shape, kind)
        self.engine.open_windows()
        if output is None or not output.is_valid():
            raise MissingEquipment(NO_OPENGL)
        return output

    @property
    def size(self) -> tuple[int, int]:
        """In pixels. A minimised window can report nothing, so each side is at least 1."""
        return max(1, self.output.get_x_size()), max(1, self.output.get_y_size())

    @property
    def closed(self) -> bool:
        return self.onscreen is not None and self.onscreen.is_closed()

    def resize(self, size: tuple[int, int]) -> None:
        """It takes effect when the next frame is drawn, or when the window manager answers."""
        if self.onscreen:
            self.onscreen.request_properties(WindowProperties(size=size))
        elif isinstance(self.output, GraphicsBuffer):
            self.output.set_size(*size)

    def show_cursor(self, visible: bool) -> None:
        if self.onscreen and visible != self._cursor_visible:
            self._cursor_visible = visible
            shape = WindowProperties()
            shape.cursor_hidden = not visible
            self.onscreen.request_properties(shape)

    def skip_clearing(self) -> Release:
        def change(by: int) -> None:
            self._covers += by
            self.output.set_clear_color_active(not self._covers)

        change(1)
        return lambda: change(-1)

    def draw(self) -> None:
        self.drawing.emit(None)
        self.engine.render_frame()
        TransformState.garbage_collect()  # unswept, these caches would keep every texture that was ever used
        RenderState.garbage_collect()
        EventQueue.get_global_event_queue().clear()  # devices are polled, so nobody else would empty it

    def finish(self) -> None:
        """Wait until the frames are drawn, as showing one does. Offscreen, llvmpipe would hoard 100 MB of them."""
        width, height = self.size
        pixel = self.output.make_display_region(0, 1 / width, 0, 1 / height)
        pixel.get_screenshot()
        self.output.remove_display_region(pixel)

    def screenshot(self) -> PNMImage:
        """The frame that was drawn last."""
        image = PNMImage()
        self.output.get_screenshot(image)
        image.remove_alpha()
        return image

    def photograph(self) -> Callable[[], bytes]:
        """Keep the last frame. The function that this gives makes a small JPEG of it, on any thread."""
        frame = self.output.get_screenshot()
        return bytes if frame is None else partial(_thumbnail, frame)

    def picture(self, suffix: str = ".png") -> bytes:
        return encode(self.screenshot(), suffix)

    def close(self) -> None:
        self.engine.remove_window(self.output)


def _thumbnail(frame: Texture) -> bytes:
    """It takes every nth pixel, since filtering them all would be slow."""
    pixels = np.asarray(frame.get_ram_image(), np.uint8).reshape(frame.y_size, frame.x_size, -1)
    step = max(1, max(frame.x_size, frame.y_size) // (2 * THUMBNAIL))
    sparse = pixels[::step, ::step, :3]
    small = Texture()
    small.setup_2d_texture(sparse.shape[1], sparse.shape[0], Texture.T_unsigned_byte, Texture.F_rgb)
    small.set_ram_image(sparse.tobytes())
    rough, smooth = PNMImage(), PNMImage(max(1, small.x_size // 2), max(1, small.y_size // 2))
    small.store(rough)
    smooth.quick_filter_from(rough)
    return encode(smooth, ".jpg")


def encode(image: PNMImage, suffix: str = ".png") -> bytes:
    """Python writes files, since Panda3D has its own ideas about names and reports no cause on failure."""
    stream = StringStream()
    image.write(stream, "image.jpg" if suffix.casefold() in (".jpg", ".jpeg") else "image.png")
    return stream.data


@cache
def _open_pipe(onscreen: bool) -> GraphicsPipe:
    """One for the whole process: when an EGL pipe is freed, it takes every other pipe's display with it."""
    linux = sys.platform == "linux"
    if onscreen and linux and not os.environ.get("DISPLAY"):
        raise MissingEquipment(NO_DISPLAY)
    selection = GraphicsPipeSelection.get_global_ptr()
    pipe = selection.make_module_pipe("p3headlessgl" if linux and not onscreen else "pandagl")
    if pipe is None:
        raise MissingEquipment(NO_OPENGL)
    if not pipe.is_valid():
        raise MissingEquipment(NO_DISPLAY if onscreen else NO_OPENGL)
    return pipe
