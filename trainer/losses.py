"""The training losses."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from enlarger.core.engine.engine import Engine
from enlarger.core.networks.attention_unet import VGGEncoder
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.networks.resampling import shrink_like_matlab
from enlarger.trainer import resnet, texture, vgg
from enlarger.trainer.batches import TrainingBatch
from enlarger.trainer.recipe import Recipe

_WEAVE_CELL = 12
"""The side of the cells over which `weave` averages, in input pixels."""
_FINE_CELL, _FAINT = 10, 2 / 255


def weave(error: Tensor, scale: int) -> Tensor:
    """Measure the part of the error that repeats with each input pixel, which looks like woven cloth.

    Such a pattern is the easiest texture for a network to make, so texture losses encourage it.
    """
    planes = error.flatten(0, 1)[
        :, None
    ]  # each colour by itself, or a pattern of constant brightness would cost nothing
    # Subtract the local mean, or every smooth gradient would count as a pattern.
    fine = planes - functional.avg_pool2d(planes, 5, 1, 2, count_include_pad=False)
    pattern = functional.avg_pool2d(functional.pixel_unshuffle(fine, scale), _WEAVE_CELL, ceil_mode=True)
    return (pattern.var(1) + 1e-10).sqrt().mean()


def fine_energy_distance(output: Tensor, original: Tensor) -> Tensor:
    """For each picture, the relative error in the local strength of its finest detail, which ResNet hardly sees."""

    def strength(picture: Tensor) -> Tensor:
        grey = picture.mean(1, keepdim=True)
        fine = grey[..., 1:-1, 1:-1] - functional.avg_pool2d(grey, 3, 1)
        return (functional.avg_pool2d(fine * fine, _FINE_CELL) + 1e-7).sqrt()

    # Dividing the difference by the original's strength would favour too little detail. A logarithm has no such bias.
    return ((strength(output) + _FAINT) / (strength(original) + _FAINT)).log().abs().mean((1, 2, 3))


class Objective(nn.Module):
    """The weighted sum of a recipe's losses.

    Each sample's detail amount scales the teacher, perceptual and texture losses, so that at detail 0 the network
    learns only to match the original's pixels.
    """

    def __init__(self, recipe: Recipe, start: Descriptor, teacher: Descriptor | None, device: str) -> None:
        super().__init__()
        self._weights, self._scale, self._teacher = recipe.loss, recipe.scale, teacher
        self._bfloat16 = recipe.bfloat16 and device == "cpu"
        self.teacher_module = teacher.module if teacher else None
        """The teacher is registered as a submodule only so that it moves to the device with this module."""
        self._engine = None
        # On the CPU, the engine's fused kernel is several times faster than a batch through torch.
        if teacher and device == "cpu" and (teacher.architecture == "eimn" or not self._bfloat16):
            self._engine = Engine.on(teacher, device)
        self.vgg = vgg.pretrained(VGGEncoder()) if recipe.loss.perceptual else None
        self.resnet = resnet.ResNetFeatures() if recipe.loss.uses_resnet else None
        teaches_detail = self.resnet or self.vgg or teacher or recipe.loss.fine
        self.start = start.module if start.steerable and not teaches_detail else None
        self._distances = texture.distances
        self.eval().requires_grad_(False)

    def forward(self, output: Tensor, batch: TrainingBatch, step: int) -> Tensor:
        weights, original = self._weights, batch.original
        detail = batch.amounts[:, 3]
        target = original + self._detail_of_the_start(batch) if self.start else original
        distance = (output - target).abs().mean((1, 2, 3))
        if self._teacher:
            from_teacher = (output - self._teacher_output(self._teacher, batch)).abs().mean((1, 2, 3))
            distance = distance.lerp(from_teacher, weights.teacher_share * detail)
        loss = weights.l1 * distance.mean()
        if weights.rms:  # L1 alone makes the network guess at an uncertain stroke; RMS leaves that stroke soft
            loss = loss + weights.rms * ((output - target).square().mean((1, 2, 3)) + 1e-8).sqrt().mean()
        if weights.tone:
            loss = loss + weights.tone * functional.avg_pool2d(output - original, 4 * self._scale).abs().mean()
        if weights.weave:
            loss = loss + weights.weave * weave(output - original, self._scale)
        if weights.fine:
            loss = loss + weights.fine * (detail * fine_energy_distance(output, original)).mean()
        if self.vgg:
            for ours, theirs in zip(self.vgg(output), self.vgg(original), strict=True):
                loss = loss + weights.perceptual * (detail * (ours - theirs).abs().mean((1, 2, 3))).mean()
        if self.resnet and (not output.is_cpu or detail.any()):
            # On a GPU, a batch whose size varies would be tuned or compiled again for each size.
            wanted = detail > 0 if output.is_cpu else slice(None)
            loss = loss + (detail[wanted] * self._texture(output[wanted], original[wanted], step)).sum() / len(detail)
        return loss

    def compile_texture(self) -> None:
        self._distances = torch.compile(texture.distances, dynamic=False)

    def _texture(self, output: Tensor, original: Tensor, step: int) -> Tensor:
        assert self.resnet
        # The crop moves from step to step, or ResNet's strides would leave a grid pattern in the output.
        top, left = divmod(step * 27 % resnet.STRIDE**2, resnet.STRIDE)
        crop = (..., slice(top, top - resnet.STRIDE), slice(left, left - resnet.STRIDE))
        with torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16):
            ours, theirs = self.resnet(output[crop]), self.resnet(original[crop])
        places, statistics = self._distances(ours, theirs, self._weights.texture_bias)
        return self._weights.features * places + self._weights.texture * statistics

    @torch.no_grad()
    def _detail_of_the_start(self, batch: TrainingBatch) -> Tensor:
        """The change that the detail amount makes to the starting network's output.

        Without a texture loss, adding this change to the target keeps the detail control working after fine-tuning.
        """
        assert self.start
        without_detail = batch.amounts * batch.amounts.new_tensor([1, 1, 1, 0])
        return self.start(batch.small, batch.amounts) - self.start(batch.small, without_detail)

    @torch.no_grad()
    def _teacher_output(self, teacher: Descriptor, batch: TrainingBatch) -> Tensor:
        small = batch.small
        if self._weights.teacher_undamaged:
            small = shrink_like_matlab(batch.original, self._scale).clamp(0, 1)
        if self._engine:
            outputs = [self._engine.enlarge(pixels) for pixels in small.permute(0, 2, 3, 1).numpy()]
            return torch.stack([torch.from_numpy(output) for output in outputs]).permute(0, 3, 1, 2)
        with torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16):
            return teacher.padded_call(small).float().clamp(0, 1)
