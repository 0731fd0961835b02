"""Writes GIF, BMP and TGA."""

import struct
from collections.abc import Iterator
from dataclasses import replace

from enlarger.core.images import colour, vips
from enlarger.core.images.containers import gif
from enlarger.core.images.encoders import saving
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.metadata.metadata import METRES_PER_INCH
from enlarger.core.images.picture import Frame


def write_gif(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    def hard_edged(frame: Frame) -> Frame:
        colours, alpha = colour.split_alpha(frame.image)
        return frame if alpha is None else replace(frame, image=colours.bandjoin(alpha >= 128))

    strip = saving.strip(list(map(hard_edged, frames)), encoding.plays)
    saving.save(strip.image, strip.metadata, "gif", to, keep_duplicate_frames=True)
    with to.path.open("r+b") as file:
        file.seek(gif.ASPECT_OFFSET)
        file.write(bytes([gif.aspect_code(strip.metadata.pixel_aspect)]))


def write_tga(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    (frame,) = frames
    saving.for_pillow(frame.image).save(to.path, "TGA")


def write_bmp(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    (frame,) = frames
    image, dpi = frame.image, frame.metadata.dpi or (0, 0)
    if not colour.has_alpha(image):
        saving.for_pillow(image).save(to.path, "BMP", dpi=dpi)
        return
    # Readers ignore alpha without the masks of a version 4 header, which Pillow does not write.
    image = colour.grey_to_rgb(image)
    length = 4 * image.width * image.height
    density = [round(value / METRES_PER_INCH) for value in dpi]
    masks = 0xFF0000, 0xFF00, 0xFF, 0xFF000000
    header = struct.pack("<IiiHHIIii8x4I4s48x", 108, *vips.size_of(image), 1, 32, 3, length, *density, *masks, b"BGRs")
    with to.path.open("wb") as file:
        file.write(struct.pack("<2sI4xI", b"BM", 14 + len(header) + length, 14 + len(header)) + header)
        file.write(colour.red_and_blue_swapped(image).flipver().write_to_memory())
