"""Draws synthetic training pictures of text, line art, building-like grids and discs, which photo sets lack."""

import string

import cv2
import numpy as np
from numpy.random import Generator

from enlarger.core.analysis.levels import Bytes

SIDE = 512
CANVAS = 3 * SIDE
"""Shapes are drawn larger and then reduced, which smooths their edges."""


def reduced(canvas: Bytes) -> Bytes:
    return np.asarray(cv2.resize(canvas, (SIDE, SIDE), interpolation=cv2.INTER_AREA), np.uint8)


def _colour(random: Generator) -> list[int]:
    return (random.uniform(-30, 285) + random.normal(0, random.choice([8, 60]), 3)).clip(0, 255).astype(int).tolist()


def _discs(canvas: Bytes, random: Generator) -> None:
    for radius in sorted(6 / np.sqrt(random.uniform(2e-4, 1, 12000)), reverse=True):
        cv2.circle(canvas, random.integers(0, CANVAS, 2).tolist(), int(2 * radius), _colour(random), -1)


def _text(canvas: Bytes, random: Generator) -> None:
    letters = list(string.ascii_lowercase * 3 + string.ascii_uppercase + string.digits + " " * 16)
    baseline = 0
    while baseline < CANVAS:
        size = random.uniform(1.8, 7)
        baseline += int(32 * size)
        font, weight = int(random.choice([0, 2, 3, 4, 6])), int(size * random.uniform(1, 2.5))
        cv2.putText(canvas, "".join(random.choice(letters, 70)), (0, baseline), font, size, _colour(random), weight)


def _line_art(canvas: Bytes, random: Generator) -> None:
    ink = _colour(random)
    for _ in range(90):
        centre, axes = random.integers(0, CANVAS, 2).tolist(), random.integers(20, CANVAS // 3, 2).tolist()
        angle, sweep = random.uniform(0, 360, 2)
        if random.random() < 0.3:
            cv2.ellipse(canvas, centre, axes, angle, 0, sweep, _colour(random), -1)
        cv2.ellipse(canvas, centre, axes, angle, 0, sweep, ink, int(random.integers(2, 12)))


def _grids(canvas: Bytes, random: Generator) -> None:
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32) * CANVAS
    for _ in range(8):
        wall, frame = np.full_like(canvas, _colour(random)), _colour(random)
        rows_then_columns = (wall, wall.swapaxes(0, 1))
        for view in rows_then_columns[: random.integers(1, 3)]:
            period = random.integers(30, 160)
            view[np.arange(CANVAS) % period < period * random.uniform(0.08, 0.5)] = frame
        corners = square * random.uniform(0.5, 1) + random.normal(0, 0.13 * CANVAS, (4, 2)) + random.normal(0, 400, 2)
        view_point = cv2.getPerspectiveTransform(square, corners.astype(np.float32))
        cv2.warpPerspective(wall, view_point, (CANVAS, CANVAS), canvas, borderMode=cv2.BORDER_TRANSPARENT)


def draw(number: int) -> Bytes:
    random = np.random.default_rng(number)
    canvas = np.full((CANVAS, CANVAS, 3), _colour(random), np.uint8)
    painters = (_grids, _text, _grids, _line_art, _discs)
    painters[number % len(painters)](canvas, random)
    return reduced(canvas)
