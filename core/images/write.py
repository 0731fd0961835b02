"""Encoding frames into a file. Most formats stream, so a result never has to fit in memory."""

import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pyvips
from PIL import Image as Pillow

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import colour, exif, formats, iptc, png, tiff, vips, xmp
from enlarger.core.images.formats import Format
from enlarger.core.images.picture import Frame

_HIGH_QUALITY = 95
_LARGEST_JPEG_SEGMENT = 65500


@dataclass(frozen=True)
class Encoding:
    format: Format
    quality: int | None = None
    lossless: bool = False
    """For WebP and AVIF."""
    plays: int | None = None

    def check(self, sizes: list[Size]) -> None:
        """Refuse what the format cannot hold, and say which would."""

        def holds(format: Format) -> bool:
            frames = len(sizes) == 1 or (format.pages if self.plays is None else format.animation)
            return frames and all(
                max(size) <= format.longest_side and size.area <= format.most_pixels for size in sizes
            )

        if holds(self.format):
            return
        largest = max(sizes, key=max)
        if max(largest) > self.format.longest_side:
            problem = f"The result would be {largest}, and {self.format.name} stops at {self.format.longest_side} px"
        elif largest.area > self.format.most_pixels:
            problem = f"At {largest} the result would be too large for {self.format.name}"
        else:
            problem = f"{self.format.name} cannot hold {'several pages' if self.plays is None else 'an animation'}"
        others = [format.name for format in formats.CHOICES.values() if holds(format)]
        raise EnlargerError(
            f"{problem}. " + (f"Save as {' or '.join(others)}." if others else "Choose a smaller size.")
        )


def write(frames: list[Frame], encoding: Encoding, path: Path, spare: Path) -> list[str]:
    """Write `path`, perhaps by way of the file `spare`. Returns notes on what the format could not keep."""
    format = encoding.format
    notes = []
    if not format.alpha and colour.has_alpha(frames[0].image):
        notes.append(f"{format.name} has no transparency, so the picture was flattened on white.")
    if not format.deep and frames[0].deep:
        notes.append(f"{format.name} holds 8 bits, so the depth was reduced.")
    if format is formats.JPEG and len(frames[0].metadata.xmp or b"") > _LARGEST_JPEG_SEGMENT:
        notes.append("The XMP metadata was too large for JPEG, and was dropped.")
    if format is formats.AVIF and encoding.plays:
        notes.append("As AVIF the animation repeats for ever.")
    with vips.failing_as("The result could not be written"):
        _WRITERS[format]([_fitted(frame, format) for frame in frames], encoding, path, spare)
    return notes


def _fitted(frame: Frame, format: Format) -> Frame:
    if not format.grey and frame.image.bands < 3:
        frame = colour.in_srgb(frame)  # a grey profile would not apply to three channels
    image = frame.image if format.grey else colour.three_colours(frame.image)
    image = image if format.alpha else colour.flattened(image)
    return replace(frame, image=image if format.deep else colour.eight_bit(image))


def _save(frame: Frame, saver: str, path: Path, captions: bytes | None = None, **options: Any) -> None:
    keep = pyvips.enums.ForeignKeep
    metadata = frame.metadata
    # With EXIF kept, libvips makes a block up. Only formats with no other place for the resolution want that.
    with_exif = metadata.exif or (metadata.dpi and saver in ("jpeg", "webp", "heif"))
    image = vips.with_blob(metadata.attached_to(frame.image), "iptc-data", captions)
    with vips.target(path) as target:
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


def _write_jpeg(frames: list[Frame], encoding: Encoding, path: Path, spare: Path) -> None:
    captions = frames[0].metadata.iptc
    _save(frames[0], "jpeg", path, captions and iptc.wrapped(captions), Q=_quality(encoding), subsample_mode="off")


def _write_png(frames: list[Frame], encoding: Encoding, path: Path, spare: Path) -> None:
    metadata = frames[0].metadata
    extra = [chunk for chunk in metadata.png_chunks if not (chunk.kind == b"pHYs" and metadata.dpi)]
    extra += [png.Chunk.of_xmp(metadata.xmp)] if metadata.xmp else []
    metadata = replace(metadata, xmp=None, profile=None if metadata.profile_is_implied else metadata.profile)

    def encoded() -> Iterator[Path]:
        for frame in frames:
            _save(Frame(frame.image, metadata), "png", spare, compression=3, filter="up")
            yield spare

    png.assemble(path, encoded(), extra, [frame.milliseconds for frame in frames], encoding.plays)


