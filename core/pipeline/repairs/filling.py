"""Filling holes in a tile: edges continue across a hole, and grain is borrowed from beside it."""

import math
from collections.abc import Iterable, Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from enlarger.core.images.vips import Levels
from enlarger.core.pipeline.stages.guarded_output import square
from enlarger.core.pipeline.stages.planes import Floats, blur_reach, blurred, brightness

Hole = NDArray[np.bool_]
_Places = NDArray[np.intp]
"""A row of y and a row of x."""

REACH = 20
"""How far a pixel looks for the rim of its hole."""
_DEEP = 7
"""Pixels that are farther than this from the rim are filled at half the resolution, which leaves no streaks."""
_COARSE_GRAIN = 1.2
"""With grain of this size, the shapes under it are so smooth that half the resolution holds them."""
_ANGLES = np.linspace(0, 2 * math.pi, 16, endpoint=False)[:, None]
_RAYS = np.rint(np.arange(1, REACH + 1) * [np.sin(_ANGLES), np.cos(_ANGLES)]).astype(np.intp)
"""The offsets in y and in x, for each direction and each step along it."""
_EDGE_SIGMA, _ALONG_EDGES = 3, 0.01
"""The direction of edges is averaged by this blur. A squared distance along a clear edge counts for this share."""
_SMOOTHNESS, _NUGGET = 0.7, 0.02
"""The expected squared difference of two pixels is their squared distance to this power, plus this noise."""
_BATCH = 2048
"""This many pixels are solved at once, which bounds the memory."""
_MOST_GRAIN = 5
"""Grain is clipped at this many times its typical strength, so that no edge comes with it."""
_NEIGHBOURS_SIGMA, _USUAL = 2, 2
"""A pixel is undamaged if it is within this many standard deviations of its neighbours, as weighted by this blur."""


def filled(levels: Levels, hole: Hole, grain_size: float) -> Levels:
    """A copy of `levels` that differs only in `hole`. `grain_size` is the sigma that separates grain from shapes."""
    pixels = levels.astype(np.float32)
    grain = _grain(pixels, hole, grain_size)
    interpolate = _from_half_size if grain_size >= _COARSE_GRAIN else _interpolated
    fill = interpolate(pixels - grain, hole)[hole] + grain[hole]
    result = levels.copy()
    result[hole] = np.rint(fill.clip(0, np.iinfo(levels.dtype).max))
    return result


def trimmed(levels: Levels, hole: Hole) -> Hole:
    """The hole without those of its outermost pixels that look undamaged. They show the fill what lies under a mark."""
    pixels, rim = levels.astype(np.float32), hole & (depths(hole) <= 1)
    mean, mean_square = (_blurred_around(each, hole, _NEIGHBOURS_SIGMA)[rim] for each in (pixels, pixels * pixels))
    result = hole.copy()
    result[rim] = (np.square(pixels[rim] - mean) > _USUAL**2 * (mean_square - mean * mean)).any(1)
    return result


def depths(hole: Hole) -> Floats:
    """Each pixel's distance to the nearest one outside the hole."""
    return np.asarray(cv2.distanceTransform(hole.view(np.uint8), cv2.DIST_L2, 3))


def _blurred_around(pixels: Floats, hole: Hole, sigma: float) -> Floats:
    """A blur that takes nothing from the hole."""
    known = (~hole).astype(np.float32)
    return np.atleast_3d(blurred(pixels * known[..., None], sigma)) / (blurred(known, sigma)[..., None] + 1e-9)


def _interpolated(pixels: Floats, hole: Hole) -> Floats:
    """Each pixel is estimated from the rim around it. A draft at half the size shows which way the edges run."""
    if not hole.any():
        return pixels
    draft, depth = np.where(hole[..., None], _from_half_size(pixels, hole), pixels), depths(hole)
    shallow, edges, result = hole & (depth <= _DEEP), _edges(draft, hole), draft.copy()
    places = np.array(np.nonzero(shallow))
    for here in np.array_split(places, math.ceil(places.shape[1] / _BATCH), axis=1):
        rim = _rim(shallow, here)
        weights = _kriging_weights((rim - here[..., None]).astype(np.float32), edges[*here])
        result[*here] = (weights * draft[*rim]).sum(1)
    inner = depth > 1.5  # neighbours there see different pixels of the rim, which would leave a pattern
    result[inner] = np.atleast_3d(blurred(result, 0.7))[inner]
    return result


