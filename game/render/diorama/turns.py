"""Saves time at low quality, by letting buffers take turns from one frame to the next."""

from collections.abc import Collection, Sequence

from panda3d.core import ClockObject, GraphicsBuffer, LPoint3f

LONGEST_WAIT = 1 / 30  # seconds; when frames are further apart, a buffer that missed one would be seen to lag
LONGEST_SLIDE = 1.0  # metres that the eye may move in a frame; further is a cut to another place
MOST_RESTS = 2  # frames in a row, for the filters, while one new view after another keeps the light busy


class Turns:
    def __init__(
        self,
        buffers: Sequence[GraphicsBuffer],
        light: Collection[GraphicsBuffer],
        scene: GraphicsBuffer,
        filters: Collection[GraphicsBuffer],
    ) -> None:
        self._buffers, self._light, self._filters = buffers, light, filters
        # What rests in even frames, and what in odd ones. The two halves cost about the same.
        self._as_backdrop = [scene], [buffer for buffer in buffers if buffer is not scene]
        self.light_rests = False
        self._filter_rests = 0
        self._frame = -2
        self._in_view: object = None
        self._concealed: object = None
        self._eye = LPoint3f()

    @property
    def filters_rest(self) -> bool:
        return self._filter_rests > 0

    def take(self, dt: float, in_view: object, concealed: object, eye: LPoint3f) -> None:
        """What a buffer holds will do for one more frame only if it was drawn for the same things.

        Light is fixed to the stone, so it lasts while the same tiles are `in_view`. The filters' blurred work can be
        slid along. The scene lasts while the `eye` is still, but may move at half the rate only as a backdrop, with a
        part of it `concealed`.
        """
        frame = ClockObject.get_global_clock().frame_count
        resting: Collection[GraphicsBuffer]
        cut = concealed != self._concealed or (eye - self._eye).length() > LONGEST_SLIDE
        if cut or frame != self._frame + 1 or dt >= LONGEST_WAIT:
            resting = ()
        elif in_view != self._in_view:  # the dearest kind of frame, since the stone has been cut anew
            resting = self._filters if self._filter_rests < MOST_RESTS else ()
        elif concealed and eye == self._eye:
            resting = self._as_backdrop[frame % 2]
        else:
            resting = self._light if self.filters_rest else self._filters
        self._frame, self._in_view, self._concealed, self._eye = frame, in_view, concealed, eye
        for buffer in self._buffers:
            buffer.active = buffer not in resting
        self.light_rests = all(buffer in resting for buffer in self._light)
        self._filter_rests = self._filter_rests + 1 if all(buffer in resting for buffer in self._filters) else 0
