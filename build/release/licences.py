"""The licences of all that is in a download."""

import json
import re
import shutil
import sysconfig
from pathlib import Path
from zipfile import ZipFile

from setuptools.errors import PlatformError

from build.release import ROOT

# The wheels of Panda3D and CPython have these built in but carry no notices for them, so Debian's are used.
BUILT_IN = {
    "bzip2": "libbz2-1.0",
    "Expat": "libexpat1",
    "FreeType": "libfreetype6",
    "HarfBuzz": "libharfbuzz0b",
    "libffi": "libffi8",
    "libjpeg": "libjpeg62-turbo",
    "libpng": "libpng16-16",
    "libsquish": "libsquish0",
    "libtiff": "libtiff6",
    "libuuid": "libuuid1",
    "libXau": "libxau6",
    "libxcb": "libxcb1",
    "Ogg": "libogg0",
    "OpenAL Soft": "libopenal1",
    "OpenEXR": "libopenexr-3-1-30",
    "OpenSSL": "libssl3",
    "Opus": "libopus0",
    "opusfile": "libopusfile0",
    "Vorbis": "libvorbis0a",
    "XZ": "liblzma5",
    "zlib": "zlib1g",
}
FULL_TEXTS = ("Apache-2.0", "LGPL-2", "LGPL-2.1", "MPL-2.0")  # Debian's notices only point at these


def write_licences(folder: Path, wheels: Path) -> None:
    folder.mkdir()
    notices = {
        "README": ROOT / "build/release/notices.txt",
        "Inkhound": ROOT / "LICENSE",
        "LXGW WenKai": ROOT / "models/fonts/OFL.txt",
        "NVIDIA Cg": ROOT / "build/release/cg-licence.txt",  # from Debian's libcg, which is outside its main archive
        "Python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        **{name: Path("/usr/share/doc", package, "copyright") for name, package in BUILT_IN.items()},
        **{name: Path("/usr/share/common-licenses", name) for name in FULL_TEXTS},
    }
    for name, notice in notices.items():
        if not notice.is_file():
            raise PlatformError(f"{notice} is missing; downloads are made on Debian 12, after .ci/setup")
        shutil.copyfile(notice, folder / f"{name}.txt")
    for wheel in wheels.iterdir():
        with ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if re.search(r"\.dist-info/(licenses/.*[^/]$|LICEN)", name)]
            text = b"\n\n".join(name.encode() + b"\n\n" + archive.read(name) for name in names)
            for bill in (name for name in archive.namelist() if name.endswith(".cyclonedx.json")):
                text += _built_in(archive.read(bill))
        if not text:
            raise PlatformError(f"{wheel.name} carries no licence")
        (folder / f"{wheel.name.partition('-')[0]}.txt").write_bytes(text)


def _built_in(bill_of_materials: bytes) -> bytes:
    """A wheel of Rust code lists the libraries that were compiled into it."""
    lines = ["", "", "Built with:"]
    for part in json.loads(bill_of_materials)["components"]:
        licences = ", ".join(each.get("expression") or each["license"]["name"] for each in part.get("licenses", ()))
        lines.append(f"{part['name']} {part['version']} ({licences}) {part.get('author', '')}")
    return "\n".join(lines).encode()
