"""A virtual X display: real keys on it, and what it shows."""

import ctypes
import mmap
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

WIDTH, HEIGHT = 1280, 720
CLIENT_MESSAGE = 33


@dataclass(frozen=True)
class Display:
    name: str
    memory: mmap.mmap  # a header, then four bytes a pixel

    def press(self, *keys):
        """With no window manager, keys go to the window under the pointer."""
        self._xdotool("mousemove", str(WIDTH - 200), "100", "key", "--delay", "150", *keys)

    def close_window(self, title):
        """Ask as a window manager does when the close button is clicked. Debian 12's xdotool cannot."""
        x11, long = ctypes.CDLL("libX11.so.6"), ctypes.c_long
        x11.XOpenDisplay.restype = long
        server = long(x11.XOpenDisplay(self.name.encode()))
        protocols, delete = (x11.XInternAtom(server, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        for window in map(int, self._xdotool("search", "--onlyvisible", "--name", f"^{title}$").split()):
            event = (long * 24)(CLIENT_MESSAGE, 0, 0, 0, window, protocols, 32, delete)
            x11.XSendEvent(server, long(window), 0, long(0), event)
        x11.XCloseDisplay(server)

    def _xdotool(self, *arguments):
        return subprocess.run(["xdotool", *arguments], env={"DISPLAY": self.name}, stdout=subprocess.PIPE).stdout

    def row(self, y):
        start = len(self.memory) - (HEIGHT - y) * WIDTH * 4
        return self.memory[start : start + WIDTH * 4]


@contextmanager
def virtual_display():
    with TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
        command += ["-nolisten", "tcp", "-noreset", "-nocursor"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                name = f":{server.stdout.readline().strip()}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    yield Display(name, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            finally:
                server.terminate()
