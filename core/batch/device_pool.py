"""Shares a batch's pictures among devices. Each device has a slot, with one thread to compute and one to write."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from enlarger.core.engine import compute


class DevicePool:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._slots: list[_Slot] = []
        self._busy: set[int] = set()

    def hand_over(
        self, speeds: Sequence[float], waiting: Callable[[], int], work: Callable[[], bool], write: Callable[[], object]
    ) -> None:
        """Wait for a free slot and start `work` there. `write` follows if `work` returns true.

        `speeds` has each slot's speed, fastest first, and `waiting` counts the pictures that are still queued.
        """

        def free_slots() -> list[int]:
            # Skip a slow device if the fastest would finish all remaining pictures before the slow one finished one.
            pictures_left = waiting() + 2  # plus this picture, and the one on the fastest device
            worthwhile = (slot for slot, speed in enumerate(speeds) if speed * pictures_left >= speeds[0])
            return [slot for slot in worthwhile if slot not in self._busy]

        with self._changed:
            number = self._changed.wait_for(free_slots)[0]
            self._busy.add(number)
        while len(self._slots) <= number:
            self._slots.append(_Slot(len(self._slots)))
        self._slots[number].start(work, write).add_done_callback(lambda _: self._free(number))

    def close(self) -> None:
        for slot in self._slots:
            slot.close()

    def _free(self, number: int) -> None:
        with self._changed:
            self._busy.remove(number)
            self._changed.notify()


class _Slot:
    def __init__(self, number: int) -> None:
        self._number = number
        self._computer, self._writer = ThreadPoolExecutor(1, "slot"), ThreadPoolExecutor(1, "writer")
        self._writing: Future[object] | None = None

    def start(self, work: Callable[[], bool], write: Callable[[], object]) -> Future[None]:
        def work_then_write() -> None:
            if self._run_in_slot(work):
                if self._writing:
                    self._writing.result()
                # Writing also runs in the slot, because later frames are computed as they are written.
                self._writing = self._writer.submit(self._run_in_slot, write)

        return self._computer.submit(work_then_write)

    def close(self) -> None:
        self._computer.shutdown()
        self._writer.shutdown()

    def _run_in_slot(self, step: Callable[[], object]) -> object:
        with compute.sending_to(self._number):
            return step()
