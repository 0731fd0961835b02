"""Pictures inside metadata, such as a maker note's preview or a portrait's original. They show what a crop cut off."""

import re

from enlarger.core.images.containers.ifd import Key
from enlarger.core.images.metadata.exif import Exif
from enlarger.core.images.metadata.xmp import Packet, Property

_JPEG = re.compile(rb"\xff\xd8\xff[\xc0\xc4\xdb\xe0-\xef]")
_IN_BASE_64 = "/9j/", "iVBORw0KGgo"
"""How a JPEG and a PNG start."""


def in_exif(exif: Exif) -> list[Key]:
    return [key for key in exif.tags if _JPEG.search(exif.data(key))]


def in_xmp(packet: Packet) -> list[Property]:
    return [field for field in packet.descendants() if field.value.startswith(_IN_BASE_64)]
