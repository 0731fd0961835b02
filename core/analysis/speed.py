"""How fast a model is on this computer."""

import time

from enlarger.core.backends.probe import probe
from enlarger.core.engine import engines
from enlarger.core.models import library
from enlarger.core.models.cards import Card
from enlarger.core.progress import Progress

_SIDES = (32, 64, 128, 256, 512)
_LONG_ENOUGH = 0.3


def seconds_a_megapixel(card: Card, progress: Progress) -> float:
    """Of input, at the largest scale that is here. For the compute thread."""
    scale = max(weights.scale for weights in card.weights if library.is_present(weights))
    engine = engines.get(card, scale)
    for side in _SIDES:
        pixels = probe(side)
        start = time.perf_counter()
        engine.enlarge(pixels, progress)
        seconds = time.perf_counter() - start
        if seconds > _LONG_ENOUGH and side != _SIDES[0]:  # the first pass pays for warming up
            break
    return seconds * 1e6 / side**2
