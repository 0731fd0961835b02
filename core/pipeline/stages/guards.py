"""Guards after the network: whatever a model does, tone, greys and flat colour stay the source's."""

import math
from dataclasses import astuple, replace
from functools import reduce

import cv2
import numpy as np
import pyvips

from enlarger.core.geometry import Box
from enlarger.core.images import colour, resample, vips
from enlarger.core.images.picture import Colours, Frame
from enlarger.core.pipeline.stages.mapping import Guard, Levels, read, square
from enlarger.core.progress import Progress

_DOUBT_AT_EDGES = 0.01
_UNSEEN_SPREAD = 2
"""Over three pixels. A correction that changes by a level a pixel shows no steps."""
_SHADES = 5
_FLAT_REACH = 2
_BLOCK_REACH = 10
"""A flat block of a JPEG, 16 pixels wide in its colours, is damage and must not count as flat colour."""


class KeepTone(Guard):
    """Adds back what the result, shrunk and blurred, lacks of the source."""

    @property
    def _sigma(self) -> float:
        """Wider for a damaged picture, or its blotches and its blur would come back too."""
        return 1.5 + 6 * max(astuple(self.context.damage))

    @property
    def _reach(self) -> int:
        return math.ceil(2.5 * self._sigma)

    def needs(self, region: Box) -> Box:
        return region.aligned(self._factor).grown((self._reach + 2) * self._factor)

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        image, factor = frame.image, self._factor
        middle = (colour.peak(image) + 1) // 2
        is_needed = is_steep = False

        def correction(box: Box) -> Levels:
            nonlocal is_needed, is_steep
            source = read(self._source, box)
            lacking = self._lacking(source, image, box)
            blurred = cv2.GaussianBlur(lacking, (2 * self._reach + 1,) * 2, self._sigma)
            # Less what the way of shrinking explains at edges, and rounded toward zero: a faithful model is left alone.
            doubt = cv2.morphologyEx(source, cv2.MORPH_GRADIENT, square(_FLAT_REACH)) * np.float32(_DOUBT_AT_EDGES)
            whole = np.trunc(blurred - blurred.clip(-doubt, doubt)).clip(-middle, middle - 1)
            stored = (whole + middle).astype(source.dtype)
            steep = cv2.morphologyEx(stored, cv2.MORPH_GRADIENT, square(1)) > _UNSEEN_SPREAD
            is_needed, is_steep = is_needed or bool(whole.any()), is_steep or bool(steep.any())
            return cv2.merge([stored, reduce(np.maximum, cv2.split(steep.astype(source.dtype)))])

        around = region.grown(factor).within(self.size.box)
        both = self._map(around, self._reach + 1, image.bands + 1, correction, progress)
        if not is_needed:
            return frame
        corrections = (both[:-1] - middle).cast("short" if frame.deep else "char")
        enlarged = self._zoomed(corrections)
        if is_steep:  # interpolating costs seven times as much, and libvips does it only for the tiles that need it
            smooth = resample.scaled_by(corrections, self.size, pyvips.Interpolate.new("bilinear"))
            enlarged = self._zoomed(both[-1]).ifthenelse(smooth, enlarged)
        return replace(frame, image=vips.bare((image + enlarged).cast(image.format)))


class KeepGrey(Guard):
    @property
    def applies(self) -> bool:
        return self.context.guarded and self._source.bands == 3

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        is_needed = False

        def is_grey(box: Box) -> Levels:
            nonlocal is_needed
            source = read(self._source, box)
            red, green, blue = cv2.split(source)
            chroma = cv2.max(cv2.absdiff(red, green), cv2.absdiff(blue, green))
            grey = cv2.dilate(chroma, square(_FLAT_REACH)) <= 1  # lossy WebP stores grey one level off
            is_needed = is_needed or bool(grey.any())
            return grey.astype(source.dtype)

        where = self._map(region, _FLAT_REACH, 1, is_grey, progress)
        if not is_needed:
            return frame
        grey = colour.rounded(frame.image.recomb([list(colour.LUMA)]), frame.image.format)
        return replace(frame, image=vips.bare(self._zoomed(where).ifthenelse(grey, frame.image)))


class KeepFlat(Guard):
    """No pixel may leave the range of the source around it by more than that range's width."""

    @property
    def applies(self) -> bool:
        return self.context.guarded and not self.context.reading.kind.has_hard_edges

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        reach = _FLAT_REACH + round(_BLOCK_REACH * self.context.damage.deblock)
        least, most = self._range(region, reach, progress, widened=True)
        return replace(frame, image=vips.bare(frame.image.maxpair(least).minpair(most)))


class KeepHardEdges(Guard):
    """Where edges were never smoothed, each colour is there in full, and anything beyond it is a halo."""

    @property
    def applies(self) -> bool:
        return self.context.guarded and self.context.reading.kind.has_hard_edges

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        least, most = self._range(region, 1, progress)
        # A few shades are enough to smooth an outline. More would be faint ripples, and most of the file's bytes.
        step = (most - least) / _SHADES
        shade = ((frame.image - least) / step).rint().clamp(min=0, max=_SHADES)
        return replace(frame, image=colour.rounded(least + shade * step, frame.image.format), colours=Colours.FLAT)


class KeepWithinNeighbours(Guard):
    """For alpha, where any ringing would show as a fringe or a hole."""

    @property
    def applies(self) -> bool:
        return True

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        least, most = self._range(region, 1, progress)
        return replace(frame, image=vips.bare(frame.image.maxpair(least).minpair(most)))
