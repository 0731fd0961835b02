"""Chooses compact, lossless encodings (a palette or 1 bit) for pictures that have few colours."""

from pathlib import Path
from typing import Any

from PIL import Image as Pillow

from enlarger.core.images import colour, vips
from enlarger.core.images.containers import png
from enlarger.core.images.picture import Colours, Frame

_MAX_PALETTE_PIXELS = 64e6
"""Larger pictures get no palette, because making one loads the whole picture into memory."""

Palette = list[bytes]


def is_one_bit(frame: Frame) -> bool:
    return frame.colours is Colours.BLACK_AND_WHITE and frame.image.bands == 1


def palette_of(frame: Frame) -> Palette:
    """Return the frame's colours as RGBA, or an empty list if they do not fit a palette.

    Several fully transparent colours do not fit, because libvips would merge them into one.
    """
    image = frame.image
    if (
        frame.colours is not Colours.FEW
        or frame.high_bit_depth
        or image.bands < 3
        or frame.size.area > _MAX_PALETTE_PIXELS
    ):
        return []
    pixels = colour.with_alpha(image).write_to_memory()
    counted: Any = Pillow.frombytes("RGBA", vips.size_of(image), pixels).getcolors(256)
    palette = [bytes(entry) for _, entry in counted or ()]
    return palette if sum(entry[3] == 0 for entry in palette) <= 1 else []


def png_options(frame: Frame, palette: Palette) -> dict[str, Any] | None:
    """Return options for libvips' PNG encoder, or None if that slower encoder would save little space."""
    if palette:
        return {"palette": True, "dither": 0, "effort": 10, "compression": 9}
    if is_one_bit(frame):
        return {"bitdepth": 1}
    return None if frame.colours is Colours.ANY else {"compression": 6, "filter": "up"}


def palette_chunks(path: Path, palette: Palette) -> list[png.Chunk]:
    """Return the PLTE and tRNS chunks that libvips wrote, with the transparent entry's colour restored.

    libvips discards that colour, but games use it as their colour key.
    """
    chunks = list(png.chunks(path, (b"PLTE", b"tRNS")))
    hidden = next((entry[:3] for entry in palette if entry[3] == 0), None)
    if hidden is None:
        return chunks
    colours, opacities = chunks
    start = 3 * opacities.data.index(0)
    return [png.Chunk(b"PLTE", colours.data[:start] + hidden + colours.data[start + 3 :]), opacities]
