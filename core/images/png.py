"""PNG chunks. libvips compresses the pixels; around them go the chunks that it would drop, and APNG's."""

import os
import struct
import zlib
from collections.abc import Container, Iterable, Iterator
from fractions import Fraction
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOUR_CHUNKS = (b"gAMA", b"cHRM", b"sRGB", b"cICP")
TEXT_CHUNKS = (b"tEXt", b"zTXt", b"iTXt")
_XMP_KEY = b"XML:com.adobe.xmp\0"
_LARGEST_XMP = 2**26


class Chunk(NamedTuple):
    kind: bytes
    data: bytes

    def write(self, file: BinaryIO) -> None:
        file.write(struct.pack(">I", len(self.data)) + self.kind + self.data)
        file.write(struct.pack(">I", zlib.crc32(self.data, zlib.crc32(self.kind))))

    @classmethod
    def of_xmp(cls, packet: bytes) -> "Chunk":
        return cls(b"iTXt", _XMP_KEY + bytes(4) + packet)

    def xmp(self) -> bytes | None:
        """The packet, if this chunk holds one. libvips misses it in iTXt, which is where the standard puts it."""
        if not self.data.startswith(_XMP_KEY):
            return None
        text = self.data.removeprefix(_XMP_KEY)
        if self.kind == b"iTXt":
            compressed, text = text[0], text[2:].split(b"\0", 2)[-1]
        elif compressed := self.kind == b"zTXt":
            text = text[1:]
        return zlib.decompressobj().decompress(text, _LARGEST_XMP) if compressed else text


def chunks(path: Path, kinds: Container[bytes] | None = None) -> Iterator[Chunk]:
    with path.open("rb") as file:
        file.seek(len(SIGNATURE))
        while len(header := file.read(8)) == 8 and header[4:] != b"IEND":
            length, kind = struct.unpack(">I4s", header)
            if kinds is None or kind in kinds:
                yield Chunk(kind, file.read(length))
                length = 0
            file.seek(length + 4, os.SEEK_CUR)


def joined(
    frames: Iterable[tuple[Path, float]], extra: Iterable[Chunk], length: int, plays: int | None
) -> Iterator[Chunk]:
    """Of `length` PNG files of one size and type, each with its milliseconds. `plays` is None for a still."""
    numbers = (struct.pack(">I", number) for number in count())
    for index, (frame, milliseconds) in enumerate(frames):
        header, *ancillary = chunks(frame, (b"IHDR", b"iCCP", b"eXIf", b"pHYs"))
        if index == 0:
            yield header
            yield from (chunk for chunk in ancillary if chunk.kind != b"pHYs" or any(chunk.data[:8]))
            yield from extra
            if plays is not None:
                yield Chunk(b"acTL", struct.pack(">II", length, plays))
        if plays is not None:
            seconds = Fraction(milliseconds / 1000).limit_denominator(1000 if milliseconds < 65_000 else 1)
            control = header.data[:8] + struct.pack(">IIHHBB", 0, 0, seconds.numerator, seconds.denominator, 0, 0)
            yield Chunk(b"fcTL", next(numbers) + control)
        for chunk in chunks(frame, (b"IDAT",)):
            yield Chunk(b"fdAT", next(numbers) + chunk.data) if index else chunk
    yield Chunk(b"IEND", b"")
