"""Adds EXIF and XMP items to an AVIF still as libavif lays it out. Its Python binding cannot pass them."""

import struct

from enlarger.core.images.containers import boxes

_LOCATION = struct.Struct(">HHHII")
"""An item's id, data reference and number of extents, and the offset and length of its one extent."""
_PRIMARY_ID = 1


def with_metadata(content: bytes, exif: bytes, xmp: bytes | None) -> bytes:
    top = dict(boxes.within(content))
    meta, data = dict(boxes.within(top[b"meta"][4:])), top[b"mdat"]
    old_start = len(content) - len(data)
    places = [(id, offset - old_start, length) for id, _, _, offset, length in _LOCATION.iter_unpack(meta[b"iloc"][8:])]
    entries, references = meta[b"iinf"][6:], meta.get(b"iref", bytes(4))
    for kind, block in ((b"Exif\0", exif and bytes(4) + exif), (b"mime\0application/rdf+xml\0", xmp)):
        if block:
            id = len(places) + 1
            places.append((id, len(data), len(block)))
            entries += boxes.packed(b"infe", struct.pack(">B3xH2x", 2, id) + kind)
            references += boxes.packed(b"cdsc", struct.pack(">HHH", id, 1, _PRIMARY_ID))
            data += block
    count = struct.pack(">H", len(places))
    meta |= {b"iinf": bytes(4) + count + entries, b"iref": references}

    def header(start: int) -> bytes:
        locations = b"".join(_LOCATION.pack(id, 0, 1, start + offset, length) for id, offset, length in places)
        children = meta | {b"iloc": meta[b"iloc"][:6] + count + locations}
        payload = bytes(4) + b"".join(boxes.packed(*child) for child in children.items())
        return boxes.packed(b"ftyp", top[b"ftyp"]) + boxes.packed(b"meta", payload)

    return header(len(header(0)) + 8) + boxes.packed(b"mdat", data)
