"""Measuring how fast a model runs on this computer, for the estimate that the window shows."""

from enlarger.core.backends import timing
from enlarger.core.backends.probe import probe
from enlarger.core.engine import engines
from enlarger.core.models import library
from enlarger.core.models.cards import Card
from enlarger.core.progress import Progress

_WARM_UP_SIDE = 32
_MIN_TIMED_SECONDS = 0.3


def seconds_per_megapixel(card: Card, progress: Progress) -> float:
    """Return the seconds per megapixel of input, at the model's largest installed scale. Call on the compute thread."""
    scale = max(weights.scale for weights in card.weights if library.is_present(weights))
    enlarge = engines.get(card, scale).enlarge
    enlarge(probe(_WARM_UP_SIDE), progress)
    return 1e6 * timing.seconds_per_pixel(
        lambda pixels: timing.time_pass(enlarge, pixels, progress), _MIN_TIMED_SECONDS
    )
