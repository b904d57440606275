"""The frozen game's `__main__`. Panda3D starts a barer Python than `python` does, so this makes up the difference."""

import io
import os
import sys


def main() -> int:
    sys.executable = os.path.realpath(sys.executable)  # libraries and content lie beside it, not beside a link to it
    sys.path[:] = [os.path.dirname(sys.executable)]  # noqa: PTH120 (nothing else may be imported before this)
    if sys.platform == "linux":
        _insist_on_unicode_names()
    if sys.stdout is None:
        return _run_without_console()
    return _run()


def _run() -> int:
    from game.cli.main import main

    return main([os.fsdecode(os.fsencode(argument)) for argument in sys.argv[1:]])


def _insist_on_unicode_names() -> None:
    """With no usable locale, file names are taken for ASCII, and only a new process can change that."""
    if sys.getfilesystemencoding() == "ascii" and (os.environ.pop("LC_ALL", "") or os.getenv("LC_CTYPE") != "C.UTF-8"):
        os.execve(sys.executable, [sys.executable, *sys.argv[1:]], {**os.environ, "LC_CTYPE": "C.UTF-8"})


def _run_without_console() -> int:
    """Started by a click on Windows, the game has nowhere to print why it stopped."""
    sys.stdout = sys.stderr = printed = io.StringIO()
    status = _run()
    if status and sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, printed.getvalue()[-1500:], "Inkhound", error_icon)
    return status


sys.exit(main())
