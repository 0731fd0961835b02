"""Upscaling only what is in view, by the same code that makes the saved file, and scoring it against a reference."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from enlarger.core.analysis import alternatives, metrics
from enlarger.core.geometry import Box
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.display import Cutout, Viewed
from enlarger.core.images.picture import Frame
from enlarger.core.inspection import words
from enlarger.core.messages import Message
from enlarger.core.pipeline.original import Original
from enlarger.core.pipeline.plan import Plan
from enlarger.core.pipeline.rendering import Rendering
from enlarger.core.progress import Progress
from enlarger.core.request.options import Options

MOST_PIXELS = 24_000_000
"""Of result in view. Zoomed out further than that, no screen can show what a model adds."""
_VIEWS_KEPT = 4
_DIFFERENCE_GAIN = 6


@dataclass(frozen=True)
class Preview:
    model: str
    cutout: Cutout | None
    scores: tuple[float, float] | None = None
    """PSNR and SSIM against the reference, over what is in view."""


@dataclass(frozen=True)
class Findings:
    """What the inspector sees in a picture, and what would be done about it."""

    labels: list[Message]
    model: str | None
    amounts: dict[str, float]


@dataclass
class _View:
    rendering: Rendering
    box: Box | None = None
    frame: Frame | None = None


class Previewer:
    """For one picture, on the compute thread."""

    def __init__(self, viewed: Viewed) -> None:
        self.viewed = viewed
        self._original = Original(viewed.picture)
        self._views: dict[Plan, _View] = {}

    def preview(
        self,
        options: Options,
        box: Box,
        zoom: float,
        progress: Progress,
        reference: Viewed | None = None,
        differences: bool = False,
    ) -> Preview:
        plan = Plan.make(self._original, options)
        size, choice = plan.frames[0].size, plan.frames[0].choice
        model = plan.model or "lanczos"
        computed = box.mapped(size, choice.enlarged(plan.original.picture.size))
        if choice.passes and computed.size.area > MOST_PIXELS:
            return Preview(model, None)
        return compared(model, self._frame(plan, box, progress), box, zoom, reference, differences)

    def findings(self, options: Options) -> Findings:
        plan = Plan.make(self._original, options)
        return Findings(words.labels(plan.original.reading), plan.model, plan.applied)

    def alternatives(self, options: Options) -> list[str]:
        plan = Plan.make(self._original, options)
        return alternatives.likeliest(plan.original.reading.kind, plan.model, options.framing(self.viewed.size).factor)

    def _frame(self, plan: Plan, box: Box, progress: Progress) -> Frame:
        """Zooming in, or going back to a model, needs nothing new."""
        view = self._views.pop(plan, None) or _View(Rendering(plan, plan.original.picture.first))
        self._views[plan] = view
        if len(self._views) > _VIEWS_KEPT:
            oldest = next(iter(self._views))
            del self._views[oldest]
        if view.frame is None or view.box is None or box.within(view.box) != box:
            view.frame, view.box = view.rendering.render(progress, box), box
        return view.frame


def compared(model: str, frame: Frame, box: Box, zoom: float, reference: Viewed | None, differences: bool) -> Preview:
    """`box` of a result, scored against the `reference` if there is one."""
    if reference is None:
        return Preview(model, Cutout.of(frame, box, zoom))
    truth = replace(reference.frame, image=resample.resized_picture(reference.frame.image, frame.size))
    pair = [metrics.luma(colour.as_rgb_array(colour.for_display(each).crop(*box))) for each in (frame, truth)]
    scores = (metrics.psnr(*pair), metrics.ssim(*pair)) if min(box.size) >= metrics.SSIM_WINDOW else None
    if differences:
        error = (np.abs(pair[0] - pair[1]) * _DIFFERENCE_GAIN).clip(0, 255).astype(np.uint8)
        heat = cv2.cvtColor(cv2.applyColorMap(error, cv2.COLORMAP_INFERNO), cv2.COLOR_BGR2RGB)
        frame = Frame(vips.from_array(heat).embed(box.left, box.top, *frame.size))
    return Preview(model, Cutout.of(frame, box, zoom), scores)
