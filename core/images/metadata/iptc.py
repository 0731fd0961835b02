"""Splits a block of IPTC captions into its datasets."""

import struct
from collections.abc import Iterator
from typing import NamedTuple


class Dataset(NamedTuple):
    key: tuple[int, int]
    """The record number and the dataset number."""
    content: bytes
    """The dataset's bytes, including its header."""

    @property
    def name(self) -> str:
        return "IPTC {}:{}".format(*self.key)


def datasets(block: bytes | None) -> Iterator[Dataset]:
    position = 0
    while block and block.startswith(b"\x1c", position) and position + 5 <= len(block):
        record, number, length = struct.unpack_from(">xBBH", block, position)
        if length & 0x8000:  # an extended dataset, such as a preview: this is the size of its length field
            digits = length & 0x7FFF
            length = digits + int.from_bytes(block[position + 5 : position + 5 + digits])
        yield Dataset((record, number), block[position : position + 5 + length])
        position += 5 + length
