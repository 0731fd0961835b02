"""Running the trained damage network."""

from functools import cache, partial

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file

from enlarger import resources
from enlarger.core.inspection import threads
from enlarger.core.inspection.network import DamageNetwork

WEIGHTS = resources.FOLDER / "weights" / "inspector.safetensors"


def judged(patches: NDArray[np.float32]) -> list[float]:
    """Deblur, denoise, deblock, and the logit of being clean."""
    shares = torch.from_numpy(patches).chunk(threads.COUNT)
    opinions = threads.side_by_side([partial(_opinions, share) for share in shares])
    return threads.side_by_side([partial(_verdict, opinions)])[0]


@torch.inference_mode()
def _verdict(opinions: list[torch.Tensor]) -> list[float]:
    return _network().verdict(torch.cat(opinions)[None])[0].tolist()


@torch.inference_mode()
def _opinions(patches: torch.Tensor) -> torch.Tensor:
    return _network().opinions(patches)


@cache
def _network() -> DamageNetwork:
    with torch.device("meta"):
        network = DamageNetwork()
    network.load_state_dict(load_file(WEIGHTS), assign=True)
    network.eval().fold_norms()
    return network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
