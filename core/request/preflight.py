"""Checks options against this computer's devices and models before any file is touched."""

from enlarger.core.backends import devices
from enlarger.core.models import library
from enlarger.core.models.cards import Weights
from enlarger.core.request.options import Options


def downloads(options: Options) -> list[Weights]:
    """The weights that must be fetched first. Raises `UsageError` if the model or the device cannot work."""
    if options.device != devices.AUTO:
        devices.named(options.device)
    card = library.named(options.model)
    needed = library.missing(card, options.fixed_factor)
    if card:
        needed += library.missing(library.blended_with(card, options.denoise), options.fixed_factor)
    return needed
