"""Memory for ncnn's passes on the CPU.

The system is slow to hand out fresh pages, and ncnn's own pool keeps a block of every size that it has met, which for
RRDB comes to several times what is ever in use. Here each request takes the first gap that it fits.
"""

import bisect
import threading

import numpy as np

_SLAB, _ALIGNMENT = 2**29, 64


class Arena:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._slabs: list[tuple[object, list[tuple[int, int]]]] = []
        """Each with its taken spans, in order, between two empty ones that mark its ends."""

    def take(self, size: int) -> int:
        size += _ALIGNMENT + -size % _ALIGNMENT  # ncnn reads a little past the end
        with self._lock:
            while (address := self._in_a_gap(size)) is None:
                slab = np.empty(max(_SLAB, size + 3 * _ALIGNMENT), np.uint8)
                start = slab.ctypes.data + -slab.ctypes.data % _ALIGNMENT
                end = start + len(slab) - _ALIGNMENT
                self._slabs.append((slab, [(start, start + _ALIGNMENT), (end, end)]))
        return address

    def give_back(self, address: int) -> None:
        with self._lock:
            for _, spans in self._slabs:
                if spans[0][0] < address < spans[-1][0]:
                    del spans[bisect.bisect_left(spans, (address, 0))]

    def shrink(self) -> None:
        """Return the unused slabs to the system."""
        with self._lock:
            self._slabs = [(slab, spans) for slab, spans in self._slabs if len(spans) > 2]

    def _in_a_gap(self, size: int) -> int | None:
        for _, spans in self._slabs:
            for index in range(1, len(spans)):
                address = spans[index - 1][1]
                if spans[index][0] - address >= size:
                    spans.insert(index, (address, address + size))
                    return address
        return None
