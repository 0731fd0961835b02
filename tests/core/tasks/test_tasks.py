"""Priorities, pausing and stopping."""

import gc
import os
import queue
import subprocess
import threading
import time
import weakref
from contextlib import suppress
from functools import partial

import pytest

from enlarger.core.errors import Cancelled, EnlargerError
from enlarger.core.tasks import child
from enlarger.core.tasks.lane import Lane
from enlarger.core.tasks.stop import Stop
from enlarger.core.tasks.thread import Priority, Task, TaskThread
from support import wait_for

TIMEOUT = 60


@pytest.fixture
def thread():
    thread = TaskThread("test")
    yield thread
    thread.close()


class Endless:
    def __init__(self):
        self.turns = 0

    def __call__(self, progress):
        while True:
            self.turns += 1
            progress(0)
            time.sleep(0.001)


def started(thread, priority):
    task = Task(Endless(), priority)
    thread.submit(task)
    wait_for(lambda: task.work.turns)
    return task


def test_waiting_work_is_taken_by_priority_and_then_in_order(thread):
    gate, order = threading.Event(), []
    thread.submit(Task(lambda _: gate.wait(), Priority.PREVIEW))
    priorities = [Priority.BATCH, Priority.ANALYSIS, Priority.BATCH, Priority.PREVIEW]
    tasks = [Task(lambda _, n=n: order.append(n), priority) for n, priority in enumerate(priorities)]
    for task in tasks:
        thread.submit(task)
    gate.set()
    tasks[2].outcome.result(TIMEOUT)
    assert order == [3, 1, 0, 2]


def test_urgent_work_overtakes_on_the_same_thread_and_equal_work_waits(thread):
    batch, second = started(thread, Priority.BATCH), Task(lambda _: "second")
    thread.submit(second)
    assert thread.run(Task(lambda _: thread.is_current, Priority.PREVIEW))
    assert not second.outcome.done()
    thread.cancel(batch)
    assert second.outcome.result(TIMEOUT) == "second"


def test_work_that_was_overtaken_is_cancelled_without_waiting_for_its_turn(thread):
    batch, analysis = started(thread, Priority.BATCH), started(thread, Priority.ANALYSIS)
    thread.cancel(batch)
    assert isinstance(batch.outcome.exception(0), Cancelled)
    assert not analysis.outcome.done()
    thread.cancel(analysis)
    assert isinstance(analysis.outcome.exception(TIMEOUT), Cancelled)


def test_a_paused_batch_stands_still_while_previews_go_on(thread):
    batch = started(thread, Priority.BATCH)
    thread.pause_batches(True)
    turns = thread.run(Task(lambda _: batch.work.turns, Priority.PREVIEW))
    time.sleep(0.05)
    assert thread.run(Task(lambda _: batch.work.turns, Priority.PREVIEW)) == turns
    thread.pause_batches(False)
    wait_for(lambda: batch.work.turns > turns)
    thread.pause_batches(True)
    thread.cancel(batch)
    assert isinstance(batch.outcome.exception(TIMEOUT), Cancelled)


def test_a_lane_drops_superseded_work_even_under_way(thread):
    calls, heard, endless = queue.SimpleQueue(), [], Endless()
    lane = Lane(thread, calls.put)
    lane.submit("key", endless, heard.append, heard.append, heard.append)
    wait_for(lambda: endless.turns > 1)
    lane.submit("key", lambda _: "latest", heard.append, heard.append)
    while not heard:
        calls.get(timeout=TIMEOUT)()
    assert (heard, lane.busy) == (["latest"], False)


@pytest.mark.parametrize("ending", ["done", "failed", "dropped"])
def test_a_lane_lets_go_of_what_its_work_held_without_the_garbage_collector(thread, ending):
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


def test_work_that_cannot_be_interrupted_is_left_behind():
    stop, gate = Stop(), threading.Event()
    with pytest.raises(Cancelled):
        stop.run_detached(lambda: stop.request() or gate.wait())
    gate.set()


def test_work_that_fails_is_let_go_at_once():
    def fail():
        held = Stop()  # such as a damaged file, which Windows would let nobody replace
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


def test_a_child_process_answers_raises_and_has_its_death_reported():
    assert child.call(os.getpid, Stop()) not in (None, os.getpid())
    with pytest.raises(ValueError, match="invalid literal"):
        child.call(partial(int, "x"), Stop())
    with pytest.raises(EnlargerError, match="status 7"):
        child.call(partial(os._exit, 7), Stop())


def test_a_child_process_is_killed_on_request():
    stop = Stop()
    timer = threading.Timer(0.2, stop.request)
    timer.start()
    with pytest.raises(Cancelled):
        child.call(partial(time.sleep, 10**6), stop)
    timer.join()


def test_a_child_process_that_outlasts_its_kill_is_given_up(monkeypatch):
    stuck = child.Child()
    with monkeypatch.context() as patch:
        patch.setattr(subprocess.Popen, "kill", lambda _: None)
        patch.setattr(subprocess.Popen, "wait", lambda *_: None)
        with pytest.raises(child.Hung):
            stuck.call(partial(time.sleep, TIMEOUT / 2), timeout=0.2, while_waiting=fail_after(TIMEOUT / 4))
    stuck.close()


def fail_after(seconds):
    deadline = time.monotonic() + seconds

    def check():
        assert time.monotonic() < deadline

    return check
