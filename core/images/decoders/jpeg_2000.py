"""JPEG 2000, as a JP2 file or a bare codestream."""

import struct
from collections.abc import Iterator
from pathlib import Path

import imagecodecs

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import formats, profiles
from enlarger.core.images.containers import boxes
from enlarger.core.images.decoders import shaping
from enlarger.core.images.metadata.exif import Exif
from enlarger.core.images.metadata.gathering import gathered
from enlarger.core.images.metadata.metadata import METRES_AN_INCH, Metadata
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.messages import Message

_XMP, _GEOTIFF = map(bytes.fromhex, ("be7acfcb97a942e89c71999491e3afac", "b14bf8bd083d4b43a5ae8cd7d5a6ce03"))
_EXIF = b"JpgTiffExif->JP2"
_CMYK, _CODESTREAM = b"\0\0\0\x0c", b"\xff\x4f\xff\x51"


def open_jpeg_2000(path: Path) -> Picture:
    top = _boxes(path.read_bytes())
    header = dict(boxes.within(dict(top).get(b"jp2h", b"")))
    right, bottom, left, top_edge, depth = struct.unpack_from(">8x4I18xB", dict(top)[b"jp2c"])
    if depth >= 16:  # one less than the bits, with 128 more if they are signed
        raise EnlargerError(shaping.TOO_DEEP)
    size, metadata = Size(right - left, bottom - top_edge), _metadata(top, header)
    notes: list[Message] = []

    def decode() -> Iterator[Frame]:
        content = path.read_bytes()
        # Shown a profile, the decoder would clip the colours to sRGB.
        levels = imagecodecs.jpeg2k_decode(dict(_boxes(content))[b"jp2c"] if metadata.profile else content)
        image = shaping.from_levels(levels, 255 if b"pclr" in header else 2 ** (depth + 1) - 1)
        is_cmyk = header.get(b"colr", b"")[3:] == _CMYK or profiles.space_of(metadata.profile) == profiles.CMYK
        if image.bands > (5 if is_cmyk else 4):
            yield shaping.frame(image[:3], metadata.leaving(shaping.EXTRA_CHANNELS))
        else:
            yield shaping.converted_frame(image, "cmyk" if is_cmyk else "rgb", metadata, notes)

    sizes = [shaping.upright_size(size, metadata)]
    return Picture(formats.JPEG_2000, sizes, decode, successor=formats.TIFF, taken=metadata.exif.taken, notes=notes)


def _boxes(content: bytes) -> list[tuple[bytes, bytes]]:
    return [(b"jp2c", content)] if content.startswith(_CODESTREAM) else list(boxes.within(content))


def _metadata(top: list[tuple[bytes, bytes]], header: dict[bytes, bytes]) -> Metadata:
    by_uuid = {data[:16]: data[16:] for kind, data in top if kind == b"uuid"}
    colours = header.get(b"colr", b"\1")
    return gathered(
        profile=colours[3:] if colours[0] in (2, 3) else None,
        dpi=_dpi(dict(boxes.within(header.get(b"res ", b"")))),
        exif=Exif.of(by_uuid.get(_EXIF)).including(Exif.of(by_uuid.get(_GEOTIFF)).tags),
        xmp=[by_uuid.get(_XMP)],
        left_behind=["XML" for kind, _ in top if kind in (b"xml ", b"asoc")],
    )


def _dpi(resolutions: dict[bytes, bytes]) -> tuple[float, float] | None:
    """As captured, or else as displayed. Each is a fraction and a power of ten, in pixels a metre."""
    resolution = resolutions.get(b"resc") or resolutions.get(b"resd")
    if not resolution:
        return None
    down, per_down, across, per_across, power_down, power_across = struct.unpack(">4H2b", resolution)
    return (
        across / (per_across or 1) * 10**power_across * METRES_AN_INCH,
        down / (per_down or 1) * 10**power_down * METRES_AN_INCH,
    )
