"""Simple checks of a picture's colours and alpha, which need no network."""

import cv2
import numpy as np

from enlarger.core.geometry import Size
from enlarger.core.images import colour, resample, vips

_PURE_CHROMA, _FLAT_STEP, _LEAST_PURE_SHARE = 204, 5, 0.01
_SAMPLE_SIDE = 128
_LEAST_ALPHA_STEP = 0.1


def has_pure_colours(rgba: vips.Image) -> bool:
    """Whether flat, highly saturated colour covers a noticeable part of an 8-bit picture."""
    sample = rgba.subsample(*(max(1, side // _SAMPLE_SIDE) for side in vips.size_of(rgba)))
    planes = np.array(cv2.split(sample.numpy())[:3], np.int16).reshape(3, -1)
    pure = np.ptp(planes, axis=0) > _PURE_CHROMA
    flat = np.abs(planes - np.roll(planes, 1, axis=1)).max(0) <= _FLAT_STEP
    return bool(np.mean(pure & flat) > _LEAST_PURE_SHARE)


def is_black_and_white(image: vips.Image) -> bool:
    return image.bands == 1 and image.format == "uchar" and not ((image > 0) & (image < 255)).max()


def has_alpha_edges(image: vips.Image) -> bool:
    alpha = colour.split_alpha(image)[1]
    if alpha is None:
        return False
    padded = resample.padded(alpha, Size(1, 1), wrap=False)
    steps = ((alpha - padded.crop(*corner, *vips.size_of(alpha))).abs() for corner in ((0, 1), (1, 0)))
    return any(step.max() > _LEAST_ALPHA_STEP * colour.peak(alpha) for step in steps)
