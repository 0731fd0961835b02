"""Metadata as PNG's chunks, and back."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from enlarger.core.images import profiles
from enlarger.core.images.containers import png
from enlarger.core.images.containers.png import Chunk
from enlarger.core.images.metadata import photoshop
from enlarger.core.images.metadata.gathering import RAW_PROFILE, XMP_KEYWORD, gathered
from enlarger.core.images.metadata.metadata import CREDENTIALS, METRES_AN_INCH, Metadata, Name, Text
from enlarger.core.messages import Message

_OF_THE_ENCODING = b"IHDR PLTE tRNS IEND acTL fcTL sBIT bKGD hIST sPLT tIME iDOT CgBI vpAg".split()
_UNDERSTOOD = {*_OF_THE_ENCODING, *png.COLOUR_CHUNKS, *png.TEXT_CHUNKS, b"eXIf", b"pHYs"}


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
    density = by_kind.get(b"pHYs", b"")
    in_metres = density[8:] == b"\1"
    metadata = gathered(
        profile=embedded,
        dpi=[int.from_bytes(density[start : start + 4]) * METRES_AN_INCH for start in (0, 4)] if in_metres else None,
        exif=by_kind.get(b"eXIf"),
        xmp=[text.encode() for keyword, text in texts if keyword == XMP_KEYWORD],
        texts=[text for text in texts if text.keyword != XMP_KEYWORD],
        left_behind=left_behind,
    )
    kept = [] if in_metres or metadata.dpi else [b"pHYs"]
    if b"cICP" in by_kind or not metadata.profile:
        metadata = replace(metadata, profile=profiles.from_png(by_kind, grey=grey))
        kept += png.COLOUR_CHUNKS
    return replace(metadata, png_chunks=tuple(Chunk(kind, by_kind[kind]) for kind in kept if kind in by_kind))


def _texts(chunks: list[Chunk], left_behind: list[Name]) -> list[Text]:
    """They share one limit, or a small file could unpack to gigabytes."""
    texts, room = [], png.LARGEST_INFLATED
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
    """All but the profile and the resolution, which libvips writes."""
    yield from (chunk for chunk in metadata.png_chunks if not (chunk.kind == b"pHYs" and metadata.dpi))
    if block := bytes(metadata.exif):
        yield Chunk(b"eXIf", block)
    if metadata.xmp:
        yield Chunk.of_text(XMP_KEYWORD, metadata.xmp.decode(errors="replace"))
    for kind, data in (("iptc", metadata.iptc), ("8bim", photoshop.block_of(metadata.photoshop))):
        if data:  # as ImageMagick writes them, and ExifTool and GIMP read them
            digits = data.hex("\n", -36)
            yield Chunk.of_text(RAW_PROFILE + kind, f"\n{kind}\n{len(data):8}\n{digits}\n")
    yield from (Chunk.of_text(*text) for text in metadata.texts)
