"""Recently used models, kept ready to run for as long as the process lives."""

from functools import lru_cache

from enlarger.core.amounts import TYPICAL, Amounts
from enlarger.core.backends import threads
from enlarger.core.engine import compute
from enlarger.core.engine.engine import Engine
from enlarger.core.models import loading
from enlarger.core.models.cards import Card
from enlarger.core.networks.descriptor import Descriptor

_KEPT = 8


@lru_cache(_KEPT)
def _network(card: Card, scale: int) -> Descriptor:
    with threads.at_most(1):
        return loading.load(card, scale)


@lru_cache(_KEPT)
def _engine(network: Descriptor, amounts: Amounts | None, device: str, tile: int | None, exact: bool) -> Engine:
    with threads.at_most(1):
        steered = network.steered(amounts) if amounts else network
    return Engine.on(steered, device, tile, exact=exact)


def get(
    card: Card,
    scale: int,
    amounts: Amounts = TYPICAL,
    *,
    device: str = "auto",
    tile: int | None = None,
    exact: bool = False,
) -> Engine:
    """New `amounts` start a new engine if the network is steerable, but never read its file again."""
    assert compute.thread().is_current, "engines belong to the compute thread"
    network = _network(card, scale)
    return _engine(network, amounts if network.steerable else None, device, tile, exact)
