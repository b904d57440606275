"""Which of the game's languages the computer's owner reads."""

import ctypes
import locale
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.play.catalogues import SOURCE_LANGUAGE, language_code

TRADITIONAL = {"Hant", "TW", "HK", "MO"}


def system_languages() -> list[str]:
    """The most wanted first. gettext's variables come before the desktop's own choice, on any platform."""
    names = [name for key in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG") for name in os.getenv(key, "").split(":")]
    if sys.platform == "win32":
        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    elif sys.platform == "darwin":  # an app that the Finder starts has no LANG
        with suppress(OSError, subprocess.SubprocessError):
            asked = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
            names += re.findall(r"[\w-]+", subprocess.run(asked, capture_output=True, text=True, timeout=2).stdout)
    return [language_code(re.split("[.@]", name)[0]) for name in names if name]


def best_match(wanted: Iterable[str], offered: Sequence[str]) -> str:
    """The first wanted language that is offered in any form: for its own region, or else in its own script."""
    for code in wanted:
        language, *details = code.split("_")
        if kin := [each for each in offered if each.split("_")[0] == language]:
            traditional = not TRADITIONAL.isdisjoint(details)
            return max(kin, key=lambda each: (each == code, TRADITIONAL.isdisjoint(each.split("_")) != traditional))
    return SOURCE_LANGUAGE
