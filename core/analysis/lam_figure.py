"""Drawing attribution maps, laid out as in the EIMN paper: a column for each model."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw

from enlarger.core.analysis.lam import CROP, Attribution
from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.core.analysis.metrics import Plane
from enlarger.core.images import figures
from enlarger.core.messages import Message

Results = Sequence[tuple[str, Attribution]]
_ZOOM = 4


def map_picture(attribution: Attribution) -> Bytes:
    """The attribution's strength, from white to red."""
    return to_bytes(255 * (1 - attribution.strength[..., None] * np.array([0, 1, 1])))


def density_picture(attribution: Attribution) -> Bytes:
    """The crop, tinted red where the attribution is dense."""
    density = _density(attribution.strength)
    heat = 255 - density[..., None] * np.array([25, 255, 255])
    return to_bytes((heat + attribution.crop) / 2)


def _density(strength: Plane) -> Plane:
    """A Gaussian density estimate with Scott's bandwidth, and a peak of 1."""
    if not strength.any():
        return strength
    weights = strength / strength.sum()
    points = np.indices(weights.shape).reshape(2, -1)
    spread = np.cov(points, aweights=weights.ravel(), ddof=0) * (weights**2).sum() ** (1 / 3)
    spread += np.eye(2) / 4  # or a one-pixel map would be singular
    offsets = np.indices((2 * CROP + 1,) * 2) - CROP
    kernel = np.exp(-0.5 * np.einsum("iyx,ij,jyx->yx", offsets, np.linalg.inv(spread), offsets))
    density = np.asarray(cv2.filter2D(weights, -1, kernel, borderType=cv2.BORDER_CONSTANT), np.float64)
    return density / density.max()


def _marked(pixels: Bytes, attribution: Attribution) -> Image.Image:
    picture = Image.fromarray(pixels.repeat(_ZOOM, 0).repeat(_ZOOM, 1))
    left, top, side = (round(value * _ZOOM) for value in attribution.window)
    ImageDraw.Draw(picture).rectangle((left - 2, top - 2, left + side + 1, top + side + 1), outline="#1769e0", width=2)
    return picture


def cells(results: Results, word: Callable[[Message], str] = str) -> list[list[figures.Cell | None]]:
    first = results[0][1]
    height, width = first.crop.shape[:2]
    maps, densities = [], []
    for name, found in results:
        index = word(Message("Diffusion index {index:.2f}", index=found.diffusion_index))
        maps.append((_marked(map_picture(found), found), name))
        densities.append((_marked(density_picture(found), found), index))
    caption = word(Message("Input, {width}×{height} px", width=width, height=height))
    return [[(_marked(first.crop, first), caption), *maps], [None, *densities]]


def figure(results: Results, word: Callable[[Message], str] = str) -> Image.Image:
    return figures.grid(cells(results, word))
