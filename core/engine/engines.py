"""Recently used models, kept ready to run for as long as the process lives."""

from functools import lru_cache

from enlarger.core.backends import threads
from enlarger.core.engine import compute
from enlarger.core.engine.engine import Engine
from enlarger.core.models import files
from enlarger.core.models.cards import Card
from enlarger.core.networks.descriptor import Descriptor

_KEPT = 8


@lru_cache(_KEPT)
def _network(card: Card, scale: int) -> Descriptor:
    with threads.at_most(1):
        return files.load(card, scale)


@lru_cache(_KEPT)
def get(card: Card, scale: int, *, device: str = "auto", tile: int | None = None, exact: bool = False) -> Engine:
    assert compute.thread().is_current, "engines belong to the compute thread"
    return Engine.on(_network(card, scale), device, tile, exact=exact)
