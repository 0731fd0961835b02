"""Writes WebP and AVIF."""

import mmap
import secrets
from collections.abc import Iterator
from typing import Any

import imagecodecs
import pyvips

from enlarger.core.images import colour, vips
from enlarger.core.images.containers import avif
from enlarger.core.images.encoders import saving
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.hdr import ToneMap
from enlarger.core.images.picture import Frame

_IDENTITY_MATRIX, _BT_2020_MATRIX = 0, 9


def write_webp(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    lossy = {"Q": encoding.lossy_quality, "smart_subsample": True}
    options: dict[str, Any] = {"lossless": True, "exact": True} if encoding.lossless else lossy
    _save_with_blocks(saving.strip(list(frames), encoding.plays), "webp", to, effort=2, **options)


def write_avif(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    first = next(frames)
    if tone_map := first.metadata.tone_map:
        to.path.write_bytes(_hdr_avif(first, tone_map, encoding))
        return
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


def _hdr_avif(frame: Frame, tone_map: ToneMap, encoding: Encoding) -> bytes:
    """Encode with libavif, because libvips marks every AVIF as sRGB."""
    content = imagecodecs.avif_encode(
        colour.rounded(frame.image * (4095 / 65535), "ushort").numpy(),
        level=100 if encoding.lossless else min(encoding.lossy_quality, 99),
        speed=8,
        bitspersample=12,
        pixelformat="yuv444",
        primaries=tone_map.primaries,
        transfer=tone_map.transfer,
        matrix=_IDENTITY_MATRIX if encoding.lossless else _BT_2020_MATRIX,
        numthreads=pyvips.concurrency_get(),
    )
    return avif.with_metadata(bytes(content), bytes(frame.metadata.exif), frame.metadata.xmp)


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
