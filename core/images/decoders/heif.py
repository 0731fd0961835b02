"""Reads HEIC and AVIF, which share the HEIF container."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pillow_heif
from PIL import AvifImagePlugin

from enlarger.core.geometry import Size
from enlarger.core.images import colour, formats, profiles, vips
from enlarger.core.images.containers import boxes
from enlarger.core.images.decoders import common, simple
from enlarger.core.images.metadata.gathering import gathered
from enlarger.core.images.metadata.metadata import CREDENTIALS, GAIN_MAP, VIDEO, Metadata, Name
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.messages import Message

_ENCODING_BOXES = b"ftyp", b"meta", b"mini", b"mdat", b"free", b"skip", bytes(4)
_SAMSUNG = b"sefd"


def open_avif(path: Path) -> Picture:
    with path.open("rb") as start:
        if b"avis" in start.read(formats.SIGNATURE_LENGTH):
            return _open_sequence(path)
    file = pillow_heif.open_heif(path)
    info, metadata = file.info, _metadata(path, file, grey=False)
    image = common.loaded("heif", vips.source(path), unlimited=True)

    def decode() -> Iterator[Frame]:
        yield common.turned_frame(_full_range(common.decoded(image), info["bit_depth"]), metadata)

    # Lossless AVIF stores RGB as it is, with no matrix.
    lossless = info.get("nclx_profile", {}).get("matrix_coefficients") == 0
    return Picture(
        formats.AVIF, [vips.size_of(image)], decode, lossless=lossless, aspects=[metadata.upright_pixel_aspect]
    )


def _open_sequence(path: Path) -> Picture:
    """Open an animated AVIF. Only Pillow reads these, and it ignores their colour codes, so those are parsed here."""
    top = dict(boxes.within(path.read_bytes()))
    codes = re.search(rb"colrnclx\0(.)\0(.)", top.get(b"moov", b""), re.DOTALL)
    implied = profiles.from_codes(ord(codes[1]), ord(codes[2])) if codes else None
    return simple.through_pillow(formats.AVIF, AvifImagePlugin.AvifImageFile, path, profile=implied)


def open_heic(path: Path) -> Picture:
    file = pillow_heif.open_heif(path, convert_hdr_to_8bit=False)
    bits, metadata = file.info["bit_depth"], _metadata(path, file, grey=file.mode.startswith(("L", "I")))

    def decode() -> Iterator[Frame]:
        image = _full_range(vips.from_array(np.asarray(file)), bits)
        yield common.turned_frame(colour.unpremultiplied(image) if file.premultiplied_alpha else image, metadata)

    default_output_format = formats.PNG if file.has_alpha or bits > 8 else formats.JPEG
    return Picture(
        formats.HEIC,
        [Size(*file.size)],
        decode,
        lossless=False,
        default_output_format=default_output_format,
        aspects=[metadata.upright_pixel_aspect],
    )


def _metadata(path: Path, file: Any, *, grey: bool) -> Metadata:
    info, codes = file.info, file.info.get("nclx_profile")
    implied = None
    if codes:
        implied = profiles.from_codes(codes["color_primaries"], codes["transfer_characteristics"], grey=grey)
    width, height = info.get("pixel_aspect_ratio") or (1, 1)
    metadata = gathered(
        unitless_density=(height, width),
        exif=info.get("exif"),
        xmp=[info.get("xmp")],
        left_behind=_left_behind_names(path, file),
    )
    return replace(metadata, profile=info.get("icc_profile") or implied)


def _left_behind_names(path: Path, file: Any) -> Iterator[Name]:
    """Yield the names of the file's contents that a result will not have."""
    top = list(boxes.within(path.read_bytes()))
    if len(file) > 1:
        yield Message("all but the primary picture of {count}", count=len(file))
    if b"tmap" in top[0][1] or any("gainmap" in kind for kind in file.info["aux"]):
        yield GAIN_MAP
    if file.info["depth_images"] or any("gainmap" not in kind for kind in file.info["aux"]):
        yield Message("depth maps and mattes")
    for kind, data in top:
        if kind in (b"mpvd", b"moov") or (kind == _SAMSUNG and b"MotionPhoto_Data" in data):
            yield VIDEO
        elif kind == b"uuid" and b"c2pa" in data:
            yield CREDENTIALS
        elif kind not in _ENCODING_BOXES:
            yield Message("the data after the picture")


def _full_range(image: vips.Image, bits: int) -> vips.Image:
    """Stretch 10-bit and 12-bit samples to the full 16-bit range.

    The decoder only shifts them left, which would leave white slightly grey and opaque pixels slightly transparent.
    """
    return colour.rounded(image * (65535 / (65536 - 2 ** (16 - bits))), "ushort") if bits > 8 else image
