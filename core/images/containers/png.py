"""Reads and writes PNG chunks.

The encoders produce the pixel chunks. This module surrounds them with APNG's chunks and those that libvips would drop.
"""

import os
import struct
import zlib
from collections.abc import Container, Iterable, Iterator
from fractions import Fraction
from itertools import count, groupby
from pathlib import Path
from typing import NamedTuple

from isal import isal_zlib

SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOUR_CHUNKS = (b"cICP", b"iCCP", b"sRGB", b"gAMA", b"cHRM")
"""The chunks that describe colours, in order of precedence."""
LEADING_CHUNKS = (b"IHDR", b"iCCP", b"pHYs")
"""The chunks before the pixels that are kept from an encoder's output."""
TEXT_CHUNKS = (b"tEXt", b"zTXt", b"iTXt")
PIXEL_CHUNKS = (b"IDAT", b"fdAT")
MAX_INFLATED_BYTES = 2**26
"""The limit in bytes on a decompressed profile, and on all of a file's decompressed texts together."""


class Chunk(NamedTuple):
    kind: bytes
    data: bytes
    checksum_ok: bool = True
    """Whether the checksum in the file was correct."""

    def __bytes__(self) -> bytes:
        return struct.pack(">I", len(self.data)) + self.kind + self.data + self.checksum

    @property
    def checksum(self) -> bytes:
        return struct.pack(">I", isal_zlib.crc32(self.data, isal_zlib.crc32(self.kind)))

    @classmethod
    def of_text(cls, keyword: str, text: str) -> "Chunk":
        start, data = keyword.encode("latin-1") + b"\0", text.replace("\0", "").encode(errors="replace")
        if text.isascii() and not keyword.startswith("XML:"):
            return cls(b"tEXt", start + data)
        return cls(b"iTXt", start + bytes(4) + data)

    def text(self) -> tuple[str, str]:
        """Return a text chunk's keyword and text."""
        keyword, _, text = self.data.partition(b"\0")
        if self.kind == b"zTXt":
            text = inflated(text[1:])
        elif self.kind == b"iTXt":
            is_compressed = text[0]
            text = text[2:].split(b"\0", 2)[-1]  # skip the language and the translated keyword
            text = inflated(text) if is_compressed else text
        try:  # only iTXt should hold UTF-8, but many programs put it in the others
            return keyword.decode("latin-1"), text.decode()
        except UnicodeDecodeError:
            return keyword.decode("latin-1"), text.decode("latin-1")


END = Chunk(b"IEND", b"")


def inflated(data: bytes) -> bytes:
    return zlib.decompressobj().decompress(data, MAX_INFLATED_BYTES)


def chunks(path: Path, kinds: Container[bytes] | None = None) -> Iterator[Chunk]:
    """Yield a file's chunks, or only those of the given `kinds`, through IEND or until the file ends."""
    with path.open("rb") as file:
        size, kind = file.seek(0, os.SEEK_END), b""
        file.seek(len(SIGNATURE))
        while kind != END.kind and len(header := file.read(8)) == 8 and header[4:].isalpha():
            length, kind = struct.unpack(">I4s", header)
            if kinds is None or kind in kinds:
                chunk = Chunk(kind, file.read(min(length, size)))
                yield chunk._replace(checksum_ok=file.read(4) == chunk.checksum)
            else:
                file.seek(length + 4, os.SEEK_CUR)


def joined(
    frames: Iterable[tuple[Iterable[Chunk], float]], extra: Iterable[Chunk], length: int, plays: int | None
) -> Iterator[Chunk]:
    """Yield the chunks of one PNG or APNG, made from `length` separately encoded PNGs of the same size and type.

    Each item of `frames` is one PNG's leading and pixel chunks, and its duration in milliseconds. The `extra` chunks go
    before the first pixels. `plays` is None for a still.
    """
    numbers = (struct.pack(">I", number) for number in count())
    for index, (frame, milliseconds) in enumerate(frames):
        parts = (part for _, part in groupby(frame, lambda chunk: chunk.kind == b"IDAT"))
        header, *ancillary = next(parts)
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
        for chunk in next(parts):
            yield Chunk(b"fdAT", next(numbers) + chunk.data) if index else chunk
    yield END
