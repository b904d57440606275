"""How the game starts another process of itself. A frozen game has no Python to run, only its own commands."""

import sys


def command(*arguments: str) -> list[str]:
    return [sys.executable, *([] if getattr(sys, "frozen", False) else ["-m", "game"]), *arguments]
