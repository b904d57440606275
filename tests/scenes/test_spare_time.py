from game.scenes import spare_time


def frames_with_a_chore(monkeypatch, costs):
    clock, done = [0.0], []
    monkeypatch.setattr(spare_time, "thread_time", lambda: clock[0])
    spare = spare_time.SpareTime(lambda: done.append(frame))
    for frame, ms in enumerate(costs):  # noqa: B007
        clock[0] += ms / 1000
        spare.end_frame(clock[0])
    return done


def test_a_chore_waits_for_a_frame_with_room(monkeypatch):
    assert frames_with_a_chore(monkeypatch, [14, 12, 3, 15, 4]) == [2, 4]


def test_with_no_room_a_chore_takes_the_cheaper_of_frames_that_alternate(monkeypatch):
    frames = frames_with_a_chore(monkeypatch, [15, 11] * 30)
    assert len(frames) >= 5
    assert all(frame % 2 for frame in frames)


def test_a_slow_computer_still_does_a_chore_several_times_a_second(monkeypatch):
    assert len(frames_with_a_chore(monkeypatch, [40] * 25)) >= 5