def _write_tiff(frames: list[Frame], encoding: Encoding, path: Path, spare: Path) -> None:
    big = sum(frame.size.area * frame.image.bands * (1 + frame.deep) for frame in frames) > 4e9

    def page(frame: Frame, path: Path) -> Path:
        metadata = frame.metadata
        facts = exif.as_xmp(metadata.exif, location=metadata.location)
        frame = replace(frame, metadata=replace(metadata, exif=None, xmp=xmp.with_properties(metadata.xmp, facts)))
        _save(frame, "tiff", path, metadata.iptc, compression="deflate", level=3, resunit="inch", bigtiff=big)
        if metadata.dpi is None:
            tiff.forget_resolution(path)
        return path

    if len(frames) == 1:
        page(frames[0], path)
    else:
        tiff.join(path, (page(frame, spare) for frame in frames))


def _write_webp(frames: list[Frame], encoding: Encoding, path: Path, spare: Path) -> None:
    options: dict[str, Any] = (
        {"lossless": True, "exact": True} if encoding.lossless else {"Q": _quality(encoding), "smart_subsample": True}
    )
    _save(_strip(frames, encoding.plays), "webp", path, effort=2, **options)


def _write_gif(frames: list[Frame], encoding: Encoding, path: Path, spare: Path) -> None:
    def hard_edged(frame: Frame) -> Frame:
        colours, alpha = colour.split_alpha(frame.image)
        return frame if alpha is None else replace(frame, image=colours.bandjoin(alpha >= 128))

    _save(_strip(list(map(hard_edged, frames)), encoding.plays), "gif", path, keep_duplicate_frames=True)


def _write_avif(frames: list[Frame], encoding: Encoding, path: Path, spare: Path) -> None:
    if encoding.plays is None:
        options: dict[str, Any] = {
            "Q": _quality(encoding),
            "lossless": encoding.lossless,
            "bitdepth": 12 if frames[0].deep else 8,
        }
        _save(frames[0], "heif", path, compression="av1", subsample_mode="off", effort=2, **options)
        return
    # libvips writes no AVIF sequences. It still brings the EXIF block up to date, in a stand-in.
    metadata = frames[0].metadata
    _save(frames[0], "jpeg", spare)
    with Pillow.open(spare) as stand_in:
        blocks = {"exif": stand_in.info.get("exif"), "xmp": metadata.xmp, "icc_profile": metadata.profile}
    first, *rest = (_for_pillow(colour.eight_bit(frame.image)) for frame in frames)
    first.save(
        path,
        "AVIF",
        append_images=rest,
        duration=[round(frame.milliseconds) for frame in frames],
        quality=100 if encoding.lossless else _quality(encoding),
        subsampling="4:4:4",
        speed=8,
        **{name: block for name, block in blocks.items() if block},
    )


def _for_pillow(image: vips.Image) -> Pillow.Image:
    return Pillow.frombytes(("L", "LA", "RGB", "RGBA")[image.bands - 1], vips.size_of(image), image.write_to_memory())


def _write_tga(frames: list[Frame], encoding: Encoding, path: Path, spare: Path) -> None:
    _for_pillow(frames[0].image).save(path, "TGA")


def _write_bmp(frames: list[Frame], encoding: Encoding, path: Path, spare: Path) -> None:
    image, dpi = frames[0].image, frames[0].metadata.dpi or (0, 0)
    if not colour.has_alpha(image):
        _for_pillow(image).save(path, "BMP", dpi=dpi)
        return
    # Readers ignore alpha without the masks of a version 4 header, which Pillow does not write.
    length, density = 4 * image.width * image.height, (round(value / 0.0254) for value in dpi)
    masks = 0xFF0000, 0xFF00, 0xFF, 0xFF000000
    header = struct.pack("<IiiHHIIii8x4I4s48x", 108, *vips.size_of(image), 1, 32, 3, length, *density, *masks, b"BGRs")
    with path.open("wb") as file:
        file.write(struct.pack("<2sI4xI", b"BM", 14 + len(header) + length, 14 + len(header)) + header)
        file.write(image[2].bandjoin([image[1], image[0], image[3]]).flipver().write_to_memory())


_WRITERS: dict[Format, Callable[[list[Frame], Encoding, Path, Path], None]] = {
    formats.JPEG: _write_jpeg,
    formats.PNG: _write_png,
    formats.TIFF: _write_tiff,
    formats.WEBP: _write_webp,
    formats.GIF: _write_gif,
    formats.AVIF: _write_avif,
    formats.TGA: _write_tga,
    formats.BMP: _write_bmp,
}
