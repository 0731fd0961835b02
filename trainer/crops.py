"""Random crops of an original, at times zoomed out or recoloured, so that a few pictures go further."""

import cv2
import numpy as np
from numpy.random import Generator

from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.trainer.recipe import Data


def varied_crop(whole: Bytes, side: int, data: Data, random: Generator) -> Bytes:
    seen = side
    if data.vary and random.random() < 0.3:
        seen = min(*whole.shape[:2], round(side * random.uniform(1.2, 2)))
    top, left = (random.integers(length - seen + 1) for length in whole.shape[:2])
    crop = cv2.resize(whole[top : top + seen, left : left + seen], (side, side), interpolation=cv2.INTER_AREA)
    if data.vary and random.random() < 0.15:
        crop = cv2.cvtColor(crop, cv2.COLOR_RGB2BGR)
    if data.recolour and random.random() < 0.2:
        return _recoloured(np.asarray(crop), random)
    return np.asarray(crop)


def _recoloured(picture: Bytes, random: Generator) -> Bytes:
    """Grey, toned, faded or in other hues, as old photographs and scans are."""
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)[..., None].repeat(3, 2)
    kind = random.choice(["grey", "toned", "faded", "hues"], p=[0.35, 0.2, 0.25, 0.2])
    if kind == "hues":
        return np.ascontiguousarray(picture[..., random.permutation(3)])
    if kind == "grey":
        return np.asarray(grey, np.uint8)
    black, white = random.uniform(0, 45), random.uniform(150, 255)
    warmth = np.array([1, 0.1, -1]) * random.uniform(-5, 25)
    return to_bytes(black + (grey if kind == "toned" else picture) * np.float32((white - black) / 255) + warmth)
