"""Writes a 64-bit Windows DLL that holds no code: each of its exports names one in another DLL.
The layouts are those of Microsoft's "PE Format"."""

import struct
from collections.abc import Mapping
from pathlib import Path

from direct.dist.pefile import PEFile

PAGE, SECTOR = 0x1000, 0x200
EXPORTS = struct.Struct("<12x7I")  # name, first ordinal, counts of addresses and names, then the three tables


def exported_names(dll: Path) -> list[str]:
    image = PEFile()
    image.open(str(dll))
    image.close()
    *_, count, _, names, _ = EXPORTS.unpack_from(image.vmem, image.exp_rva.addr)
    starts = struct.unpack_from(f"<{count}I", image.vmem, names)
    return [image.vmem[start : image.vmem.index(0, start)].decode() for start in starts]


def write_forwarder(dll: Path, targets: Mapping[str, str]) -> None:
    """`targets` maps each export to `LIBRARY.EXPORT`."""
    exports = _export_table(dll.name, targets)
    section = exports + bytes(-len(exports) % SECTOR)
    image_size = PAGE + len(section) + -len(section) % PAGE
    headers = [
        struct.pack("<2s58xI", b"MZ", 64),
        struct.pack("<4sHH12xHH", b"PE", 0x8664, 1, 240, 0x2022),  # x64; one section; a DLL
        struct.pack("<H6xI12xQII", 0x20B, len(section), 0x1_8000_0000, PAGE, SECTOR),  # no entry point
        struct.pack("<H6xH6xII4xHH", 6, 6, image_size, SECTOR, 2, 0x160),  # Vista or later; may load anywhere
        struct.pack("<4Q4xIII120x", 0x10_0000, PAGE, 0x10_0000, PAGE, 16, PAGE, len(exports)),
        struct.pack("<8s4I12xI", b".rdata", len(exports), PAGE, len(section), SECTOR, 0x4000_0040),  # read-only data
    ]
    dll.write_bytes(b"".join(headers).ljust(SECTOR, b"\0") + section)


def _export_table(dll: str, targets: Mapping[str, str]) -> bytes:
    """An address that points back into this table is a forward."""
    names = sorted(targets)  # the loader searches them by halves
    count = len(names)
    addresses_at = PAGE + EXPORTS.size
    names_at, ordinals_at, text_at = (addresses_at + width * count for width in (4, 8, 10))
    text, starts = bytearray(), []
    for word in (*(targets[name] for name in names), *names, dll):
        starts.append(text_at + len(text))
        text += word.encode() + b"\0"
    directory = EXPORTS.pack(starts.pop(), 1, count, count, addresses_at, names_at, ordinals_at)
    return directory + struct.pack(f"<{2 * count}I{count}H", *starts, *range(count)) + text
