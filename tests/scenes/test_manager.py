import pytest

from game.scenes.manager import MOST_STEPS, STEP, Scene, SceneError, SceneManager
from game.scenes.table import TABLE
from game.scenes.table import SceneId as S


class Noting(Scene):
    def __init__(self, scope, log, name, on_update=lambda: None):
        self.root, self.log, self.name, self.on_update = name, log, name, on_update
        log.append(f"build {name}")
        scope.defer(lambda: log.append(f"release {name}"))

    def update(self, dt, alpha):
        self.on_update()
        self.log.append(f"updated {self.name}")

    def destroy(self):
        self.log.append(f"destroy {self.name}")


@pytest.fixture
def log():
    return []


@pytest.fixture
def scene(log):
    return lambda name, **hooks: lambda scope: Noting(scope, log, name, **hooks)


@pytest.fixture
def manager(scene, log):
    manager = SceneManager(TABLE, S.BOOT)
    manager.switch(S.BOOT, scene("boot"))
    manager.switch(S.FLOOR, scene("floor"))
    log.clear()
    return manager


def test_old_scenes_are_destroyed_top_down_before_the_next_is_built(manager, scene, log):
    manager.push(S.PAUSE, scene("pause"))
    manager.switch(S.TITLE, scene("title"))
    assert log[1:] == ["destroy pause", "release pause", "destroy floor", "release floor", "build title"]


@pytest.mark.parametrize(("step", "id"), [("switch", S.BOOT), ("switch", S.PAUSE), ("push", S.WARD_RESULT)])
def test_an_undeclared_transition_raises_and_destroys_nothing(manager, scene, log, step, id):
    with pytest.raises(SceneError):
        getattr(manager, step)(id, scene("stray"))
    assert (manager.ids, log) == ([S.FLOOR], [])


def test_a_scene_without_a_root_raises_and_is_released(manager, scene, log):
    with pytest.raises(SceneError, match="no root"):
        manager.push(S.PAUSE, scene(None))
    assert (manager.ids, log[-1]) == ([S.FLOOR], "release None")


def test_a_scene_that_fails_while_being_built_releases_what_it_had(manager, log):
    def build(scope):
        scope.defer(lambda: log.append("released"))
        raise OSError

    with pytest.raises(OSError):
        manager.push(S.PAUSE, build)
    assert (manager.ids, log) == ([S.FLOOR], ["released"])


def test_a_transition_asked_for_in_an_update_waits_for_its_end(manager, scene, log):
    manager.push(S.WARD, scene("ward", on_update=lambda: manager.switch(S.TITLE, scene("title"))))
    manager.update(STEP)
    assert log[1:4] == ["updated floor", "updated ward", "destroy ward"]
    assert manager.ids == [S.TITLE]


def test_a_scene_stays_live_under_its_overlays_and_only_menus_pause(manager, scene, log):
    manager.push(S.WARD, scene("ward"))
    manager.push(S.WARD_RESULT, scene("result"))
    assert not manager.paused
    manager.push(S.PAUSE, scene("pause"))
    assert manager.paused
    manager.pop(S.WARD_RESULT)
    assert manager.ids == [S.FLOOR, S.WARD]
    assert "destroy floor" not in log


def test_fixed_steps_follow_the_clock_and_are_capped_after_a_stall(manager):
    assert [manager.steps_due(STEP * share) for share in (0.4, 0.4, 0.4, 2.0)] == [0, 0, 1, 2]
    assert [manager.steps_due(10), manager.steps_due(0)] == [MOST_STEPS, 0]
