"""Writes JPEG, PNG and TIFF in bounded memory.

libvips streams the encoded pixels to a scratch file, and they are then copied to the result along with the metadata.
"""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import BinaryIO

from PIL.ExifTags import Base

from enlarger.core.images import few_colours, gain_maps, vips
from enlarger.core.images.containers import ifd, jpeg, png
from enlarger.core.images.containers.ifd import Entry, Group, Tags
from enlarger.core.images.encoders import quick_png
from enlarger.core.images.encoders.saving import save
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.metadata import gathering, in_jpeg, in_png, photoshop, ultra_hdr
from enlarger.core.images.metadata.metadata import Metadata
from enlarger.core.images.picture import Frame

_CLASSIC_TIFF_BYTES = 4e9
_STRIP_OFFSETS, _STRIP_LENGTHS = (Group.MAIN, Base.StripOffsets), (Group.MAIN, Base.StripByteCounts)


def write_jpeg(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    (frame,) = frames
    with to.path.open("wb") as file, _jpeg_body(frame.image, frame.metadata, encoding, to) as (pixels, length):
        if (gain_map := frame.gain_map) is None:
            file.write(jpeg.START + b"".join(map(bytes, in_jpeg.segments(frame.metadata))))
            shutil.copyfileobj(pixels, file)
            return
        levels, described = gain_maps.fitted(gain_map, frame.image, to.stop), Metadata(gain_map.range.profile)
        map_start = jpeg.START + ultra_hdr.map_header(gain_map.range)
        with _jpeg_body(levels, described, encoding, to) as (map_pixels, map_length):
            file.write(
                jpeg.START + ultra_hdr.header(frame.metadata, gain_map.range, length, len(map_start) + map_length)
            )
            shutil.copyfileobj(pixels, file)
            file.write(map_start)
            shutil.copyfileobj(map_pixels, file)


@contextmanager
def _jpeg_body(
    image: vips.Image, metadata: Metadata, encoding: Encoding, to: Destination
) -> Iterator[tuple[BinaryIO, int]]:
    """Encode to a scratch file. Yield that file, positioned where our own segments end, and the length from there."""
    scratch = to.scratch()
    save(image, metadata, "jpeg", scratch, Q=encoding.lossy_quality, subsample_mode="off")
    with scratch.path.open("rb") as pixels:
        start = pixels.read(6)
        has_own_header = start[3] == jpeg.APP0  # libvips' JFIF header, which is replaced by ours
        position = pixels.seek(4 + int.from_bytes(start[4:]) if has_own_header else len(jpeg.START))
        yield pixels, scratch.path.stat().st_size - position


def write_png(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    first, scratch = next(frames), to.scratch()
    metadata = replace(first.metadata, profile=None) if first.metadata.has_colour_chunks else first.metadata

    is_still = len(encoding.sizes) == 1  # all frames of an APNG share one header
    palette = few_colours.palette_of(first) if is_still else []
    packing = few_colours.png_options(first, palette) if is_still else None

    def encoded(frame: Frame) -> tuple[Iterator[png.Chunk], float]:
        if not packing:
            return quick_png.chunks(frame.image, metadata, scratch), frame.milliseconds
        save(frame.image, metadata, "png", scratch, **packing)
        return png.chunks(scratch.path, (*png.LEADING_CHUNKS, b"IDAT")), frame.milliseconds

    first_still = encoded(first)
    extra = [*in_png.chunks(first.metadata), *(few_colours.palette_chunks(scratch.path, palette) if packing else ())]
    stills = chain([first_still], map(encoded, frames))
    with to.path.open("wb") as file:
        file.write(png.SIGNATURE)
        for chunk in png.joined(stills, extra, len(encoding.sizes), encoding.plays):
            to.stop.check()
            file.write(bytes(chunk))


def write_tiff(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    first, scratch = next(frames), to.scratch()
    # A grey first page may be followed by colour ones.
    pixel_bytes = first.pixel_bytes if len(encoding.sizes) == 1 else max(3, first.pixel_bytes)
    order = "<" if sys.byteorder == "little" else ">"  # libvips writes the strips in the machine's byte order
    variant = ifd.TiffVariant(order, is_bigtiff=encoding.pixels * pixel_bytes > _CLASSIC_TIFF_BYTES)
    with to.path.open("wb") as file:
        writer = first.metadata.exif.writer(file, variant)
        for frame in chain([first], frames):
            one_bit = few_colours.is_one_bit(frame)
            packing = {"compression": "ccittfax4", "bitdepth": 1} if one_bit else {"compression": "deflate"}
            save(frame.image, frame.metadata, "tiff", scratch, level=3, bigtiff=variant.is_bigtiff, **packing)
            writer.add(_copy_page(scratch, file, variant) | _descriptive_tags(frame.metadata, variant))


def _copy_page(scratch: Destination, file: BinaryIO, variant: ifd.TiffVariant) -> Tags:
    """Append the strips of the scratch TIFF to `file`, and return its tags with the new strip offsets."""
    with scratch.path.open("rb") as page:
        tags, offsets = next(ifd.Reader(page).directories()), []
        for offset, length in zip(tags[_STRIP_OFFSETS].value, tags[_STRIP_LENGTHS].value, strict=True):
            scratch.stop.check()
            offsets.append(file.tell())
            page.seek(offset)
            file.write(page.read(length))
    return tags | {_STRIP_OFFSETS: Entry(ifd.LONG8 if variant.is_bigtiff else ifd.LONG, tuple(offsets))}


def _descriptive_tags(metadata: Metadata, variant: ifd.TiffVariant) -> Tags:
    blocks = {
        gathering.XMP_TAG: Entry(ifd.BYTE, metadata.xmp),
        gathering.IPTC_TAG: Entry(ifd.UNDEFINED, metadata.iptc),
        gathering.PHOTOSHOP_TAG: Entry(ifd.BYTE, photoshop.block_of(metadata.photoshop)),
    }
    return metadata.exif.in_order(variant.order).tags | {key: entry for key, entry in blocks.items() if entry.value}
