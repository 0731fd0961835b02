"""Portraits for training: where each face is, how often it is sampled, and how it is cropped."""

import math
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NamedTuple

import cv2
import msgspec
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from enlarger.core.analysis.levels import Bytes
from enlarger.core.errors import UsageError

_LISTING = "landmarks.json"
_Point = tuple[float, float]
Landmarks = Annotated[list[_Point], msgspec.Meta(min_length=1)]
"""Points on a face, as x and y. The first two are the eyes, and the last two the corners of the mouth."""
_TILT_DEGREES = 10
_SHIFT = 0.3
"""How far a crop's centre strays from the face's, as a share of the face's size."""


class Portrait(NamedTuple):
    x: float
    y: float
    size: float
    """The distance between the eyes or, for a face in profile, from the eyes to the mouth."""
    iris: float = 0
    skin: float = 0
    """The brightness of the irises and of the cheeks, from 0 to 255."""

    @classmethod
    def of(cls, pixels: Bytes, landmarks: Landmarks) -> "Portrait":
        points, grey = np.array(landmarks), cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
        eyes, mouth = points[:2], points[-2:]
        size = max(1, math.dist(eyes[0], eyes[-1]), math.dist(eyes.mean(0), mouth.mean(0)))

        def brightness(places: NDArray[np.float64]) -> float:
            side = math.ceil(size / 7)
            return float(np.median(np.array([cv2.getRectSubPix(grey, (side, side), at) for at in places.tolist()])))

        x, y = points.mean(0).tolist()
        return cls(x, y, size, iris=brightness(eyes), skin=brightness((eyes + mouth) / 2))


def landmarks_of(originals: Iterable[Path]) -> dict[Path, Landmarks]:
    """Each portrait's landmarks, by its path without the extension. A `landmarks.json` in its folder lists it."""
    found: dict[Path, Landmarks] = {}
    for listing in filter(Path.is_file, {path.parent / _LISTING for path in originals}):
        try:
            listed = msgspec.json.decode(listing.read_bytes(), type=dict[str, Landmarks])
        except msgspec.DecodeError as error:
            raise UsageError("{path}: {cause}", path=listing, cause=str(error)) from error
        found |= {listing.parent / name: points for name, points in listed.items()}
    return found


def sampling_weights(portraits: list[Portrait]) -> NDArray[np.float64]:
    """Large faces, dark eyes and dark skin are sampled more often, because generated portraits have too few of them."""
    _, _, sizes, irises, skins = np.array(portraits).T
    lightness = np.array([irises, skins]).argsort().argsort() / len(portraits)
    weights = sizes**1.5 * (1.75 - lightness).prod(0)
    return np.asarray(weights / weights.sum())


def placed(whole: Bytes, face: Portrait, size: float, centre: _Point, degrees: float, side: int) -> Bytes:
    """A square of `side` pixels with the face at this size, place and tilt. Mirroring fills the rest."""
    zoom = size / face.size
    portrait = cv2.resize(whole, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    middle = zoom * np.array([face.x, face.y])
    transform = cv2.getRotationMatrix2D(middle.tolist(), degrees, 1)
    transform[:, 2] += centre - middle
    crop = cv2.warpAffine(portrait, transform, (side, side), flags=cv2.INTER_LANCZOS4, borderMode=cv2.BORDER_REFLECT)
    return np.asarray(crop, np.uint8)


def random_crop(whole: Bytes, face: Portrait, side: int, least_size: float, random: Generator) -> Bytes:
    """A crop in which the face has any size from `least_size` to its own."""
    size = face.size * min(1, least_size / face.size) ** random.random() ** 1.3
    x, y = random.normal(side / 2, _SHIFT * size, 2).tolist()
    return placed(whole, face, size, (x, y), random.normal(0, _TILT_DEGREES), side)
