import errno
import json
import os
import threading
from pathlib import Path

import msgspec
import pytest

from game.play.store import Store, TooNew
from game.problems import ContentError


class Note(msgspec.Struct):
    text: str
    format: int = 1


class Killed(BaseException):
    pass


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "存檔 folder/note.json", Note, 1)
    store.write(Note("older"))
    store.write(Note("old"))
    return store


def write_in_place(store, value):
    with os.fdopen(os.open(store.path, os.O_WRONLY | os.O_TRUNC), "wb") as stream:
        stream.write(msgspec.json.encode(value))


def survivors(store, write, error):
    """Stop the write at each of its file operations in turn. Once it is stopped, no later one happens either."""
    saved = {path: path.read_bytes() for path in store.path.parent.iterdir()}
    found = []
    for allowed in range(100):
        left = iter(range(allowed))

        def failing(real, left=left):
            def operation(*arguments, **options):
                if next(left, None) is None:
                    raise error
                return real(*arguments, **options)

            return operation

        with pytest.MonkeyPatch.context() as patch:
            for owner, name in (
                (os, "open"),
                (os, "fdopen"),
                (os, "fsync"),
                (os, "mkdir"),
                (Path, "replace"),
                (Path, "unlink"),
            ):
                patch.setattr(owner, name, failing(getattr(owner, name)))
            try:
                write(store, Note("new"))
                return found
            except (Killed, OSError):
                pass
        found.append(store.read()[0].text)
        for path, data in saved.items():
            path.write_bytes(data)


@pytest.mark.parametrize("error", [Killed(), OSError(errno.ENOSPC, "full"), OSError(errno.EROFS, "read-only")])
def test_a_write_stopped_at_any_point_loses_nothing(store, error):
    found = survivors(store, Store.write, error)
    assert len(found) >= 6
    assert set(found) == {"old", "new"}


def test_that_check_catches_a_writer_that_works_in_place(store):
    assert "older" in survivors(store, write_in_place, Killed())


def test_a_damaged_file_falls_back_and_never_replaces_the_good_copy(store):
    store.path.write_text('{"text": "ol')
    value, damage = store.read()
    assert (value.text, "note.json: is damaged" in str(damage)) == ("older", True)
    store.write(Note("new"))
    assert (json.loads(store.previous.read_text())["text"], store.damaged.read_text()) == ("older", '{"text": "ol')


def test_with_both_copies_damaged_the_error_names_the_file(store):
    store.path.write_bytes(b"\xff")
    store.previous.write_text("[" * 100_000)
    with pytest.raises(ContentError, match=r"note\.json"):
        store.read()


def test_a_newer_format_is_refused_and_left_untouched(store):
    store.path.write_text('{"format": 2}')
    for use in (store.read, lambda: store.write(Note("new"))):
        with pytest.raises(TooNew):
            use()
    assert sorted(path.name for path in store.path.parent.iterdir()) == ["note.json", "note.previous"]
    assert store.path.read_text() == '{"format": 2}'


def test_two_writers_at_once_leave_a_whole_file(store):
    errors = []

    def write(name):
        try:
            for _ in range(60):
                Store(store.path, Note, 1).write(Note(name * 5000))
        except Exception as error:
            errors.append(error)

    writers = [threading.Thread(target=write, args=[name]) for name in "ab"]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert (errors, store.damaged.exists()) == ([], False)
    assert store.read() in ((Note("a" * 5000), None), (Note("b" * 5000), None))
