"""Deciding when a GPU's cached blocks are released."""

import pytest

from enlarger.core.backends.block_cache import BlockCache


@pytest.mark.parametrize(
    ("network", "pixels", "releases"), [("a", 100, 0), ("a", 99, 0), ("a", 101, 1), ("b", 100, 1), ("b", 1, 1)]
)
def test_blocks_are_released_for_a_larger_tile_or_another_network(network, pixels, releases):
    calls = []
    blocks = BlockCache(lambda: calls.append(None))
    blocks.prepare("a", 100)
    calls.clear()
    blocks.prepare(network, pixels)
    assert len(calls) == releases
