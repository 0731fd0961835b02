"""The statistics of a print's colours from which its fading is estimated. Levels run from 0 to 1."""

import cv2
import numpy as np

from enlarger.core.images import colour, vips
from enlarger.core.pipeline.repairs.borders import inside_border
from enlarger.core.pipeline.stages.planes import Floats

SMALL_SIDE = 384
"""A scan is reduced to between one and two times this size, where a median filter removes its dust."""
COUNT = 138
"""The length of the vector of statistics."""
GRID = 48
"""Edges are measured between pixels that are one part in this many of the picture apart."""
_QUANTILES = np.array([0.003, 0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98, 0.997])
_ZONES = np.linspace(0, 1, 5, dtype=np.float32)[:, None]
"""The tones, from shadows to highlights, around which colours and edges are averaged."""


def sampled(colours: vips.Image) -> Floats:
    """A square grid of an RGB scan's pixels, without its border and dust."""
    small = colours.shrink(*(max(1, side // SMALL_SIDE) for side in vips.size_of(colours)))
    pixels = cv2.medianBlur(small.numpy().reshape(small.height, small.width, 3), 3) / np.float32(colour.peak(colours))
    return np.asarray(
        cv2.resize(pixels[inside_border(pixels).slices], (4 * GRID,) * 2, interpolation=cv2.INTER_NEAREST)
    )


def statistics(square: Floats) -> Floats:
    """A vector that starts with the darkest level of each channel, and then the lightest."""
    planes, step = np.ascontiguousarray(square.transpose(2, 0, 1)), len(square) // GRID
    pixels = planes.reshape(3, -1)
    edges = (2 * planes - np.roll(planes, step, 1) - np.roll(planes, step, 2)).reshape(3, -1)
    levels = _quantiles(pixels)
    darkest, lightest = levels[:, :1], levels[:, -1:]
    tones = ((pixels - darkest) / (lightest - darkest + 0.02)).clip(0, 1)
    grey, strength = tones.mean(0), np.abs(edges)
    zones = (1 - (len(_ZONES) - 1) * np.abs(grey - _ZONES)).clip(0)
    # The colour of a grey or toned print follows from its lightness, so little strays from this fit.
    tints = pixels - pixels.mean(0)
    zone_tints = np.linalg.solve(zones @ zones.T + 1e-3 * np.eye(len(zones), dtype=np.float32), zones @ tints.T)
    strays = np.abs(tints - zone_tints.T @ zones).sum(0)
    # Most edges are shading, which was equally strong in all channels. Nearly grey tones were probably grey.
    zone_edges = np.log(zones @ np.sqrt(strength).T / (zones.sum(1, keepdims=True) + 1) + 0.01)
    casts = tones - grey
    greys = zones * np.exp(-np.square(casts / 0.06).sum(0))
    agreement = edges @ edges.T / grey.size + 1e-6
    deviations = np.sqrt(agreement.diagonal())
    parts = (
        darkest,
        lightest,
        levels[:, 1:-1],
        _quantiles(np.stack([pixels.min(0), pixels.max(0), tones.min(0), tones.max(0), np.ptp(tones, axis=0)])),
        np.log(_quantiles(np.stack([strays, strength.mean(0)])) + 0.002),
        zone_tints.clip(-0.5, 0.5),
        zone_edges - zone_edges.mean(1, keepdims=True),
        greys @ casts.T / (greys.sum(1, keepdims=True) + 0.003 * grey.size),
        np.log(1.001 - (agreement / deviations / deviations[:, None])[np.triu_indices(3, 1)]),
    )
    return np.concatenate(parts, axis=None, dtype=np.float32)


def _quantiles(rows: Floats) -> Floats:
    return np.sort(rows)[:, (_QUANTILES * rows.shape[1]).astype(int)]
