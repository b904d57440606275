"""Lasting effects: rain, snow, petals, embers and fog. Each is one mesh, placed by the clock alone."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from game.rules.story.stage import Visual
from game.scenes.scope import ViewScope
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

if TYPE_CHECKING:
    from game.scenes.app import App


@dataclass(frozen=True)
class Fall:
    picture: str
    count: int  # with particles set to all
    velocity: tuple[float, float]
    sway: float = 0
    spin: float = 0
    opacity: float = 1


FALLS = {
    Visual.RAIN: Fall("rain", 140, (-170, 1150), opacity=0.8),
    Visual.SNOW: Fall("snow", 110, (-14, 70), sway=22),
    Visual.PETALS: Fall("petal", 36, (70, 64), sway=36, spin=1.6),
    Visual.EMBERS: Fall("ember", 60, (16, -80), sway=16),
    Visual.FOG: Fall("fog", 7, (22, 0), sway=8, opacity=0.6),
}


class Shower:
    def __init__(self, canvas: Canvas, fall: Fall, share: float) -> None:
        self._fall, self.count = fall, round(fall.count * share)
        picture = f"models/effects/{fall.picture}"
        self._mesh, self._size = canvas.mesh(picture), np.array(canvas.kit.size_of(picture))
        random = np.random.default_rng(fall.count)
        self._start = random.random((self.count, 2))
        self._near = random.uniform(0.55, 1.25, (self.count, 1))  # nearer ones are larger, faster and stronger
        self._phase = random.uniform(0, np.pi * 2, self.count)

    def place(self, time: float, screen: Rect) -> None:
        fall, margin = self._fall, self._size.max() * 0.7 + self._fall.sway
        span = np.array([screen.width, screen.height]) + 2 * margin * np.sign(np.abs(fall.velocity))
        middles = (self._start * span + self._near * fall.velocity * time) % span + screen.centre - span / 2
        middles[:, 0] += fall.sway * np.sin(time * 1.3 + self._phase)
        slant = -np.arctan2(*fall.velocity) if fall.velocity[1] > 0 else 0  # so that a drop lies along its path
        angles = slant + fall.spin * (time + self._phase)
        opacity = np.minimum(1, self._near) * fall.opacity
        self._mesh.set_sprites(middles, self._size * self._near, angles, opacity=opacity)


class Weather:
    def __init__(self, scope: ViewScope, app: "App", canvas: Canvas) -> None:
        self._app, self._canvas = app, canvas
        self.showers: dict[Visual, Shower] = {}
        scope.defer(app.settings_changed.connect(lambda _: self._build(tuple(self.showers))))
        scope.task(self._update)

    def set(self, weather: tuple[Visual, ...]) -> None:
        if weather != tuple(self.showers):
            self._build(weather)

    def _build(self, weather: tuple[Visual, ...]) -> None:
        self._canvas.clear()
        share = self._app.settings.particles
        self.showers = {}
        for visual in weather:
            if visual in FALLS:
                self._canvas.divide()
                self.showers[visual] = Shower(self._canvas, FALLS[visual], share)
        if self.showers:
            self._canvas.divide()
        self._update(0)

    def _update(self, dt: float) -> None:
        for shower in self.showers.values():
            shower.place(self._app.time, self._app.kit.screen)
