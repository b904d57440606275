"""Signs an app ad hoc, as `codesign --deep --sign -` would on a Mac: with hashes, and no certificate.
Apple Silicon runs no unsigned code, and freezing spoils the signatures that the wheels came with."""

import plistlib
import struct
from collections.abc import Sequence
from hashlib import sha1, sha256
from itertools import accumulate
from pathlib import Path

from build.release import macho

PAGE_BITS = 12
NO_HASH = bytes(32)
NO_REQUIREMENTS = struct.pack(">3I", 0xFADE0C01, 12, 0)
NO_CERTIFICATE = struct.pack(">2I", 0xFADE0B01, 8)
SLOTS = (0, 2, 0x10000)  # of the directory of hashes, the requirements and the certificate
DIRECTORY = struct.Struct(">9I4B24x3Q")
RULES = {
    "^.*": True,
    "^(.*/)?\\.DS_Store$": {"omit": True, "weight": 2000.0},
    "^Info\\.plist$": {"omit": True, "weight": 20.0},
    "^MacOS/": {"nested": True, "weight": 10.0},
    "^Resources/": {"weight": 20.0},
    "^[^/]+$": {"nested": True, "weight": 10.0},
}


def sign_bundle(contents: Path, program: str, identifier: str) -> None:
    """From the inside out: the seal lists libraries and resources, and the program's signature covers the seal."""
    old_list: dict[str, bytes] = {}
    sealed: dict[str, dict[str, object]] = {}
    for library in contents.glob("MacOS/*"):
        if library.name != program:
            digest = _sign(library, library.stem)
            sealed[f"MacOS/{library.name}"] = {"cdhash": digest, "requirement": f'cdhash H"{digest.hex()}"'}
    for resource in filter(Path.is_file, contents.glob("Resources/**/*")):
        name, data = resource.relative_to(contents).as_posix(), resource.read_bytes()
        old_list[name], sealed[name] = sha1(data).digest(), {"hash2": sha256(data).digest()}
    seal = plistlib.dumps({"files": old_list, "files2": sealed, "rules": {"^Resources/": True}, "rules2": RULES})
    (contents / "_CodeSignature").mkdir()
    (contents / "_CodeSignature/CodeResources").write_bytes(seal)
    _sign(contents / "MacOS" / program, identifier, (contents / "Info.plist").read_bytes(), seal)


def _sign(path: Path, identifier: str, metadata: bytes = b"", seal: bytes = b"") -> bytes:
    """Gives the hash by which macOS knows the signed code."""
    covered = ([seal] if seal else []) + [NO_REQUIREMENTS, metadata]
    extras = [sha256(data).digest() if data else NO_HASH for data in covered]
    code = macho.unsigned(path.read_bytes())
    # The headers that are hashed state the signature's size, so a first signature is made only to be measured.
    code = macho.announce_signature(code, len(_signature(_directory(code, identifier, extras, bool(seal)))))
    directory = _directory(code, identifier, extras, bool(seal))
    path.write_bytes(code + _signature(directory))
    return sha256(directory).digest()[:20]


def _directory(code: bytes, identifier: str, extras: Sequence[bytes], is_program: bool) -> bytes:
    page = 1 << PAGE_BITS
    hashes = [sha256(code[at : at + page]).digest() for at in range(0, len(code), page)]
    before = identifier.encode() + b"\0" + b"".join(extras)
    hashes_at = DIRECTORY.size + len(before)
    magic, version, ad_hoc, sha256_kind = 0xFADE0C02, 0x20400, 2, 2
    header = DIRECTORY.pack(
        *(magic, hashes_at + len(hashes) * len(NO_HASH), version, ad_hoc),
        *(hashes_at, DIRECTORY.size, len(extras), len(hashes), len(code)),
        *(len(NO_HASH), sha256_kind, 0, PAGE_BITS),
        *(0, macho.text_size(code), is_program),
    )
    return header + before + b"".join(hashes)


def _signature(directory: bytes) -> bytes:
    parts = (directory, NO_REQUIREMENTS, NO_CERTIFICATE)
    *starts, size = accumulate(map(len, parts), initial=12 + 8 * len(parts))
    index = b"".join(struct.pack(">II", slot, start) for slot, start in zip(SLOTS, starts, strict=True))
    return struct.pack(">3I", 0xFADE0CC0, size, len(parts)) + index + b"".join(parts) + bytes(-size % 16)
