"""Trains the face finder. The pictures are portraits with their landmarks.json, and others that have no faces."""

import math

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from enlarger.core.inspection.face_network import STRIDE, TYPICAL_FACE, FaceNetwork
from enlarger.trainer import detectors, recipe
from enlarger.trainer.face_scenes import SIDE, Scene, Scenes

STEPS = 6000
_BATCH = 16
_SCHEDULE = recipe.Optimiser(rate=3e-3, muon_rate=0.015, schedule="trapezoid")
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


def train(run: detectors.Run) -> None:
    torch.manual_seed(run.seed)
    network = FaceNetwork()
    torch.nn.init.constant_(network.get_parameter("head.1.bias")[:1], -4)
    with detectors.decoded(run, recipe.load("restore-continued-x4")) as (cache, training, held_out):
        scenes = Scenes(cache, training + held_out, np.random.default_rng(run.seed))

        def next_loss() -> Tensor:
            batch = [scenes.next() for _ in range(_BATCH)]
            output = network(torch.from_numpy(np.stack([scene.pixels for scene in batch])))
            wanted = torch.stack([targets(scene) for scene in batch])
            false_alarms = (output[:, 0].detach().sigmoid() * (wanted[:, 0] < 0.01)).amax((1, 2))
            for scene, alarm in zip(batch, false_alarms.tolist(), strict=True):
                scenes.difficulty[scene.background] += 0.1 * (alarm**2 - scenes.difficulty[scene.background]) + 1e-3
            return loss(output, wanted)

        detectors.fit(network, run, _SCHEDULE, next_loss)


if __name__ == "__main__":
    train(detectors.Run.from_command_line(__doc__, STEPS))
