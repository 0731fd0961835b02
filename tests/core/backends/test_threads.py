"""Limiting torch's thread count."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import torch

from enlarger.core.backends import threads
from enlarger.core.tasks.thread import Task


@pytest.fixture(autouse=True)
def _three_threads():
    before = torch.get_num_threads()
    torch.set_num_threads(3)
    yield
    torch.set_num_threads(before)


@pytest.mark.parametrize(("limit", "expected"), [(1, 1), (8, 3)])
def test_a_limit_only_lowers_the_count_and_ends_with_its_block(limit, expected):
    with threads.at_most(limit):
        assert torch.get_num_threads() == expected
    assert torch.get_num_threads() == 3


def test_a_single_threaded_thread_does_not_change_the_count_of_others():
    with closing(threads.start_single_threaded("test")) as thread, ThreadPoolExecutor(1) as later_thread:
        assert thread.run(Task(lambda _: torch.get_num_threads())) == 1
        assert torch.get_num_threads() == 3
        assert later_thread.submit(torch.get_num_threads).result() == 3
