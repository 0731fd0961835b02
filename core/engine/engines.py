"""Recently used models, kept ready to run for as long as the process lives."""

from functools import lru_cache

from enlarger.core.amounts import TYPICAL, Amounts
from enlarger.core.backends import threads
from enlarger.core.engine import compute
from enlarger.core.engine.engine import Engine
from enlarger.core.models import library, loading
from enlarger.core.models.cards import Card
from enlarger.core.networks.descriptor import Descriptor

_KEPT = 8


@lru_cache(_KEPT)
def _network(card: Card, scale: int) -> Descriptor:
    with threads.at_most(1):
        return loading.load(card, scale)


@lru_cache(_KEPT)
def _engine(card: Card, scale: int, amounts: Amounts | None, device: str, tile: int | None, exact: bool) -> Engine:
    network = _network(card, scale)
    with threads.at_most(1):
        if card.gentler and amounts and amounts.denoise < 1:
            network = _network(library.listed(card.gentler), scale).interpolated(network, amounts.denoise)
        network = network.steered(amounts or TYPICAL)
    return Engine.on(network, device, tile, exact=exact)


def get(
    card: Card,
    scale: int,
    amounts: Amounts | None = None,
    *,
    device: str = "auto",
    tile: int | None = None,
    exact: bool = False,
) -> Engine:
    """New `amounts` start a new engine, but never read a file again."""
    assert compute.thread().is_current, "engines belong to the compute thread"
    return _engine(card, scale, amounts if card.steered or card.gentler else None, device, tile, exact)
