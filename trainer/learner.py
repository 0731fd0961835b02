"""Runs training steps, and holds the state that they change: the network, its average and the optimisers."""

import copy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from enlarger.core.models import files, loading
from enlarger.core.networks import gradients
from enlarger.core.networks.descriptor import Descriptor
from enlarger.trainer import bfloat16, optimisers, speedups, starting
from enlarger.trainer.batches import TrainingBatch
from enlarger.trainer.losses import Objective
from enlarger.trainer.ranks import Ranks
from enlarger.trainer.recipe import Recipe


def forward_pass(network: Descriptor, module: nn.Module, batch: TrainingBatch) -> Tensor:
    return network.padded_call(batch.small, partial(module, amounts=batch.amounts) if network.steerable else module)


def _float_tensors(module: nn.Module) -> list[Tensor]:
    return [tensor for tensor in module.state_dict(keep_vars=True).values() if tensor.is_floating_point()]


def _freeze_norms(module: nn.Module) -> None:
    """Freeze BatchNorm, so that the network trains with its inference statistics and not those of a few patches."""
    for layer in module.modules():
        if isinstance(layer, nn.BatchNorm2d):
            layer.eval()


class Learner:
    def __init__(self, recipe: Recipe, ranks: Ranks, exported: Path | None = None) -> None:
        """A resumed run takes its architecture from the model that it `exported` earlier.

        The recipe's starting model cannot give it, because an upgrade may have changed that model.
        """
        self._settings, self._device = recipe.optimiser, ranks.device
        start = starting.network_for(recipe)
        self._network = starting.fine_tuned(files.read(exported)[0], recipe.scale) if exported else copy.deepcopy(start)
        teacher = starting.teacher_of(recipe)
        self._objective = Objective(recipe, start, loading.load(*teacher) if teacher else None, ranks.device.type)
        module = self._network.module
        for part in (module, self._objective):
            speedups.lay_out(part, ranks.device)
        self.averaged = replace(self._network, module=copy.deepcopy(module).eval().requires_grad_(False))
        """The moving average of the weights, which is the network that is validated and exported."""
        gradients.speed_up(module)
        if recipe.bfloat16 and ranks.device.type == "cpu":
            bfloat16.convert_blocks(module)
        if ranks.device.type == "cuda":
            torch.backends.cudnn.benchmark = True
            gradients.speed_up(self._objective)
        if recipe.compile and speedups.can_compile(ranks.device):
            speedups.compile_blocks(module)
            self._objective.compile_texture()
        self._synchronised = ranks.synchronised(module)
        self._optimisers = optimisers.build(module, recipe.optimiser)
        self._mixed_precision = ranks.device.type != "cpu"
        self._scaler = torch.GradScaler(ranks.device.type, enabled=self._mixed_precision)
        self._tail = set(optimisers.convolutions(module)[-1].parameters())
        self._averages, self._latest = _float_tensors(self.averaged.module), _float_tensors(module)

    def learn(self, batch: TrainingBatch, step: int, fraction: float) -> float:
        """Take one training step, `fraction` of the way through the run, and return the loss."""
        batch = batch.for_network(self._device)
        if fraction >= 1 - self._settings.norms_frozen_last:
            _freeze_norms(self._network.module)
        with torch.autocast(self._device.type, torch.float16, enabled=self._mixed_precision):
            loss = self._objective(forward_pass(self._network, self._synchronised, batch).float(), batch, step)
        self._scaler.scale(loss).backward()
        tail_only = fraction < self._settings.tail_first
        if tail_only:
            for parameter in set(self._network.module.parameters()) - self._tail:
                parameter.grad = None
        for optimiser in self._optimisers:
            optimisers.set_rate(optimiser, self._settings, fraction)
            # Muon never updates the tail, and the scaler refuses an optimiser that has no gradients.
            if not (tail_only and isinstance(optimiser, optimisers.Muon)):
                self._scaler.step(optimiser)
            optimiser.zero_grad()
        self._scaler.update()
        with torch.no_grad():
            # The decay starts low, or the random initial weights would stay in the average for a long time.
            decay = min(self._settings.average, step / (step + 10))
            torch._foreach_lerp_(self._averages, self._latest, 1 - decay)
        return loss.item()

    def is_finite(self) -> bool:
        return bool(torch.cat([tensor.flatten() for tensor in self._latest]).isfinite().all())

    def _stateful(self) -> dict[str, Any]:
        parts = {"network": self._network.module, "averaged": self.averaged.module, "scaler": self._scaler}
        return parts | {type(optimiser).__name__: optimiser for optimiser in self._optimisers}

    def state(self) -> dict[str, Any]:
        return {name: part.state_dict() for name, part in self._stateful().items()}

    def restore(self, state: dict[str, Any]) -> None:
        for name, part in self._stateful().items():
            if state[name]:  # a run that began on the CPU has no loss scale
                part.load_state_dict(state[name])
