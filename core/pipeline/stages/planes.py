"""Small operations on tiles of floating-point pixels."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from enlarger.core.images.colour import LUMA

Floats = NDArray[Any]
"""Pixels in levels of 255, or a measure of them, in float32."""


def brightness(pixels: Floats) -> Floats:
    return np.asarray(cv2.transform(pixels, np.array([LUMA]))) if pixels.shape[2] == 3 else pixels[..., 0]


def blur_reach(sigma: float) -> int:
    return math.ceil(2.5 * sigma)


def blurred(pixels: Floats, sigma: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(pixels, (2 * blur_reach(sigma) + 1,) * 2, sigma))


def ramp(values: Floats, start: float, end: float) -> Floats:
    """0 at `start` and 1 at `end`, linear between them and constant beyond."""
    return ((values - start) / (end - start)).clip(0, 1)
