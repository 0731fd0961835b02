"""Encoding each format. PNG, JPEG and TIFF stream, so their results never have to fit in memory."""

import struct
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

import pyvips
from PIL import Image as Pillow

from enlarger.core.images import colour, exif, few_colours, formats, iptc, png, tiff, vips, xmp
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.formats import Format
from enlarger.core.images.picture import Frame

_HIGH_QUALITY = 95
_CLASSIC_TIFF_BYTES = 4e9


def _save(frame: Frame, saver: str, to: Destination, captions: bytes | None = None, **options: Any) -> None:
    keep = pyvips.enums.ForeignKeep
    metadata = frame.metadata
    # With EXIF kept, libvips makes a block up. Only formats with no other place for the resolution want that.
    with_exif = metadata.exif or (metadata.dpi and saver in ("jpeg", "webp", "heif"))
    image = vips.with_blob(metadata.attached_to(frame.image), "iptc-data", captions)
    with vips.stoppable(image, to.stop) as image, vips.target(to.path) as target:
        kept = keep.ICC | keep.XMP | keep.IPTC | (keep.EXIF if with_exif else 0)
        getattr(image, f"{saver}save_target")(target, keep=kept, **options)


def _quality(encoding: Encoding) -> int:
    return encoding.quality or _HIGH_QUALITY


def _strip(frames: list[Frame], plays: int | None) -> Frame:
    if plays is None:
        return frames[0]
    strip = vips.Image.arrayjoin([frame.image for frame in frames], across=1).copy()
    strip.set_type(pyvips.GValue.gint_type, "page-height", frames[0].image.height)
    strip.set_type(pyvips.GValue.gint_type, "loop", plays)
    strip.set_type(pyvips.GValue.array_int_type, "delay", [round(frame.milliseconds) for frame in frames])
    return replace(frames[0], image=strip)


