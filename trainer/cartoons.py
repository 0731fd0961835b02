"""Draws faces in flat colours and ink, as in comics and animation. The face finder must not take them for real."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.trainer.portraits import Portrait

_SIZE, _SIDE = 60, 300
_SKINS = (255, 228, 205), (240, 200, 165), (200, 145, 105), (125, 82, 58), (250, 250, 250)


class _Pen:
    """Draws outlined shapes. Lengths are in units of the distance between the eyes, from the point between them."""

    def __init__(self, random: Generator) -> None:
        self.pixels = np.full((_SIDE, _SIDE, 3), random.integers(0, 256, 3), np.uint8)
        self.ink, self._width = random.uniform(0, 60, 3), int(random.integers(1, 5))

    def shape(self, points: ArrayLike, colour: ArrayLike, *, outlined: bool = True) -> None:
        cv2.fillPoly(self.pixels, [self._placed(points)], to_bytes(np.asarray(colour, float)).tolist())
        if outlined:
            self.line(points, closed=True)

    def line(self, points: ArrayLike, weight: float = 1, *, closed: bool = False) -> None:
        cv2.polylines(self.pixels, [self._placed(points)], closed, self.ink.tolist(), round(weight * self._width))

    def _placed(self, points: ArrayLike) -> np.ndarray:
        return np.asarray(_SIDE / 2 + _SIZE * np.asarray(points), np.int32)


def _arc(x: float, y: float, across: float, down: float, turns: float = 1) -> np.ndarray:
    """Points on an ellipse. Half a turn is its upper half, or its lower half if `down` is negative."""
    angles = np.linspace(0, 2 * np.pi * turns, 20)
    return np.stack([x + across * np.cos(angles), y - down * np.sin(angles)], axis=1)


def face(random: Generator) -> tuple[Bytes, Portrait]:
    pen, uniform = _Pen(random), random.uniform
    skin = np.array(_SKINS[random.integers(len(_SKINS))]) + random.normal(0, 8, 3)
    hair, iris = (uniform(10, 200) + random.normal(0, 45, 3) for _ in range(2))
    width, chin, turn = uniform(0.85, 1.2), uniform(1.15, 1.6), random.normal(0, 0.12)
    pen.shape(_arc(turn, uniform(-0.5, 0.3), width * uniform(1.05, 1.4), uniform(1.3, 2.1)), hair)
    pen.shape([(-0.45, 0), (0.45, 0), (0.5, 2.5), (-0.5, 2.5)], skin * uniform(0.7, 1))
    pen.shape(_arc(0, uniform(2.4, 3), 2.2, 1), uniform(0, 255, 3))
    jaw = _arc(turn, 0, -width, -chin, 0.5)
    jaw[:, 0] *= 1 - uniform(0, 0.5) * (jaw[:, 1] / chin) ** 2
    pen.shape(np.vstack([jaw, _arc(turn, 0, width, 1.2, 0.5)]), skin)
    if random.random() < 0.5:
        pen.shape(jaw[: random.integers(6, 12)], skin * uniform(0.7, 0.9), outlined=False)
    eye_width, eye_height, brow, slant = (
        uniform(0.16, 0.3),
        0.07 * 3.5 ** random.random(),
        uniform(0.08, 0.25),
        turn / 2,
    )
    lashes, radius = uniform(1, 2.5), min(0.8 * eye_width, 1.2 * eye_height)
    for x in (-0.5, 0.5):
        pen.shape(_arc(x, 0, eye_width, eye_height), (245, 245, 245), outlined=lashes < 1.7)
        pen.shape(_arc(x + slant / 2, 0, 0.8 * radius, radius), iris)
        pen.shape(_arc(x + slant / 2, 0, 0.3 * radius, 0.4 * radius), pen.ink)
        pen.line(_arc(x, 0, 1.1 * eye_width, eye_height, 0.5), lashes)
        pen.line([(0.4 * x, -eye_height - brow + slant), (x, -eye_height - brow - 0.04), (1.6 * x, -eye_height - brow)])
    mouth = chin * uniform(0.58, 0.72)
    pen.line([(slant, mouth * uniform(0.1, 0.55)), (slant + uniform(0.03, 0.12), 0.6 * mouth), (-0.04, 0.65 * mouth)])
    lips = _arc(0, mouth, uniform(0.12, 0.4), uniform(-0.18, 0.06), 0.5)
    if random.random() < 0.6:
        pen.line(lips)
    else:
        pen.shape(lips, (uniform(130, 255), *[uniform(40, 130)] * 2))
    tips = np.linspace(-width, width, random.integers(4, 14))
    fringe = np.stack([turn + tips, -uniform(0.25, 0.9, len(tips)) + uniform(0, 1.2) * (tips / width) ** 4], axis=1)
    pen.shape(np.vstack([fringe, _arc(turn, -0.2, 1.08 * width, 1.25, 0.5)]), hair)
    return pen.pixels, Portrait(_SIDE / 2, _SIDE / 2 + 0.45 * _SIZE, _SIZE)
