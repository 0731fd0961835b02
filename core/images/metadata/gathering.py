"""Combines a file's metadata blocks into one `Metadata`.

Blocks can be nested in each other, such as XMP inside a Photoshop resource inside EXIF. All of them are extracted, so
that edits reach every copy.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from PIL.ExifTags import Base

from enlarger.core.images import formats
from enlarger.core.images.containers.ifd import Group
from enlarger.core.images.metadata import photoshop
from enlarger.core.images.metadata.exif import DESCRIPTION, ENCODING_KEYS, Exif
from enlarger.core.images.metadata.metadata import UNREADABLE_EXIF, UNREADABLE_XMP, Metadata, Name, Text
from enlarger.core.images.metadata.xmp import Packet
from enlarger.core.messages import Message

XMP_TAG, IPTC_TAG, PHOTOSHOP_TAG, _PROFILE_TAG = (
    (Group.MAIN, tag) for tag in (Base.XMLPacket, Base.IPTCNAA, Base.ImageResources, Base.InterColorProfile)
)
_LAYERS_TAG = Group.MAIN, 37724
XMP_KEYWORD, RAW_PROFILE = "XML:com.adobe.xmp", "Raw profile type "
LAYERS = Message("layers")

_MAX_DPI = 10**6
_MAX_PIXEL_ASPECT = 8
"""A pixel aspect ratio above this, or below its inverse, is ignored as corrupt."""
_STALE_KEYWORD = re.compile(r"(?i)(exif|tiff):(Orientation|Pixel[XY]Dimension|(Exif)?Image(Width|Length)|thumbnail:.*)")
_STACK_DESCRIPTION = re.compile(r"ImageJ=|<\?xml.*<OME|Aperio", re.DOTALL)


def gathered(
    *,
    profile: bytes | None = None,
    dpi: Sequence[float] | None = None,
    unitless_density: Sequence[float] = (0, 0),
    exif: Exif | bytes | None = None,
    xmp: Iterable[bytes | None] = (),
    photoshop_block: bytes = b"",
    texts: Iterable[Text] = (),
    left_behind: Iterable[Name] = (),
) -> Metadata:
    """Combine the blocks that a decoder found.

    `dpi` and `unitless_density` come from the container's own header. The latter is a horizontal and a vertical
    density, and gives only the pixel aspect ratio.
    """
    left_behind = list(left_behind)
    texts, in_texts = _unpacked(texts)
    if not isinstance(exif, Exif):
        exif = Exif.of(exif or in_texts.get("exif") or in_texts.get("app1"))

    wrapped_iptc = in_texts.get("iptc", b"").removeprefix(photoshop.PREFIX)
    blocks = photoshop_block, exif.data(PHOTOSHOP_TAG), in_texts.get("8bim", b""), wrapped_iptc
    resources = {resource.id: resource for block in reversed(blocks) for resource in photoshop.resources(block)}
    in_photoshop = {id: resource.data for id, resource in resources.items()}
    left_behind += photoshop.outdated(in_photoshop)
    if photoshop.EXIF in in_photoshop:
        inner = Exif.of(in_photoshop[photoshop.EXIF])
        exif = exif.including(inner.tags | exif.tags) if exif.tags else inner

    packets = *xmp, in_texts.get("xmp"), exif.data(XMP_TAG), in_photoshop.get(photoshop.XMP)
    captions = in_photoshop.get(photoshop.IPTC), exif.data(IPTC_TAG), wrapped_iptc
    profiles = profile, exif.data(_PROFILE_TAG), in_photoshop.get(photoshop.PROFILE), in_texts.get("icc")
    resolutions = dpi or (0, 0), exif.dpi, photoshop.dpi(in_photoshop.get(photoshop.RESOLUTION, b""))
    in_resource = photoshop.unitless_density(in_photoshop.get(photoshop.PIXEL_ASPECT, b""))
    dpi = _first_plausible(resolutions)
    aspect = _pixel_aspect([unitless_density, exif.unitless_density, in_resource, dpi or (0, 0)])
    if dpi and aspect != 1 and not formats.same_aspect(dpi[1] / dpi[0], aspect):
        dpi = dpi[0], dpi[0] * aspect
    packet = _merged(list(dict.fromkeys(filter(None, packets))), left_behind)
    described = _descriptive(exif, left_behind)
    return Metadata(
        profile=next(filter(None, profiles), None),
        dpi=dpi,
        pixel_aspect=aspect,
        exif=described,
        xmp=packet,
        iptc=next((block for block in captions if block and block.startswith(b"\x1c")), None),
        photoshop=tuple(resource for resource in resources.values() if resource.is_kept),
        texts=tuple(texts),
        left_behind=tuple(left_behind),
    )


def _first_plausible(resolutions: Iterable[Sequence[float]]) -> tuple[float, float] | None:
    for across, down in resolutions:
        if 1 < across < _MAX_DPI and 1 < down < _MAX_DPI:
            return round(across, 1), round(down, 1)
    return None


def _pixel_aspect(densities: Iterable[Sequence[float]]) -> float:
    """Return the first plausible ratio that is not square, or 1. Writers fill unused fields with equal values."""
    aspects = (down / across for across, down in densities if across)
    plausible = (aspect for aspect in aspects if 1 / _MAX_PIXEL_ASPECT <= aspect <= _MAX_PIXEL_ASPECT)
    return next((aspect for aspect in plausible if not formats.same_aspect(aspect, 1)), 1)


def _unpacked(texts: Iterable[Text]) -> tuple[list[Text], dict[str, bytes]]:
    """Separate plain texts from the metadata blocks that ImageMagick and GIMP store as hexadecimal text."""
    plain, blocks = [], {}
    for keyword, text in texts:
        kind = keyword.removeprefix(RAW_PROFILE).lower() if keyword.startswith(RAW_PROFILE) else None
        if kind in ("exif", "app1", "xmp", "iptc", "8bim", "icc"):
            with suppress(ValueError, IndexError):
                blocks[kind] = bytes.fromhex(text.split("\n", 3)[3])
                continue
        if not _STALE_KEYWORD.fullmatch(keyword):
            plain.append(Text(keyword, text))
    return plain, blocks


def _merged(packets: list[bytes], left_behind: list[Name]) -> bytes | None:
    if len(packets) < 2:
        return packets[0] if packets else None
    parsed = [packet for packet in map(Packet.parse, packets) if packet]
    if len(parsed) < len(packets):
        left_behind.append(UNREADABLE_XMP)
    for packet in parsed[1:]:
        parsed[0].merge(packet)
    return bytes(parsed[0]) if parsed else None


def _descriptive(exif: Exif, left_behind: list[Name]) -> Exif:
    """Remove the tags that describe the source's encoding or are stored elsewhere in `Metadata`."""
    removed = {*ENCODING_KEYS, XMP_TAG, IPTC_TAG, PHOTOSHOP_TAG, _PROFILE_TAG, _LAYERS_TAG}
    if exif.damaged:
        left_behind.append(UNREADABLE_EXIF)
    if _LAYERS_TAG in exif.tags:
        left_behind.append(LAYERS)
    # Scientific programs store the image size in the description, and would trust it over the real size.
    description = exif.text(DESCRIPTION)
    if _STACK_DESCRIPTION.match(description):
        left_behind.append(Message("the description of the old stack's shape and scale"))
    if _STACK_DESCRIPTION.match(description) or re.fullmatch(r'\{"shape": \[[\d, ]*\]\}', description):
        removed.add(DESCRIPTION)
    return exif.without(removed).without_dpi()
