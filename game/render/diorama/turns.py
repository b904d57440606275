"""Saves time at low quality, by letting buffers take turns from one frame to the next."""

from collections.abc import Collection, Sequence

from panda3d.core import ClockObject, GraphicsBuffer

LONGEST_WAIT = 1 / 30  # seconds; when frames are further apart, a buffer that missed one would be seen to lag


class Turns:
    def __init__(
        self,
        buffers: Sequence[GraphicsBuffer],
        light: Collection[GraphicsBuffer],
        scene: GraphicsBuffer,
        filters: Collection[GraphicsBuffer],
    ) -> None:
        self._buffers = buffers
        # What rests in even frames, and what in odd ones. The two halves of each cost about the same.
        self._in_play = light, filters
        self._as_backdrop = [scene], [buffer for buffer in buffers if buffer is not scene]
        self.light_rests = self.filters_rest = False
        self._frame = -2
        self._in_view: object = None
        self._eye: object = None

    def take(self, dt: float, in_view: object, eye: object, *, backdrop: bool) -> None:
        """What a buffer holds will do for one more frame only if it was drawn for the same things.

        Light is fixed to the stone, and the filters' blurred work can be slid along, so they last while the same
        tiles are `in_view`. The scene lasts while the `eye` is still, but only a `backdrop` may move at half the rate.
        """
        frame = ClockObject.get_global_clock().frame_count
        resting: Collection[GraphicsBuffer] = ()
        if frame == self._frame + 1 and dt < LONGEST_WAIT and in_view == self._in_view:
            still = backdrop and eye == self._eye
            resting = (self._as_backdrop if still else self._in_play)[frame % 2]
        self._frame, self._in_view, self._eye = frame, in_view, eye
        for buffer in self._buffers:
            buffer.active = buffer not in resting
        self.light_rests, self.filters_rest = (all(buffer in resting for buffer in part) for part in self._in_play)
