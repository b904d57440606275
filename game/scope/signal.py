"""One sender, any number of listeners."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.scope.scope import Release

T = TypeVar("T")


class Signal(Generic[T]):
    def __init__(self) -> None:
        self._listeners: dict[object, Callable[[T], object]] = {}

    def __len__(self) -> int:
        return len(self._listeners)

    def connect(self, listener: Callable[[T], object]) -> Release:
        ticket = object()
        self._listeners[ticket] = listener

        def release() -> None:
            self._listeners.pop(ticket, None)

        return release

    def emit(self, value: T) -> None:
        """Call the listeners in the order they connected, except those that an earlier one has just released."""
        for ticket in list(self._listeners):
            if listener := self._listeners.get(ticket):
                listener(value)
