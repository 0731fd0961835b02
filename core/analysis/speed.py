"""Measuring how fast a model runs on this computer, for the estimates that the window shows."""

import numpy as np

from enlarger.core.backends import timing
from enlarger.core.backends.probe import probe
from enlarger.core.backends.runner import Pixels
from enlarger.core.pipeline import arrays
from enlarger.core.pipeline.rendering import Frames
from enlarger.core.progress import Progress
from enlarger.core.request.options import DEFAULT_SCALE, Options

_WARM_UP_SIDE = 16
_MIN_TIMED_SECONDS = 0.3


def seconds_per_megapixel(model: str, scale: int, device: str, progress: Progress) -> float:
    """Return the seconds that rendering takes for each megapixel of input. Call this on the compute thread.

    Guards and fusion are timed too, because with a fast GPU they take longer than the networks.
    """
    options = Options(model, scale=scale, device=device, deblur=0, denoise=0, deblock=0, detail=1, faces=0)

    def seconds_for(pixels: Pixels) -> float:
        plan = arrays.plan(np.rint(255 * pixels).astype(np.uint8), options)
        return timing.time_pass(lambda _, step: next(Frames(plan, progress=step)).image.avg(), pixels, progress)

    seconds_for(probe(_WARM_UP_SIDE))
    sides = [max(_WARM_UP_SIDE, side * DEFAULT_SCALE // max(DEFAULT_SCALE, scale)) for side in timing.SIDES]
    return 1e6 * timing.seconds_per_pixel(seconds_for, _MIN_TIMED_SECONDS, sides)
