"""Mixing the fine detail of two enlargements of one picture, band by band."""

from typing import NamedTuple

import cv2
import numpy as np

from enlarger.core.images.colour import LUMA
from enlarger.core.pipeline.stages.planes import Floats, blur_reach, blurred, brightness, ramp


class _Band(NamedTuple):
    sigma: float
    """The blur that ends the band, in source pixels."""
    lift_if_sharp: float
    lift_if_soft: float
    """How much texture is strengthened, by the kind of source. Both networks make less than real pictures have."""


_BANDS = (_Band(0.15, 1.2, 0.15), _Band(0.3, 0.75, 0.75), _Band(0.6, 0.5, 0.5))
_SOFT_FROM = 0.2
_SHARE, _COLOUR_SHARE = 0.55, 0.8
"""The second enlargement's."""
_WINDOW = 3
"""A band's local energy is averaged over this many times its sigma."""
_MOST_RECOVERY = 1.25
_WIPED, _KEPT = 0.1, 0.4
# These are in levels of 255, and energies are in their squares.
_LEAST_ENERGY, _FLAT_ENERGY, _EDGE_ENERGY = 0.05, 1.2, 28
_GREY, _COLOURED = 1, 6


def reach(factor: float, softness: float) -> int:
    """How far from a pixel `change` reads."""
    widest = _BANDS[-1].sigma * factor * (1 + softness)
    return 2 * blur_reach(widest) + blur_reach(_WINDOW * widest)


def change(ours: Floats, theirs: Floats, factor: float, softness: float) -> Floats:
    """What fusing `theirs` adds to `ours`. Both are `factor` times as large as their source.

    The softer the source, the coarser the detail that the networks had to invent, so the bands widen with it.
    """
    unit, softness = factor * (1 + softness), min(1, softness / _SOFT_FROM)
    added, trust = _brightness_change(brightness(ours), brightness(theirs), unit, softness)
    if ours.shape[2] == 1:
        return (added * trust)[..., None]
    difference = cv2.transform(theirs - ours, np.eye(3) - np.array([LUMA] * 3))  # of the colours alone
    red, green, blue = cv2.split(ours)
    share = _COLOUR_SHARE * ramp(np.maximum(np.abs(red - green), np.abs(blue - green)), _GREY, _COLOURED)
    return cv2.merge([(added + share * band) * trust for band in cv2.split(difference - blurred(difference, unit))])


def _brightness_change(ours: Floats, theirs: Floats, unit: float, softness: float) -> tuple[Floats, Floats]:
    """Also returns how far `theirs` can be trusted, from 0 to 1.

    Mixing a band keeps the structure on which both agree, but cancels the rest of their texture. So the mixture is
    scaled back up to the local energy of its parts.
    """
    added, fine = np.zeros_like(ours), (ours, theirs)
    for band in _BANDS:
        coarse = blurred(ours, band.sigma * unit), blurred(theirs, band.sigma * unit)
        our, their, window = fine[0] - coarse[0], fine[1] - coarse[1], _WINDOW * band.sigma * unit
        mixed = our + _SHARE * (their - our)
        energy = blurred((1 - _SHARE) * our**2 + _SHARE * their**2, window) + _LEAST_ENERGY
        recovery = np.sqrt(energy / (blurred(mixed**2, window) + _LEAST_ENERGY)).clip(1, _MOST_RECOVERY)
        is_texture = energy / (energy + _FLAT_ENERGY) * _EDGE_ENERGY / (energy + _EDGE_ENERGY)
        lift = (1 - softness) * band.lift_if_sharp + softness * band.lift_if_soft
        added += mixed * recovery * (1 + lift * is_texture) - our
        fine = coarse
    # The bands overlap coarser detail, which a sharp source determines and `ours` already has right.
    added -= (1 - softness) * blurred(added, band.sigma * unit)
    # The last band is what the source really shows. Where `theirs` wiped that out, it has nothing to offer.
    kept = (blurred(our * their, window) + _FLAT_ENERGY / 2) / (blurred(our**2, window) + _FLAT_ENERGY / 2)
    return added, ramp(kept, _WIPED, _KEPT)
