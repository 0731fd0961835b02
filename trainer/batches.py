"""Builds training batches.

A batch depends only on the seed, the step and the rank, so a resumed run sees the same batches.
"""

from collections.abc import Iterable
from dataclasses import astuple, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from enlarger.core.amounts import TYPICAL, Amounts
from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.core.geometry import Box
from enlarger.trainer import damage
from enlarger.trainer.crops import turned, varied_crop
from enlarger.trainer.degradations import DEGRADATIONS
from enlarger.trainer.loading import Batch
from enlarger.trainer.pictures import Decoded, sampling_weights
from enlarger.trainer.recipe import Recipe

_VALIDATION_SIDE = 384
_AMOUNT_ERROR = 0.06
"""The standard deviation of the error added to the true amounts. It imitates the inspector's error."""
_OVERSTATED_SHARE = 0.1
"""How often an amount is made far too high, as it is for a sharp caption in a blurred photo."""


@lru_cache(128)  # each memory map holds a file descriptor, and macOS allows 256 for each process
def _memory_mapped(path: Path) -> Bytes:
    return np.asarray(np.load(path, mmap_mode="r"))


def release_files() -> None:
    _memory_mapped.cache_clear()


class Pair(NamedTuple):
    small: Bytes
    original: Bytes
    amounts: Amounts


class TrainingBatch(NamedTuple):
    small: Tensor
    original: Tensor
    amounts: Tensor
    """Deblur, denoise, deblock and detail, for each picture."""

    @classmethod
    def of(cls, pairs: Iterable[Pair]) -> "TrainingBatch":
        """Stack pairs into uint8 tensors with channels last, which is the smallest form to copy to a device."""
        small, originals, amounts = zip(*pairs, strict=True)
        rows = torch.tensor([astuple(row) for row in amounts], dtype=torch.float32).clamp(0, 1)
        return cls(torch.from_numpy(np.stack(small)), torch.from_numpy(np.stack(originals)), rows)

    def for_network(self, device: torch.device) -> "TrainingBatch":
        """Copy the batch to `device`, as NCHW floats from 0 to 1."""
        small, original, amounts = (part.to(device) for part in self)
        return TrainingBatch(small.permute(0, 3, 1, 2) / 255, original.permute(0, 3, 1, 2) / 255, amounts)


def mirrored(batch: Batch) -> Batch:
    small, original, amounts = batch
    return small.flip(2), original.flip(2), amounts


class TrainingBatches:
    """Item n holds the new patches for step n."""

    def __init__(
        self, cache: Path, pictures: list[Decoded], recipe: Recipe, rank: int = 0, *, steered: bool = False
    ) -> None:
        self._cache, self._pictures, self._recipe, self._rank, self._steered = cache, pictures, recipe, rank, steered
        self._degradation = DEGRADATIONS[recipe.data.degradation]
        self._chances = sampling_weights(pictures, recipe.data.faces)

    def __getitem__(self, index: int) -> TrainingBatch:
        random = np.random.default_rng([self._recipe.seed, index, self._rank])
        chosen = random.choice(len(self._pictures), self._recipe.data.batch, p=self._chances)
        pairs = [self._patch(self._pictures[number], random) for number in chosen]
        return TrainingBatch.of(pair._replace(amounts=self._given_amounts(pair.amounts, random)) for pair in pairs)

    def centres(self) -> list[Pair]:
        """The validation pairs: the centre of each picture, with the same damage every time."""
        pairs = []
        for number, picture in enumerate(self._pictures):
            height, width = (
                side // self._recipe.scale for side in _memory_mapped(self._cache / picture.original).shape[:2]
            )
            side = min(height, width, _VALIDATION_SIDE // self._recipe.scale)
            box = Box((width - side) // 2, (height - side) // 2, side, side)
            pairs.append(self._pair(picture, box, np.random.default_rng(number)))
        return pairs

    def _given_amounts(self, amounts: Amounts, random: Generator) -> Amounts:
        """The amounts that the network is given: the true ones with random errors, and a random detail.

        A network without steering always gets detail 1, so that every loss applies in full.
        """
        if not self._steered:
            return replace(amounts, detail=1)
        true = np.array([amounts.deblur, amounts.denoise, amounts.deblock])
        excess = (1 - true).clip(0) * random.random(3) ** 1.5 * (random.random(3) < _OVERSTATED_SHARE)
        deblur, denoise, deblock = true + excess + random.normal(0, _AMOUNT_ERROR, 3)
        return Amounts(deblur, denoise, deblock, detail=random.choice([0, 1, random.random()], p=[0.2, 0.65, 0.15]))

    def _pair(self, picture: Decoded, box: Box, random: Generator) -> Pair:
        original = np.array(_memory_mapped(self._cache / picture.original)[box.times(self._recipe.scale).slices])
        if picture.small:
            return Pair(np.array(_memory_mapped(self._cache / picture.small)[box.slices]), original, TYPICAL)
        small, amounts = self._degradation.apply(original, self._recipe.scale, random)
        return Pair(small, original, amounts)

    def _patch(self, picture: Decoded, random: Generator) -> Pair:
        data, scale = self._recipe.data, self._recipe.scale
        whole = _memory_mapped(self._cache / picture.original)
        if picture.small:
            top, left = (random.integers(length // scale - data.patch + 1) for length in whole.shape[:2])
            small, original, amounts = self._pair(picture, Box(left, top, data.patch, data.patch), random)
            turn = partial(turned, quarters=int(random.integers(4)), mirrored=random.random() < 0.5)
            return Pair(turn(small), turn(original), amounts)
        margin = self._degradation.margin
        if not picture.face:
            margin = min(margin, (min(whole.shape[:2]) // scale - data.patch) // 2)
        original = varied_crop(whole, picture, (data.patch + 2 * margin) * scale, data, random)
        if random.random() < data.grain:
            original = _with_grain(original, scale, random)
        small, amounts = self._degradation.apply(original, scale, random)
        inside = Box(margin, margin, data.patch, data.patch)
        return Pair(small[inside.slices], original[inside.times(scale).slices], amounts)


def _with_grain(original: Bytes, scale: int, random: Generator) -> Bytes:
    """Add soft grain to the original, which teaches a network not to sharpen noise that it is not told about."""
    side = len(original)
    grain = damage.sensor_noise(np.full((side // scale,) * 2 + (3,), 128, np.float32), random.uniform(2, 12), random)
    return to_bytes(original + damage.resized(grain, side, side) - 128)
