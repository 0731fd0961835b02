"""Keeping a GPU's memory within its budget over tiles of mixed sizes.

The allocators of ncnn and torch keep every block that they have used. Blocks that were sized for a smaller tile, or
for another network, are too small to reuse, so more would be added beside them without end.
"""

from collections.abc import Callable, Hashable


class BlockCache:
    """Empties an allocator's cache before each pass that its blocks do not suit. Doing so every time would be slow."""

    def __init__(self, release: Callable[[], object]) -> None:
        self._release = release
        self._network: Hashable = None
        self._pixels = 0

    def prepare(self, network: Hashable, pixels: int) -> None:
        if network != self._network or pixels > self._pixels:
            self.empty()
            self._network, self._pixels = network, pixels

    def empty(self) -> None:
        self._release()
        self._pixels = 0
