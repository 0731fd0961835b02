"""Helpers that write images with metadata, and read the metadata of results without using Enlarger's parsers."""

from xml.etree import ElementTree

import numpy as np
from PIL import Image
from PIL.ExifTags import IFD, Base

from crafting import boxes
from support import opened, save


def exif_of(path):
    """Return the tags of the main IFD and those of the Exif IFD."""
    if path.suffix == ".jxl":
        tags = Image.Exif()
        tags.load(boxes(path)[b"Exif"][4:])
        return dict(tags), tags.get_ifd(IFD.Exif)
    with Image.open(path) as image:
        return dict(image.getexif()), image.getexif().get_ifd(IFD.Exif)


def values_in(xmp):
    """Return the text of all elements and attributes in an XMP packet, keyed by name without the namespace."""
    elements = list(ElementTree.fromstring(xmp).iter())
    pairs = [*((each.tag, each.text) for each in elements), *(pair for each in elements for pair in each.items())]
    return {name.rpartition("}")[2]: value for name, value in pairs}


def marked(path, orientation, **options):
    """Save a black 80×40 image with a white 16×12 patch centred at (16, 10), which is its EXIF subject area."""
    pixels, tags = np.zeros((40, 80), np.uint8), Image.Exif()
    pixels[4:16, 8:24] = 255
    tags.update({Base.Orientation: orientation, IFD.Exif: {0x9214: (16, 10, 16, 12)}})
    return save(path, pixels, exif=tags.tobytes(), quality=100, **options)


def patch_in(path):
    """Return the white patch's left, top, width and height, and the size of the whole image."""
    picture = opened(path)
    left, top, right, bottom = picture.convert("L").point(lambda level: 255 * (level > 127)).getbbox()
    return np.array([left, top, right - left, bottom - top]), np.array(picture.size)
