"""Memory for ncnn's passes on the CPU.

The system is slow to hand out fresh pages, and ncnn's own pool keeps a block of every size that it has met, which for
RRDB comes to several times what is ever in use. Here each request takes the first gap that it fits.
"""

import bisect
import math
import threading

import numpy as np

_SLAB, _ALIGNMENT = 2**29, 64


class _Slab:
    def __init__(self, size: int) -> None:
        self.size = size
        self._memory = np.empty(size, np.uint8)
        start = _aligned(self._memory.ctypes.data)
        end = start + size - _ALIGNMENT
        self._spans = [(start, start + _ALIGNMENT), (end, end)]
        """Those that are taken, in order, between two that only mark the slab's ends."""

    @property
    def in_use(self) -> bool:
        return len(self._spans) > 2

    def holds(self, address: int) -> bool:
        return self._spans[0][0] < address < self._spans[-1][0]

    def take(self, size: int) -> int | None:
        for index in range(1, len(self._spans)):
            gap_start, gap_end = self._spans[index - 1][1], self._spans[index][0]
            if gap_end - gap_start >= size:
                self._spans.insert(index, (gap_start, gap_start + size))
                return gap_start
        return None

    def give_back(self, address: int) -> None:
        del self._spans[bisect.bisect_left(self._spans, (address, 0))]


class Arena:
    def __init__(self) -> None:
        self.most_bytes: float = math.inf
        self._lock = threading.Lock()
        self._slabs: list[_Slab] = []

    def take(self, size: int) -> int:
        size = _aligned(size) + _ALIGNMENT  # ncnn reads a little past the end
        with self._lock:
            while (address := self._in_a_gap(size)) is None:
                self._grow(max(_SLAB, size + 3 * _ALIGNMENT))
        return address

    def give_back(self, address: int) -> None:
        with self._lock:
            for slab in self._slabs:
                if slab.holds(address):
                    slab.give_back(address)

    def shrink(self) -> None:
        """Return the unused slabs to the system."""
        with self._lock:
            self._slabs = [slab for slab in self._slabs if slab.in_use]

    def _grow(self, size: int) -> None:
        if size + sum(slab.size for slab in self._slabs) > self.most_bytes:
            raise MemoryError
        self._slabs.append(_Slab(size))

    def _in_a_gap(self, size: int) -> int | None:
        for slab in self._slabs:
            if (address := slab.take(size)) is not None:
                return address
        return None


def _aligned(number: int) -> int:
    return number + -number % _ALIGNMENT
