"""Training the inspector's network: `python -m enlarger.trainer.inspector PICTURES inspector.safetensors`."""

import math
import sys
import tempfile
from dataclasses import astuple, replace
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from PIL import Image
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional

from enlarger.core.amounts import BLUR_OF_ENLARGING, FULL_BLUR, Amounts
from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.core.inspection import sample
from enlarger.core.inspection.network import DamageNetwork
from enlarger.trainer import damage, optimisers, pictures, recipe, speedups
from enlarger.trainer.crops import varied_crop
from enlarger.trainer.degradations import Degraded, History

STEPS = 9000
_SIDE = 112
_PICTURES_A_STEP, _PATCHES = 16, 6
_POOL, _NEW_A_STEP = 2000, 4
"""Damaging a picture costs more than learning from it, so each is seen a few times, in other patches."""
_MOST_BLUR = 2.5
_SCHEDULE = recipe.Optimiser(rate=2e-3, muon_rate=0.01, schedule="trapezoid")

Example = tuple[Bytes, list[float]]
"""A damaged picture, and its deblur, denoise, deblock and whether it is clean."""


def _with_soft_background(original: Bytes, random: Generator) -> Bytes:
    field = cv2.resize(random.random((3, 3), np.float32), original.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    subject = ((field - np.quantile(field[::8, ::8], random.uniform(0.6, 0.85))) * 30).clip(0, 1)[..., None]
    background = cv2.stackBlur(original, (2 * int(random.integers(4, 20)) + 1,) * 2)
    return to_bytes(background + subject * (original.astype(np.float32) - background))


def _already_enlarged(original: Bytes, random: Generator) -> Degraded:
    """By another program, and perhaps saved as JPEG afterwards."""
    factor = random.uniform(1.5, 6)
    side = math.ceil(_SIDE / factor)
    history = History.drawn_by(random) if random.random() < 0.5 else History()
    small, before = history.applied(original[: 4 * side, : 4 * side], 4, random)
    method = Image.Resampling(random.choice([Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]))
    enlarged = np.asarray(Image.fromarray(small).resize((_SIDE, _SIDE), method))
    quality = int(random.integers(50, 99)) if random.random() < 0.5 else 100
    blur = math.hypot(factor * before.deblur * FULL_BLUR, BLUR_OF_ENLARGING * math.sqrt(factor**2 - 1))
    after = Amounts.undoing(blur, 0, quality)
    amounts = Amounts(after.deblur, before.denoise / factor, max(after.deblock, before.deblock / factor))
    return Degraded(damage.jpeg(enlarged, quality, random) if quality < 100 else enlarged, amounts)


def _example(cache: Path, picture: pictures.Decoded, data: recipe.Data, random: Generator) -> Example:
    whole = np.load(cache / picture.original, mmap_mode="r")
    scale = min(int(random.choice([2, 3, 4], p=[0.35, 0.2, 0.45])), min(whole.shape[:2]) // _SIDE)
    enlarged = scale == 4 and random.random() < 0.15
    original = varied_crop(whole, _SIDE * scale, data, random)
    if not picture.drawn and not enlarged and random.random() < 0.15:
        original = _with_soft_background(original, random)
    history = History() if random.random() < 0.12 else History.drawn_by(random)
    if random.random() < 0.04:
        history = replace(history, blur=random.uniform(1, _MOST_BLUR) * FULL_BLUR)
    small, amounts = _already_enlarged(original, random) if enlarged else history.applied(original, scale, random)
    # Type is better served by the restorer, however clean.
    clean = not any(astuple(amounts)) and not (history.point_sampled or history.sharpening or picture.drawn)
    return small, [min(amounts.deblur, _MOST_BLUR), amounts.denoise, amounts.deblock, clean]


def _batch(examples: list[Example], patches: int, random: Generator) -> tuple[Tensor, Tensor]:
    patches_by_picture = []
    for pixels, _ in examples:
        turned = np.rot90(pixels, int(random.integers(4)))
        corners = random.integers(0, _SIDE - sample.PATCH + 1, (2 * patches, 2))
        candidates = np.stack([turned[top : top + sample.PATCH, left : left + sample.PATCH] for top, left in corners])
        patches_by_picture.append(sample.most_telling(candidates, patches))
    return torch.from_numpy(np.stack(patches_by_picture)), torch.tensor(
        [truth for _, truth in examples], dtype=torch.float32
    )


def _errors(readings: Tensor, truth: Tensor) -> Tensor:
    amounts = (readings[:, :3] - truth[:, :3]).abs().mean(0)
    return torch.cat([amounts, functional.binary_cross_entropy_with_logits(readings[:, 3], truth[:, 3])[None]])


def train(folder: Path, output: Path, steps: int = STEPS) -> list[float]:
    """Returns the mean errors of the three amounts, and the cross-entropy of "clean", on held-out pictures."""
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    restore = recipe.load("restore")
    network = DamageNetwork().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    both_optimisers = optimisers.build(network, _SCHEDULE)
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(scratch, "decoded")
        pictures.decode(folder, cache, restore, lambda: None)
        training, held_out = pictures.split(cache, restore.data.validation)

        def examples(among: list[pictures.Decoded], count: int) -> list[Example]:
            return [_example(cache, among[at], restore.data, random) for at in random.choice(len(among), count)]

        validation = _batch(examples(held_out, min(300, steps)), 2 * _PATCHES, random)
        pool = examples(training, _PICTURES_A_STEP)
        for step in range(steps):
            pool = pool[-_POOL:] + examples(training, _NEW_A_STEP)
            patches, truth = _batch([pool[at] for at in random.choice(len(pool), _PICTURES_A_STEP)], _PATCHES, random)
            with torch.autocast("cpu", torch.bfloat16):
                readings = network(patches)
            (_errors(readings.float(), truth) @ torch.tensor([1.5, 1, 1, 0.3])).backward()
            for optimiser in both_optimisers:
                optimisers.set_rate(optimiser, _SCHEDULE, step / steps)
                optimiser.step()
                optimiser.zero_grad()
    save_file({name: tensor.contiguous() for name, tensor in network.state_dict().items()}, output)
    with torch.inference_mode():
        return _errors(network.eval()(validation[0]), validation[1]).tolist()


if __name__ == "__main__":
    speedups.keep_freed_memory()
    print("Errors in deblur, denoise, deblock and clean:", *np.round(train(Path(sys.argv[1]), Path(sys.argv[2])), 3))
