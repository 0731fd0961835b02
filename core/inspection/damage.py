"""Estimating blur, noise and compression from a picture's patches, with the trained network."""

from functools import cache, partial

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file

from enlarger import resources
from enlarger.core.amounts import Amounts
from enlarger.core.inspection import sample, threads
from enlarger.core.inspection.network import DamageNetwork

WEIGHTS = resources.FOLDER / "weights" / "inspector.safetensors"
_LEAST_CONTRAST = 24


def estimate(patches: NDArray[np.uint8]) -> Amounts:
    """From RGBA patches. The amounts are not limited to their range: deblur above 1 calls for a reduction."""
    if patches[..., 0].size < sample.PATCH**2:  # too few pixels to judge by
        return Amounts()
    opaque = patches[..., 3].min((1, 2)) == 255
    if not opaque.all() and (np.ptp(patches[opaque], axis=(1, 2)) > _LEAST_CONTRAST).any():
        patches = patches[opaque]  # a cut-out's sharp rim counts only if there is nothing to see inside it
    shares = torch.from_numpy(_on_grey(sample.most_telling(patches, sample.CHOSEN))).chunk(threads.COUNT)
    evidence = threads.side_by_side([partial(_evidence, share) for share in shares])
    return Amounts(*threads.side_by_side([partial(_amounts, evidence)])[0])


def _on_grey(patches: NDArray[np.uint8]) -> NDArray[np.float32]:
    colours, alpha = patches.astype(np.float32)[..., :3], patches[..., 3:]
    return colours if alpha.min() == 255 else np.asarray(128 + (colours - 128) * (alpha / np.float32(255)), np.float32)


@torch.inference_mode()
def _evidence(patches: torch.Tensor) -> torch.Tensor:
    return _network().evidence(patches)


@torch.inference_mode()
def _amounts(evidence: list[torch.Tensor]) -> list[float]:
    return _network().amounts(torch.cat(evidence)[None])[0].tolist()


@cache
def _network() -> DamageNetwork:
    with torch.device("meta"):
        network = DamageNetwork()
    network.load_state_dict(load_file(WEIGHTS), assign=True)
    network.eval().fold_norms()
    return network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
