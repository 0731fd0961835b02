"""Keeping small work on one of torch's threads.

Between operations torch's threads spin, and each operation waits for all of them. On a busy computer one of them is
often not running, and small work then takes many times as long as it would on one thread.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import torch


@contextmanager
def at_most(count: int) -> Iterator[None]:
    usual = torch.get_num_threads()
    if count >= usual:
        yield
        return
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(usual)
