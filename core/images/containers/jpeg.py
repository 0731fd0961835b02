"""Parses the marker segments of a JPEG file."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from enlarger.core.geometry import Size

START, END = b"\xff\xd8", b"\xff\xd9"
APP0, APP1, APP2, APP11, APP13, COMMENT = 0xE0, 0xE1, 0xE2, 0xEB, 0xED, 0xFE
APPLICATIONS = range(APP0, APP0 + 16)
BASELINE, EXTENDED, PROGRESSIVE, LOSSLESS = 0xC0, 0xC1, 0xC2, 0xC3
_ARITHMETIC = 0xC9, 0xCA
_FRAME_HEADERS = {*range(0xC0, 0xD0), 0xF7} - {0xC4, 0xC8, 0xCC}
_TABLES, _SCAN = 0xDB, 0xDA
_MARKER = re.compile(rb"\xff([\xc0-\xcf\xd8-\xfe])")
MAX_SEGMENT_BYTES = 65533


class Segment(NamedTuple):
    marker: int
    data: bytes

    def __bytes__(self) -> bytes:
        return struct.pack(">BBH", 0xFF, self.marker, len(self.data) + 2) + self.data


class Header(NamedTuple):
    process: int
    bits: int
    size: Size
    components: bytes
    """Three bytes for each component: its id, its sampling factors and its quantisation table's number."""

    @property
    def channels(self) -> int:
        return len(self.components) // 3

    @property
    def is_ordinary(self) -> bool:
        """Whether this is an 8-bit, Huffman-coded DCT file, which libvips decodes."""
        return self.bits == 8 and self.process in (BASELINE, EXTENDED, PROGRESSIVE)

    @property
    def is_rare(self) -> bool:
        """Whether this is a 12-bit, lossless or arithmetic-coded file that libjpeg-turbo can decode."""
        known = self.process in (EXTENDED, PROGRESSIVE, LOSSLESS, *_ARITHMETIC)
        return known and not self.is_ordinary and self.channels in (1, 3)


@dataclass(frozen=True)
class Structure:
    """The segments of the first picture in a JPEG file."""

    segments: list[Segment]
    trailer: bytes | None
    """The bytes after the end marker, or None if the end marker is missing."""

    @classmethod
    def of(cls, content: bytes) -> "Structure":
        segments: list[Segment] = []
        position = len(START)
        while (found := _MARKER.search(content, position)) and found[0] != START:
            if found[0] == END:
                return cls(segments, content[found.end() :])
            position = found.end() + int.from_bytes(content[found.end() : found.end() + 2])
            segments.append(Segment(found[1][0], content[found.end() + 2 : position]))
        return cls(segments, None)

    def payloads(self, marker: int, prefix: bytes = b"") -> list[bytes]:
        """Return the data of each segment that has this marker and starts with `prefix`, without the prefix."""
        return [data.removeprefix(prefix) for kind, data in self.segments if kind == marker and data.startswith(prefix)]

    @property
    def header(self) -> Header:
        for marker, data in self.segments:
            if marker in _FRAME_HEADERS:
                bits, height, width = struct.unpack_from(">BHH", data)
                return Header(marker, bits, Size(width, height), data[6:])
        raise ValueError("it has no frame header")

    @property
    def luma_table(self) -> tuple[int, ...] | None:
        return dict(self._tables()).get(self.header.components[2])

    @property
    def has_every_scan(self) -> bool:
        """Whether the scans cover every bit of every coefficient of every component."""
        header, finished = self.header, set()
        for scan in self.payloads(_SCAN):
            first, last, precision = scan[-3:] if header.process == PROGRESSIVE else (0, 63, 0)
            if not precision & 0xF:
                finished |= {(component, index) for component in scan[1:-3:2] for index in range(first, last + 1)}
        return len(finished) == 64 * header.channels

    def _tables(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        for data in self.payloads(_TABLES):
            while len(data) > 64:
                table = struct.Struct(">64H" if data[0] >> 4 else "64B")
                yield data[0] & 0xF, table.unpack_from(data, 1)
                data = data[1 + table.size :]