def _write_jpeg(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    (frame,) = frames
    captions = frame.metadata.iptc
    _save(frame, "jpeg", to, captions and iptc.wrapped(captions), Q=_quality(encoding), subsample_mode="off")


def _write_png(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    first, spare = next(frames), replace(to, path=to.new_file())
    metadata = first.metadata
    extra = [chunk for chunk in metadata.png_chunks if not (chunk.kind == b"pHYs" and metadata.dpi)]
    if metadata.xmp:
        extra.append(png.Chunk.of_xmp(metadata.xmp))
    metadata = replace(metadata, xmp=None, profile=None if metadata.profile_is_implied else metadata.profile)

    is_still = len(encoding.sizes) == 1  # all frames of an APNG share one header
    palette = few_colours.palette_of(first) if is_still else []
    packing = few_colours.png_options(first, palette) if is_still else few_colours.PLAIN_PNG

    def encoded() -> Iterator[tuple[Path, float]]:
        for frame in chain([first], frames):
            _save(Frame(frame.image, metadata), "png", spare, **packing)
            extra.extend(few_colours.palette_chunks(spare.path, palette))
            yield spare.path, frame.milliseconds

    with to.path.open("wb") as file:
        file.write(png.SIGNATURE)
        for chunk in png.joined(encoded(), extra, len(encoding.sizes), encoding.plays):
            to.stop.check()
            chunk.write(file)


def _write_tiff(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    first = next(frames)
    # A grey first page may be followed by colour ones.
    pixel_bytes = first.pixel_bytes if len(encoding.sizes) == 1 else max(3, first.pixel_bytes)
    big = encoding.pixels * pixel_bytes > _CLASSIC_TIFF_BYTES

    def page(frame: Frame, to: Destination) -> Path:
        metadata = frame.metadata
        facts = exif.as_xmp(metadata.exif, location=metadata.location)
        frame = replace(frame, metadata=replace(metadata, exif=None, xmp=xmp.with_properties(metadata.xmp, facts)))
        packing = (
            {"compression": "ccittfax4", "bitdepth": 1} if few_colours.is_one_bit(frame) else {"compression": "deflate"}
        )
        _save(frame, "tiff", to, metadata.iptc, level=3, resunit="inch", bigtiff=big, **packing)
        if metadata.dpi is None:
            tiff.forget_resolution(to.path)
        return to.path

    if len(encoding.sizes) == 1:
        page(first, to)
    else:
        spare = replace(to, path=to.new_file())
        tiff.join(to.path, (page(frame, spare) for frame in chain([first], frames)))


def _write_webp(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    options: dict[str, Any] = (
        {"lossless": True, "exact": True} if encoding.lossless else {"Q": _quality(encoding), "smart_subsample": True}
    )
    _save(_strip(list(frames), encoding.plays), "webp", to, effort=2, **options)


def _write_gif(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    def hard_edged(frame: Frame) -> Frame:
        colours, alpha = colour.split_alpha(frame.image)
        return frame if alpha is None else replace(frame, image=colours.bandjoin(alpha >= 128))

    _save(_strip(list(map(hard_edged, frames)), encoding.plays), "gif", to, keep_duplicate_frames=True)


def _write_avif(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    first = next(frames)
    if encoding.plays is None:
        options: dict[str, Any] = {
            "Q": _quality(encoding),
            "lossless": encoding.lossless,
            "bitdepth": 12 if first.deep else 8,
        }
        _save(first, "heif", to, compression="av1", subsample_mode="off", effort=2, **options)
        return
    # libvips writes no AVIF sequences. It still brings the EXIF block up to date, in a stand-in.
    metadata, spare = first.metadata, replace(to, path=to.new_file())
    _save(first, "jpeg", spare)
    with Pillow.open(spare.path) as stand_in:
        blocks = {"exif": stand_in.info.get("exif"), "xmp": metadata.xmp, "icc_profile": metadata.profile}
    every = [first, *frames]
    lead, *rest = (_for_pillow(colour.eight_bit(frame.image)) for frame in every)
    lead.save(
        to.path,
        "AVIF",
        append_images=rest,
        duration=[round(frame.milliseconds) for frame in every],
        quality=100 if encoding.lossless else _quality(encoding),
        subsampling="4:4:4",
        speed=8,
        **{name: block for name, block in blocks.items() if block},
    )


def _for_pillow(image: vips.Image) -> Pillow.Image:
    return Pillow.frombytes(("L", "LA", "RGB", "RGBA")[image.bands - 1], vips.size_of(image), image.write_to_memory())


def _write_tga(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    (frame,) = frames
    _for_pillow(frame.image).save(to.path, "TGA")


def _write_bmp(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    (frame,) = frames
    image, dpi = frame.image, frame.metadata.dpi or (0, 0)
    if not colour.has_alpha(image):
        _for_pillow(image).save(to.path, "BMP", dpi=dpi)
        return
    # Readers ignore alpha without the masks of a version 4 header, which Pillow does not write.
    length, density = 4 * image.width * image.height, (round(value / 0.0254) for value in dpi)
    masks = 0xFF0000, 0xFF00, 0xFF, 0xFF000000
    header = struct.pack("<IiiHHIIii8x4I4s48x", 108, *vips.size_of(image), 1, 32, 3, length, *density, *masks, b"BGRs")
    with to.path.open("wb") as file:
        file.write(struct.pack("<2sI4xI", b"BM", 14 + len(header) + length, 14 + len(header)) + header)
        file.write(image[2].bandjoin([image[1], image[0], image[3]]).flipver().write_to_memory())


ENCODERS: dict[Format, Callable[[Iterator[Frame], Encoding, Destination], None]] = {
    formats.JPEG: _write_jpeg,
    formats.PNG: _write_png,
    formats.TIFF: _write_tiff,
    formats.WEBP: _write_webp,
    formats.GIF: _write_gif,
    formats.AVIF: _write_avif,
    formats.TGA: _write_tga,
    formats.BMP: _write_bmp,
}
