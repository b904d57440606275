import pytest

from game.scope import Scope, Signal


def test_closing_releases_what_is_left_newest_first():
    released = []
    with Scope() as scope:
        releases = [scope.defer(lambda name=name: released.append(name)) for name in "abc"]
        releases[1]()
        releases[1]()
    releases[0]()
    assert released == ["b", "c", "a"]


def test_a_release_that_raises_does_not_stop_the_others():
    released, scope = [], Scope()
    scope.defer(lambda: released.append("first"))
    scope.defer(lambda: 1 / 0)
    scope.defer(lambda: released.append("last"))
    with pytest.raises(ZeroDivisionError):
        scope.close()
    assert released == ["last", "first"]


def test_a_child_closes_with_its_parent_or_sooner():
    released, parent = [], Scope()
    early, late = parent.child(), parent.child()
    early.defer(lambda: released.append("early"))
    late.defer(lambda: released.append("late"))
    early.close()
    assert released == ["early"]
    parent.close()
    assert released == ["early", "late"]


def test_a_closed_scope_gives_back_at_once_what_it_is_handed():
    released, scope = [], Scope()
    scope.close()
    with pytest.raises(RuntimeError):
        scope.defer(lambda: released.append("late"))
    assert released == ["late"]


def test_a_listener_released_during_a_signal_does_not_hear_it():
    heard, signal = [], Signal()
    signal.connect(lambda value: release())
    release = signal.connect(heard.append)
    signal.emit(1)
    assert heard == []
