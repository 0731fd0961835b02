"""Measuring picture quality, by the conventions of the super-resolution literature."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

Plane = NDArray[np.float64]
SSIM_WINDOW = 11


def luma(rgb: NDArray[np.generic], border: int = 0) -> Plane:
    """BT.601's Y, unrounded, from levels of 0 to 255."""
    height, width = rgb.shape[:2]
    inner = rgb[border : height - border, border : width - border]
    return 16 + inner.astype(np.float64) @ np.array([65.481, 128.553, 24.966]) / 255


def psnr(first: Plane, second: Plane) -> float:
    squared = np.mean((first - second) ** 2)
    return 10 * math.log10(255**2 / squared) if squared else math.inf


def ssim(first: Plane, second: Plane) -> float:
    def local_mean(plane: Plane) -> Plane:
        edge = SSIM_WINDOW // 2
        return np.asarray(cv2.GaussianBlur(plane, (SSIM_WINDOW, SSIM_WINDOW), 1.5)[edge:-edge, edge:-edge], np.float64)

    mean_1, mean_2 = local_mean(first), local_mean(second)
    variances = local_mean(first**2 + second**2) - mean_1**2 - mean_2**2
    covariance = local_mean(first * second) - mean_1 * mean_2
    c1, c2 = (0.01 * 255) ** 2, (0.03 * 255) ** 2
    return float(
        np.mean((2 * mean_1 * mean_2 + c1) * (2 * covariance + c2) / (mean_1**2 + mean_2**2 + c1) / (variances + c2))
    )


def checkerboard(result: Plane, original: Plane) -> float:
    """The part of the error that repeats every 2, 4 or 8 pixels all over the picture, as RMS levels."""
    height, width = (side // 8 * 8 for side in result.shape)
    pattern = (result - original)[:height, :width].reshape(height // 8, 8, width // 8, 8).mean((0, 2))
    return float(pattern.std())
