"""A scope owns things until they are released one by one, or until it closes."""

from collections.abc import Callable
from typing import Self

Release = Callable[[], None]


class Scope:
    def __init__(self) -> None:
        self._held: dict[object, Callable[[], object]] = {}
        self.closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def defer(self, undo: Callable[[], object]) -> Release:
        """Run `undo` exactly once: when the returned function is called, or else when the scope closes."""
        if self.closed:
            undo()
            raise RuntimeError("a closed scope cannot acquire anything")
        ticket = object()
        self._held[ticket] = undo

        def release() -> None:
            if held := self._held.pop(ticket, None):
                held()

        return release

    def child(self) -> "Scope":
        """A scope for things that may go sooner. Closing it also takes it out of this one."""
        child = Scope()
        child.defer(self.defer(child.close))
        return child

    def close(self) -> None:
        """Release what is left, newest first. A release that raises does not stop the others."""
        if self.closed:
            return
        self.closed = True
        errors: list[Exception] = []
        while self._held:
            try:
                self._held.popitem()[1]()
            except Exception as error:
                errors.append(error)
        if errors:
            raise errors[0] if len(errors) == 1 else ExceptionGroup("several releases failed", errors)
