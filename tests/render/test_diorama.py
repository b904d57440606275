import gc

import numpy as np
import pytest
from panda3d.core import GraphicsBuffer, NodePath, WindowProperties

from game.play.settings import Quality, Settings
from game.render.diorama import Diorama, warm_up
from game.render.diorama.camera import Camera
from tests.render.sets import filters_of, hall, pixels


@pytest.mark.parametrize("size", [(1280, 720), (1023, 601), (600, 1000), (3840, 1080)])
def test_project_agrees_with_the_lens_and_pick_undoes_it(size):
    camera = Camera(size)
    camera.follow(20, 30)
    camera.reframe(1.3, (0.1, -0.1))
    camera.update(10)
    for x, y in [(20, 30), (16.5, 27), (23, 32.25)]:
        clip = camera.lens.get_projection_mat().xform((*camera.node.get_relative_point(NodePath(), (x, -y, 0)), 1))
        pixel = (clip.x / clip.w + 1) / 2 * size[0], (1 - clip.y / clip.w) / 2 * size[1]
        assert camera.project((x, y, 0)) == pytest.approx(pixel, abs=0.1)
        assert camera.pick(pixel) == pytest.approx((x, y), abs=0.01)


@pytest.mark.parametrize("rate", [15, 60, 240])
def test_the_camera_follows_smoothly_and_keeps_the_player_in_the_sharp_band(rate):
    camera = Camera((1280, 720))
    y, fixed = 30.0, []
    for frame in range(rate * 2):
        y += (7 if frame < rate else -7) / rate
        camera.follow(20, y)
        camera.update(1 / rate)
        fixed.append(camera.pick((640, 360))[1])
        for z in (0, 1.5):
            assert abs(1 - camera.project((20, y, z))[1] / 720 - 0.46) < 0.17
    assert np.abs(np.diff(fixed)).max() <= 7.01 / rate


def test_reframing_moves_the_subject_and_returns():
    camera = Camera((1280, 720))
    camera.follow(20, 30)
    camera.update(0)
    home = camera.project((20, 30, 0.7))
    camera.reframe(1.5, (0.25, -0.1), at=(23, 28))
    camera.update(10)
    assert camera.project((23, 28, 0.7)) == pytest.approx((home[0] + 320, home[1] - 72))
    camera.reframe()
    camera.update(10)
    assert camera.project((20, 30, 0.7)) == pytest.approx(home)


