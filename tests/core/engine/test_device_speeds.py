"""Timing devices, and caching their speeds."""

from dataclasses import replace

import pytest

from enlarger.core import folders
from enlarger.core.backends import table
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.devices import CPU
from enlarger.core.engine import device_speeds
from enlarger.core.errors import EnlargerError
from fake_devices import BUILT_IN, CARD, timed_batch_devices
from support import lively


def test_speeds_are_remembered_for_each_driver_and_failures_for_a_day(computer, monkeypatch):
    def timed_with(speeds):
        timed = computer(speeds)
        timed_batch_devices()
        return timed

    assert timed_with({BUILT_IN: 0, CARD: 9}) == [CPU, BUILT_IN, CARD]
    assert timed_with({BUILT_IN: 5, CARD: 0.1}) == []
    assert timed_batch_devices() == [CARD]
    updated = replace(CARD, driver="2")
    assert timed_with({BUILT_IN: 5, updated: 9}) == [CPU, updated]
    monkeypatch.setattr(device_speeds, "FAILURE_CACHE_SECONDS", 0)
    assert timed_with({BUILT_IN: 5, updated: 9}) == [CPU, BUILT_IN]
    for damaged in ("{", "[]", '{"version": 1, "devices": {"a": 3}}', '{"version": 2, "devices": {}}'):
        folders.device_speeds().write_text(damaged)
        assert timed_with({CARD: 9}) == [CPU, CARD]


def test_timing_measures_the_device_itself_and_never_a_fallback(monkeypatch):
    def broken(device):
        return Backend("broken", device, lambda _: 1 / 0)

    monkeypatch.setattr(table, "ON_GPUS", {"vulkan": (broken,)})
    monkeypatch.setattr(device_speeds, "_MIN_TIMED_SECONDS", 0)
    assert 0 < device_speeds.seconds_per_pixel(lively(blocks=1), CPU) < 0.01
    with pytest.raises(EnlargerError, match="no safer way"):
        device_speeds.seconds_per_pixel(lively(blocks=1), CARD)


def test_each_architecture_keeps_its_own_speeds(computer, rrdb):
    computer({CARD: 0.5}, rrdb_speeds={CARD: 8})
    measured = [device_speeds.of_real_gpus(card) for card in (None, rrdb)]
    timed = computer({CARD: 1})
    assert [device_speeds.of_real_gpus(card) for card in (None, rrdb)] == measured == [{CARD: 0.5}, {CARD: 8}]
    assert timed == []


def test_nothing_is_timed_for_a_network_that_no_gpu_can_run(computer, rrdb, monkeypatch):
    timed = computer({CARD: 9})
    monkeypatch.setattr(table, "ON_GPUS", {"vulkan": ()})
    assert device_speeds.of_real_gpus(rrdb) == {CARD: 0}
    assert timed == []
