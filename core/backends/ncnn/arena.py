"""A first-fit memory allocator for the main memory that ncnn's passes use.

The operating system is slow to hand out fresh pages. ncnn's own pool avoids that by keeping a block of every size that
it has seen, but for RRDB that adds up to several times the memory that is ever in use at once.
"""

import bisect
import math
import threading

import numpy as np

_SLAB_BYTES, _ALIGNMENT = 2**29, 64


class _Slab:
    """One large block of memory from which allocations are cut."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._memory = np.empty(size, np.uint8)
        start = _aligned(self._memory.ctypes.data)
        end = start + size - _ALIGNMENT
        self._spans = [(start, start + _ALIGNMENT), (end, end)]
        """The allocated address ranges in order. The first and last entries only mark the slab's ends."""

    @property
    def in_use(self) -> bool:
        return len(self._spans) > 2

    def holds(self, address: int) -> bool:
        return self._spans[0][0] < address < self._spans[-1][0]

    def allocate(self, size: int) -> int | None:
        for index in range(1, len(self._spans)):
            gap_start, gap_end = self._spans[index - 1][1], self._spans[index][0]
            if gap_end - gap_start >= size:
                self._spans.insert(index, (gap_start, gap_start + size))
                return gap_start
        return None

    def free(self, address: int) -> None:
        del self._spans[bisect.bisect_left(self._spans, (address, 0))]


class Arena:
    def __init__(self) -> None:
        self.max_bytes: float = math.inf
        self._lock = threading.Lock()
        self._slabs: list[_Slab] = []

    def allocate(self, size: int) -> int:
        size = _aligned(size) + _ALIGNMENT  # ncnn reads a little past the end
        with self._lock:
            while (address := self._first_fit(size)) is None:
                self._grow(max(_SLAB_BYTES, size + 3 * _ALIGNMENT))
        return address

    def free(self, address: int) -> None:
        with self._lock:
            for slab in self._slabs:
                if slab.holds(address):
                    slab.free(address)

    def shrink(self) -> None:
        """Return the unused slabs to the system."""
        with self._lock:
            self._slabs = [slab for slab in self._slabs if slab.in_use]

    def _grow(self, size: int) -> None:
        if size + sum(slab.size for slab in self._slabs) > self.max_bytes:
            raise MemoryError
        self._slabs.append(_Slab(size))

    def _first_fit(self, size: int) -> int | None:
        for slab in self._slabs:
            if (address := slab.allocate(size)) is not None:
                return address
        return None


def _aligned(number: int) -> int:
    return number + -number % _ALIGNMENT
