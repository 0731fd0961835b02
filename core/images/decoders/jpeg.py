"""Reads JPEG. libvips decodes ordinary files, and libjpeg-turbo decodes 12-bit, lossless and arithmetic-coded ones."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import imagecodecs

from enlarger.core.images import compression, formats, gain_maps, hdr, vips
from enlarger.core.images.containers import jpeg
from enlarger.core.images.decoders import common
from enlarger.core.images.metadata import in_jpeg, ultra_hdr
from enlarger.core.images.metadata.metadata import GAIN_MAP, Metadata
from enlarger.core.images.picture import Frame, GainMap, Picture

_PIXELS_ARE_MISSING = re.compile(r"premature end|bad Huffman code|instead of RST")


def open_jpeg(path: Path) -> Picture:
    file = jpeg.Structure.of(path.read_bytes())
    header, metadata = file.header, in_jpeg.read(file)
    has_end = file.trailer is not None
    if not (header.is_ordinary or header.is_rare) or not header.size.height:
        raise NotImplementedError("hierarchical, JPEG-LS, or with its height at its end")
    common.check_size([header.size])
    if not has_end and not (header.is_ordinary and file.has_every_scan):
        raise EOFError(common.CUT_SHORT)
    notes = [] if has_end else [common.NO_END_MARKER]

    def decode() -> Iterator[Frame]:
        if header.is_rare:
            image = common.from_levels(imagecodecs.jpeg8_decode(path.read_bytes()), 2**header.bits - 1)
        else:
            image = _with_end(path) if has_end else _without_end(path.read_bytes())
        if image.bands < 4 and GAIN_MAP in metadata.left_behind and (gain_map := _gain_map(file, metadata)):
            yield common.frame(image, metadata.with_gain_map_kept(), gain_map=gain_map)
        else:
            yield common.converted_frame(image, "cmyk" if image.bands == 4 else "rgb", metadata, notes)

    def thumbnail(side: int) -> Frame:
        """libvips can decode at an eighth of the size, which is much faster."""
        small = vips.Image.thumbnail_source(vips.source(path), side, crop="centre", output_profile="srgb")
        return Frame(vips.without_metadata(small).copy_memory())

    is_plain = header.is_ordinary and has_end and hdr.transfer_of(metadata.profile or b"") not in hdr.TO_LIGHT
    lossless, table = header.process == jpeg.LOSSLESS, file.luma_table
    return Picture(
        formats.JPEG,
        [common.upright_size(header.size, metadata)],
        decode,
        lossless=lossless,
        jpeg_quality=compression.jpeg_quality(table) if table else None,
        default_output_format=formats.PNG if lossless or header.bits > 8 else None,
        aspects=[metadata.upright_pixel_aspect],
        notes=notes,
        thumbnail=thumbnail if is_plain else None,
    )


def _gain_map(file: jpeg.Structure, metadata: Metadata) -> GainMap | None:
    with suppress(*common.GAIN_MAP_ERRORS):
        if found := ultra_hdr.found_in(file, metadata.exif):
            content, range = found
            stored = vips.Image.jpegload_buffer(content, fail_on="warning", unlimited=True)
            common.check_size([vips.size_of(stored)])
            return gain_maps.stretched(file.header.size, common.decoded(stored), range) if stored.bands < 4 else None
    return None


def _with_end(path: Path) -> vips.Image:
    """Decode a file that has its end marker.

    libjpeg reports both missing pixels and harmless stray bytes as warnings, so the warning's text decides whether the
    file is refused.
    """
    try:
        return common.decoded(common.loaded("jpeg", vips.source(path), "warning", unlimited=True))
    except vips.Error as error:
        if _PIXELS_ARE_MISSING.search(error.detail):
            raise
    return common.decoded(common.loaded("jpeg", vips.source(path), unlimited=True))


def _without_end(content: bytes) -> vips.Image:
    """Decode a file that lacks its end marker, provided that no pixel is missing.

    The file is decoded with two different endings. The results are equal only if all pixel data came before them.
    """
    content = content.removesuffix(b"\xff")
    bare = vips.Image.jpegload_buffer(content + jpeg.END, fail_on="warning", unlimited=True)
    padded = vips.Image.jpegload_buffer(content + bytes(range(1, 255)) + jpeg.END, fail_on="error", unlimited=True)
    if (bare != padded).max():
        raise EOFError(common.CUT_SHORT)
    return bare
