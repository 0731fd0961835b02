"""A fixture that provides a task thread."""

import pytest

from enlarger.core.tasks.thread import TaskThread


@pytest.fixture
def thread():
    thread = TaskThread("test")
    yield thread
    thread.close()
