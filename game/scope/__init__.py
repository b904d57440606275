"""Ownership: a scope releases what was acquired through it, and a signal's listeners can be released.
Nothing here knows the game or Panda3D."""

from game.scope.scope import Release, Scope
from game.scope.signal import Signal

__all__ = ["Release", "Scope", "Signal"]
