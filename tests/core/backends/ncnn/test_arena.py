"""The memory allocator for ncnn's passes."""

from itertools import pairwise

import numpy as np
import pytest

from enlarger.core.backends.ncnn.arena import Arena


def test_the_arena_does_not_grow_past_its_limit():
    arena = Arena()
    arena.max_bytes = 2**30
    arena.allocate(2**29)
    with pytest.raises(MemoryError):
        arena.allocate(2**29)


def test_the_arena_reuses_gaps_and_never_hands_out_what_is_taken():
    arena, taken, random = Arena(), {}, np.random.default_rng(0)
    for _ in range(500):
        if len(taken) > 8:
            arena.free(address := int(random.choice(list(taken))))
            del taken[address]
        size = int(random.integers(0, 10**6))
        taken[arena.allocate(size)] = size
        for start, after in pairwise(sorted(taken)):
            assert start % 64 == 0
            assert start + taken[start] < after
        arena.shrink()
    assert max(taken) - min(taken) < 16 * 10**6
