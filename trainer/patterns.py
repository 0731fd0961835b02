"""Draws originals that look like damage but are not: smooth fields, star fields and fine textures.

Photographs alone would teach a network that all softness is blur and all fine texture is noise.
"""

import math

import cv2
import numpy as np
from numpy.random import Generator

from enlarger.core.analysis.levels import Bytes, Levels, to_bytes
from enlarger.trainer.drawn import CANVAS, SIDE, reduced


def random_field(side: int, sigma: float, random: Generator) -> Levels:
    """Gaussian noise with a deviation of 1, blurred by `sigma` pixels."""
    frequencies = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side))
    spectrum = np.fft.rfft2(random.standard_normal((side, side))) * np.exp(-2 * (math.pi * sigma * frequencies) ** 2)
    field = np.fft.irfft2(spectrum, (side, side))
    return np.asarray((field - field.mean()) / field.std(), np.float32)


def _coloured(shares: Levels, random: Generator, least_contrast: float = 30) -> Bytes:
    """Map values from 0 to 1 onto a ramp between two random colours or greys."""
    dark = random.uniform(0, 255 - least_contrast) * random.random()
    light = random.uniform(dark + least_contrast, 255)
    tints = random.normal(0, random.choice([0, 12, 45]), (2, 3))
    first, second = random.permutation((np.array([[dark], [light]]) + tints).clip(0, 255))
    return to_bytes(first + shares[..., None] * (second - first))


def smooth_field(number: int) -> Bytes:
    """Fog, clouds or a height map: there is no edge to sharpen at any size."""
    random = np.random.default_rng([4, number])
    finest, roughness = 4 * 4 ** random.random(), random.uniform(0.3, 1.5)
    field = np.sum([random_field(SIDE, finest * 2**n, random) * 2 ** (roughness * n) for n in range(4)], axis=0)
    return _coloured((field - np.min(field)) / np.ptp(field), random, least_contrast=90)


def stars(number: int) -> Bytes:
    """Round points of light, most of them faint, on a dark sky."""
    random = np.random.default_rng([5, number])
    sky = random.uniform(0, 30) + random.uniform(0, 14, 3) * (1 + random_field(SIDE, 60, random)[..., None] / 3)
    typical_sigma = random.uniform(1.2, 3.5)
    for spread in (0.7, 1, 1.4, 2):
        points, count = np.zeros((SIDE, SIDE, 3), np.float32), int(random.uniform(60, 400) / spread**2)
        peaks = (18 * (1 + random.pareto(1.1, (count, 1)))).clip(0, 500) * random.uniform(0.75, 1, (count, 3))
        points[tuple(random.integers(0, SIDE, (2, count)))] = peaks
        sigma = typical_sigma * spread
        sky = sky + cv2.GaussianBlur(points, (0, 0), sigma) * 2 * math.pi * sigma**2
    return to_bytes(sky)


def _waves(side: int, period: float, random: Generator) -> tuple[Levels, Levels]:
    """Two cosines at right angles to each other."""
    angle = random.choice([0, math.pi / 4, random.uniform(0, math.pi)])
    down, across = np.ogrid[:side, :side]
    along, normal = across * math.cos(angle) + down * math.sin(angle), down * math.cos(angle) - across * math.sin(angle)
    return np.cos(2 * math.pi / period * along), np.cos(2 * math.pi / period * normal)


def _screentone(random: Generator) -> Bytes:
    first, second = _waves(CANVAS, CANVAS / SIDE * random.uniform(10, 30), random)
    screen = first if random.random() < 0.15 else (first + second) / 2
    patches = np.round(random_field(SIDE, 50, random) * 1.5) / 5 + random_field(SIDE, 90, random) / 6
    inked = screen > cv2.resize(patches, (CANVAS, CANVAS), interpolation=cv2.INTER_NEAREST)
    paper = reduced(np.uint8(255) * ~inked)
    return _coloured(paper / np.float32(255), random, least_contrast=210)


def _cloth(random: Generator) -> Bytes:
    warp, weft = _waves(SIDE, random.uniform(9, 26), random)
    threads = (warp * weft, np.maximum(warp, weft), warp + weft / 3)[random.integers(3)]
    folds = random_field(SIDE, 40, random) + random_field(SIDE, 1.5, random) * random.uniform(0, 0.6)
    return _coloured((0.5 + threads / 4 + folds / 9).clip(0, 1), random, least_contrast=60)


def _sand(random: Generator) -> Bytes:
    grains = random_field(SIDE, random.uniform(1.2, 3.5), random)
    return _coloured((0.5 + grains / 6 + random_field(SIDE, 50, random) * random.uniform(0, 0.1)).clip(0, 1), random)


def fine_texture(number: int) -> Bytes:
    """A comic's dot screen, woven cloth, or sand."""
    painters = (_screentone, _cloth, _screentone, _sand)
    return painters[number % len(painters)](np.random.default_rng([6, number]))
