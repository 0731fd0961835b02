"""A synthetic test picture with edges, ripples and smooth parts, for calibrating, checking and timing runners."""

import numpy as np

from enlarger.core.backends.runner import Pixels

MIN_PSNR_FLOAT16, MIN_PSNR_FLOAT32 = 50, 70
"""The PSNR in dB that a runner of each precision must reach on the test picture, against a float32 reference."""


def probe(side: int) -> Pixels:
    rows, columns = np.mgrid[:side, :side]
    ripples = np.sin((rows**2 + columns**2)[..., None] / side / np.array([1.4, 1.55, 1.7]))
    return (0.5 + 0.4 * ripples * np.where(rows > columns, 1, -0.3)[..., None]).astype(np.float32)


def agree(first: Pixels, second: Pixels, decibels: float) -> bool:
    """Return whether the PSNR between two pictures exceeds `decibels`. Returns False if either holds a NaN."""
    return bool(np.mean((first - second) ** 2) < 10 ** (-decibels / 10))
