"""Reads the camera's metadata from a raw file, without the tags that describe the sensor's data."""

import re
from pathlib import Path

from PIL.ExifTags import Base

from enlarger.core.images.containers import ifd, jpeg
from enlarger.core.images.containers.ifd import Entry, Group
from enlarger.core.images.metadata import exif, gathering
from enlarger.core.images.metadata.exif import Exif
from enlarger.core.images.metadata.metadata import Metadata

_DESCRIPTIVE = {
    *(Base.Make, Base.Model, Base.Software, Base.DateTime, Base.Artist, Base.Copyright, Base.ImageDescription),
    *(Base.Rating, Base.XResolution, Base.YResolution, Base.ResolutionUnit, Base.XMLPacket, Base.IPTCNAA),
}
"""The tags of the main directory that still apply after development."""
_CR3_BOXES = {b"CMT1": Group.MAIN, b"CMT2": Group.EXIF, b"CMT4": Group.GPS}
_CR3_HEADER_BYTES = 2**20


def read(path: Path, preview: bytes, orientation: int) -> Metadata:
    """`preview` is the file's embedded JPEG, which is where Fujifilm and Panasonic put their EXIF."""
    found = _own_tags(path)
    if not any(group is Group.EXIF for group, _ in found.tags):
        inner = Exif.of(b"".join(jpeg.Structure.of(preview).payloads(jpeg.APP1, exif.PREFIX)))
        found = inner.including(found.tags | inner.tags) if inner.tags else found
    found = found.only(lambda key: key[0] is not Group.MAIN or key[1] in _DESCRIPTIVE)
    return gathering.gathered(exif=found.including({exif.ORIENTATION: Entry(ifd.SHORT, (orientation,))}))


def camera(path: Path) -> str:
    """Return the camera's make and model, or an empty string if the file does not state them."""
    tags = _own_tags(path)
    make, model, unique = (tags.text((Group.MAIN, tag)) for tag in (Base.Make, Base.Model, Base.UniqueCameraModel))
    return (model if model.lower().startswith(make.lower().partition(" ")[0]) else f"{make} {model}").strip() or unique


def _own_tags(path: Path) -> Exif:
    content = path.read_bytes()
    if content.startswith((b"II", b"MM")):  # Olympus and Panasonic change TIFF's magic number
        return Exif.of((b"II*\0" if content.startswith(b"II") else b"MM\0*") + content[4:])
    if content.startswith(b"FUJIFILM"):
        return Exif({(Group.MAIN, Base.Model): exif.ascii_entry("Fujifilm " + content[28:60].decode("latin-1"))})
    tags: ifd.Tags = {}
    order = "<"
    for box in re.finditer(rb"(....)(CMT[124])(?=II\*|MM\0\*)", content[:_CR3_HEADER_BYTES], re.DOTALL):
        block = Exif.of(content[box.end() : box.start() + int.from_bytes(box[1])])
        tags |= {(_CR3_BOXES[box[2]], tag): entry for (_, tag), entry in block.tags.items()}
        order = block.order
    return Exif(tags, order)
