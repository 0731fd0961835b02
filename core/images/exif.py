"""Reading facts out of an EXIF block."""

import re
import struct
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import IFDRational

AS_XMP = {
    Base.Artist: "dc:creator",
    Base.Copyright: "dc:rights",
    Base.ImageDescription: "dc:description",
    Base.Make: "tiff:Make",
    Base.Model: "tiff:Model",
    Base.Software: "xmp:CreatorTool",
    Base.DateTime: "xmp:ModifyDate",
    Base.DateTimeOriginal: "exif:DateTimeOriginal",
    Base.DateTimeDigitized: "xmp:CreateDate",
    Base.ExposureTime: "exif:ExposureTime",
    Base.FNumber: "exif:FNumber",
    Base.ISOSpeedRatings: "exif:ISOSpeedRatings",
    Base.FocalLength: "exif:FocalLength",
    Base.LensModel: "aux:Lens",
}
_INCH, _CENTIMETRE = 2, 3


def parse(block: bytes | None) -> Image.Exif:
    tags = Image.Exif()
    with suppress(SyntaxError, struct.error):  # a garbled block is no reason to refuse the picture
        tags.load(block or b"")
    return tags


def dpi(tags: Mapping[int, Any]) -> tuple[float, float]:
    """Zeros if there is none. TIFF's own tags are the same as EXIF's."""
    per_unit = {_INCH: 1, _CENTIMETRE: 2.54}.get(tags.get(Base.ResolutionUnit, _INCH), 0)
    across, down = (tags.get(tag) for tag in (Base.XResolution, Base.YResolution))
    if isinstance(across, IFDRational | int | float) and isinstance(down, IFDRational | int | float):
        return float(across) * per_unit, float(down) * per_unit
    return 0, 0


def as_xmp(block: bytes | None, *, location: bool) -> dict[str, str]:
    """The block's main facts, as XMP properties."""
    parsed = parse(block)
    tags = dict(parsed) | parsed.get_ifd(IFD.Exif)
    properties = {name: _text(tags[tag]) for tag, name in AS_XMP.items() if tag in tags}
    gps = parsed.get_ifd(IFD.GPSInfo) if location else {}
    for tag in (GPS.GPSLatitude, GPS.GPSLongitude):
        if isinstance(gps.get(tag), tuple) and len(gps[tag]) == 3:
            degrees, minutes = divmod(sum(float(part) * 60 / 60**place for place, part in enumerate(gps[tag])), 60)
            properties[f"exif:{tag.name}"] = f"{degrees:.0f},{minutes:.6f}{_text(gps.get(tag - 1, ''))}"
    if GPS.GPSAltitude in gps:
        properties["exif:GPSAltitude"] = _text(gps[GPS.GPSAltitude])
        properties["exif:GPSAltitudeRef"] = "1" if gps.get(GPS.GPSAltitudeRef) in (1, b"\1") else "0"
    return {name: value for name, value in properties.items() if value}


def _text(value: Any) -> str:
    if isinstance(value, IFDRational):
        return "{}/{}".format(*Fraction(int(value.numerator), value.denominator or 1).as_integer_ratio())
    # Pillow reads EXIF's text as Latin-1, and cameras and editors write UTF-8.
    text = str(value).encode("latin-1", "replace").decode(errors="replace")
    return re.sub(r"^(\d{4}):(\d\d):(\d\d) ", r"\1-\2-\3T", re.sub(r"[\0-\x08\x0b-\x1f]", "", text).strip())
