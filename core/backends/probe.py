"""A small synthetic picture with edges, ripples and smooth parts, for calibrating and checking runners."""

import numpy as np

from enlarger.core.backends.runner import Pixels

LEAST_DECIBELS_IN_HALF, LEAST_DECIBELS_IN_FULL = 50, 70
"""How well a runner must agree with float32 on it, by the runner's precision."""


def probe(side: int) -> Pixels:
    rows, columns = np.mgrid[:side, :side]
    ripples = np.sin((rows**2 + columns**2)[..., None] / side / np.array([1.4, 1.55, 1.7]))
    return (0.5 + 0.4 * ripples * np.where(rows > columns, 1, -0.3)[..., None]).astype(np.float32)


def agree(first: Pixels, second: Pixels, decibels: float) -> bool:
    """False too if either holds a NaN."""
    return bool(np.mean((first - second) ** 2) < 10 ** (-decibels / 10))
