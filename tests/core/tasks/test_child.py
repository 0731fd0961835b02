"""Calling functions in a child process."""

import os
import subprocess
import threading
import time
from functools import partial

import pytest

from enlarger.core.errors import Cancelled, EnlargerError
from enlarger.core.tasks import child
from enlarger.core.tasks.stop import Stop

TIMEOUT = 60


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


def test_waiting_ends_for_a_child_process_that_survives_being_killed(monkeypatch):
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
