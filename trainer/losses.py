"""What training minimises."""

import torch
from torch import Tensor, nn
from torch.nn.functional import l1_loss

from enlarger.core.engine.engine import Engine
from enlarger.core.networks.attention_unet import VGGEncoder
from enlarger.core.networks.descriptor import Descriptor
from enlarger.trainer import vgg
from enlarger.trainer.recipe import Loss


class Objective(nn.Module):
    def __init__(self, weights: Loss, teacher: Descriptor | None, device: str) -> None:
        super().__init__()
        self._weights, self._teacher = weights, teacher
        self.teacher_module = teacher and teacher.module
        # On the CPU, the engine's fused kernel is several times faster than a batch through torch.
        self._engine = Engine.on(teacher, device) if teacher and device == "cpu" else None
        self.features = vgg.pretrained(VGGEncoder()) if weights.perceptual else None
        self.eval().requires_grad_(False)

    def forward(self, output: Tensor, small: Tensor, original: Tensor) -> Tensor:
        loss = l1_loss(output, original)
        if self._teacher:
            taught = self._taught(self._teacher, small)
            loss = loss.lerp(l1_loss(output, taught), self._weights.teacher_share)
        loss = self._weights.l1 * loss
        if self.features:
            stages = map(l1_loss, self.features(output), self.features(original))
            loss = loss + self._weights.perceptual * torch.stack(list(stages)).sum()
        return loss

    @torch.no_grad()
    def _taught(self, teacher: Descriptor, small: Tensor) -> Tensor:
        if self._engine is None:
            return teacher.padded_call(small).clamp(0, 1)
        outputs = map(self._engine.enlarge, small.permute(0, 2, 3, 1).numpy())
        return torch.stack(list(map(torch.from_numpy, outputs))).permute(0, 3, 1, 2)
