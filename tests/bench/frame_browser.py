"""Chromium on a virtual display, drawing through the same OpenGL driver as the game, and driven over a pipe."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from tests.bench.harness import PEERS, Unavailable, install_peers

FLAGS = """--headless --use-gl=angle --use-angle=gl --ignore-gpu-blocklist --no-sandbox --remote-debugging-pipe
--allow-file-access-from-files --disable-background-networking --disable-component-update --no-first-run
--disable-gpu-watchdog"""
LOAD_SECONDS = 30


class Browser:
    def __init__(self, process):
        self._process = process
        self._ids = count(1)
        self._unread = b""
        self._session = {}

    def visit(self, page):
        target = self._call("Target.createTarget", url=page.absolute().as_uri())
        self._session = self._call("Target.attachToTarget", flatten=True, **target)
        deadline = time.monotonic() + LOAD_SECONDS
        while not self.run("'build' in window"):
            if time.monotonic() > deadline:
                raise RuntimeError(f"{page} did not load")
            time.sleep(0.1)

    def run(self, expression):
        answer = self._call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"].get("description", answer))
        return answer["result"].get("value")

    def cpu_ms(self):
        """Of all its processes so far."""
        ticks = 0
        for path in Path("/proc").glob("[0-9]*/stat"):
            try:
                fields = path.read_text().rpartition(")")[2].split()
            except OSError:
                continue
            if int(fields[3]) == self._process.pid:  # its session
                ticks += int(fields[11]) + int(fields[12])
        return ticks * 1000 / os.sysconf("SC_CLK_TCK")

    def close(self):
        self._process.stdin.close()  # it exits when its pipe does

    def _call(self, method, **params):
        id = next(self._ids)
        self._process.stdin.write(json.dumps({"id": id, "method": method, "params": params, **self._session}).encode())
        self._process.stdin.write(b"\0")
        self._process.stdin.flush()
        while True:
            while b"\0" not in self._unread:
                if not (more := self._process.stdout.read1()):
                    raise RuntimeError("Chromium has stopped")
                self._unread += more
            message, _, self._unread = self._unread.partition(b"\0")
            if (answer := json.loads(message)).get("id") == id:
                return answer["result"]


@contextmanager
def browser_peer(page):
    if not (shutil.which("chromium") and shutil.which("Xvfb")):
        raise Unavailable("needs Chromium and Xvfb")
    install_peers()
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        profile = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        display = stack.enter_context(subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], **quiet))
        stack.callback(display.terminate)
        environment = os.environ | {"DISPLAY": f":{int(display.stdout.readline())}"}
        # Chromium takes its orders on descriptors 3 and 4.
        command = ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >&2', "-", *FLAGS.split(), f"--user-data-dir={profile}"]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, env=environment, start_new_session=True, **quiet)
        browser = Browser(stack.enter_context(process))
        stack.callback(browser.close)
        browser.visit(PEERS / page)
        yield browser
