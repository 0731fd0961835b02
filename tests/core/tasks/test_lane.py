"""Replacing older work in a lane."""

import gc
import queue
import weakref
from functools import partial

import pytest

from endless_work import Endless
from enlarger.core.errors import EnlargerError
from enlarger.core.tasks.lane import Lane
from support import wait_for

TIMEOUT = 60


def test_a_lane_drops_superseded_work_even_under_way(thread):
    calls, heard, endless = queue.SimpleQueue(), [], Endless()
    lane = Lane(thread, calls.put)
    lane.submit("key", endless, heard.append, heard.append, heard.append)
    wait_for(lambda: endless.turns > 1)
    lane.submit("key", lambda _: "latest", heard.append, heard.append)
    while not heard:
        calls.get(timeout=TIMEOUT)()
    assert heard == ["latest"]
    assert not lane.busy


@pytest.mark.parametrize("ending", ["done", "failed", "dropped"])
def test_a_lane_frees_what_its_work_held_without_the_garbage_collector(thread, ending):
    def work(held, progress):
        if ending == "failed":
            raise EnlargerError("It failed.")
        return held(progress) if ending == "dropped" else held

    calls, held = queue.SimpleQueue(), Endless()
    lane, left = Lane(thread, calls.put), weakref.ref(held)
    gc.disable()
    try:
        lane.submit("key", partial(work, held), id, id)
        del held
        if ending == "dropped":
            wait_for(lambda: left().turns)
            lane.drop("key")
        else:
            calls.get(timeout=TIMEOUT)()
        wait_for(lambda: not lane.busy)
        while not calls.empty():
            calls.get()()
        wait_for(lambda: left() is None)
    finally:
        gc.enable()
