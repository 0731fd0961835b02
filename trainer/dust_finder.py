"""Trains the dust finder. The pictures are clean photos, and portraits with their landmarks.json."""

from collections import deque
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.analysis.levels import Bytes, Levels, to_bytes
from enlarger.core.inspection.dust_network import DustNetwork
from enlarger.trainer import crops, damage, detectors, marks, pictures, portraits, recipe
from enlarger.trainer.loading import Batch

STEPS = 19000
_SIDE, _BATCH = 192, 8
_PORTRAIT_SHARE, _LOOKALIKE_SHARE = 0.2, 0.25
_VISIBLE = 7
"""A mark is to be found where it changes a noiseless picture by this many levels."""


def example(photo: Bytes, random: Generator) -> tuple[Bytes, Levels]:
    """A square photo as a scanned print, and for each pixel from 0 to 1 whether a mark shows there."""
    clean = _restyled(photo, random)
    is_old = random.random() < 0.6  # a sharp, new photo has the most detail that could pass for dust
    for decoy in (marks.with_beads, marks.with_writing):
        if random.random() < 0.1:
            clean = decoy(clean, random)
    if is_old and random.random() < 0.7:
        clean = damage.blurred(clean, 0.4 * 5 ** random.random() ** 1.5)
    dusty = marks.marked(clean, random) if random.random() < 0.7 else clean
    # Both go through the same ageing and the same scanner, so their difference is the marks as they show.
    both = to_bytes(np.concatenate([clean, dusty]))
    clean, dusty = np.split((_aged(both, random) if is_old and random.random() < 0.8 else both).astype(np.float32), 2)
    if is_old and random.random() < 0.65:
        sigma = random.uniform(0.3, 1.2)
        clean, dusty = damage.blurred(clean, sigma), damage.blurred(dusty, sigma)
    noise = 11 * random.random() ** 2 * (random.random() < 0.6)
    change = np.abs(dusty - clean).mean(2) / (_VISIBLE + noise)
    if noise:
        dusty = (damage.film_grain if random.random() < 0.6 else damage.sensor_noise)(dusty, noise, random)
    if random.random() < 0.2:
        dusty = damage.sharpened(dusty, random.uniform(0.3, 1.2), random.uniform(0.6, 1.5))
    scan = damage.jpeg(dusty, int(random.integers(45, 96)), random) if random.random() < 0.45 else to_bytes(dusty)
    return scan, (change - 0.5).clip(0, 1).astype(np.float32)


def _restyled(photo: Bytes, random: Generator) -> Levels:
    """Changes a photo's tones and sharpness, or the network would learn each glint and twig in it by heart."""
    tones = np.linspace(0, 1, 256)[:, None]
    if random.random() < 0.6:
        gains, gammas = (np.exp(random.normal(0, 0.25) + random.normal(0, 0.08, 3)) for _ in range(2))
        tones = gains * tones**gammas
    table = np.broadcast_to(to_bytes(255 * (1 - tones if random.random() < 0.12 else tones)), (256, 3))
    levels = cv2.LUT(photo, np.ascontiguousarray(table[:, None])).astype(np.float32)
    if random.random() < 0.2:
        return damage.sharpened(levels, random.uniform(0.3, 1.5), random.uniform(0.5, 1.3)).clip(0, 255)
    return levels


def _aged(pixels: Bytes, random: Generator) -> Bytes:
    if random.random() < 0.35:
        return crops.recoloured(pixels, random)
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)[..., None] / np.float32(255)
    tones = grey if random.random() < 0.75 else pixels / np.float32(255)
    gammas = np.exp(random.normal(0, 0.25) + np.array([-0.6, 0, 1]) * random.uniform(-0.1, 0.75) ** 2)
    black, white = random.uniform(0, 60), random.uniform(180, 255)
    return to_bytes(black + (white - black) * tones ** gammas.astype(np.float32))


class DustLesson:
    """Marks on clean crops. Portraits teach that eyes, teeth and jewellery are no dust."""

    def __init__(self, cache: Path, decoded: list[pictures.Decoded]) -> None:
        self._cache, self._decoded = cache, decoded
        self._chances = pictures.sampling_weights(decoded, _PORTRAIT_SHARE)
        self._lookalikes: deque[Bytes] = deque(maxlen=6000)
        """Crops in which the network marked what it should not have. They are shown again."""

    def batch(self, random: Generator) -> Batch:
        photos = [self._photo(random) for _ in range(_BATCH)]
        scans, wanted = zip(*(example(photo, random) for photo in photos), strict=True)
        return [torch.from_numpy(np.stack(each)) for each in (photos, scans, wanted)]

    def mirrored(self, batch: Batch) -> Batch:
        photos, scans, wanted = batch
        return photos, scans.transpose(1, 2), wanted.transpose(1, 2)

    def loss(self, network: nn.Module, batch: Batch) -> Tensor:
        """Cross-entropy, and a Dice term that keeps the few marked pixels from being ignored."""
        photos, scans, wanted = batch
        logits = network(scans)
        is_far_from_marks = functional.max_pool2d(wanted, 4) == 0
        false_alarms = ((functional.max_pool2d(logits.detach(), 4) > 0) & is_far_from_marks)[-_BATCH:].sum((1, 2))
        if false_alarms.any():
            self._lookalikes.append(photos[-_BATCH:][false_alarms.argmax()].cpu().numpy().copy())
        found = logits.sigmoid()
        dice = 1 - (2 * (found * wanted).sum() + 50) / (found.square().sum() + wanted.square().sum() + 50)
        return 10 * functional.binary_cross_entropy_with_logits(logits, wanted) + dice

    def _photo(self, random: Generator) -> Bytes:
        mirrored = random.random() < 0.5
        if len(self._lookalikes) > _BATCH and random.random() < _LOOKALIKE_SHARE:
            return crops.turned(self._lookalikes[random.integers(len(self._lookalikes))], 0, mirrored=mirrored)
        picture = self._decoded[random.choice(len(self._decoded), p=self._chances)]
        whole = np.load(self._cache / picture.original, mmap_mode="r")
        if picture.face:
            return crops.turned(portraits.random_crop(whole, picture.face, _SIDE, 14, random), 0, mirrored=mirrored)
        crop = crops.turned(crops.at_any_scale(whole, _SIDE, random), int(random.integers(4)), mirrored=mirrored)
        return _skewed(crop, random) if random.random() < 0.35 else crop


def _skewed(crop: Bytes, random: Generator) -> Bytes:
    rotation = cv2.getRotationMatrix2D((_SIDE / 2,) * 2, random.uniform(-45, 45), 1)
    transform = rotation + random.normal(0, (0.08, 0.08, 0), (2, 3))
    skewed = cv2.warpAffine(crop, transform, (_SIDE,) * 2, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)
    return np.asarray(skewed, np.uint8)


def train(run: detectors.Run) -> None:
    torch.manual_seed(run.seed)
    network = DustNetwork()
    torch.nn.init.constant_(network.get_parameter("head.1.bias"), -4)
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 0.01
    material = recipe.load("restore-continued-x4")  # its drawn letters and lines are no dust, but its stars might be
    with detectors.decoded(run, replace(material, data=replace(material.data, stars=0))) as (cache, training, _):
        detectors.fit(network, DustLesson(cache, training), run)


if __name__ == "__main__":
    train(detectors.Run.from_command_line(__doc__, STEPS))
