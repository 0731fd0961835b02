"""A cache of recently used networks and engines, which lasts as long as the process."""

from functools import lru_cache

from enlarger.core.amounts import TYPICAL, Amounts
from enlarger.core.backends import table, threads
from enlarger.core.backends.devices import CPU, Device
from enlarger.core.engine import compute, ranking
from enlarger.core.engine.engine import Engine
from enlarger.core.models import library, loading
from enlarger.core.models.cards import Card
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.tasks.thread import Priority

_CACHE_SIZE = 8


@lru_cache(_CACHE_SIZE)
def _network(card: Card, scale: int) -> Descriptor:
    with threads.at_most(1):
        return loading.load(card, scale)


@lru_cache(_CACHE_SIZE)
def _engine(
    card: Card, scale: int, amounts: Amounts | None, order: tuple[Device, ...], tile: int | None, exact: bool, slot: int
) -> Engine:
    """Make an engine. `slot` is only part of the cache's key, so that each compute thread has its own engine."""
    network = _network(card, scale)
    with threads.at_most(1):
        if amounts and (sibling := library.blended_with(card, amounts.denoise)):
            network = _network(sibling, scale).interpolated(network, amounts.denoise)
        network = network.steered(amounts or TYPICAL)
    return Engine(network, table.suited_to(network, *order, exact=exact), tile)


def get(
    card: Card,
    scale: int,
    amounts: Amounts | None = None,
    *,
    device: str = "auto",
    tile: int | None = None,
    exact: bool = False,
) -> Engine:
    """Return the calling compute thread's engine for a model. New `amounts` make a new engine from cached weights."""
    slot = compute.current_slot()
    assert slot is not None, "engines belong to the compute threads"
    amounts = amounts if card.controls else None
    return _engine(card, scale, amounts, _device_order(card, device, slot), tile, exact, slot)


def _device_order(card: Card, wanted: str, slot: int) -> tuple[Device, ...]:
    """Return the slot's own device, then the fallbacks. All work but previews waits for the GPUs to be timed."""
    thread = compute.thread(slot)
    if thread.priority is not Priority.PREVIEW and ranking.needs_timing(wanted):
        thread.wait_for(ranking.gpu_speeds(card))
    own = list(ranking.batch_devices(wanted, card))[slot : slot + 1]
    # A slot may have a GPU only for another of the picture's networks. It must not crowd another slot's GPU.
    return (*own, *ranking.ranked(wanted, card)) if own else (CPU,)
