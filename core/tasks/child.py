"""Calling a function in a child process, for work that nothing short of a kill can interrupt.

Not `multiprocessing`, which would run the main script of whoever uses the API a second time.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from enlarger.core.errors import EnlargerError
from enlarger.core.tasks.stop import Stop

T = TypeVar("T")


def call(function: Callable[[], T], stop: Stop) -> T:
    """`function` and what it returns or raises must survive pickling."""
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        # Away from the terminal, so that Ctrl-C reaches it only by way of `stop`.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert child.stdin
    assert child.stdout
    reply = b""
    with suppress(BrokenPipeError), child, stop.interrupting(child.kill):
        pickle.dump(function, child.stdin)
        child.stdin.flush()
        reply = child.stdout.read()
        child.wait()  # before its input closes, which it would take for our death
    stop.check()
    if child.returncode or not reply:
        raise EnlargerError("A helper process ended unexpectedly (status {status}).", status=child.returncode)
    value, error = pickle.loads(reply)
    if error:
        raise error
    return value


def _answer() -> None:
    def end_with_parent() -> None:
        os.read(0, 1)
        os._exit(1)

    with os.fdopen(0, "rb", closefd=False) as request:
        function = pickle.load(request)
    threading.Thread(target=end_with_parent, daemon=True).start()
    with os.fdopen(os.dup(1), "wb") as reply:
        os.dup2(2, 1)  # so that what a library prints cannot spoil the reply
        try:
            pickle.dump((function(), None), reply)
        except Exception as error:
            pickle.dump((None, error), reply)
    os._exit(0)


if __name__ == "__main__":
    _answer()
