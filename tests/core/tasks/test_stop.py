"""Stopping work that cannot be interrupted."""

import gc
import threading
import weakref
from contextlib import suppress

import pytest

from enlarger.core.errors import Cancelled
from enlarger.core.tasks.stop import Stop
from support import wait_for


def test_a_stop_ends_the_wait_for_detached_work():
    stop, gate = Stop(), threading.Event()
    with pytest.raises(Cancelled):
        stop.run_detached(lambda: stop.request() or gate.wait())
    gate.set()


def test_detached_work_that_fails_is_freed_without_the_garbage_collector():
    def fail():
        held = Stop()  # stands for an open damaged file, which nobody could replace on Windows
        left.append(weakref.ref(held))
        raise ValueError

    left = []
    gc.disable()
    try:
        with suppress(ValueError):
            Stop().run_detached(fail)
        wait_for(lambda: left[0]() is None, 10)
    finally:
        gc.enable()
