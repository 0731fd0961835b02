"""Reads and writes the boxes that JPEG 2000, JPEG XL, HEIC and AVIF files are made of."""

import struct
from collections.abc import Iterator


def within(content: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield the type and the payload of each top-level box in `content`."""
    position = 0
    while position + 8 <= len(content):
        length, kind = struct.unpack_from(">I4s", content, position)
        start = position + 8
        if length == 1:
            length, start = int.from_bytes(content[start : start + 8]), start + 8
        position = max(start, position + length) if length else len(content)
        yield kind, content[start:position]


def packed(kind: bytes, payload: bytes) -> bytes:
    return struct.pack(">I4s", 8 + len(payload), kind) + payload
