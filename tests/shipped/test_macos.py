"""The apps, read with macholib rather than with the code that wrote them. No Mac is needed."""

import plistlib
import posixpath
import struct
from hashlib import sha256

import pytest
from macholib import mach_o
from macholib.MachO import MachO
from PIL import Image

from game import __version__
from tests.shipped.copies import download, unpack

pytestmark = pytest.mark.release
CHIPS = {"apple-silicon": "ARM64", "intel": "x86_64"}


@pytest.fixture(scope="module", params=CHIPS)
def chip(request):
    return request.param


@pytest.fixture(scope="module")
def contents(chip, new_folder):
    return unpack(download(f"macos-{chip}.zip"), new_folder(chip)) / "Inkhound.app/Contents"


@pytest.fixture(scope="module")
def metadata(contents):
    return plistlib.loads((contents / "Info.plist").read_bytes())


@pytest.fixture(scope="module")
def code(contents):
    """Every file in MacOS must be code, and for one architecture."""
    return {path: header for path in contents.glob("MacOS/*") for (header,) in [MachO(path).headers]}


def commands(header, kind):
    return [command for load, command, _ in header.commands if load.cmd == kind]


def signed_hashes(path, header):
    """Gives the directory of hashes, the page size, and the hashes by slot: pages from 0 up, other files below."""
    (place,) = commands(header, mach_o.LC_CODE_SIGNATURE)
    signature = path.read_bytes()[place.dataoff :]
    assert len(signature) == place.datasize
    start = struct.unpack_from(">I", signature, 16)[0]
    _, length, _, _, at, _, others, pages, covered, size, _, _, bits = struct.unpack_from(">9I4B", signature, start)
    assert covered == place.dataoff
    directory = signature[start : start + length]
    return directory, 1 << bits, {slot: directory[at + slot * size :][:size] for slot in range(-others, pages)}


def test_the_app_names_its_version_program_and_icon(contents, metadata):
    assert metadata["CFBundleShortVersionString"] == __version__
    assert metadata["CFBundlePackageType"] == "APPL"
    assert (contents / "MacOS" / metadata["CFBundleExecutable"]).stat().st_mode & 0o111 == 0o111
    with Image.open(contents / "Resources" / metadata["CFBundleIconFile"]) as icon:
        assert icon.convert("RGBA").width >= 256


def test_all_code_is_for_the_chip_and_the_oldest_system_promised(code, chip, metadata):
    major, minor = map(int, metadata["LSMinimumSystemVersion"].split("."))
    for path, header in code.items():
        assert mach_o.CPU_TYPE_NAMES[header.header.cputype] == CHIPS[chip], path.name
        needs = [command.minos for command in commands(header, mach_o.LC_BUILD_VERSION)]
        needs += [command.version for command in commands(header, mach_o.LC_VERSION_MIN_MACOSX)]
        assert max(needs, default=0) <= major << 16 | minor << 8, path.name


def test_every_library_referred_to_is_in_the_app_or_in_macos(code):
    for path, header in code.items():
        searched = [data.rstrip(b"\0").decode() for load, _, data in header.commands if load.cmd == mach_o.LC_RPATH]
        for _, _, reference in header.walkRelocatables():
            if not reference.startswith(("/usr/lib/", "/System/Library/")):
                tried = [reference.replace("@rpath", folder) for folder in searched] or [reference]
                tried = [posixpath.normpath(each).partition("@loader_path/") for each in tried]
                assert any(path.parent / name in code for _, _, name in tried), f"{path.name} needs {reference}"


def test_the_program_knows_where_its_frozen_modules_are(contents, code, chip):
    data = (contents / "MacOS/inkhound").read_bytes()
    (segment,) = (
        s for s in commands(code[contents / "MacOS/inkhound"], mach_o.LC_SEGMENT_64) if s.segname[:7] == b"__DATA\0"
    )
    version_and_pointers = struct.pack("<HH", 1, 12)
    start, size = struct.unpack_from("<QQ", data, data.index(version_and_pointers, segment.fileoff) - 16)
    modules = data[start : start + size]
    (first_name,) = struct.unpack_from("<Q", modules)
    assert start % {"apple-silicon": 0x4000, "intel": 0x1000}[chip] == 0  # they are mapped, so they start a page
    assert modules[first_name:].partition(b"\0")[0].decode().isidentifier()
    assert b"game.cli.main\0" in modules


def test_every_byte_of_code_is_signed(code):
    for path, header in code.items():
        data = path.read_bytes()
        last = commands(header, mach_o.LC_SEGMENT_64)[-1]
        assert last.fileoff + last.filesize == len(data), path.name
        _, page, hashes = signed_hashes(path, header)
        data = data[: commands(header, mach_o.LC_CODE_SIGNATURE)[0].dataoff]
        assert all(hashes[at // page] == sha256(data[at : at + page]).digest() for at in range(0, len(data), page))


def test_the_program_seals_every_other_file(contents, code):
    program, info, seal = (contents / name for name in ("MacOS/inkhound", "Info.plist", "_CodeSignature/CodeResources"))
    *_, hashes = signed_hashes(program, code[program])
    assert (hashes[-1], hashes[-3]) == (sha256(info.read_bytes()).digest(), sha256(seal.read_bytes()).digest())
    sealed = {contents / name: entry for name, entry in plistlib.loads(seal.read_bytes())["files2"].items()}
    assert {*sealed, program, info, seal} == {path for path in contents.rglob("*") if path.is_file()}
    for path, entry in sealed.items():
        if path in code:
            assert entry["cdhash"] == sha256(signed_hashes(path, code[path])[0]).digest()[:20]
        else:
            assert entry["hash2"] == sha256(path.read_bytes()).digest()
