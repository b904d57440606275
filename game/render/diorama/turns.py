"""Halves the cost of a picture that is only a backdrop, by drawing half of its buffers in each frame."""

from collections.abc import Sequence

from panda3d.core import ClockObject, GraphicsBuffer


class Turns:
    def __init__(self, buffers: Sequence[GraphicsBuffer], scene: GraphicsBuffer) -> None:
        self._buffers = buffers
        self._scene = scene  # it costs about as much as all the others
        self._frame = -2
        self._viewpoint: object = None

    def take(self, backdrop: bool, viewpoint: object) -> None:
        """What a buffer held last frame will do only if that frame was drawn, and from the same viewpoint."""
        frame = ClockObject.get_global_clock().frame_count
        halve = backdrop and viewpoint == self._viewpoint and frame == self._frame + 1
        self._frame, self._viewpoint = frame, viewpoint
        for buffer in self._buffers:
            buffer.active = not halve or (buffer is self._scene) == bool(frame % 2)
