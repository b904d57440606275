"""Saves time at low quality, by letting buffers take turns from one frame to the next."""

from collections.abc import Collection, Sequence

from panda3d.core import ClockObject, GraphicsBuffer

LONGEST_WAIT = 1 / 30  # seconds; when frames are further apart, a buffer that missed one would be seen to lag


class Turns:
    def __init__(
        self,
        buffers: Sequence[GraphicsBuffer],
        maps: Collection[GraphicsBuffer],
        atlas: GraphicsBuffer,
        scene: GraphicsBuffer,
    ) -> None:
        self._buffers = buffers
        # What rests in even frames, and what in odd ones. The two halves of each cost about the same.
        self._in_play = [atlas], maps
        self._as_backdrop = [scene], [buffer for buffer in buffers if buffer is not scene]
        self._frame = -2
        self._tiles: object = None
        self._viewpoint: object = None

    def take(self, dt: float, tiles: object, viewpoint: object, *, backdrop: bool) -> None:
        """What a buffer holds will do for one more frame only if it was drawn for the same things.

        Light is fixed to the stone, so it lasts while the same `tiles` are in view. The picture lasts while the
        `viewpoint` stays the same, but only a `backdrop` may move at half the rate.
        """
        frame = ClockObject.get_global_clock().frame_count
        resting: Collection[GraphicsBuffer] = ()
        if frame == self._frame + 1 and dt < LONGEST_WAIT and tiles == self._tiles:
            still = backdrop and viewpoint == self._viewpoint
            resting = (self._as_backdrop if still else self._in_play)[frame % 2]
        self._frame, self._tiles, self._viewpoint = frame, tiles, viewpoint
        for buffer in self._buffers:
            buffer.active = buffer not in resting
