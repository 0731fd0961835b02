"""The face finder's training examples: portraits and decoys, pasted on pictures that have no faces."""

import math
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.core.inspection.face_network import LARGEST_FACE, SMALLEST_FACE
from enlarger.trainer import crops, damage, portraits
from enlarger.trainer.pictures import Decoded

SIDE = 112
_TOO_LARGE = 1.7 * LARGEST_FACE


class Scene(NamedTuple):
    pixels: Bytes
    faces: list[tuple[float, float, float]]
    """The centre and size of each face."""
    background: int


class Scenes:
    def __init__(self, cache: Path, pictures: list[Decoded], random: Generator) -> None:
        self._cache, self._random = cache, random
        self._backgrounds = [picture for picture in pictures if not picture.face]
        self._portraits = [(picture, picture.face) for picture in pictures if picture.face]
        self.difficulty: NDArray[np.float64] = np.full(len(self._backgrounds), 0.2)
        """Each background's sampling weight, which training raises where the network sees faces that are not there."""

    def next(self) -> Scene:
        random, number = self._random, self._some_background()
        pixels = self._too_large_face() if random.random() < 0.08 else self._crop(number)
        faces: list[tuple[float, float, float]] = []
        taken: list[tuple[float, float, float]] = []
        typical = SMALLEST_FACE * (LARGEST_FACE / SMALLEST_FACE) ** random.random()
        for _ in range(0 if random.random() < 0.35 else int(random.integers(1, 3 + 70 / typical))):
            size = float(np.clip(typical * math.exp(random.normal(0, 0.2)), SMALLEST_FACE, LARGEST_FACE))
            x, y = random.uniform(0.5 * size, SIDE - 0.5 * size, 2).tolist()
            if all(math.dist((x, y), other[:2]) > 1.2 * (size + other[2]) for other in taken):
                taken.append((x, y, size))
                faces += [(x, y, size)] * self._paste(pixels, x, y, size)
        return Scene(self._damaged(pixels), faces, number)

    def _some_background(self) -> int:
        return int(self._random.choice(len(self._backgrounds), p=self.difficulty / self.difficulty.sum()))

    def _load(self, picture: Decoded) -> Bytes:
        return np.asarray(np.load(self._cache / picture.original, mmap_mode="r"))

    def _crop(self, number: int) -> Bytes:
        whole, random = self._load(self._backgrounds[number]), self._random
        seen = round(SIDE * 0.7 * (min(*whole.shape[:2], 640) / SIDE / 0.7) ** random.random())
        top, left = (random.integers(length - seen + 1) for length in whole.shape[:2])
        crop = cv2.resize(whole[top : top + seen, left : left + seen], (SIDE, SIDE), interpolation=cv2.INTER_AREA)
        quarters = int(random.integers(4)) * (random.random() < 0.3)
        return crops.turned(np.asarray(crop), quarters, mirrored=random.random() < 0.5)

    def _too_large_face(self) -> Bytes:
        """Skin, hair, an ear or a hand, which must not pass for a small face."""
        picture, face = self._portraits[self._random.integers(len(self._portraits))]
        size = self._random.uniform(_TOO_LARGE, 3 * _TOO_LARGE)
        x, y = self._random.normal(SIDE / 2, size, 2).tolist()
        return portraits.placed(self._load(picture), face, size, (x, y), self._random.normal(0, 30), SIDE)

    def _paste(self, pixels: Bytes, x: float, y: float, size: float) -> bool:
        """Pastes a face through a soft oval, or else a decoy, so that the rim gives nothing away. True for a face."""
        random, reach = self._random, min(SIDE // 2, math.ceil(2.6 * size))
        left, top = (int(np.clip(round(each) - reach, 0, SIDE - 2 * reach)) for each in (x, y))
        centre, side = (x - left, y - top), 2 * reach
        kind = random.choice(["face", "upside down", "other"], p=[0.68, 0.07, 0.25])
        degrees = random.normal(0, random.choice([9, 22])) + 180 * (kind == "upside down")
        if kind == "other":
            patch = self._crop(self._some_background())[:side, :side]
        else:
            picture, face = self._portraits[random.integers(len(self._portraits))]
            whole = self._load(picture)
            if random.random() < 0.5:
                whole, face = crops.turned(whole, 0, mirrored=True), face._replace(x=whole.shape[1] - 1 - face.x)
            patch = self._relit(portraits.placed(whole, face, size, centre, degrees, side))
        across, down = (np.arange(side, dtype=np.float32) - middle for middle in centre)
        width = size * random.uniform(1.1, 2.1)
        radius = np.hypot(across / width, (down[:, None] + 0.15 * size) / (width + size * random.uniform(0.1, 0.4)))
        share = ((1 - radius) / random.uniform(0.05, 0.3)).clip(0, 1)[..., None]
        under = pixels[top : top + side, left : left + side]
        under[:] = to_bytes(under + share * (patch.astype(np.float32) - under))
        return bool(kind == "face")

    def _relit(self, patch: Bytes) -> Bytes:
        """Generated portraits are lit better than real faces: add a cast, a side light, haze or flash."""
        random = self._random
        ramp = np.linspace(-1, 1, len(patch), dtype=np.float32)
        light = np.exp(random.normal(0, 0.35) * ramp + random.normal(0, 0.35) * ramp[:, None])[..., None]
        exposure = np.exp(random.normal(0, 0.25) + random.normal(0, 0.06, 3)).astype(np.float32)
        return to_bytes(255 * (patch / np.float32(255)) ** math.exp(random.normal(-0.15, 0.3)) * light * exposure)

    def _damaged(self, pixels: Bytes) -> Bytes:
        random = self._random
        levels = (crops.recoloured(pixels, random) if random.random() < 0.35 else pixels).astype(np.float32)
        if random.random() < 0.6:
            levels = damage.blurred(levels, random.uniform(0.3, 1.3))
        if random.random() < 0.35:
            levels = damage.white_noise(levels, 18 * random.random() ** 2, random)
        return damage.jpeg(levels, int(random.integers(25, 96)), random) if random.random() < 0.55 else to_bytes(levels)
