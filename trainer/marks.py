"""Draws the marks that old prints have, and small objects that look like them but must stay."""

import math
import string
from itertools import pairwise

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from enlarger.core.analysis.levels import Levels, to_bytes
from enlarger.trainer import damage

_FINER = 3
"""Shapes are drawn this many times larger and then reduced, so that a line can be thinner than a pixel."""
_Points = NDArray[np.float64]


class _Sheet:
    """A square on which shapes are drawn. Lengths are in the picture's pixels."""

    def __init__(self, side: int, random: Generator) -> None:
        self._side, self._random = side, random
        self._ink = np.zeros((side * _FINER,) * 2, np.uint8)

    def coverage(self) -> Levels:
        return cv2.resize(self._ink, (self._side,) * 2, interpolation=cv2.INTER_AREA) / np.float32(255)

    def crack(self) -> None:
        """A ragged line of changing width, which may branch and break off."""
        random, width = self._random, 0.7 * 8 ** self._random.random() ** 1.5
        path = self._path(self._place(), random.uniform(20, 300), bend=0.03 * 8 ** random.random(), jitter=0.4)
        self._ragged_line(path, width)
        for start in random.choice(path, random.poisson(0.6)):
            branch = self._path(start, random.uniform(10, 120), bend=0.12, jitter=0.4)
            self._ragged_line(branch[len(branch) // 2 :], width * random.uniform(0.3, 0.9))
        if random.random() < 0.45:
            self._fray()

    def scratch(self) -> None:
        """A thin and nearly straight line that fades in and out."""
        path = self._path(self._place(), 10 * 25 ** self._random.random(), bend=0.008, jitter=0.03)
        strengths = (0.7 + 0.45 * self._wander(len(path), 3)).clip(0, 1)
        self._line(path, np.full(len(path), self._random.uniform(0.4, 1.4)), strengths)

    def hairs(self) -> None:
        for _ in range(self._random.integers(1, 5)):
            path = self._path(self._place(), 6 * 12 ** self._random.random(), bend=0.1, jitter=0, curls=True)
            width = self._random.uniform(0.35, 1.4) * np.exp(0.2 * self._wander(len(path), 3))
            self._line(path, width, np.full(len(path), self._random.uniform(0.5, 1)))

    def specks(self) -> None:
        random = self._random
        centre, spread = self._place(), random.choice([random.uniform(2, 12), self._side / 2], p=[0.3, 0.7])
        largest, roughness = random.uniform(1, 4), random.uniform(0, 0.3)
        for _ in range(round(2 * 40 ** random.random())):
            radius = 0.45 * (largest / 0.45) ** random.random() ** 1.8
            self._blob(random.normal(centre, spread), radius, random.uniform(0.35, 1), roughness)

    def flake(self) -> None:
        """A place where the emulsion has come off."""
        centre, radius = self._place(), self._random.uniform(1.5, 5)
        for _ in range(self._random.integers(2, 8)):
            self._blob(self._random.normal(centre, radius), radius * self._random.uniform(0.3, 1.1), 1)

    def beads(self) -> None:
        """Equal discs or rings in a row, like buttons, pearls or a chain."""
        random, radius = self._random, self._random.uniform(1, 5)
        gap = round(radius * random.choice([random.uniform(1, 1.5), random.uniform(2, 6)]))
        path = self._path(self._place(), 2 * gap * random.integers(3, 14), bend=0.012, jitter=0, curls=True)
        thickness = _FINER if radius > 2.5 and random.random() < 0.3 else cv2.FILLED
        for centre in (_FINER * path[::gap]).astype(int).tolist():
            cv2.circle(self._ink, centre, round(_FINER * radius), [255], thickness)

    def writing(self) -> None:
        """A caption, a date stamp or a sign."""
        random, size = self._random, _FINER * 0.3 * 4 ** self._random.random()
        words = "".join(random.choice(list(string.ascii_letters + string.digits + " " * 12 + ".,:-'"), 20))
        left, baseline = (_FINER * self._place() * (0.5, 1)).astype(int).tolist()
        font, weight = int(random.integers(8)), max(2, round(size * random.uniform(1, 2.5)))
        cv2.putText(self._ink, words[: random.integers(4, 21)], (left, baseline), font, size, [255], weight)

    def _fray(self) -> None:
        """Softens and mottles what is drawn, as the fibres of torn paper do, and gives it a faint halo."""
        random, ink = self._random, self._ink.astype(np.float32)
        spread = np.roll(ink, random.integers(-3 * _FINER, 3 * _FINER, 2).tolist(), (0, 1))
        core = cv2.GaussianBlur(ink, (0, 0), _FINER * random.uniform(0.4, 1.3)) * random.uniform(1, 1.8)
        halo = cv2.GaussianBlur(spread, (0, 0), _FINER * random.uniform(0.7, 2.5)) * random.uniform(0, 0.6)
        fibres = random.normal(1, random.uniform(0.1, 0.4), (round(self._side / random.uniform(1.5, 4)),) * 2)
        self._ink = to_bytes((core + halo) * cv2.resize(fibres, ink.shape, interpolation=cv2.INTER_CUBIC))

    def _place(self) -> _Points:
        return self._random.uniform(0, self._side, 2)

    def _wander(self, count: int, smoothness: float) -> Levels:
        """Smooth noise with a deviation of about 1."""
        noise = damage.blurred(self._random.standard_normal((count, 1)), smoothness)
        return noise[:, 0] * math.sqrt(3.5 * smoothness)

    def _path(self, middle: _Points, length: float, bend: float, jitter: float, *, curls: bool = False) -> _Points:
        """Points two pixels apart. `bend` turns the path for good, and `jitter` only for one step."""
        count = max(3, round(length / 2))
        turns = 2 * bend * self._wander(count, 3) if curls else self._random.normal(0, bend, count)
        heading = self._random.uniform(0, 2 * math.pi)
        if self._random.random() < 0.3:  # folds and the scratches of a film run along the picture's sides
            heading = round(heading / (math.pi / 2)) * math.pi / 2 + self._random.normal(0, 0.04)
        headings = heading + np.cumsum(turns) + self._random.normal(0, jitter * self._random.random(), count)
        points = 2 * np.cumsum([np.cos(headings), np.sin(headings)], axis=1).T
        return np.asarray(middle + points - points[count // 2])

    def _ragged_line(self, path: _Points, width: float) -> None:
        random, count = self._random, len(path)
        roughness = random.uniform(0.1 + width / 40, 0.5)
        widths = width * np.exp(roughness * random.standard_normal(count) + 0.3 * self._wander(count, 6))
        taper = np.minimum(np.arange(count), np.arange(count)[::-1]).clip(random.integers(9), 8) / 11 + 0.27
        strengths = (random.uniform(0.7, 1.5) + 0.35 * self._wander(count, 1.5)).clip(0, 1)
        self._line(path + random.normal(0, roughness * width / 3, path.shape), widths * taper, strengths)
        for centre in random.choice(path, random.poisson(count * roughness / 6)):
            self._blob(random.normal(centre, 0.7 * width, 2), width * random.uniform(0.15, 0.5), random.uniform(0.4, 1))

    def _line(self, path: _Points, widths: Levels, strengths: Levels) -> None:
        segments = pairwise((_FINER * path).astype(int).tolist())
        for (start, end), width, strength in zip(segments, widths.tolist(), strengths.tolist(), strict=False):
            cv2.line(self._ink, start, end, [255 * strength], max(1, round(_FINER * width)))

    def _blob(self, centre: _Points, radius: float, strength: float, roughness: float = 0.25) -> None:
        angles = np.linspace(0, 2 * math.pi, 8, endpoint=False)
        stretch = 0.5 * self._random.random() * np.cos(2 * angles + self._random.uniform(0, 2 * math.pi))
        radii = radius * np.exp(stretch + self._random.normal(0, roughness, 8))
        corners = centre + (radii * [np.cos(angles), np.sin(angles)]).T
        cv2.fillPoly(self._ink, [np.rint(_FINER * corners).astype(np.int32)], [255 * strength])


def marked(picture: Levels, random: Generator) -> Levels:
    """A square picture with up to one group of marks for every 32 pixels of its side. Most are light, like paper."""
    kinds = [_Sheet.crack, _Sheet.scratch, _Sheet.hairs, _Sheet.specks, _Sheet.flake]
    for kind in random.choice(len(kinds), random.integers(len(picture) // 32) + 1, p=[0.33, 0.12, 0.16, 0.33, 0.06]):
        sheet = _Sheet(len(picture), random)
        kinds[kind](sheet)
        coverage = sheet.coverage()[..., None] * min(1, random.uniform(0.25, 1.5))
        is_light = random.random() < (0.93 if kinds[kind] in (_Sheet.crack, _Sheet.flake) else 0.72)
        if is_light and kinds[kind] is _Sheet.crack and random.random() < 0.3:  # the lifted edge casts a shadow
            shadow = np.roll(coverage, random.integers(-2, 3, 2).tolist(), (0, 1))
            picture = picture * (1 - random.uniform(0.2, 0.6) * shadow)
        warmth = np.array([0, -0.4, -1], np.float32) * 45 * random.random() ** 3
        colour = (random.uniform(205, 262) if is_light else random.uniform(5, 70)) + warmth
        picture = picture + coverage * (colour - picture)
    return picture


def with_beads(picture: Levels, random: Generator) -> Levels:
    """A square picture with a row of shaded beads on it."""
    sheet = _Sheet(len(picture), random)
    sheet.beads()
    coverage = sheet.coverage()
    relief = coverage - np.roll(damage.blurred(coverage, 1), random.integers(-1, 2, 2).tolist(), (0, 1))
    colour = random.choice([random.uniform(10, 70), random.uniform(150, 245)]) + random.normal(0, 10, 3)
    shaded = colour.astype(np.float32) + random.uniform(0, 70) * relief[..., None]
    return np.asarray(picture + coverage[..., None] * (shaded - picture))


def with_writing(picture: Levels, random: Generator) -> Levels:
    sheet = _Sheet(len(picture), random)
    sheet.writing()
    colour = (random.choice([20, 240]) + random.normal(0, random.choice([5, 50]), 3)).clip(0, 255).astype(np.float32)
    return np.asarray(picture + sheet.coverage()[..., None] * (colour - picture))
