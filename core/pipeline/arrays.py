"""Planning and rendering a picture that is an array in memory, for the API and for scoring."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from enlarger.core.images import formats, vips
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.pipeline.plan import Plan, Planner
from enlarger.core.pipeline.rendering import Frames
from enlarger.core.request.options import Options
from enlarger.core.tasks.thread import Priority


def plan(levels: NDArray[Any], options: Options, jpeg_quality: float | None = None) -> Plan:
    """`levels` are 8 or 16 bits, and count as lossless unless they came from a JPEG."""
    frame = Frame(vips.from_array(np.ascontiguousarray(levels)))
    format = formats.JPEG if jpeg_quality else formats.PNG
    picture = Picture(format, [frame.size], lambda: iter([frame]), lossless=not jpeg_quality, jpeg_quality=jpeg_quality)
    return Planner(picture).plan(options)


def render(plan: Plan, priority: Priority = Priority.BATCH) -> NDArray[Any]:
    """The result, as an array of rows, columns and channels."""
    image = next(Frames(plan, priority)).image
    return image.numpy().reshape(image.height, image.width, image.bands)
