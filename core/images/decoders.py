"""Opening each format: its header now, its pixels on demand."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pillow_heif
import pyvips
from PIL import AvifImagePlugin, BmpImagePlugin, ImageFile, JpegImagePlugin, PngImagePlugin, TgaImagePlugin

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import colour, compression, exif, formats, png, profiles, tiff, vips
from enlarger.core.images.formats import Format
from enlarger.core.images.metadata import Metadata
from enlarger.core.images.picture import MOST_PIXELS, Frame, Picture
from enlarger.core.messages import Message

_INCHES_A_METRE = 39.3701
_GAIN_MAP_MARKS = (b"hdrgm:", b"urn:iso:std:iso:ts:21496", b"HDRGainMap", b"hdrgainmap")
_GAIN_MAP_NOTE = Message("The HDR gain map was dropped.")


def check_size(sizes: list[Size]) -> None:
    if sum(size.area for size in sizes) <= MOST_PIXELS:
        return
    extent = Message("{size} in {count} frames", size=sizes[0], count=len(sizes)) if len(sizes) > 1 else sizes[0]
    raise EnlargerError(
        "At {extent} it is past the limit of {most} megapixels.", extent=extent, most=MOST_PIXELS // 10**6
    )


def _load(loader: str, source: Any, **options: Any) -> vips.Image:
    return getattr(vips.Image, f"{loader}load_source")(source, fail_on="error", **options)


def _frame(image: vips.Image, metadata: Metadata, notes: list[Message], milliseconds: float = 0) -> Frame:
    """Bring whatever was loaded into the one shape that a `Frame` has."""
    if image.interpretation in ("lab", "labs", "labq"):
        image = image.colourspace("rgb16" if image.interpretation == "labs" else "srgb")
        metadata = metadata.with_profile(None)
        notes.append(Message("Converted from Lab to sRGB."))
    if image.format not in ("uchar", "ushort"):
        raise EnlargerError("Its samples are floating-point (HDR), signed or 32-bit. Save it with 8 or 16 bits first.")
    image = image.autorot()
    if image.interpretation == "cmyk":
        if metadata.profile:
            notes.append(Message("Converted from CMYK to sRGB through its own profile."))
        else:
            notes.append(Message("Converted from CMYK to sRGB through a standard profile."))
        image, profile = colour.transformed(image, metadata.profile, "cmyk")
        metadata = metadata.with_profile(profile)
    usable = 2 if image.interpretation in ("b-w", "grey16") else 4
    if image.bands > usable:
        notes.append(Message("Channels after the first alpha channel were dropped."))
        image = image[:usable]
    return Frame(vips.bare(image), metadata, milliseconds)


def _metadata(image: vips.Image, dpi: tuple[float, float] | None = None) -> Metadata:
    metadata = Metadata.of(image, dpi)
    sideways = (vips.field(image, "orientation") or 1) > 4
    return replace(metadata, dpi=metadata.dpi[::-1]) if sideways and metadata.dpi else metadata


def _decoded(frame: Frame) -> Frame:
    frame.image.crop(0, 0, 1, 1).avg()  # libvips decodes a whole image for its first pixel
    return frame


def _picture(format: Format, frames: list[Frame], **facts: Any) -> Picture:
    return Picture(format, [frame.size for frame in frames], lambda: map(_decoded, frames), **facts)


def _with_info(image: vips.Image, info: dict[Any, Any]) -> vips.Image:
    for name, key in (("exif-data", "exif"), ("xmp-data", "xmp"), ("icc-profile-data", "icc_profile")):
        image = vips.with_blob(image, name, info.get(key))
    return image


def open_jpeg(path: Path) -> Picture:
    with JpegImagePlugin.JpegImageFile(path) as header:
        check_size([Size(*header.size)])
        quality = compression.jpeg_quality(header.quantization[header.layer[0][3]])
        dpi = header.info["dpi"] if header.info.get("jfif_unit") in (1, 2) else None
        segments = b"".join(data for _, data in header.applist)
    if "mp" in header.info:  # Apple marks only the second picture, which is the map itself
        segments = path.read_bytes()
    notes = [_GAIN_MAP_NOTE] if any(mark in segments for mark in _GAIN_MAP_MARKS) else []
    image = _load("jpeg", vips.source(path), unlimited=True)
    frame = _frame(image, _metadata(image, dpi), notes)
    return _picture(formats.JPEG, [frame], lossless=False, jpeg_quality=quality, notes=notes)


def open_png(path: Path) -> Picture:
    found = list(png.chunks(path, (b"IHDR", b"acTL", b"eXIf", b"pHYs", *png.COLOUR_CHUNKS, *png.TEXT_CHUNKS)))
    single = dict(found)
    check_size([Size(*(int.from_bytes(single.get(b"IHDR", b"")[start : start + 4]) for start in (0, 4)))])
    image = vips.with_blob(_load("png", vips.source(path), unlimited=True), "exif-data", single.get(b"eXIf"))
    density = single.get(b"pHYs", b"")
    in_metres = density[8:] == b"\1"
    dpi = int.from_bytes(density[:4]) / _INCHES_A_METRE, int.from_bytes(density[4:8]) / _INCHES_A_METRE
    metadata = _metadata(image, dpi if in_metres else None)
    implied = profiles.from_png(single, grey=image.bands < 3)
    kept = [c for c in found if c.kind in png.COLOUR_CHUNKS or (c.kind == b"pHYs" and not (in_metres or metadata.dpi))]
    kept += [c for c in found if c.kind in png.TEXT_CHUNKS and c.xmp() is None]
    metadata = replace(metadata, xmp=next(filter(None, map(png.Chunk.xmp, found)), None))
    metadata = replace(
        metadata, profile=metadata.profile or implied, profile_is_implied=not metadata.profile, png_chunks=tuple(kept)
    )
    if int.from_bytes(single.get(b"acTL", b"")[:4]) < 2:
        return _picture(formats.PNG, [_frame(image, metadata, [])])
    picture = _through_pillow(formats.PNG, PngImagePlugin.PngImageFile, path, metadata)
    if image.format == "ushort":
        picture.notes.append(Message("The animation was reduced to 8 bits."))
    return picture


def open_tiff(path: Path) -> Picture:
    block, pages = tiff.exif_block(path), list(tiff.pages(path))
    if not pages:
        raise EnlargerError("This TIFF holds no full-size picture.")

    def load(notes: list[Message]) -> Iterator[Frame]:
        source = vips.source(path)
        for number, tags in pages:
            image = _load("tiff", source, page=number, unlimited=True)
            yield _frame(image, replace(_metadata(image, exif.dpi(tags)), exif=block), notes)

    notes: list[Message] = []
    sizes = [frame.size for frame in load(notes)]
    return Picture(formats.TIFF, sizes, lambda: map(_decoded, load([])), notes=notes)


def _open_strip(format: Format, path: Path, *, lossless: bool) -> Picture:
    """libvips loads an animation as one tall strip."""
    strip = _load(format.name.lower(), vips.source(path), n=-1)
    metadata, height = _metadata(strip), strip.get_page_height()
    delays = vips.field(strip, "delay") or [0]
    frames = [
        _frame(strip.crop(0, index * height, strip.width, height), metadata, [], delay)
        for index, delay in enumerate(delays)
    ]
    return _picture(format, frames, plays=strip.get("loop") if len(frames) > 1 else None, lossless=lossless)


def open_gif(path: Path) -> Picture:
    return _open_strip(formats.GIF, path, lossless=True)


def open_webp(path: Path) -> Picture:
    return _open_strip(formats.WEBP, path, lossless=compression.webp_is_lossless(path))


def _heif_profile(info: dict[str, Any], *, grey: bool) -> bytes | None:
    codes = info.get("nclx_profile")
    implied = codes and profiles.from_codes(codes["color_primaries"], codes["transfer_characteristics"], grey=grey)
    return info.get("icc_profile") or implied


def _full_range(image: vips.Image, bits: int) -> vips.Image:
    """10 and 12 bits arrive shifted left, which would leave white grey and opaque translucent."""
    return colour.rounded(image * (65535 / (65536 - 2 ** (16 - bits))), "ushort") if bits > 8 else image


def open_avif(path: Path) -> Picture:
    with path.open("rb") as file:
        if b"avis" in file.read(48):
            return _through_pillow(formats.AVIF, AvifImagePlugin.AvifImageFile, path)
    info = pillow_heif.open_heif(path).info
    image = _load("heif", vips.source(path), unlimited=True)
    metadata = replace(Metadata.of(image), profile=_heif_profile(info, grey=False))
    frame = Frame(vips.bare(_full_range(image, info["bit_depth"])), metadata)
    # Lossless AVIF stores RGB as it is, with no matrix.
    return _picture(formats.AVIF, [frame], lossless=info.get("nclx_profile", {}).get("matrix_coefficients") == 0)


def open_heic(path: Path) -> Picture:
    file = pillow_heif.open_heif(path, convert_hdr_to_8bit=False)
    info, profile = file.info, _heif_profile(file.info, grey=file.mode.startswith(("L", "I")))
    notes = []
    if len(file) > 1:
        notes.append(Message("Only the primary picture of {count} was used.", count=len(file)))
    if any("gainmap" in kind for kind in info["aux"]):
        notes.append(_GAIN_MAP_NOTE)

    def decode() -> Iterator[Frame]:
        image = _full_range(vips.from_array(np.asarray(file)), info["bit_depth"])
        image = vips.bare(image.unpremultiply().rint().cast(image.format)) if file.premultiplied_alpha else image
        yield Frame(image, replace(Metadata.of(_with_info(image, info)), profile=profile))

    needs_png = file.has_alpha or info["bit_depth"] > 8
    return Picture(formats.HEIC, [Size(*file.size)], decode, lossless=False, needs_png=needs_png, notes=notes)


def _through_pillow(
    format: Format, reader: type[ImageFile.ImageFile], path: Path, metadata: Metadata | None = None
) -> Picture:
    with reader(path) as header:
        info = header.info
        # An APNG may begin with a picture for old viewers that is no part of the animation.
        numbers = range(1 if info.get("default_image") else 0, getattr(header, "n_frames", 1))
        blank = _with_info(pyvips.Image.black(*header.size), info)
    shared = metadata or _metadata(blank, info.get("dpi"))

    def decode() -> Iterator[Frame]:
        with reader(path) as file:
            mode = "L" if file.mode in ("1", "L", "LA") else "RGB"
            if file.has_transparency_data:
                mode += "A"
            for number in numbers:
                file.seek(number)
                image = vips.with_blob(vips.from_array(np.asarray(file.convert(mode))), "exif-data", shared.exif)
                yield _frame(image, shared, [], file.info.get("duration", 0))

    sizes = [vips.size_of(blank.autorot())] * len(numbers)
    plays = info.get("loop", 0) if len(numbers) > 1 else None
    return Picture(format, sizes, decode, plays, lossless=format is not formats.AVIF)


def open_bmp(path: Path) -> Picture:
    return _through_pillow(formats.BMP, BmpImagePlugin.BmpImageFile, path)


def open_tga(path: Path) -> Picture:
    return _through_pillow(formats.TGA, TgaImagePlugin.TgaImageFile, path)
