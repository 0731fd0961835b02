"""Shortening the start and the end of the process, which loading and unloading torch would otherwise dominate."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def importing() -> Iterator[None]:
    """Keep the garbage collector from walking the objects that the block's imports make, both now and later."""
    modules = len(sys.modules)
    gc.disable()
    try:
        yield
    finally:
        if len(sys.modules) > modules:  # freezing again would keep other garbage for ever
            gc.freeze()
        gc.enable()


@contextmanager
def exiting_quickly() -> Iterator[None]:
    """If the block raises `SystemExit`, end the process without taking its modules apart.

    Threads are still joined, and exit handlers that were registered since the block began still run.
    """
    status: object = None

    def leave() -> None:
        if isinstance(status, int):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                with suppress(OSError):
                    stream.flush()
            os._exit(status)

    atexit.register(leave)
    try:
        yield
    except SystemExit as stop:
        status = stop.code
        raise
