"""Training batches. Each follows from the seed, the step and the rank alone, so a resumed run sees the same ones."""

from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.utils.data import Dataset

from enlarger.core.analysis.evaluation import Bytes
from enlarger.core.geometry import Box
from enlarger.trainer.degradations import DEGRADATIONS
from enlarger.trainer.pictures import Decoded
from enlarger.trainer.recipe import Recipe

_VALIDATION_SIDE = 384


@lru_cache(128)  # each map holds a descriptor, and macOS allows a process 256
def _mapped(path: Path) -> Bytes:
    return np.asarray(np.load(path, mmap_mode="r"))


def release_files() -> None:
    _mapped.cache_clear()


class Batches(Dataset[tuple[Tensor, Tensor]]):
    """Item n is step n's small pictures and originals, as bytes with their channels last."""

    def __init__(self, cache: Path, pictures: list[Decoded], recipe: Recipe, rank: int = 0) -> None:
        self._cache, self._pictures, self._recipe, self._rank = cache, pictures, recipe, rank
        sides = np.sqrt([picture.area for picture in pictures])
        self._chances = sides / sides.sum()

    def __getitem__(self, index: int) -> tuple[Tensor, Tensor]:
        random = np.random.default_rng([self._recipe.seed, index, self._rank])
        chosen = random.choice(len(self._pictures), self._recipe.data.batch, p=self._chances)
        small, originals = zip(*(self._patch(self._pictures[number], random) for number in chosen), strict=True)
        return torch.from_numpy(np.stack(small)), torch.from_numpy(np.stack(originals))

    def centres(self) -> list[tuple[Bytes, Bytes]]:
        """The middle of each picture, damaged the same way every time."""
        pairs = []
        for number, picture in enumerate(self._pictures):
            height, width = (side // self._recipe.scale for side in _mapped(self._cache / picture.original).shape[:2])
            side = min(height, width, _VALIDATION_SIDE // self._recipe.scale)
            box = Box((width - side) // 2, (height - side) // 2, side, side)
            pairs.append(self._pair(picture, box, np.random.default_rng(number)))
        return pairs

    def _pair(self, picture: Decoded, box: Box, random: Generator) -> tuple[Bytes, Bytes]:
        original = np.array(_mapped(self._cache / picture.original)[box.times(self._recipe.scale).slices])
        if picture.small:
            return np.array(_mapped(self._cache / picture.small)[box.slices]), original
        return self._degraded(original, random), original

    def _degraded(self, original: Bytes, random: Generator) -> Bytes:
        return DEGRADATIONS[self._recipe.data.degradation](original, self._recipe.scale, random)

    def _patch(self, picture: Decoded, random: Generator) -> tuple[Bytes, Bytes]:
        data, scale = self._recipe.data, self._recipe.scale
        whole = _mapped(self._cache / picture.original)
        turns, mirror = random.integers(4), random.integers(2)

        def turned(pixels: Bytes) -> Bytes:
            pixels = np.asarray(cv2.rotate(pixels, int(turns) - 1)) if turns else pixels
            return np.asarray(cv2.flip(pixels, 1)) if mirror else pixels

        if picture.small:
            top, left = (random.integers(length // scale - data.patch + 1) for length in whole.shape[:2])
            small, original = self._pair(picture, Box(left, top, data.patch, data.patch), random)
            return turned(small), turned(original)
        side = seen = data.patch * scale
        if data.vary and random.random() < 0.3:
            seen = min(*whole.shape[:2], round(side * random.uniform(1.2, 2)))
        top, left = (random.integers(length - seen + 1) for length in whole.shape[:2])
        original = np.asarray(
            cv2.resize(whole[top : top + seen, left : left + seen], (side, side), interpolation=cv2.INTER_AREA)
        )
        if data.vary and random.random() < 0.15:
            original = np.asarray(cv2.cvtColor(original, cv2.COLOR_RGB2BGR))
        original = turned(original)
        return self._degraded(original, random), original
