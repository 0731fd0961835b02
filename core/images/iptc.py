"""IPTC captions, which JPEG wraps in a Photoshop resource block and TIFF holds bare."""

import re
import struct

_WRAPPER = b"Photoshop 3.0\0"
_RESOURCE = b"8BIM\x04\x04\0\0"
_PLACES = {(2, dataset) for dataset in (26, 27, 90, 92, 95, 100, 101)}


def records(block: bytes | None) -> bytes | None:
    """The captions alone. The resources around them hold a thumbnail and sizes that a result outdates."""
    if not block or block.startswith(b"\x1c"):
        return block
    found = re.search(rb"8BIM\x04\x04.{2,256}?(....)(?=\x1c)", block, re.DOTALL)
    return block[found.end() :][: int.from_bytes(found[1])] if found else None


def wrapped(records: bytes) -> bytes:
    return _WRAPPER + _RESOURCE + struct.pack(">I", len(records)) + records + b"\0" * (len(records) % 2)


def without_location(records: bytes) -> bytes:
    kept = b""
    while records.startswith(b"\x1c") and len(records) >= 5:
        record, dataset, length = struct.unpack_from(">xBBH", records)
        if (record, dataset) not in _PLACES:
            kept += records[: 5 + length]
        records = records[5 + length :]
    return kept