@pytest.mark.gl
class TestPicture:
    @pytest.mark.parametrize("quality", [Quality.LOW, Quality.MEDIUM])
    @pytest.mark.parametrize("mark", ["W", "O"])
    def test_stone_never_hides_the_player(self, stage, mark, quality):
        set = stage(hall(**{mark: [(x, y) for x in (8, 9, 10) for y in (8, 9)]}), quality=quality)
        player = set.diorama.sprite("white", bearer=True)
        for x, y in [(9.5, 7.7), (9.5, 7), (9.5, 6.4), (8.1, 7.7)]:
            player.place(x, y)
            player.flash()
            set.diorama.camera.follow(x, y)
            set.diorama.update(0, 10)
            player.flash()
            set.shoot(dt=0)
            for z in (0.25, 1, 1.8):
                assert set.patch(x, y, z, reach=5).min() > 200

    def test_a_sprite_against_a_wall_does_not_sink_into_it(self, stage):
        set = stage(hall(), at=(9.5, 3))
        sprite = set.diorama.sprite("white")
        sprite.place(9.5, 1.2)
        sprite.flash()
        set.shoot(dt=0)
        assert set.patch(9.5, 1.2, 1.7).min() > 200

    def test_a_sprite_walks_and_turns(self, stage, packs):
        set = stage(hall(), packs=packs)
        sprite = set.diorama.sprite("archivist")
        sprite.place(9.5, 7.5)
        frames = []
        for row in range(4):
            sprite.pose(row, walking=True)
            frames += [set.shoot(dt=0.126).tobytes() for _ in range(2)]
        assert len({*frames}) == 8

    def test_released_and_hidden_things_leave_no_trace(self, stage):
        set = stage(hall(), particles=1)
        empty, diorama = set.shoot(), set.diorama
        things = [diorama.sprite("white"), diorama.prop("chest"), diorama.glyph("moon", 9, 9), diorama.sconce(7, 7)]
        things += [diorama.beam([(5, 5), (9, 5)]), diorama.ribbon([(5, 8, 1), (9, 8, 1)])]
        things[0].place(9, 7)
        things[1].place(11, 7)
        things[2].lit = True
        full = set.shoot()
        assert (full != empty).any()
        for shown, picture in ((False, empty), (True, full)):
            for thing in things:
                thing.show(shown)
            assert (set.shoot() == picture).all()
        for thing in things:
            thing.release()
        assert (set.shoot() == empty).all()

    @pytest.mark.parametrize("quality", [Quality.LOW, Quality.MEDIUM])
    def test_concealing_a_part_leaves_the_rest_as_it_was(self, stage, packs, quality):
        set = stage(hall(), packs=packs, filters_off=(), quality=quality)
        set.diorama.torch.place(9, 7)
        whole = set.shoot()
        set.diorama.conceal((100, 50, 500, 300))
        change = np.abs(set.shoot() - whole)
        change[50:300, 100:500] = 0
        assert change.max() <= 2
        set.diorama.conceal(None)
        assert (set.shoot() == whole).all()

    def test_a_backdrop_drawn_by_turns_still_follows_the_room(self, stage):
        set = stage(hall(), quality=Quality.LOW)
        set.diorama.conceal((0, 0, 100, 100))
        dark = set.shoot()
        set.diorama.torch.place(9.5, 7.5)
        frames = [set.shoot(dt=1 / 60) for _ in range(5)]
        assert (frames[0] == dark).all()
        set.diorama.conceal(None)
        assert (frames[-1] == set.shoot())[110:].all()

    @pytest.mark.parametrize("waited", [0, 1])
    def test_light_that_is_drawn_by_turns_is_at_most_two_frames_late(self, stage, waited):
        set = stage(hall(O=[(9, 6)]), quality=Quality.LOW)
        set.diorama.torch.place(7.5, 7.5)
        for _ in range(1 + waited):
            before = set.shoot()
        set.diorama.torch.place(10.5, 7.5)
        frames = [set.shoot(dt=1 / 60) for _ in range(3)]
        assert (frames[-1] == set.shoot()).all()
        assert (frames[-1] != before).any()

    @pytest.mark.parametrize("waited", [0, 1])
    def test_a_glow_that_rests_for_a_frame_moves_with_its_flame(self, stage, packs, waited):
        set = stage(hall(), packs=packs, filters_off=(), quality=Quality.LOW, steady=True)
        set.diorama.sconce(9.5, 7.5, 0.2)
        set.diorama.camera.follow(9.1, 7.5)
        for _ in range(1 + waited):
            set.shoot()
        set.diorama.camera.follow(9.9, 7.5)
        set.shoot(dt=1 / 31)
        left, right = (set.red(9.5 + aside, 7.5, 0.5) for aside in (-0.4, 0.4))
        set.shoot(dt=0)
        assert (left, right) == pytest.approx([set.red(9.5 + aside, 7.5, 0.5) for aside in (-0.4, 0.4)], abs=2)

    @pytest.mark.parametrize("waited", [0, 1])
    def test_a_step_onto_another_tile_is_lit_at_once(self, stage, waited):
        set = stage(hall(O=[(9, 6)]), quality=Quality.LOW)
        set.diorama.torch.place(7.5, 7.5)
        set.diorama.camera.follow(9.95, 7.5)
        for _ in range(1 + waited):
            set.shoot()
        view = set.diorama.camera.view
        set.diorama.camera.follow(10.6, 7.5)
        frame = set.shoot(dt=1 / 31)
        assert set.diorama.camera.view != view
        assert np.abs(frame - set.shoot(dt=0)).mean() < 0.2

    def test_a_preset_applies_at_once_and_shows_the_same_room(self, stage, packs):
        set = stage(hall(O=[(9, 5)], m=[(12, 7)]), packs=packs, filters_off=())
        set.diorama.torch.place(9, 7)
        medium = set.shoot()
        for quality in (Quality.LOW, Quality.HIGH):
            set.diorama.apply(Settings(quality=quality, particles=0))
            assert 0 < np.abs(set.shoot() - medium).mean() < 4

    def test_a_resized_window_shows_what_a_new_one_would(self, stage, small_window, scope):
        # A pbuffer cannot change size, so a buffer that can stands in for the window's surface.
        host = small_window.output
        flags = small_window.pipe.BF_refuse_window | small_window.pipe.BF_resizeable
        shape = WindowProperties(size=(640, 400))
        output = small_window.engine.make_output(
            small_window.pipe, "resizable", 1, host.get_fb_properties(), shape, flags, host.get_gsg(), host
        )
        assert isinstance(output, GraphicsBuffer)
        small_window.output = output
        scope.defer(lambda: (small_window.engine.remove_window(output), setattr(small_window, "output", host)))
        set = stage(hall(O=[(9, 5)], m=[(12, 7)]), filters_off=())
        set.shoot()
        output.set_size(701, 333)
        set.diorama.resize()
        resized = set.shoot()
        assert resized.shape == (333, 701, 3)
        assert (stage(hall(O=[(9, 5)], m=[(12, 7)]), filters_off=()).shoot() == resized).all()

    def test_warming_up_shows_black_and_leaves_nothing(self, small_window, packs):
        gsg = small_window.output.get_gsg()

        def held():
            gc.collect()
            for _ in range(8):  # Panda3D lets go of what is unused over several frames
                small_window.draw()
            dioramas = sum(isinstance(each, Diorama) for each in gc.get_objects())
            regions = small_window.output.get_num_display_regions()
            textures = gsg.prepared_objects.get_num_prepared_textures()
            return small_window.engine.get_num_windows(), regions, textures, dioramas

        for _ in warm_up(small_window, packs, filters_of(packs), Settings()):
            small_window.draw()
        assert pixels(small_window).max() == 0
        before = held()
        for _ in range(3):
            abandoned = warm_up(small_window, packs, filters_of(packs), Settings())
            next(abandoned)
            small_window.draw()
            abandoned.close()
        assert held() == before
