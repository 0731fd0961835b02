"""Trains the face finder. The pictures are portraits with their landmarks.json, and others that have no faces."""

import math
from collections.abc import Iterator
from itertools import count

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from enlarger.core.analysis.levels import Bytes
from enlarger.core.inspection.face_network import STRIDE, TYPICAL_FACE, FaceNetwork
from enlarger.trainer import detectors, recipe
from enlarger.trainer.face_scenes import SIDE, Scene, Scenes
from enlarger.trainer.portraits import Portrait

STEPS = 6000
_BATCH = 16
_SCHEDULE = recipe.Optimiser(rate=3e-3, muon_rate=0.015, schedule="trapezoid")
_STEPS_BETWEEN_SEARCHES, _SEARCHED, _SEARCHED_SIDE = 120, 400, 176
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


def loss(output: Tensor, wanted: Tensor) -> Tensor:
    """A focal cross-entropy for the bumps, and the error in place and size near each face's centre."""
    logits, bumps = output[:, 0], wanted[:, 0]
    entropy = functional.binary_cross_entropy_with_logits(logits, bumps, reduction="none")
    focal = (entropy * (logits.sigmoid() - bumps).square()).sum()
    errors = (output[:, 1:] - wanted[:, 1:]).abs() * output.new_tensor([0.15, 0.15, 0.6])[:, None, None]
    return (focal + (errors.sum(1) * bumps.square()).sum() / 2) / len(output)


@torch.inference_mode()
def _lookalikes(network: FaceNetwork, scenes: Scenes, pictures: int) -> Iterator[tuple[Bytes, Portrait]]:
    """Searches backgrounds, and yields those in which the network is nearest to seeing a face, with that place."""
    for _ in range(pictures):
        pixels = scenes.background(_SEARCHED_SIDE)
        logits, _, _, log_sizes = network.eval()(torch.from_numpy(pixels)[None])[0]
        row, column = divmod(int(logits.argmax()), logits.shape[1])
        if logits[row, column] > _LEAST_LOGIT:
            size = TYPICAL_FACE * math.exp(log_sizes[row, column])
            yield pixels, Portrait((column + 0.5) * STRIDE, (row + 0.5) * STRIDE, size)


def train(run: detectors.Run) -> None:
    torch.manual_seed(run.seed)
    network = FaceNetwork()
    torch.nn.init.constant_(network.get_parameter("head.1.bias")[:1], -4)
    with detectors.decoded(run, recipe.load("restore-continued-x4")) as (cache, training, held_out):
        scenes = Scenes(cache, training + held_out, np.random.default_rng(run.seed))
        steps = count()

        def next_loss() -> Tensor:
            if next(steps) % _STEPS_BETWEEN_SEARCHES == 0:
                scenes.lookalikes.extend(_lookalikes(network, scenes, min(run.steps, _SEARCHED)))
            batch = [scenes.next() for _ in range(_BATCH)]
            output = network.train()(torch.from_numpy(np.stack([scene.pixels for scene in batch])))
            return loss(output, torch.stack([targets(scene) for scene in batch]))

        detectors.fit(network, run, _SCHEDULE, next_loss)


if __name__ == "__main__":
    train(detectors.Run.from_command_line(__doc__, STEPS))
