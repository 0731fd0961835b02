"""Estimating blur, noise and compression from a picture's patches, with the trained network."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np
import torch
from numpy.typing import NDArray

from enlarger.core.amounts import FULL_NOISE, Amounts
from enlarger.core.inspection import sample, threads, weights
from enlarger.core.inspection.network import DamageNetwork

_LEAST_CONTRAST = 24
_BLOCK = 8
_LEAST_SIGNAL = 1 / 3
"""If the means of blocks vary by less than this share of the noise, there is no picture under the noise."""


def estimate(patches: NDArray[np.uint8]) -> Amounts:
    """From RGBA patches. The amounts are not limited to their range: deblur above 1 calls for a reduction."""
    if patches[..., 0].size < sample.PATCH**2:  # too few pixels to judge by
        return Amounts()
    opaque = patches[..., 3].min((1, 2)) == 255
    if not opaque.all() and (np.ptp(patches[opaque], axis=(1, 2)) > _LEAST_CONTRAST).any():
        patches = patches[opaque]  # a cut-out's sharp rim counts only if there is nothing to see inside it
    shares = torch.from_numpy(_on_grey(sample.most_telling(patches, sample.CHOSEN))).chunk(threads.COUNT)
    evidence = threads.side_by_side([partial(_evidence, share) for share in shares])
    measured = Amounts(*threads.side_by_side([partial(_amounts, evidence)])[0])
    # Denoising would leave a picture of sand, cloth or paper blank, so its grain must be the subject.
    is_only_grain = _coarse_deviation(patches) < _LEAST_SIGNAL * FULL_NOISE * measured.denoise**2
    return replace(measured, denoise=0) if is_only_grain else measured


def _coarse_deviation(patches: NDArray[np.uint8]) -> float:
    """How much the means of small blocks vary over the picture, in the colour channel where they vary most."""
    column = patches.reshape(-1, *patches.shape[2:])
    size = [max(1, side // _BLOCK) for side in column.shape[1::-1]]
    return float(cv2.meanStdDev(cv2.resize(column, size, interpolation=cv2.INTER_AREA))[1][:3].max())


def _on_grey(patches: NDArray[np.uint8]) -> NDArray[np.float32]:
    colours, alpha = patches.astype(np.float32)[..., :3], patches[..., 3:]
    return colours if alpha.min() == 255 else np.asarray(128 + (colours - 128) * (alpha / np.float32(255)), np.float32)


@torch.inference_mode()
def _evidence(patches: torch.Tensor) -> torch.Tensor:
    return _network().evidence(patches)


@torch.inference_mode()
def _amounts(evidence: list[torch.Tensor]) -> list[float]:
    return _network().amounts(torch.cat(evidence)[None])[0].tolist()


def _network() -> DamageNetwork:
    return weights.load(DamageNetwork, "inspector")
