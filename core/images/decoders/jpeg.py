"""JPEG. libvips decodes the ordinary kinds, and libjpeg-turbo the 12-bit, lossless and arithmetic ones."""

import re
from collections.abc import Iterator
from pathlib import Path

import imagecodecs

from enlarger.core.images import compression, formats, vips
from enlarger.core.images.containers import jpeg
from enlarger.core.images.decoders import shaping
from enlarger.core.images.metadata import in_jpeg
from enlarger.core.images.picture import Frame, Picture

_PIXELS_ARE_MISSING = re.compile(r"premature end|bad Huffman code|instead of RST")


def open_jpeg(path: Path) -> Picture:
    file = jpeg.Structure.of(path.read_bytes())
    header, metadata, has_end = file.header, in_jpeg.read(file), file.trailer is not None
    if not (header.is_ordinary or header.is_rare) or not header.size.height:
        raise NotImplementedError("hierarchical, JPEG-LS, or with its height at its end")
    shaping.check_size([header.size])
    if not has_end and not (header.is_ordinary and file.has_every_scan):
        raise EOFError("it ends before the picture does")
    notes = [] if has_end else [shaping.NO_END_MARKER]

    def decode() -> Iterator[Frame]:
        if header.is_rare:
            image = shaping.from_levels(imagecodecs.jpeg8_decode(path.read_bytes()), 2**header.bits - 1)
        else:
            image = _whole(path) if has_end else _ended(path.read_bytes())
        yield shaping.converted_frame(image, "cmyk" if image.bands == 4 else "rgb", metadata, notes)

    lossless, table = header.process == jpeg.LOSSLESS, file.luma_table
    return Picture(
        formats.JPEG,
        [shaping.upright_size(header.size, metadata)],
        decode,
        lossless=lossless,
        jpeg_quality=compression.jpeg_quality(table) if table else None,
        successor=formats.PNG if lossless or header.bits > 8 else None,
        taken=metadata.exif.taken,
        notes=notes,
    )


def _whole(path: Path) -> vips.Image:
    """libjpeg only warns of pixels that it had to make up, just as it does of stray bytes that harm none."""
    try:
        return shaping.decoded(shaping.loaded("jpeg", vips.source(path), "warning", unlimited=True))
    except vips.Error as error:
        if _PIXELS_ARE_MISSING.search(error.detail):
            raise
    return shaping.decoded(shaping.loaded("jpeg", vips.source(path), unlimited=True))


def _ended(content: bytes) -> vips.Image:
    """If every pixel is there, it makes no difference what follows them."""
    content = content.removesuffix(b"\xff")
    bare, padded = (
        vips.Image.jpegload_buffer(content + ending, fail_on=fail_on, unlimited=True)
        for ending, fail_on in ((jpeg.END, "warning"), (bytes(range(1, 255)) + jpeg.END, "error"))
    )
    if (bare != padded).max():
        raise EOFError("it ends before the picture does")
    return bare
