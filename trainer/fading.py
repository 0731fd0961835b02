"""Fits the network that estimates how a print has faded. The pictures are photos that have not faded."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional

from enlarger.core.analysis.levels import Bytes
from enlarger.core.images.colour import LUMA
from enlarger.core.images.find import pictures_in
from enlarger.core.images.read import read_rgb
from enlarger.core.pipeline.repairs.fading_network import Correction, FadingNetwork
from enlarger.core.pipeline.repairs.print_statistics import GRID, SMALL_SIDE, statistics
from enlarger.core.pipeline.stages.planes import Floats

STEPS = 25_000
_BATCH, _EXAMPLES_A_STEP, _SCORED_PIXELS = 256, 10, 32
_FADED_SHARE, _TONED_SHARE = 0.55, 0.15
_CAUTION = 10
"""The weight of the change to a picture that only looks faded."""
_JITTER = 0.15
_LUMA = np.array(LUMA, np.float32)[:, None]


def _photo(path: Path) -> Bytes:
    """Reduced and filtered as a scan is before it is measured."""
    pixels = read_rgb(path)
    factor = min(1, 2 * SMALL_SIDE / max(pixels.shape))
    return np.asarray(cv2.medianBlur(cv2.resize(pixels, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA), 3))


def _scene(photo: Bytes, random: Generator, *, is_print: bool) -> Floats:
    """A grid of pixels from most of a photo or from a close-up, in another light."""
    share = random.uniform(0.7, 1) if random.random() < 0.6 else 0.1 * 6 ** random.random()
    rows, columns = (
        (side * (random.uniform(0, 1 - share) + share * np.arange(GRID) / GRID)).astype(int) for side in photo.shape[:2]
    )
    scene = photo[rows].take(columns, 1)[..., random.permutation(3) if random.random() < 0.03 else slice(None)] / 255
    light = np.exp(random.normal(0, 0.06) + random.normal(0, 0.015, 3))
    scene = (_saturated(scene, random.uniform(0.7, 1.15)) * light).clip(0, 1) ** np.exp(random.normal(0, 0.12))
    if is_print:  # a lab exposes each print toward neutral highlights, and toward the lightness of mid-grey
        whole = photo[::16, ::16] / 255
        whites = np.quantile(whole, 0.995, (0, 1)).clip(0.6)
        white = whites.max() * (whites / whites.max()) ** random.random()
        gamma = np.log(0.5) / np.log(np.clip(whole.mean() / white.mean(), 0.25, 0.6))
        scene = (scene / white).clip(0, 1) ** gamma ** random.uniform(0.3, 1)
    elif random.random() < 0.5:  # most of the photos were edited, and have more contrast than a camera gives
        flare = random.uniform(0, 0.12)
        scene = flare + (random.uniform(0.8, 1) - flare) * scene
    return np.asarray(scene)


def _saturated(pixels: Floats, factor: float) -> Floats:
    return np.asarray(factor * pixels + (1 - factor) * (pixels @ _LUMA))


def _faded(scene: Floats, random: Generator) -> Floats:
    """Dyes lose density (cyan most often), or a veil lifts the blacks, or both. The paper darkens and yellows."""
    loses_dyes, is_veiled = ((1, 0), (0, 1), (0.7, 0.7))[random.choice(3, p=(0.4, 0.4, 0.2))]
    while True:
        dyes = 1 - loses_dyes * random.uniform(0.2, 0.75) * random.uniform((0.3, 0.1, 0.1), 1)
        veil = is_veiled * (random.uniform(0.05, 0.32) + random.normal(0, 0.05, 3) * random.uniform(0.2, 1.5)).clip(0)
        stain = random.uniform(0, 0.22) * random.random() * np.array([0, random.uniform(0.1, 0.7), 1])
        paper = 1 - random.uniform(0, 0.15) - stain - is_veiled * random.uniform(0, 0.25) * random.random(3)
        gamma = dyes * np.exp(random.normal(0, 0.06) + random.normal(0, 0.03 + 0.08 * is_veiled, 3))
        floor = random.uniform(0.005, 0.07 - 0.05 * is_veiled)
        black = veil + (paper - veil) * floor**gamma
        if black.mean() > 0.12 and (paper - black).min() > 0.25:
            scene = _saturated(scene, min(1, random.uniform(0.55, 1.3)))
            return np.asarray(veil + (paper - veil) * (floor + (1 - floor) * scene) ** gamma)


def _tint(grey: Floats, random: Generator) -> Floats:
    """What toning adds to a grey print: nothing, brown or yellow, or at times blue."""
    hue = np.array([1, random.uniform(-0.2, 0.6), -1]) * random.choice([0, 1, -1], p=[0.25, 0.65, 0.1])
    by_tone = np.interp(grey, [0, 0.5, 1], random.uniform((0.1, 0.7, 0.1), 1))
    stains = cv2.resize(random.normal(0, 0.12 * random.random(), (4, 4)), (GRID, GRID))[..., None]
    return np.asarray((hue - hue @ _LUMA) * 0.2 * random.random() * (by_tone + stains))


def _lookalike(scene: Floats, random: Generator) -> Floats:
    """A picture that has a cast or lacks contrast by nature: a sunset, night, snow or a sky."""
    match random.integers(4):
        case 0:
            return np.asarray(scene * random.uniform(0.5, 0.9) ** np.array([0, 1, random.uniform(1, 3)]))
        case 1:
            return np.asarray(random.uniform(0, 0.06) + scene * random.uniform(0.2, 0.5))
        case 2:
            shadows = random.uniform(0.4, 0.7) + random.uniform(0, 0.2) * np.array([0, 0.4, 1])
            return np.asarray(shadows + (1 - shadows) * scene ** random.uniform(0.4, 0.8))
    clouds = cv2.resize(random.random(random.integers(2, 7, 2)), (GRID, GRID), interpolation=cv2.INTER_CUBIC)
    dark = random.uniform(0.1, 0.6, 3)
    return np.asarray(dark + clouds[..., None] * random.uniform(0, 1 - dark))


def example(photo: Bytes, random: Generator) -> tuple[Floats, Floats, bool, bool]:
    """A scan, what it should become, whether it has faded, and whether it is in colour."""
    is_print = random.random() < _FADED_SHARE
    scene = _scene(photo, random, is_print=is_print)
    # Nobody prints a blank wall, so a scene without contrast is never a faded one.
    is_faded = bool(is_print and scene.std((0, 1)).max() > 0.05)
    is_in_colour = random.random() > _TONED_SHARE
    if not is_faded and random.random() < 0.2:
        scene = _lookalike(scene, random)
    scan = _faded(scene, random) if is_faded else scene
    if not is_in_colour:
        grey, tint = scene @ _LUMA, _tint(scene @ _LUMA, random)
        darkest = -tint.min(2, keepdims=True)  # the tint needs room below it
        scene = darkest + (1 - darkest) * grey + tint
        scan = scan @ _LUMA + tint if is_faded else scene
    # Grain, print dots and JPEG put colour into a toned print, which must not pass for a colour print.
    noise = (0.04 if is_in_colour else 0.12) * random.random() ** 3 * (random.random(scan.shape, np.float32) - 0.5)
    return (np.rint(255 * (scan + noise).clip(0, 1)) / 255).astype(np.float32), scene, is_faded, is_in_colour


def _examples(photos: list[Bytes], count: int, random: Generator) -> list[Tensor]:
    """The statistics, a few pixels of the scan and of the truth, and the two labels."""
    rows = []
    for index in range(count):
        scan, truth, *labels = example(photos[index % len(photos)], random)
        scored = tuple(random.integers(GRID, size=(2, _SCORED_PIXELS)))
        rows.append((statistics(scan), scan[scored], truth[scored], [labels]))
    return [torch.from_numpy(np.array(column, np.float32)) for column in zip(*rows, strict=True)]


def _loss(found: Correction, scans: Tensor, truths: Tensor, labels: Tensor) -> Tensor:
    """The logarithm of a faded print's error, which PSNR measures too, and the cross-entropy of the labels."""
    is_faded, is_in_colour = labels.split(1, 2)
    for_curved, for_scanned = found.mixers(is_in_colour)
    errors = (found.curves(scans) @ for_curved + scans @ for_scanned - truths).square().mean(
        (1, 2), keepdim=True
    ) + 3e-4
    repair = torch.where(is_faded > 0, errors.log(), _CAUTION * found.is_faded.detach() * errors.sqrt())
    guesses = torch.cat([found.is_faded, found.is_in_colour], 2)
    return repair.mean() + 2 * functional.binary_cross_entropy(guesses, labels)


def _fitted(measured: Tensor, targets: list[Tensor], steps: int) -> FadingNetwork:
    network = FadingNetwork()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.2, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.1)
    for _ in range(steps):
        batch = torch.randint(len(measured), (_BATCH,))
        _loss(network(measured[batch], _JITTER), *(each[batch] for each in targets)).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return network


def train(pictures: Path, output: Path, steps: int = STEPS) -> None:
    torch.manual_seed(0)
    photos = [_photo(path) for path in pictures_in(pictures)]
    measured, *targets = _examples(photos, _EXAMPLES_A_STEP * steps, np.random.default_rng(0))
    save_file(_fitted(measured, targets, steps).state_dict(), output)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--steps", type=int, default=STEPS)
    train(**vars(parser.parse_args()))
