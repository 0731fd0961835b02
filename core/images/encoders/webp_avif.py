"""Writes WebP and AVIF."""

import mmap
import secrets
from collections.abc import Iterator
from typing import Any

import pyvips

from enlarger.core.images import colour, vips
from enlarger.core.images.encoders import saving
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.picture import Frame


def write_webp(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    lossy = {"Q": encoding.lossy_quality, "smart_subsample": True}
    options: dict[str, Any] = {"lossless": True, "exact": True} if encoding.lossless else lossy
    _save_with_blocks(saving.strip(list(frames), encoding.plays), "webp", to, effort=2, **options)


def write_avif(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    first = next(frames)
    if encoding.plays is None:
        options = {
            "Q": encoding.lossy_quality,
            "lossless": encoding.lossless,
            "bitdepth": 12 if first.high_bit_depth else 8,
        }
        _save_with_blocks(first, "heif", to, compression="av1", subsample_mode="off", effort=2, **options)
        return
    # libvips cannot write animated AVIF, so Pillow does.
    metadata, every = first.metadata, [first, *frames]
    blocks = {"exif": bytes(metadata.exif), "xmp": metadata.xmp, "icc_profile": metadata.profile}
    lead, *rest = (saving.for_pillow(colour.eight_bit(frame.image)) for frame in every)
    lead.save(
        to.path,
        "AVIF",
        append_images=rest,
        duration=[round(frame.milliseconds) for frame in every],
        quality=100 if encoding.lossless else encoding.lossy_quality,
        subsampling="4:4:4",
        speed=8,
        **{name: block for name, block in blocks.items() if block},
    )


def _save_with_blocks(frame: Frame, saver: str, to: Destination, **options: Any) -> None:
    """Save through libvips with the frame's XMP and its exact EXIF block.

    libvips drops the EXIF tags that it does not know. It is therefore given a blank thumbnail that reserves space in
    the file, and the real EXIF block is written over that space afterwards.
    """
    keep, metadata = pyvips.enums.ForeignKeep, frame.metadata
    exif, mark = bytes(metadata.exif), secrets.token_bytes(16)
    image = vips.with_blob(frame.image, "xmp-data", metadata.xmp)
    image = vips.with_blob(image, "jpeg-thumbnail-data", mark + bytes(len(exif)) if exif else None)
    saving.save(image, metadata, saver, to, keep=keep.ICC | keep.XMP | (keep.EXIF if exif else 0), **options)
    if exif:
        with to.path.open("r+b") as file, mmap.mmap(file.fileno(), 0) as content:
            end = content.find(mark) + len(mark)
            start = content.rfind(b"II*\0", 0, end - len(mark))
            content[start : end + len(exif)] = exif + bytes(end - start)
