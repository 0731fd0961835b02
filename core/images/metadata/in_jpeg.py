"""Reads metadata from JPEG segments, and writes it to them."""

import hashlib
import re
import struct
from collections.abc import Iterator

from enlarger.core.images import formats
from enlarger.core.images.containers import jpeg
from enlarger.core.images.containers.jpeg import Segment, Structure
from enlarger.core.images.metadata import exif, photoshop
from enlarger.core.images.metadata.gathering import gathered
from enlarger.core.images.metadata.metadata import COMMENT, CREDENTIALS, GAIN_MAP, VIDEO, Metadata, Name, Text
from enlarger.core.images.metadata.xmp import Packet
from enlarger.core.messages import Message

_JFIF, _PROFILE = b"JFIF\0", b"ICC_PROFILE\0"
XMP, _EXTENDED_XMP = b"http://ns.adobe.com/xap/1.0/\0", b"http://ns.adobe.com/xmp/extension/\0"
_UNDERSTOOD = (
    *(_JFIF, _PROFILE, XMP, _EXTENDED_XMP, exif.PREFIX, photoshop.PREFIX),
    *(b"JFXX", b"AVI1", b"Adobe", b"MPF\0", b"Ducky", b"AMPF", b"urn:iso"),  # these describe the source's encoding
)
_GAIN_MAP_MARKS = b"/hdr-gain-map/", b"urn:iso:std:iso:ts:21496", b"HDRGainMap", b"hdrgainmap"
_PART, _MAIN_PACKET = 65_400, 48_000
_DIGEST_LENGTH = 32
_UNITS_PER_INCH = {b"\1": 1, b"\2": 2.54}


def read(file: Structure) -> Metadata:
    header = next(iter(file.payloads(jpeg.APP0, _JFIF)), b"")
    unit, density = header[2:3], (int.from_bytes(header[3:5]), int.from_bytes(header[5:7]))
    return gathered(
        profile=profile(file),
        dpi=[value * _UNITS_PER_INCH.get(unit, 0) for value in density],
        unitless_density=(0, 0) if unit in _UNITS_PER_INCH else density,
        exif=b"".join(file.payloads(jpeg.APP1, exif.PREFIX)),
        xmp=[*file.payloads(jpeg.APP1, XMP), *_extensions(file)],
        photoshop_block=b"".join(file.payloads(jpeg.APP13, photoshop.PREFIX)),
        texts=(Text(COMMENT, text.decode(errors="surrogateescape")) for text in file.payloads(jpeg.COMMENT)),
        left_behind=_left_behind_names(file),
    )


def profile(file: Structure) -> bytes | None:
    return b"".join(part[2:] for part in sorted(file.payloads(jpeg.APP2, _PROFILE))) or None


def _extensions(file: Structure) -> list[bytes]:
    """Reassemble the extended XMP packets. Each part starts with its packet's digest and length, and its own offset."""
    packets: dict[bytes, bytes] = {}
    for part in sorted(file.payloads(jpeg.APP1, _EXTENDED_XMP)):
        packets[part[:_DIGEST_LENGTH]] = packets.get(part[:_DIGEST_LENGTH], b"") + part[_DIGEST_LENGTH + 8 :]
    return list(packets.values())


def _left_behind_names(file: Structure) -> Iterator[Name]:
    """Yield the names of the file's contents that a result will not have."""
    applications = [segment for segment in file.segments if segment.marker in jpeg.APPLICATIONS]
    for marker, data in applications:
        if marker == jpeg.APP11 and data.startswith(b"JP"):
            yield CREDENTIALS
        elif not data.startswith(_UNDERSTOOD) and any(data):
            label = re.match(rb"[\w -]{3,20}", data)
            yield f"APP{marker - jpeg.APP0} {label[0].decode() if label else ''}".strip()
    trailer = (file.trailer or b"").strip(b"\0\xff\r\n ")
    has_video = re.search(rb"\0\0\0.ftyp", file.trailer or b"", re.DOTALL)
    blocks = [trailer, *(segment.data for segment in applications)]
    if any(mark in block for block in blocks for mark in _GAIN_MAP_MARKS):
        yield GAIN_MAP
    elif trailer and file.payloads(jpeg.APP2, b"MPF\0"):
        yield Message("the further pictures in the file")
    elif trailer and not has_video:
        yield Message("the data after the picture")
    if has_video:
        yield VIDEO


def holds_dpi(metadata: Metadata) -> bool:
    """Whether there is a resolution that JFIF's integer fields can store without changing the pixel aspect ratio."""
    if metadata.dpi is None:
        return False
    across, down = _whole(metadata.dpi)
    return metadata.pixel_aspect == 1 or formats.same_aspect(down, across * metadata.pixel_aspect)


def _whole(density: tuple[float, float]) -> list[int]:
    return [min(round(value), 65535) for value in density]


def segments(metadata: Metadata) -> Iterator[Segment]:
    """Yield the segments for all metadata except the profile, which libvips writes."""
    dpi = metadata.dpi if holds_dpi(metadata) else None
    yield Segment(jpeg.APP0, _JFIF + struct.pack(">3B2H2x", 1, 1, bool(dpi), *_whole(dpi or metadata.unitless_density)))
    if block := bytes(metadata.exif):
        yield Segment(jpeg.APP1, exif.PREFIX + block)
    if metadata.xmp:
        yield from _xmp_segments(metadata.xmp)
    captions = [photoshop.Resource(photoshop.IPTC, metadata.iptc)] if metadata.iptc else []
    block = photoshop.block_of([*captions, *metadata.photoshop])
    for start in range(0, len(block), _PART):
        yield Segment(jpeg.APP13, photoshop.PREFIX + block[start : start + _PART])
    for comment in metadata.texts:
        yield Segment(jpeg.COMMENT, comment.text.encode(errors="surrogateescape"))


def _xmp_segments(packet: bytes) -> Iterator[Segment]:
    if len(packet) <= _PART:
        yield Segment(jpeg.APP1, XMP + packet)
        return
    main, extension = _split(packet)
    digest = hashlib.md5(extension, usedforsecurity=False).hexdigest().upper()
    main.add("xmpNote:HasExtendedXMP", digest)
    yield Segment(jpeg.APP1, XMP + bytes(main))
    for start in range(0, len(extension), _PART):
        place = digest.encode() + struct.pack(">II", len(extension), start)
        yield Segment(jpeg.APP1, _EXTENDED_XMP + place + extension[start : start + _PART])


def _split(packet: bytes) -> tuple[Packet, bytes]:
    """Split a long packet into a main packet and an extension.

    The shortest properties stay in the main packet, because many readers ignore the extension.
    """
    main, extension = Packet.parse(packet), Packet.parse(packet)
    if main and extension:
        room = _MAIN_PACKET
        pairs = zip(main.fields(), extension.fields(), strict=True)
        for in_main, in_extension in sorted(pairs, key=lambda pair: pair[0].length):
            room -= in_main.length
            if room > 0:
                in_extension.remove()
            else:
                in_main.remove()
        if len(bytes(main)) < _PART - 1000:
            return main, extension.unwrapped()
    return Packet.holding(), packet
