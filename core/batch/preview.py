"""Upscaling only what is in view, by the same code that makes the saved file."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

import cv2
import numpy as np

from enlarger.core.analysis import metrics
from enlarger.core.batch.canvas import Canvases
from enlarger.core.batch.options import Options
from enlarger.core.batch.plan import plan_for
from enlarger.core.batch.render import Rendering
from enlarger.core.geometry import Box
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.display import Cutout, Viewed
from enlarger.core.images.picture import Frame
from enlarger.core.models.engines import Engines
from enlarger.core.progress import Progress

MOST_PIXELS = 24_000_000
"""Of result in view. Zoomed out further than that, no screen can show what a model adds."""
_DIFFERENCE_GAIN = 6


@dataclass(frozen=True)
class Preview:
    model: str
    cutout: Cutout | None
    scores: tuple[float, float] | None = None
    """PSNR and SSIM against the reference, over what is in view."""


class Previewer:
    def __init__(self, viewed: Viewed, engines: Engines) -> None:
        self.viewed = viewed
        # A rendering remembers the picture's means, which cost more than a view does.
        self._rendering = lru_cache(8)(partial(Rendering, viewed.frame, engines=engines))
        self._last: dict[Rendering, tuple[Box, Frame]] = {}

    def preview(
        self,
        options: Options,
        box: Box,
        zoom: float,
        progress: Progress,
        reference: Viewed | None = None,
        differences: bool = False,
    ) -> Preview:
        step = plan_for(self.viewed.picture, options).steps[0]
        model = step.choice.card.id if step.choice.passes else "lanczos"
        if step.choice.passes and box.mapped(step.size, step.enlarged(self.viewed.size)).size.area > MOST_PIXELS:
            return Preview(model, None)
        frame = self._frame(self._rendering(step, options), box, progress)
        if reference is None:
            return Preview(model, Cutout.of(frame, box, zoom))
        truth = replace(reference.frame, image=resample.resized_picture(reference.frame.image, step.size))
        pair = [metrics.luma(colour.as_rgb_array(colour.for_display(each).crop(*box))) for each in (frame, truth)]
        scores = (metrics.psnr(*pair), metrics.ssim(*pair)) if min(box.size) >= metrics.SSIM_WINDOW else None
        if differences:
            error = (np.abs(pair[0] - pair[1]) * _DIFFERENCE_GAIN).clip(0, 255).astype(np.uint8)
            heat = cv2.cvtColor(cv2.applyColorMap(error, cv2.COLORMAP_INFERNO), cv2.COLOR_BGR2RGB)
            frame = Frame(vips.from_array(heat).embed(box.left, box.top, *step.size))
        return Preview(model, Cutout.of(frame, box, zoom), scores)

    def _frame(self, rendering: Rendering, box: Box, progress: Progress) -> Frame:
        """Zooming in, or going back to a model, needs nothing new."""
        known = self._last.pop(rendering, None)
        if known is None or box.within(known[0]) != box:
            known = box, rendering.render(Canvases(), progress, box)
        self._last = dict([*list(self._last.items())[-3:], (rendering, known)])
        return known[1]
