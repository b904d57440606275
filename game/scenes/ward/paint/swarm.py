"""All the wasps, in one mesh."""

import numpy as np
from panda3d.core import SamplerState

from game.meshes import Array
from game.rules.ward.level import HEAVY_RADIUS, WASP_RADIUS
from game.rules.ward.swarm import Swarm
from game.scenes.ward.paint import ART
from game.scenes.ward.paint.moment import Moment
from game.scenes.ward.paint.scatter import scatter
from game.ui.canvas import Canvas
from game.ui.mesh import Mesh

SIZE = np.array((64, 50)) / 11.5  # of a cell of the picture, for each unit of a wasp's radius
RISE = 9 / 50  # of a cell's height, from the middle of the body up to the middle of the cell
SHARP_FROM = 1.3  # pixels to a unit
BEATS = 3
BEATS_A_SECOND = 24
TURNING = 9  # how quickly a wasp comes round to its heading, per second
CROWD = 80  # beyond this many, wasps are drawn smaller, down to their true size


def wasp_mesh(canvas: Canvas) -> Mesh:
    """Wasps are all of about one size, and choosing a mipmap for each pixel would be a third of their cost."""
    texture = canvas.kit.texture(ART + "wasps")
    sampler = SamplerState(texture.default_sampler)
    sampler.min_lod = sampler.max_lod = int(canvas.kit.scale < SHARP_FROM)
    mesh = canvas.mesh(texture)
    mesh.node.set_texture(texture, sampler)
    return mesh


class SwarmView:
    def __init__(self, canvas: Canvas) -> None:
        self._mesh = wasp_mesh(canvas)
        self._strain = canvas.stamp(ART + "impact", 0, 0)
        self._strain.hide()
        self._headings: Array = np.zeros((0, 2))

    def show(self, swarm: Swarm, moment: Moment, time: float, dt: float) -> None:
        if not (count := len(moment.wasps)):  # none has left its nest yet
            return
        wanted, prying, heavy = moment.velocities.copy(), swarm.prying[:count], swarm.heavy[:count]
        if swarm.grip:  # those that heave face the stroke and rear up, and their wings blur
            wanted[prying] = (swarm.grip - moment.wasps[prying]) * (4, 1) - (0, 220)
            self._strain.set_pos_hpr_scale((*swarm.grip, 0), (int(time * 12) * 77, 0, 0), (1.15, 1.15, 1))
            self._strain.show()
        else:
            self._strain.hide()
        headings = np.concatenate([self._headings[:count], wanted[len(self._headings) :]])
        headings = self._headings = headings + (wanted - headings) * min(1, TURNING * dt)
        # A wasp flying left is mirrored rather than upside down, and none dives quite straight.
        facing = np.where(headings[:, 0] < 0, -1, 1)
        turns = facing * np.arctan2(headings[:, 1], np.abs(headings[:, 0]) + 60)
        luck = scatter(np.arange(count))
        turns += 0.3 * np.sin(time * (5 + 6 * luck) + 40 * luck)
        shrink = max(0.72, min(1, CROWD / max(1, len(swarm.births))) ** 0.25)
        sizes = np.outer(np.where(heavy, HEAVY_RADIUS, WASP_RADIUS * (0.9 + 0.25 * luck) * shrink), SIZE)
        sizes[:, 0] *= facing
        beats = (time * BEATS_A_SECOND * (1 + prying) + luck * BEATS).astype(int) % BEATS
        centres = moment.wasps + np.column_stack([np.sin(turns), -np.cos(turns)]) * sizes[:, 1:] * RISE
        self._mesh.set_sprites(centres, sizes, turns, cells=np.column_stack([beats, heavy]), grid=(BEATS, 2))
