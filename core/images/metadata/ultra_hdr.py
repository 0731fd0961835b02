"""Finds a gain map after a JPEG's picture, and links a new one to a result in the Ultra HDR layout.

libultrahdr is not used for this, because it drops XMP, refuses sides above 8192 px and holds the whole file in memory.
"""

import struct
from dataclasses import replace

from enlarger.core.images.containers import jpeg
from enlarger.core.images.containers.jpeg import Segment, Structure
from enlarger.core.images.metadata import in_jpeg
from enlarger.core.images.metadata.exif import Exif
from enlarger.core.images.metadata.gain_range import APPLE_TYPE, GainRange
from enlarger.core.images.metadata.metadata import Metadata
from enlarger.core.images.metadata.xmp import Packet

_ISO, _MPF = b"urn:iso:std:iso:ts:21496:-1\0", b"MPF\0"
_PRIMARY_PICTURE = 0x030000


def found_in(file: Structure, exif: Exif) -> tuple[bytes, GainRange] | None:
    """Return the first of the further pictures that is a gain map, and its range."""
    rest = file.trailer or b""
    while (start := rest.find(jpeg.START + b"\xff")) >= 0:
        picture = Structure.of(rest[start:])
        if picture.trailer is None:
            return None
        content, rest = rest[start : len(rest) - len(picture.trailer)], picture.trailer
        xmp = b"".join(picture.payloads(jpeg.APP1, in_jpeg.XMP)[:1])
        if iso := picture.payloads(jpeg.APP2, _ISO):
            return content, GainRange.of_iso(iso[0], in_jpeg.profile(picture))
        if APPLE_TYPE.encode() in xmp:
            return content, GainRange.of_apple(xmp, exif)
        if b"/hdr-gain-map/" in xmp:
            return content, GainRange.of_xmp(xmp)
    return None


def map_header(range: GainRange) -> bytes:
    """Return the map's segments.

    An Apple JPEG's map gets no ISO block, so that readers which know Apple's fields treat it as they do its source.
    """
    iso = [] if range.apple_headroom else [Segment(jpeg.APP2, _ISO + range.iso())]
    return b"".join(map(bytes, [Segment(jpeg.APP1, in_jpeg.XMP + range.xmp()), *iso]))


def header(metadata: Metadata, range: GainRange, pixels_length: int, map_length: int) -> bytes:
    """Return the picture's segments, which `pixels_length` bytes and then the map will follow."""
    items = 'Item:Semantic="Primary"', f'Item:Semantic="GainMap" Item:Length="{map_length}"'
    entries = "".join(
        f'<rdf:li rdf:parseType="Resource"><Container:Item {item} Item:Mime="image/jpeg"/></rdf:li>' for item in items
    )
    directory = f"<Container:Directory><rdf:Seq>{entries}</rdf:Seq></Container:Directory>"
    packet = Packet.describing(["hdrgm", "Container", "Item"], 'hdrgm:Version="1.0"', directory)
    if own := Packet.parse(metadata.xmp or b""):
        packet.merge(own)
    if own or not metadata.xmp:  # malformed XMP is kept as it is, and the other segments still lead to the map
        metadata = replace(metadata, xmp=bytes(packet))
    version = [] if range.apple_headroom else [Segment(jpeg.APP2, _ISO + bytes(4))]
    start = b"".join(map(bytes, [*in_jpeg.segments(metadata), *version]))
    return start + bytes(_index(len(jpeg.START + start), pixels_length, map_length))


def _index(position: int, pixels_length: int, map_length: int) -> Segment:
    """Return the Multi-Picture Format segment that goes at `position`.

    Readers expect this exact layout: a TIFF header, three tags, and two entries whose offsets count from that header.
    """
    tags = struct.pack(">H HHI4s HHII HHII 4x", 3, 0xB000, 7, 4, b"0100", 0xB001, 4, 1, 2, 0xB002, 7, 32, 50)
    start, entry = b"MM\0*\0\0\0\x08" + tags, struct.Struct(">III4x")
    to_map = len(start) + 2 * entry.size + pixels_length
    picture_length = position + 4 + len(_MPF) + to_map
    entries = entry.pack(_PRIMARY_PICTURE, picture_length, 0) + entry.pack(0, map_length, to_map)
    return Segment(jpeg.APP2, _MPF + start + entries)
