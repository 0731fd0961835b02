"""JPEG XL. OpenImageIO decodes it, because imagecodecs does not say what colour space the pixels are in."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import imagecodecs
import OpenImageIO

from enlarger.core.errors import EnlargerError
from enlarger.core.images import colour, formats, hdr, vips
from enlarger.core.images.containers import jxl
from enlarger.core.images.decoders import shaping
from enlarger.core.images.metadata.gathering import gathered
from enlarger.core.images.metadata.metadata import CREDENTIALS, GAIN_MAP, Metadata, Name
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.messages import Message

_SRGB_CODES = (1, 13), (0, 13)
"""H.273's primaries and transfer, for colour and for grey."""
_OLD_PROFILE = b"prof"
"""Enlarger 0.2.0 put the profile in this private box, and marked the codestream sRGB."""
_NAMED_BOXES = {b"jumb": CREDENTIALS, b"jhgm": GAIN_MAP}
_LARGEST_INFLATED = 2**26
_PADDING = {b"free": bytes(128)}
"""OpenImageIO refuses a file of fewer bytes."""
_CONVERTED = Message("Converted from its own profile to sRGB.")


def open_jxl(path: Path) -> Picture:
    codestream, others = jxl.split(path.read_bytes())
    header = jxl.Header.of(codestream)
    if header.animated or header.cmyk:
        raise NotImplementedError("animated" if header.animated else "CMYK")
    if header.extra_channels > 1 and not header.srgb:
        raise NotImplementedError("several extra channels beside colours that are not sRGB")
    if header.bits > 16 or header.floating:
        raise EnlargerError(shaping.TOO_DEEP)
    metadata = _metadata(others)
    if header.extra_channels > header.alpha:
        metadata = metadata.leaving(shaping.EXTRA_CHANNELS)
    # For these the decoder gives linear sRGB, which in 8 bits would band.
    is_linear = header.xyb and header.has_profile

    def decode() -> Iterator[Frame]:
        codestream, _ = jxl.split(path.read_bytes())
        if is_linear:
            light, _ = _decoded(header.declaring_floats(codestream), header)
            image, described = _in_srgb(light, deep=header.bits > 8), replace(metadata.in_srgb(b""), profile=None)
        else:
            image, profile = _decoded(codestream, header)
            image = colour.unpremultiplied(image) if header.premultiplied else image
            described = replace(metadata, profile=profile or others.get(_OLD_PROFILE))
        yield shaping.turned_frame(image, described)

    return Picture(
        formats.JXL,
        [header.size],
        decode,
        lossless=not (header.xyb or b"jbrd" in others),  # that box marks a repacked JPEG
        aspects=[metadata.upright_pixel_aspect],
        notes=[_CONVERTED] if is_linear else [],
    )


def _metadata(others: dict[bytes, bytes]) -> Metadata:
    def payload(kind: bytes) -> bytes:
        if compressed := others.get(b"brob" + kind):
            return bytes(imagecodecs.brotli_decode(compressed, out=_LARGEST_INFLATED))
        return others.get(kind, b"")

    understood = *jxl.OF_THE_ENCODING, b"Exif", b"xml ", _OLD_PROFILE
    kinds = [kind[-4:] for kind in others if kind[-4:] not in understood]
    left_behind: list[Name] = [_NAMED_BOXES.get(kind, kind.decode("latin-1")) for kind in kinds]
    exif = payload(b"Exif")  # which starts with the offset of its block
    return gathered(exif=exif[4 + int.from_bytes(exif[:4]) :], xmp=[payload(b"xml ")], left_behind=left_behind)


def _decoded(codestream: bytes, header: jxl.Header) -> tuple[vips.Image, bytes | None]:
    """The colours and any alpha, and their profile unless they are sRGB."""
    bands = (1 if header.grey else 3) + header.alpha
    if header.extra_channels > 1:  # too many for OpenImageIO
        levels = imagecodecs.jpegxl_decode(codestream)[..., :bands]
        return shaping.from_levels(levels, 2**header.bits - 1), None
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "picture.jxl")
        path.write_bytes(jxl.joined(codestream, _PADDING))
        file = OpenImageIO.ImageInput.open(str(path))
        if not file:
            raise ValueError(OpenImageIO.geterror())
        codes, profile = (file.spec().getattribute(name) for name in ("CICP", "ICCProfile"))
        levels = file.read_image(OpenImageIO.UNKNOWN)
        file.close()
    hdr.refuse_transfer(codes[1] if codes else None)
    is_srgb = profile is None or (codes and codes[:2] in _SRGB_CODES)
    return vips.from_array(levels)[:bands], None if is_srgb else bytes(profile)


def _in_srgb(light: vips.Image, *, deep: bool) -> vips.Image:
    """From linear sRGB in floats, then perhaps alpha."""
    colours, alpha = colour.split_alpha(light)
    levels = (colours <= 0.0031308).ifthenelse(colours * 12.92, colours ** (1 / 2.4) * 1.055 - 0.055)
    levels = levels if alpha is None else levels.bandjoin(alpha)
    return colour.rounded(levels * (65535 if deep else 255), "ushort" if deep else "uchar")
