"""Reads TIFF, one page at a time."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import tifffile
from numpy.typing import NDArray
from PIL import TiffImagePlugin
from PIL.ExifTags import Base
from tifffile import COMPRESSION, EXTRASAMPLE, FILETYPE, PHOTOMETRIC, SAMPLEFORMAT

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import colour, formats, vips
from enlarger.core.images.containers import ifd
from enlarger.core.images.containers.ifd import Group
from enlarger.core.images.decoders import common, raw
from enlarger.core.images.metadata.exif import Exif
from enlarger.core.images.metadata.gathering import gathered
from enlarger.core.images.metadata.metadata import UNREADABLE_EXIF, Metadata
from enlarger.core.images.picture import MAX_PIXELS, Frame, Picture
from enlarger.core.messages import Message

logging.getLogger("tifffile").setLevel(logging.CRITICAL)

_SPACES: dict[int, common.Space] = {
    PHOTOMETRIC.MINISWHITE: "grey",
    PHOTOMETRIC.MINISBLACK: "grey",
    PHOTOMETRIC.PALETTE: "grey",
    PHOTOMETRIC.RGB: "rgb",
    PHOTOMETRIC.YCBCR: "rgb",
    PHOTOMETRIC.SEPARATED: "cmyk",
    PHOTOMETRIC.CIELAB: "lab",
    PHOTOMETRIC.ICCLAB: "lab",
}
_MAX_BYTES_IN_MEMORY = 2**28


def open_tiff(path: Path) -> Picture:
    with path.open("rb") as file:
        reader = ifd.Reader(file)
        directories = [Exif(tags, reader.variant.order) for tags in reader.directories()]
    if any((Group.MAIN, Base.DNGVersion) in directory.tags for directory in directories):
        return raw.open_raw(path)
    kinds = [int(directory.number((Group.MAIN, Base.NewSubfileType))) for directory in directories]
    # Skip masks and reduced images, such as a scanner's thumbnail or a map's overviews.
    numbers = [number for number, kind in enumerate(kinds) if not kind & (FILETYPE.REDUCEDIMAGE | FILETYPE.MASK)]
    if not numbers:
        raise EnlargerError("This TIFF holds no full-size picture.")
    left_behind = [Message("a separate mask")] if any(kind & FILETYPE.MASK for kind in kinds) else []
    left_behind += [UNREADABLE_EXIF] if reader.damaged else []
    metadata = {number: gathered(exif=directories[number], left_behind=left_behind) for number in numbers}
    sizes = [common.upright_size(_stored_size(directories[number]), metadata[number]) for number in numbers]
    common.check_size(sizes)
    notes: list[Message] = []

    def decode() -> Iterator[Frame]:
        with tifffile.TiffFile(path) as file:
            for number in numbers:
                yield _frame(path, number, file.pages[number].aspage(), metadata[number], notes)

    return Picture(
        formats.TIFF, sizes, decode, aspects=[metadata[number].upright_pixel_aspect for number in numbers], notes=notes
    )


def _stored_size(directory: Exif) -> Size:
    return Size(*(int(directory.number((Group.MAIN, tag))) for tag in (Base.ImageWidth, Base.ImageLength)))


def _frame(path: Path, number: int, page: tifffile.TiffPage, metadata: Metadata, notes: list[Message]) -> Frame:
    _check(page)
    as_jpeg = page.compression == COMPRESSION.JPEG
    if page.compression == COMPRESSION.OJPEG or (page.photometric == PHOTOMETRIC.YCBCR and not as_jpeg):
        return _through_libtiff(path, number, metadata)
    space = _SPACES[page.photometric] if page.samplesperpixel > 2 else "grey"
    count = common.COLOUR_BANDS[space]
    levels = _levels(page)
    # Without an ExtraSamples tag, assume that the channel after the colours is alpha.
    extras = page.extrasamples or ([EXTRASAMPLE.UNASSALPHA] if levels.shape[2] > count else [])
    alpha_band = next((band for band, kind in enumerate(extras, count) if kind != EXTRASAMPLE.UNSPECIFIED), None)
    if levels.shape[2] > (count if alpha_band is None else count + 1):
        metadata = metadata.with_left_behind(common.EXTRA_CHANNELS)

    stored = common.from_levels(levels, 2**page.bitspersample - 1)
    image = stored[:count]
    if page.photometric == PHOTOMETRIC.PALETTE:
        image = _looked_up(levels[..., 0], page.colormap)
    elif page.photometric == PHOTOMETRIC.MINISWHITE:
        image = image.invert()
    elif page.photometric == PHOTOMETRIC.CIELAB and space == "lab":  # CIELAB stores a and b as signed values
        middle = (colour.peak(image) + 1) // 2
        image = (image ^ [0, middle, middle]).cast(image.format)
    if alpha_band is not None:
        image = image.bandjoin(stored[alpha_band].cast(image.format, shift=True))
        if extras[alpha_band - count] == EXTRASAMPLE.ASSOCALPHA:
            image = colour.unpremultiplied(image)
    return common.converted_frame(image, space, metadata, notes)


def _check(page: tifffile.TiffPage) -> None:
    if page.photometric in (PHOTOMETRIC.CFA, PHOTOMETRIC.LINEAR_RAW):
        raise NotImplementedError("a sensor's raw data")
    if not isinstance(page.bitspersample, int):
        raise NotImplementedError("channels of different depths")
    is_hdr = page.photometric in (PHOTOMETRIC.LOGL, PHOTOMETRIC.LOGLUV)
    if is_hdr or page.sampleformat not in (SAMPLEFORMAT.UINT, SAMPLEFORMAT.VOID) or page.bitspersample > 16:
        raise EnlargerError(common.UNSUPPORTED_SAMPLE_TYPE)
    other_inks = page.photometric == PHOTOMETRIC.SEPARATED and page.samplesperpixel < 4
    if page.photometric not in _SPACES or other_inks or page.imagedepth > 1:
        raise NotImplementedError("its colour space")
    if page.samplesperpixel * page.imagewidth * page.imagelength > 5 * MAX_PIXELS:
        raise NotImplementedError(f"{page.samplesperpixel} channels")
    if page.compression != COMPRESSION.OJPEG and page.compression not in tifffile.TIFF.DECOMPRESSORS:
        raise NotImplementedError(f"compression {getattr(page.compression, 'name', page.compression)}")
    # Some writers overstate the length of the last uncompressed strip, so only compressed files are checked. Truncated
    # uncompressed data fails when it is read.
    end = max(map(sum, zip(page.dataoffsets, page.databytecounts, strict=False)))
    if page.compression != COMPRESSION.NONE and end > page.parent.filehandle.size:
        raise EOFError(common.CUT_SHORT)


def _levels(page: tifffile.TiffPage) -> NDArray[Any]:
    """Return a page's samples, shaped (rows, columns, channels)."""
    planes = page.asarray(squeeze=False, out="memmap" if page.nbytes > _MAX_BYTES_IN_MEMORY else None, maxworkers=1)
    return np.moveaxis(planes, 0, -1).reshape(page.imagelength, page.imagewidth, -1)


def _looked_up(indices: NDArray[Any], palette: Any) -> vips.Image:
    # The standard requires 16-bit palette entries, but some writers store 8-bit values.
    colours = (palette >> 8 if palette.max() > 255 else palette).astype(np.uint8).T
    is_grey = (colours == colours[:, :1]).all()
    return common.from_levels((colours[:, 0] if is_grey else colours)[indices.astype(np.uint16)])


def _through_libtiff(path: Path, number: int, metadata: Metadata) -> Frame:
    """Decode with libtiff, the only decoder here that handles subsampled YCbCr and old-style JPEG."""
    with TiffImagePlugin.TiffImageFile(path) as file:
        file.seek(number)
        return common.turned_frame(common.from_levels(np.asarray(file.convert("RGB"))), metadata)
