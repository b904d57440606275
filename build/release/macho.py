"""Just enough of Mach-O, macOS's format for code, to keep one architecture of a file and make room for a signature."""

import struct
from collections.abc import Iterator

UNIVERSAL = b"\xca\xfe\xba\xbe"
CPUS = {"x86_64": 0x0100_0007, "arm64": 0x0100_000C}
HEADER_SIZE = 32
SYMBOL_TABLE, SEGMENT, SIGNATURE = 0x02, 0x19, 0x1D
PAGE = 0x4000


def thin(data: bytes, architecture: str) -> bytes | None:
    """None if the file has nothing for that architecture.
    What Panda3D appended to a universal program (the frozen modules) is carried over."""
    if not data.startswith(UNIVERSAL):
        return data
    (count,) = struct.unpack_from(">I", data, 4)
    parts = {cpu: (at, size) for cpu, at, size in struct.iter_unpack(">I4xII4x", data[8 : 8 + 20 * count])}
    if CPUS[architecture] not in parts:
        return None
    at, size = parts[CPUS[architecture]]
    code = data[at : at + size]
    end = max(at + size for at, size in parts.values())
    if end == len(data):
        return code
    modules_at = _round_up(end, PAGE)
    modules = data[modules_at:]
    old_place, new_place = (struct.pack("<QQ", at, len(modules)) for at in (modules_at, _round_up(size, PAGE)))
    if code.count(old_place) != 1:
        raise ValueError("the program does not say where its frozen modules are")
    return code.replace(old_place, new_place).ljust(_round_up(size, PAGE), b"\0") + modules


def text_size(code: bytes) -> int:
    return int(struct.unpack_from("<Q", code, _segment(code, b"__TEXT") + 48)[0])


def unsigned(data: bytes) -> bytes:
    """All that a signature must cover: the file less its old signature, unless something follows that."""
    command = _command(data, SIGNATURE)
    at, size = struct.unpack_from("<II", data, command + 8) if command else (len(data), 0)
    code = data[:at] if at + size == len(data) else data
    return code.ljust(_round_up(len(code), 16), b"\0")


def announce_signature(unsigned: bytes, size: int) -> bytes:
    """Make the headers say that a signature of `size` bytes follows."""
    code = bytearray(unsigned)
    struct.pack_into("<4I", code, _command(unsigned, SIGNATURE) or _add_command(code), SIGNATURE, 16, len(code), size)
    # macOS refuses bytes that belong to nothing, so the last segment and its string table take in all up to the end.
    segment = _segment(unsigned, b"__LINKEDIT")
    (start,) = struct.unpack_from("<Q", code, segment + 40)
    length = len(code) + size - start
    struct.pack_into("<3Q", code, segment + 32, _round_up(length, PAGE), start, length)
    symbols = _command(unsigned, SYMBOL_TABLE)
    (strings_at,) = struct.unpack_from("<I", code, symbols + 16)
    struct.pack_into("<I", code, symbols + 20, len(code) - strings_at)
    return bytes(code)


def _add_command(code: bytearray) -> int:
    count, size = struct.unpack_from("<II", code, 16)
    at: int = HEADER_SIZE + size
    if any(code[at : at + 16]):
        raise ValueError("the header has no room for a signature")
    struct.pack_into("<II", code, 16, count + 1, size + 16)
    return at


def _commands(code: bytes, kind: int) -> Iterator[int]:
    at = HEADER_SIZE
    for _ in range(struct.unpack_from("<I", code, 16)[0]):
        found, size = struct.unpack_from("<II", code, at)
        if found == kind:
            yield at
        at += size


def _command(code: bytes, kind: int) -> int:
    """Where it starts, or 0 if there is none."""
    return next(_commands(code, kind), 0)


def _segment(code: bytes, name: bytes) -> int:
    return next(at for at in _commands(code, SEGMENT) if code[at + 8 : at + 24].rstrip(b"\0") == name)


def _round_up(size: int, step: int) -> int:
    return int(size + -size % step)
