"""Starting and ending the process quickly."""

import gc
import os
import subprocess
import sys

import pytest

from enlarger.app import process

PROGRAM = """
import atexit, threading, time
from enlarger.app import process

with process.exiting_quickly():
    atexit.register(print, "handler")
    threading.Thread(target=lambda: (time.sleep(0.1), print("thread"))).start()
    raise {}
"""


@pytest.mark.parametrize(("exception", "status"), [("SystemExit(0)", 0), ("SystemExit(2)", 2), ("ValueError", 1)])
def test_a_quick_exit_keeps_the_status_and_loses_no_work(exception, status):
    command, buffered = [sys.executable, "-P", "-c", PROGRAM.format(exception)], os.environ | {"PYTHONUNBUFFERED": ""}
    ended = subprocess.run(command, capture_output=True, text=True, env=buffered)
    assert ended.returncode == status
    assert ended.stdout.split() == ["thread", "handler"]


def test_collection_resumes_after_an_import_fails():
    with pytest.raises(ImportError), process.importing():
        raise ImportError
    assert gc.isenabled()
