"""Priorities, preemption and pausing on a task thread."""

import threading
import time

from endless_work import Endless
from enlarger.core.errors import Cancelled
from enlarger.core.tasks.thread import Priority, Task
from support import wait_for

TIMEOUT = 60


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


def test_urgent_work_preempts_on_the_same_thread_and_equal_work_waits(thread):
    batch, second = started(thread, Priority.BATCH), Task(lambda _: "second")
    thread.submit(second)
    assert thread.run(Task(lambda _: thread.is_current, Priority.PREVIEW))
    assert not second.outcome.done()
    thread.cancel(batch)
    assert second.outcome.result(TIMEOUT) == "second"


def test_preempted_work_is_cancelled_without_waiting_for_its_turn(thread):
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
