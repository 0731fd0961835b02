"""Recently used models, kept ready to run for as long as the process lives."""

from functools import lru_cache

from enlarger.core.amounts import TYPICAL, Amounts
from enlarger.core.backends import table, threads
from enlarger.core.backends.devices import Device
from enlarger.core.engine import compute, ranking
from enlarger.core.engine.engine import Engine
from enlarger.core.models import library, loading
from enlarger.core.models.cards import Card
from enlarger.core.networks.descriptor import Descriptor
from enlarger.core.tasks.thread import Priority

_KEPT = 8


@lru_cache(_KEPT)
def _network(card: Card, scale: int) -> Descriptor:
    with threads.at_most(1):
        return loading.load(card, scale)


@lru_cache(_KEPT)
def _engine(
    card: Card, scale: int, amounts: Amounts | None, order: tuple[Device, ...], tile: int | None, exact: bool, slot: int
) -> Engine:
    """No two slots share one."""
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
    """New `amounts` start a new engine, but never read a file again."""
    slot = compute.current_slot()
    assert slot is not None, "engines belong to the compute threads"
    amounts = amounts if card.controls else None
    return _engine(card, scale, amounts, _order(device, slot), tile, exact, slot)


def _order(wanted: str, slot: int) -> tuple[Device, ...]:
    """The slot's own device, and then those to fall back on. A preview does not wait for the GPUs to be timed."""
    thread = compute.thread(slot)
    if thread.priority is not Priority.PREVIEW and ranking.needs_survey(wanted):
        thread.wait_for(ranking.survey())
    own = list(ranking.team(wanted))[slot : slot + 1]
    return (*own, *ranking.ranked(wanted))
