"""The face finder's training examples: portraits and decoys, pasted on pictures that have no faces."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.core.inspection.face_network import LARGEST_FACE, SMALLEST_FACE
from enlarger.trainer import cartoons, crops, damage, portraits
from enlarger.trainer.pictures import Decoded
from enlarger.trainer.portraits import Portrait

SIDE = 112
_TOO_LARGE = 1.7 * LARGEST_FACE
_SMALLEST_CARTOON = 7
"""A smaller drawn face cannot be told from a real one."""


class Scene(NamedTuple):
    pixels: Bytes
    faces: list[tuple[float, float, float]]
    """The centre and size of each face."""


class Scenes:
    def __init__(
        self, cache: Path, pictures: list[Decoded], lookalikes: Sequence[tuple[Bytes, Portrait]], random: Generator
    ) -> None:
        """`lookalikes` are parts of backgrounds that the network took for faces. They are pasted as decoys."""
        self._cache, self._lookalikes, self._random = cache, lookalikes, random
        self._backgrounds = [picture for picture in pictures if not picture.face]
        self._portraits = [(picture, picture.face) for picture in pictures if picture.face]

    def next(self) -> Scene:
        random = self._random
        pixels = self._too_large_face() if random.random() < 0.08 else self.background()
        faces: list[tuple[float, float, float]] = []
        taken: list[tuple[float, float, float]] = []
        typical = SMALLEST_FACE * (LARGEST_FACE / SMALLEST_FACE) ** random.random()
        for _ in range(0 if random.random() < 0.25 else int(random.integers(1, 3 + 70 / typical))):
            size = float(np.clip(typical * math.exp(random.normal(0, 0.2)), SMALLEST_FACE, LARGEST_FACE))
            x, y = random.uniform(0.5 * size, SIDE - 0.5 * size, 2).tolist()
            if all(math.dist((x, y), other[:2]) > 1.2 * (size + other[2]) for other in taken):
                taken.append((x, y, size))
                if self._paste(pixels, x, y, size):
                    faces.append((x, y, size))
        return Scene(self._damaged(pixels, typical), faces)

    def background(self, side: int = SIDE) -> Bytes:
        random = self._random
        whole = self._load(self._backgrounds[random.integers(len(self._backgrounds))])
        crop = crops.at_any_scale(whole, side, random)
        quarters = int(random.integers(4)) * (random.random() < 0.5)
        return crops.turned(crop, quarters, mirrored=random.random() < 0.5)

    def _load(self, picture: Decoded) -> Bytes:
        return np.asarray(np.load(self._cache / picture.original, mmap_mode="r"))

    def _portrait(self) -> tuple[Bytes, Portrait]:
        picture, face = self._portraits[self._random.integers(len(self._portraits))]
        return self._load(picture), face

    def _lookalike(self, size: float) -> tuple[Bytes, Portrait]:
        """One of about this size, since an enlarged one could be told by its blur."""
        some = (self._lookalikes[index] for index in self._random.integers(len(self._lookalikes), size=12))
        return min(some, key=lambda each: abs(math.log(each[1].size / size)))

    def _too_large_face(self) -> Bytes:
        """Skin, hair, an ear or a hand, which must not pass for a small face."""
        size = self._random.uniform(_TOO_LARGE, 3 * _TOO_LARGE)
        x, y = self._random.normal(SIDE / 2, size, 2).tolist()
        return portraits.placed(*self._portrait(), size, (x, y), self._random.normal(0, 30), SIDE)

    def _paste(self, pixels: Bytes, x: float, y: float, size: float) -> bool:
        """Pastes a face through a soft oval, or else a decoy, so that the rim gives nothing away. True for a face."""
        random, reach = self._random, min(SIDE // 2, math.ceil(2.6 * size))
        left, top = (int(np.clip(round(each) - reach, 0, SIDE - 2 * reach)) for each in (x, y))
        centre, side = (x - left, y - top), 2 * reach
        kind = random.choice(["face", "upside down", "lookalike", "cartoon", "other"], p=[0.52, 0.07, 0.27, 0.09, 0.05])
        degrees = random.normal(0, random.choice([9, 22])) + 180 * (kind == "upside down")
        if kind == "cartoon" and size >= _SMALLEST_CARTOON:
            patch = portraits.placed(*cartoons.face(random), size, centre, degrees, side)
        elif kind in ("cartoon", "other") or (kind == "lookalike" and not self._lookalikes):
            patch = self.background()[:side, :side]
        else:
            whole, face = self._lookalike(size) if kind == "lookalike" else self._portrait()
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

    def _damaged(self, pixels: Bytes, face_size: float) -> Bytes:
        """Small faces get less damage, or the network would learn that any blob is a face."""
        random, severity = self._random, min(1, face_size / 10)
        levels = (crops.recoloured(pixels, random) if random.random() < 0.35 else pixels).astype(np.float32)
        if random.random() < 0.6:
            levels = damage.blurred(levels, random.uniform(0.3, 1.4 * severity))
        if random.random() < 0.35:
            levels = damage.white_noise(levels, 18 * severity * random.random() ** 2, random)
        quality = round(95 - 70 * severity * random.random())
        return damage.jpeg(levels, quality, random) if random.random() < 0.55 else to_bytes(levels)
