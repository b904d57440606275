"""Keeps a slow disk from stalling a frame."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

Write = Callable[[], object]


class Writer:
    """Does writes in the order given. `attempt` calls a write, or a stand-in that raises whatever the write raised."""

    def __init__(self, attempt: Callable[[Write], object]) -> None:
        self._attempt = attempt
        self._thread: ThreadPoolExecutor | None = None
        self._under_way: deque[Future[object]] = deque()

    def use_thread(self) -> Callable[[], None]:
        """Until the function that this gives is called. With no screen to stall, a thread would only cost time."""
        thread = self._thread = ThreadPoolExecutor(1, "saves")

        def stop() -> None:
            self._thread = None
            thread.shutdown()
            self.wait()

        return stop

    def add(self, write: Write) -> None:
        if self._thread:
            self._under_way.append(self._thread.submit(write))
        else:
            self._attempt(write)

    def report(self) -> None:
        """Pass on how the finished writes went. Only the thread that adds them may call this."""
        while self._under_way and self._under_way[0].done():
            self._attempt(self._under_way.popleft().result)

    def wait(self) -> None:
        while self._under_way:
            self._attempt(self._under_way.popleft().result)
