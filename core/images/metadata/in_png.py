"""Reads metadata from PNG chunks, and writes it to them."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from enlarger.core.images import profiles
from enlarger.core.images.containers import png
from enlarger.core.images.containers.png import Chunk
from enlarger.core.images.metadata import photoshop
from enlarger.core.images.metadata.gathering import RAW_PROFILE, XMP_KEYWORD, gathered
from enlarger.core.images.metadata.metadata import CREDENTIALS, METRES_PER_INCH, Metadata, Name, Text
from enlarger.core.messages import Message

_ENCODING_CHUNKS = b"IHDR PLTE tRNS IEND acTL fcTL sBIT bKGD hIST sPLT tIME iDOT CgBI vpAg".split()
_UNDERSTOOD = {*_ENCODING_CHUNKS, *png.COLOUR_CHUNKS, *png.TEXT_CHUNKS, b"eXIf", b"pHYs"}


def read(chunks: list[Chunk], *, grey: bool) -> Metadata:
    by_kind = {chunk.kind: chunk.data for chunk in chunks}
    left_behind: list[Name] = [
        CREDENTIALS if kind == b"caBX" else kind.decode() for kind in by_kind if kind not in _UNDERSTOOD
    ]
    texts, embedded = _texts(chunks, left_behind), None
    if b"iCCP" in by_kind:
        try:
            embedded = png.inflated(by_kind[b"iCCP"].partition(b"\0")[2][1:])
        except zlib.error:
            left_behind.append(_unreadable(b"iCCP"))
    physical = by_kind.get(b"pHYs", b"")
    density, in_metres = (int.from_bytes(physical[:4]), int.from_bytes(physical[4:8])), physical[8:] == b"\1"
    metadata = gathered(
        profile=embedded,
        dpi=[value * METRES_PER_INCH for value in density] if in_metres else None,
        unitless_density=(0, 0) if in_metres else density,
        exif=by_kind.get(b"eXIf"),
        xmp=[text.encode() for keyword, text in texts if keyword == XMP_KEYWORD],
        texts=[text for text in texts if text.keyword != XMP_KEYWORD],
        left_behind=left_behind,
    )
    if metadata.profile and b"cICP" not in by_kind:
        return metadata
    kept = tuple(Chunk(kind, by_kind[kind]) for kind in png.COLOUR_CHUNKS if kind in by_kind)
    return replace(metadata, profile=profiles.from_png(by_kind, grey=grey), png_chunks=kept)


def _texts(chunks: list[Chunk], left_behind: list[Name]) -> list[Text]:
    """Decode the text chunks. They share one size limit, because a small file could otherwise expand to gigabytes."""
    texts, room = [], png.MAX_INFLATED_BYTES
    for chunk in chunks:
        if chunk.kind not in png.TEXT_CHUNKS:
            continue
        text = None
        if room > 0:
            with suppress(zlib.error, IndexError):
                text = Text(*chunk.text())
                room -= len(text.text.encode())
        if text and room > 0:
            texts.append(text)
        else:
            left_behind.append(_unreadable(chunk.kind))
    return texts


def _unreadable(kind: bytes) -> Message:
    return Message("an unreadable {kind} chunk", kind=kind.decode())


def chunks(metadata: Metadata) -> Iterator[Chunk]:
    """Yield the chunks for all metadata except the profile and the resolution, which libvips writes."""
    yield from metadata.png_chunks
    if metadata.pixel_aspect != 1 and not metadata.dpi:
        yield Chunk(b"pHYs", struct.pack(">IIx", *metadata.unitless_density))
    if block := bytes(metadata.exif):
        yield Chunk(b"eXIf", block)
    if metadata.xmp:
        yield Chunk.of_text(XMP_KEYWORD, metadata.xmp.decode(errors="replace"))
    for kind, data in (("iptc", metadata.iptc), ("8bim", photoshop.block_of(metadata.photoshop))):
        if data:  # use ImageMagick's hexadecimal text format, which ExifTool and GIMP read
            digits = data.hex("\n", -36)
            yield Chunk.of_text(RAW_PROFILE + kind, f"\n{kind}\n{len(data):8}\n{digits}\n")
    yield from (Chunk.of_text(*text) for text in metadata.texts)
