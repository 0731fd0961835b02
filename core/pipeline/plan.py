"""Planning a file: each page is prepared, inspected and given a treatment, before any network runs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice

from enlarger.core.images.picture import Frame, Picture
from enlarger.core.inspection import animation, inspector
from enlarger.core.inspection.measurements import Depth, Inspection
from enlarger.core.models import library
from enlarger.core.pipeline import decide
from enlarger.core.pipeline.prepare import Preparation, Reference
from enlarger.core.pipeline.treatment import Treatment
from enlarger.core.request.options import Options


@dataclass(frozen=True)
class Page:
    preparation: Preparation
    treatment: Treatment


@dataclass(frozen=True)
class Plan:
    picture: Picture
    pages: tuple[Page, ...]
    """One for each frame. All frames of an animation share one page."""
    options: Options

    @property
    def treatments(self) -> list[Treatment]:
        return [page.treatment for page in self.pages]


class Planner:
    """Plans one picture. It caches the first page's inspections, so new options cost only a new decision."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self._inspections: dict[tuple[Preparation, Depth], Inspection] = {}

    def plan(self, options: Options, check: Callable[[], object] = lambda: None) -> Plan:
        """`check` is called between frames, and may raise to cancel."""
        picture, first = self.picture, self.first_page(options, check)
        if picture.plays is not None or len(picture.sizes) == 1:
            return Plan(picture, (first,) * len(picture.sizes), options)
        options, card = self._normalised(options), library.named(options.model)
        pages = [first]
        for framing, frame in zip(options.framings(picture)[1:], islice(picture.frames(), 1, None), strict=False):
            check()
            preparation = Preparation.of(picture, framing.kept, options)
            inspection = self._inspect(frame, preparation, decide.depth_needed(card, framing, options))
            pages.append(Page(preparation, decide.decide(card, framing, inspection, options)))
        return Plan(picture, tuple(pages), options)

    def first_page(self, options: Options, check: Callable[[], object] = lambda: None) -> Page:
        options, card = self._normalised(options), library.named(options.model)
        framing = options.framings(self.picture)[0]
        inspection = self.inspection(options, decide.depth_needed(card, framing, options), check)
        preparation = Preparation.of(self.picture, framing.kept, options)
        return Page(preparation, decide.decide(card, framing, inspection, options))

    def inspection(
        self, options: Options, depth: Depth = Depth.FACES, check: Callable[[], object] = lambda: None
    ) -> Inspection:
        """The inspection of the first page, or of a whole animation."""
        if depth is Depth.NONE:
            return Inspection()
        picture = self.picture
        key = preparation, _ = Preparation.of(picture, options.framings(picture)[0].kept, options), depth
        if key not in self._inspections and picture.plays is None:
            self._inspections[key] = self._inspect(picture.first, preparation, depth)
        elif key not in self._inspections:
            frames = animation.sampled(picture, check)
            depth = Depth.DAMAGE if depth is Depth.FACES else depth  # faces move, and a treatment cannot follow them
            self._inspections[key] = animation.combined([self._inspect(each, preparation, depth) for each in frames])
        return self._inspections[key]

    def _inspect(self, frame: Frame, preparation: Preparation, depth: Depth) -> Inspection:
        image, picture = Reference(frame, preparation).frame.image, self.picture
        return inspector.inspect(image, depth, lossless=picture.lossless, jpeg_quality=picture.jpeg_quality)

    def _normalised(self, options: Options) -> Options:
        """Naming the format that the result would have anyway changes no pixel."""
        is_default = options.format and options.format_for(self.picture) is self.picture.own_format
        return replace(options, format=None) if is_default else options
