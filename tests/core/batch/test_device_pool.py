"""Sharing a batch's pictures among GPUs of different speeds."""

import threading

import pytest

from enlarger.core.batch.device_pool import DevicePool
from enlarger.core.engine import compute


@pytest.mark.parametrize(("waiting", "slot"), [(20, 1), (3, 0)])
def test_a_slow_gpu_gets_no_picture_that_the_batch_would_end_up_waiting_for(waiting, slot):
    pool, slots, asked = DevicePool(), [], threading.Event()

    def count_waiting():
        asked.set()
        return waiting

    pool.hand_over([10, 1], lambda: 0, lambda: asked.wait(60), lambda: None)
    pool.hand_over([10, 1], count_waiting, lambda: slots.append(compute.run(lambda _: compute.current_slot())), None)
    pool.close()
    assert slots == [slot]
