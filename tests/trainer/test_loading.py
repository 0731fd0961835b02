"""Feeding a device with batches."""

from itertools import islice

import pytest
import torch

from enlarger.trainer import loading

CPU = torch.device("cpu")


def numbered(number):
    return [torch.tensor([number + 1])]


def steps(first, echoes, count):
    batches = loading.loaded(numbered, range(first, 1000), CPU)
    return [batch[0].tolist() for batch in islice(loading.echoed(batches, echoes, lambda each: [-each[0]]), count)]


def test_without_echoes_each_step_has_one_new_batch():
    assert steps(0, 0, 3) == [[1], [2], [3]]


def test_an_example_comes_back_once_for_each_echo_and_is_mirrored_each_time():
    assert [value for step in steps(0, 2, 200) for value in step if abs(value) == 100] == [100, -100, 100]


@pytest.mark.parametrize("echoes", [0, 3])
def test_a_resumed_run_gets_the_same_batches(echoes):
    assert steps(7, echoes, 5) == steps(0, echoes, 12)[7:]
