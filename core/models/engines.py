"""Keeping recently used models ready to run."""

from functools import lru_cache

from enlarger.core.engine.engine import Engine
from enlarger.core.models import files
from enlarger.core.models.cards import Card


class Engines:
    """Belongs to one thread, since engines hold a device's memory and remember its failures."""

    def __init__(self) -> None:
        self.get = lru_cache(8)(self._start)

    @staticmethod
    def _start(card: Card, scale: int, device: str, tile: int | None, exact: bool) -> Engine:
        return Engine.on(files.load(card, scale), device, tile, exact=exact)