def _rim(hole: Hole, places: _Places) -> _Places:
    """For each place and direction, the first pixel outside the hole, or else the end of the ray."""
    is_outside = ~np.pad(hole, REACH, "reflect")
    strides = np.array([is_outside.shape[1], 1])
    arrived = is_outside.ravel().take((strides @ (places + REACH))[:, None, None] + np.tensordot(strides, _RAYS, 1))
    arrived[..., -1] = True
    return _mirrored(places[..., None] + _RAYS[:, np.arange(len(_ANGLES)), arrived.argmax(2)], hole)


def _from_half_size(pixels: Floats, hole: Hole) -> Floats:
    height, width = hole.shape
    known = (~hole).astype(np.float32)
    shares = cv2.pyrDown(known)
    half = np.atleast_3d(cv2.pyrDown(pixels * known[..., None])) / (shares[..., None] + 1e-9)
    return np.atleast_3d(cv2.pyrUp(_interpolated(half, shares < min(0.3, shares.max())), dstsize=(width, height)))


def _edges(draft: Floats, hole: Hole) -> Floats:
    """The structure tensor: local means of the gradient's yy, yx and xx. The draft counts less than real pixels."""
    grey = brightness(draft)
    down, across = cv2.Scharr(grey, -1, 0, 1), cv2.Scharr(grey, -1, 1, 0)
    trust = 1 - np.float32(0.8) * cv2.dilate(hole.view(np.uint8), square(1))
    return blurred(cv2.merge([trust * down * down, trust * down * across, trust * across * across]), _EDGE_SIGMA)


def _kriging_weights(offsets: Floats, edges: Floats) -> Floats:
    """For each pixel, the weights of its samples that give the least expected error (ordinary kriging)."""
    yy, yx, xx = (edges / (edges[:, :1] + edges[:, 2:] + 1e-9)).T[..., None]
    yy, xx = yy + _ALONG_EDGES, xx + _ALONG_EDGES
    # In these coordinates, distances along an edge are short.
    y, x = (yy * offsets[0] + yx * offsets[1]) / np.sqrt(yy), np.sqrt(xx - yx * yx / yy) * offsets[1]
    to_pixel = (y * y + x * x)[..., None] ** _SMOOTHNESS
    between = (np.square(y[:, None] - y[..., None]) + np.square(x[:, None] - x[..., None])) ** _SMOOTHNESS
    # This is the covariance of the samples' differences from the pixel.
    covariance = to_pixel + to_pixel.mT - between + _NUGGET * np.eye(len(_ANGLES), dtype=np.float32)
    weights = np.linalg.solve(covariance, np.ones_like(to_pixel))
    return weights / weights.sum(1, keepdims=True)


def _grain(pixels: Floats, hole: Hole, grain_size: float) -> Floats:
    """The picture's finest detail. In the hole, it is a copy of the detail nearby."""
    detail = pixels - _blurred_around(pixels, hole, grain_size)
    # An edge hardly raises the mean of the square roots, and does not raise the lowest such mean nearby.
    roots = _blurred_around(np.sqrt(np.abs(detail[..., :1])), hole, 3 * grain_size)
    most = _MOST_GRAIN * cv2.erode(roots, square(blur_reach(3 * grain_size) - 1))[..., None] ** 2
    grain = np.where(hole[..., None], 0, detail.clip(-most, most))
    grain[hole] = grain[*_first_outside(hole, np.array(np.nonzero(hole)), _spiral(6 * grain_size, max(hole.shape)))]
    return grain


def _spiral(least: float, most: float) -> Iterator[tuple[int, int]]:
    """Offsets that grow, and turn by the golden angle."""
    distance, angle = least, 0.6
    while distance < most:
        yield round(distance * math.sin(angle)), round(distance * math.cos(angle))
        distance, angle = 1.12 * distance, angle + 2.4


def _first_outside(hole: Hole, places: _Places, offsets: Iterable[tuple[int, int]]) -> _Places:
    """Each place, moved by the first offset that leads out of the hole, or else by the last."""
    found, searching = places.copy(), np.arange(places.shape[1])
    for offset in offsets:
        found[:, searching] = there = _mirrored(places[:, searching] + np.array(offset)[:, None], hole)
        if not len(searching := searching[hole[*there]]):
            break
    return found


def _mirrored(places: _Places, hole: Hole) -> _Places:
    """Places that lie outside the tile are mirrored into it."""
    last = np.array(hole.shape) - 1
    return np.asarray((last - abs(last - abs(places.T))).clip(0).T)
