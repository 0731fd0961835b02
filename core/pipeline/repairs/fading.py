"""Restoring the contrast and colour of a faded print, by a curve for each channel and a change of saturation."""

import torch

from enlarger.core.images import colour, vips
from enlarger.core.inspection import weights
from enlarger.core.pipeline.repairs import print_statistics
from enlarger.core.pipeline.repairs.fading_network import Correction, FadingNetwork
from enlarger.core.pipeline.stages.planes import ramp

_DOUBTFUL, _LIKELY = 0.35, 0.7
"""Probabilities. A correction fades in between the two, and the repair is suggested where it applies in full."""


def is_faded(colours: vips.Image) -> bool:
    return _correction(colours).is_faded.item() > _LIKELY


def restored(colours: vips.Image, amount: float) -> vips.Image:
    """Undo a share `amount` of the fading. A picture that shows none is returned itself."""
    correction = _correction(colours)
    share = amount * float(ramp(correction.is_faded.numpy(), _DOUBTFUL, _LIKELY).item())
    if not share:
        return colours
    peak, rgb = colour.peak(colours), colour.grey_to_rgb(colours)
    table = peak * correction.curves(torch.linspace(0, 1, peak + 1)[:, None])
    in_colour = ramp(correction.is_in_colour.numpy(), _DOUBTFUL, _LIKELY) * (colours.bands == 3)
    for_curved, for_scanned = (each[0] for each in correction.mixers(torch.from_numpy(in_colour)))
    mixer = torch.cat([share * for_curved, torch.lerp(torch.eye(3), for_scanned, share)]).T[: colours.bands]
    result = rgb.maplut(vips.Image.new_from_array(table.numpy())).bandjoin(rgb).recomb(mixer.tolist())
    return colour.rounded(result, colours.format).copy(interpretation=colours.interpretation)


@torch.inference_mode()
def _correction(colours: vips.Image) -> Correction:
    statistics = print_statistics.statistics(print_statistics.sampled(colour.grey_to_rgb(colours)))
    return weights.load(FadingNetwork, "fading")(torch.from_numpy(statistics)[None])
