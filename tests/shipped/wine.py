"""A fresh wine prefix, with the two things that Windows 10 has and wine 8 lacks."""

import shutil
import subprocess
from contextlib import contextmanager

from build.release.forwarder import write_forwarder
from tests.shipped.copies import PLAYER, ROOT

C_RUNTIME = ROOT / "build/out/ucrt/ucrtbase.dll"  # .ci/release fetches it; numpy calls functions that wine's omits


@contextmanager
def bottle(folder, display):
    """Gives the environment in which to run wine."""
    if PLAYER:
        shutil.chown(folder, PLAYER["user"])  # wine insists
    env = {"HOME": str(folder), "WINEPREFIX": str(folder / "prefix"), "DISPLAY": display, "LC_ALL": "C.UTF-8"}
    env |= {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}

    def call(*command, check=True):
        subprocess.run(command, env=env, cwd=folder, check=check, **PLAYER)

    try:
        call("/usr/bin/wine", "winecfg", "-v", "win10")
        call("/usr/bin/wineserver", "--wait")
        system = folder / "prefix/drive_c/windows/system32"
        shutil.copyfile(C_RUNTIME, system / "ucrtbase.dll")
        write_forwarder(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})  # for resvg
        call("/usr/bin/wineserver", "--persistent")
        call("/usr/bin/wine", "wineboot")  # or wine's services would start later, and keep a test's pipe open
        yield env | {"WINEDLLOVERRIDES": env["WINEDLLOVERRIDES"] + ";ucrtbase=n,b"}
    finally:
        call("/usr/bin/wineserver", "--kill", check=False)
