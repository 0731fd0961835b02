"""Passes pixels to the encoders of libvips and Pillow."""

from dataclasses import replace
from typing import Any

import pyvips
from PIL import Image as Pillow

from enlarger.core.images import vips
from enlarger.core.images.encoding import Destination
from enlarger.core.images.metadata.metadata import Metadata
from enlarger.core.images.picture import Frame

_MILLIMETRES_PER_INCH = 25.4


def save(image: vips.Image, metadata: Metadata, saver: str, to: Destination, **options: Any) -> None:
    """Save through libvips with the profile and the resolution.

    libvips would rewrite any other metadata, so each encoder adds that itself.
    """
    across, down = (dpi / _MILLIMETRES_PER_INCH for dpi in metadata.dpi or (0, 0))
    image = vips.with_blob(image, "icc-profile-data", metadata.profile).copy(xres=across, yres=down)
    options.setdefault("keep", pyvips.enums.ForeignKeep.ICC)
    with vips.stoppable(image, to.stop) as image, vips.target(to.path) as target:
        getattr(image, f"{saver}save_target")(target, **options)


def strip(frames: list[Frame], plays: int | None) -> Frame:
    """Stack an animation's frames into one tall image, which is the form that libvips saves animations from."""
    if plays is None:
        return frames[0]
    joined = vips.Image.arrayjoin([frame.image for frame in frames], across=1).copy()
    joined.set_type(pyvips.GValue.gint_type, "page-height", frames[0].image.height)
    joined.set_type(pyvips.GValue.gint_type, "loop", plays)
    joined.set_type(pyvips.GValue.array_int_type, "delay", [round(frame.milliseconds) for frame in frames])
    return replace(frames[0], image=joined)


def for_pillow(image: vips.Image) -> Pillow.Image:
    return Pillow.frombytes(("L", "LA", "RGB", "RGBA")[image.bands - 1], vips.size_of(image), image.write_to_memory())
