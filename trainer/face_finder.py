"""Trains the face finder. The pictures are portraits with their landmarks.json, and others that have no faces."""

import math
from collections import deque
from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.analysis.levels import Bytes
from enlarger.core.inspection.face_network import STRIDE, TYPICAL_FACE, FaceNetwork
from enlarger.trainer import detectors, recipe
from enlarger.trainer.face_scenes import SIDE, Scene, Scenes
from enlarger.trainer.loading import Batch
from enlarger.trainer.pictures import Decoded
from enlarger.trainer.portraits import Portrait

STEPS = 6000
_BATCH = 16
_SEARCHED, _SEARCHED_SIDE, _LOOKALIKES = 600, 224, 2500
_LEAST_LOGIT = -1.2
_CELLS = (np.arange(SIDE // STRIDE, dtype=np.float32) + 0.5) * STRIDE


def targets(scene: Scene) -> Tensor:
    """What the network should give for each cell, with a bump that peaks at 1 on each face in place of the logit."""
    wanted = np.zeros((4, len(_CELLS), len(_CELLS)), np.float32)
    for x, y, size in scene.faces:
        across, down = np.meshgrid(x - _CELLS, y - _CELLS)
        bump = np.exp(-(across**2 + down**2) / (2 * max(2.5, 0.35 * size) ** 2))
        values = [bump / bump.max(), across / STRIDE, down / STRIDE, np.full_like(bump, math.log(size / TYPICAL_FACE))]
        wanted = np.where(values[0] > wanted[0], values, wanted)
    return torch.from_numpy(wanted)


class FaceLesson:
    def __init__(self, cache: Path, pictures: list[Decoded]) -> None:
        self._lookalikes: deque[tuple[Bytes, Portrait]] = deque(maxlen=_LOOKALIKES)
        self._scenes = partial(Scenes, cache, pictures, self._lookalikes)

    def batch(self, random: Generator) -> Batch:
        source = self._scenes(random)
        scenes = [source.next() for _ in range(_BATCH)]
        return torch.from_numpy(np.stack([scene.pixels for scene in scenes])), torch.stack([*map(targets, scenes)])

    def mirrored(self, batch: Batch) -> Batch:
        pixels, wanted = batch
        return pixels.flip(2), wanted.flip(3) * wanted.new_tensor([1, -1, 1, 1])[:, None, None]

    def loss(self, network: nn.Module, batch: Batch) -> Tensor:
        """A focal cross-entropy for the bumps, and the error in place and size near each face's centre."""
        output, wanted = network(batch[0]), batch[1]
        logits, bumps = output[:, 0], wanted[:, 0]
        entropy = functional.binary_cross_entropy_with_logits(logits, bumps, reduction="none")
        focal = (entropy * (logits.sigmoid() - bumps).square()).sum()
        errors = (output[:, 1:] - wanted[:, 1:]).abs() * output.new_tensor([0.15, 0.15, 0.6])[:, None, None]
        return (focal + (errors.sum(1) * bumps.square()).sum() / 2) / len(output)

    @torch.inference_mode()
    def seek_lookalikes(self, network: FaceNetwork, run: detectors.Run, random: Generator) -> None:
        """Searches backgrounds, and keeps those in which the network is nearest to seeing a face, with that place."""
        scenes = self._scenes(random)
        for _ in range(min(run.steps, _SEARCHED)):
            pixels = scenes.background(_SEARCHED_SIDE)
            logits, _, _, log_sizes = network.eval()(torch.from_numpy(pixels)[None].to(run.device))[0].cpu()
            row, column = divmod(int(logits.argmax()), logits.shape[1])
            if logits[row, column] > _LEAST_LOGIT:
                size = TYPICAL_FACE * math.exp(log_sizes[row, column])
                self._lookalikes.append((pixels, Portrait((column + 0.5) * STRIDE, (row + 0.5) * STRIDE, size)))


def train(run: detectors.Run) -> None:
    torch.manual_seed(run.seed)
    network = FaceNetwork()
    torch.nn.init.constant_(network.get_parameter("head.1.bias")[:1], -4)
    with detectors.decoded(run, recipe.load("restore-continued-x4")) as (cache, training, held_out):
        lesson = FaceLesson(cache, training + held_out)
        detectors.fit(network, lesson, run, before_round=partial(lesson.seek_lookalikes, network, run))


if __name__ == "__main__":
    train(detectors.Run.from_command_line(__doc__, STEPS))
