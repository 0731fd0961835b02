"""IPTC captions."""

import struct
from collections.abc import Iterator
from typing import NamedTuple


class Dataset(NamedTuple):
    key: tuple[int, int]
    """Its record and number."""
    content: bytes
    """With its header."""

    @property
    def name(self) -> str:
        return "IPTC {}:{}".format(*self.key)


def datasets(block: bytes | None) -> Iterator[Dataset]:
    position = 0
    while block and block.startswith(b"\x1c", position) and position + 5 <= len(block):
        record, number, length = struct.unpack_from(">xBBH", block, position)
        if length & 0x8000:  # the length of the length, for previews and other large things
            digits = length & 0x7FFF
            length = digits + int.from_bytes(block[position + 5 : position + 5 + digits])
        yield Dataset((record, number), block[position : position + 5 + length])
        position += 5 + length
