import threading

from game.rules.story.commands import Advance
from game.rules.story.events import AutosaveAsked
from tests.play.test_session import opened


def playing(home):
    session, told = opened(home)
    session.new_game(0, session.content.start("story", "cells"))
    return session, told


def test_an_autosave_that_is_still_being_written_is_whole_and_as_it_was_when_asked_for(home):
    session, _ = playing(home)
    stop, disk = session.writer.use_thread(), threading.Event()
    session.writer.add(lambda: disk.wait(5))
    wanted = session.game.hash()
    session.game.events.emit(AutosaveAsked())
    session.game.send(Advance())
    assert not list(session.home.glob("saves/auto*"))
    threading.Timer(0.02, disk.set).start()
    assert session.load("auto1").hash() == wanted
    stop()


def test_an_autosave_that_fails_on_its_thread_is_told_of_on_the_games(home):
    session, told = playing(home)
    threads, stop = [], session.writer.use_thread()
    session.events.connect(lambda event: threads.append(threading.current_thread()))
    home.mkdir()
    session.saves.folder.write_text("a file is in the way")
    session.game.events.emit(AutosaveAsked())
    stop()
    assert (len(told), set(threads)) == (1, {threading.main_thread()})
