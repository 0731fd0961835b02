"""Reads JPEG 2000, as a JP2 file or a bare codestream."""

import struct
from collections.abc import Iterator
from pathlib import Path

import imagecodecs

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import colour, formats, profiles, vips
from enlarger.core.images.containers import boxes
from enlarger.core.images.decoders import common
from enlarger.core.images.metadata.exif import Exif
from enlarger.core.images.metadata.gathering import gathered
from enlarger.core.images.metadata.metadata import METRES_PER_INCH, Metadata
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.messages import Message

_XMP, _GEOTIFF = map(bytes.fromhex, ("be7acfcb97a942e89c71999491e3afac", "b14bf8bd083d4b43a5ae8cd7d5a6ce03"))
_EXIF = b"JpgTiffExif->JP2"
_CMYK, _GREY, _CODESTREAM = b"\0\0\0\x0c", b"\0\0\0\x11", b"\xff\x4f\xff\x51"
_COLOUR, _OPACITY, _PREMULTIPLIED = range(3)


def open_jpeg_2000(path: Path) -> Picture:
    top = _boxes(path.read_bytes())
    header = dict(boxes.within(dict(top).get(b"jp2h", b"")))
    right, bottom, left, top_edge, depth = struct.unpack_from(">8x4I18xB", dict(top)[b"jp2c"])
    if depth >= 16:  # the field holds the bit depth minus one, plus 128 if samples are signed
        raise EnlargerError(common.UNSUPPORTED_SAMPLE_TYPE)
    size, metadata = Size(right - left, bottom - top_edge), _metadata(top, header)
    notes: list[Message] = []

    def decode() -> Iterator[Frame]:
        content = _for_decoder(path.read_bytes(), header, has_profile=bool(metadata.profile))
        stored = common.from_levels(
            imagecodecs.jpeg2k_decode(content), 255 if b"pclr" in header else 2 ** (depth + 1) - 1
        )
        space = _space(header, metadata.profile, stored.bands)
        image = _colours_and_alpha(stored, header, common.COLOUR_BANDS[space])
        described = metadata.with_left_behind(common.EXTRA_CHANNELS) if image.bands < stored.bands else metadata
        yield common.converted_frame(image, space, described, notes)

    sizes = [common.upright_size(size, metadata)]
    return Picture(
        formats.JPEG_2000,
        sizes,
        decode,
        default_output_format=formats.TIFF,
        aspects=[metadata.upright_pixel_aspect],
        notes=notes,
    )


def _for_decoder(content: bytes, header: dict[bytes, bytes], *, has_profile: bool) -> bytes:
    """Hide the boxes that the decoder must not act on.

    It would clip colours to sRGB if it saw a profile, and reorder the channels if it saw their definitions.
    """
    if has_profile and b"pclr" not in header:
        return dict(_boxes(content))[b"jp2c"]
    for kind in (b"colr", b"cdef") if has_profile else (b"cdef",):
        if kind in header:
            content = content.replace(kind + header[kind], b"free" + header[kind], 1)
    return content


def _space(header: dict[bytes, bytes], profile: bytes | None, bands: int) -> common.Space:
    named = header.get(b"colr", b"")[3:], profiles.space_of(profile)
    if bands > 3 and (_CMYK in named or profiles.CMYK in named):
        return "cmyk"
    return "grey" if bands < 3 or _GREY in named or profiles.GREY in named else "rgb"


def _colours_and_alpha(stored: vips.Image, header: dict[bytes, bytes], count: int) -> vips.Image:
    """Select the `count` colour channels in order, followed by the channel that the `cdef` box marks as opacity."""
    if not header and stored.bands == count + 1:  # a bare codestream cannot mark alpha, so assume it
        return stored
    channels = list(struct.iter_unpack(">3H", header.get(b"cdef", b"")[2:]))
    of_colour = {number: band for band, kind, number in channels if kind == _COLOUR}
    bands = [of_colour.get(index + 1, index) for index in range(count)]
    opacity = [(band, kind) for band, kind, _ in channels if kind in (_OPACITY, _PREMULTIPLIED)][:1]
    bands += [band for band, _ in opacity]
    image = stored if bands == list(range(stored.bands)) else stored[bands[0]].bandjoin([stored[n] for n in bands[1:]])
    return colour.unpremultiplied(image) if opacity and opacity[0][1] == _PREMULTIPLIED else image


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
    """Return the capture resolution, or else the display resolution.

    Each is stored in pixels per metre, as a fraction and a power of ten.
    """
    resolution = resolutions.get(b"resc") or resolutions.get(b"resd")
    if not resolution:
        return None
    down, per_down, across, per_across, power_down, power_across = struct.unpack(">4H2b", resolution)
    return (
        across / (per_across or 1) * 10**power_across * METRES_PER_INCH,
        down / (per_down or 1) * 10**power_down * METRES_PER_INCH,
    )
