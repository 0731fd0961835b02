"""Two measures of how a result looks, for scoring only: nothing is ever trained on them."""

from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from enlarger.core.images.colour import LUMA

_CELL, _PERIOD = 64, 4


class LPIPS:
    """Zhang et al. (2018), version 0.1, on AlexNet. Lower is closer."""

    def __init__(self, weights: Path) -> None:
        self._state = {name: tensor.float() for name, tensor in load_file(weights).items()}

    @torch.inference_mode()
    def __call__(self, first: NDArray[np.uint8], second: NDArray[np.uint8]) -> float:
        mean, deviation = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])
        x = ((torch.from_numpy(np.stack([first, second])) / 255 - mean) / deviation).permute(0, 3, 1, 2)
        total = 0.0
        for depth in range(5):
            x = self._layer(depth, x)
            ours, theirs = functional.normalize(x, dim=1, eps=1e-10)
            total += float((ours - theirs).square().mean((1, 2)) @ self._state[f"linear.{depth}"].flatten())
        return total

    def _layer(self, depth: int, x: Tensor) -> Tensor:
        if depth in (1, 2):
            x = functional.max_pool2d(x, 3, 2)
        weight, bias = self._state[f"conv.{depth}.weight"], self._state[f"conv.{depth}.bias"]
        return functional.conv2d(x, weight, bias, stride=4 if depth == 0 else 1, padding=2 if depth < 2 else 1).relu()


def weave(picture: NDArray[np.uint8]) -> float:
    """The strength, in levels, of a cloth-like pattern that repeats every four pixels, in the median cell."""
    plane = picture @ np.array(LUMA)
    fine = plane - cv2.blur(plane, (_PERIOD, _PERIOD))
    rows, columns = (side // _CELL for side in fine.shape)
    repeats = _CELL // _PERIOD
    cells = fine[: rows * _CELL, : columns * _CELL].reshape(rows, repeats, _PERIOD, columns, repeats, _PERIOD)
    phases = np.median(cells, axis=(1, 4))
    return float(np.median(phases.std(axis=(1, 3))))
