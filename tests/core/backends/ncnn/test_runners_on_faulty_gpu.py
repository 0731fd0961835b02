"""A faulty GPU driver never spoils a batch. These tests make the child process fail on purpose, and need no Vulkan."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest

import enlarger
import faulty_gpu
from enlarger.core.backends import finding, table
from enlarger.core.backends.device import NVIDIA, Device
from enlarger.core.backends.ncnn import runners, session
from enlarger.core.engine.engine import Engine
from enlarger.core.errors import Cancelled
from enlarger.core.progress import ignore_progress
from enlarger.core.tasks.child import Child
from support import by_torch, decibels, floats, lively, photo, pixels_of, save, tiny_model

GPU = Device("vulkan:9", "Doubtful")
MESSAGES = {
    "crash": "The GPU's driver crashed",
    "hang": "The GPU stopped answering",
    "lost": "The GPU was lost",
    "black": "The GPU gave a black tile",
    "blot": "The GPU gave a wrong tile",
    "noise": "The GPU gave a wrong tile",
    "cut": "A tile came back with the wrong size",
}


@pytest.fixture
def failing(monkeypatch):
    """Returns a function that sets how `GPU` fails, and returns the list of child processes started for it."""
    children = []

    def fail_with(fault, above=0, in_trials=False):
        def start():
            children.append(Child())
            children[-1].call(partial(faulty_gpu.install, fault, above, in_trials))
            return children[-1]

        monkeypatch.setattr(session, "Child", start)
        if fault == "hang":
            monkeypatch.setattr(session, "STEP_TIMEOUT", 2)
        return children

    monkeypatch.setattr(finding, "vulkan", lambda: (GPU,))
    monkeypatch.setattr(session, "_children", {})
    monkeypatch.setattr(table, "ON_THE_CPU", table.ON_THE_CPU[-1:])  # torch, since ncnn's child would fail too
    monkeypatch.setattr(runners, "_TIMED_SIDES", (32, 64))
    monkeypatch.setattr(runners, "SECONDS_PER_SUBMISSION", 1000)
    yield fail_with
    for child in children:
        child.close()


def faithful():
    """A network whose output is close to its input, as a trained one's is, so that a fault looks suspicious."""
    network = lively("compact", scale=2, depth=1, width=8)
    network.module.body[-1].weight.mul_(0.01)
    network.module.body[-1].bias.zero_()
    return network


@pytest.mark.parametrize("fault", MESSAGES)
def test_a_tile_that_fails_is_redone_in_smaller_ones(fault, failing):
    failing(fault, above=5000)
    engine, pixels = Engine.on(faithful(), GPU.name), floats(photo(140, 50))
    assert decibels(engine.enlarge(pixels), by_torch(engine.network, pixels).clip(0, 1)) > 90
    assert list(map(str, engine.notes)) == [
        f"{MESSAGES[fault]} (ncnn on vulkan:9, float16), so smaller tiles were used."
    ]
    assert engine.backend.device == GPU


@pytest.mark.parametrize("fault", ["crash", "hang", "lost", "black", "noise"])
def test_a_batch_continues_on_the_cpu_and_says_so(fault, failing, tmp_path):
    children, model = failing(fault), tiny_model(tmp_path / "m.safetensors", name=fault)
    sources = [save(tmp_path / f"{number}.png", photo(48 + number, 36)) for number in range(2)]
    for source, result in zip(sources, enlarger.upscale_all(sources, model=model, device=GPU.name), strict=True):
        expected = enlarger.upscale(source, tmp_path / "cpu", model=model, device="cpu")
        assert result.status == "done"
        assert result.device == "cpu"
        assert f"{MESSAGES[fault]} (ncnn on vulkan:9, float16), so it was redone (torch on cpu" in result.message
        np.testing.assert_array_equal(pixels_of(result.output), pixels_of(expected))
    assert len(children) == 1


def test_a_gpu_that_keeps_failing_is_not_used_by_later_engines(failing):
    children, network, pixels = failing("crash"), faithful(), floats(photo(50, 36))
    for _ in range(runners.MAX_FAULTS + 2):
        engine = Engine.on(network, GPU.name)
        assert decibels(engine.enlarge(pixels), by_torch(network, pixels).clip(0, 1)) > 90
        assert "driver crashed" in str(engine.notes[-1])
    assert len(children) == runners.MAX_FAULTS


@pytest.mark.parametrize(("fault", "said"), [("noise", "gave a wrong picture"), ("crash", "driver crashed")])
def test_a_gpu_that_is_wrong_from_the_start_gets_no_tile(fault, said, failing):
    failing(fault, in_trials=True)
    engine, pixels = Engine.on(faithful(), GPU.name), floats(photo())
    assert decibels(engine.enlarge(pixels), by_torch(engine.network, pixels).clip(0, 1)) > 90
    assert engine.backend.device.name == "cpu"
    assert said in str(engine.notes[-1])


@pytest.mark.parametrize(("fault", "brightness"), [("blot", 1), ("black", 0.03)])
def test_a_suspicious_tile_is_checked_when_there_is_no_time_for_routine_checks(fault, brightness, failing, monkeypatch):
    failing(fault)
    monkeypatch.setattr(runners, "_CHECK_TIME_FRACTION", -1)
    engine, pixels = Engine.on(faithful(), GPU.name), (floats(photo()) / 2 + 0.5) * np.float32(brightness)
    assert decibels(engine.enlarge(pixels), by_torch(engine.network, pixels).clip(0, 1)) > 90
    assert MESSAGES[fault] in str(engine.notes[-1])


def test_a_model_that_is_meant_to_change_colours_is_no_fault(failing):
    failing("none")
    network = faithful()
    network.module.body[-1].bias.fill_(-1)
    engine = Engine.on(network, GPU.name)
    np.testing.assert_array_equal(engine.enlarge(floats(photo()) / 2), 0)
    assert engine.notes == []
    assert engine.backend.device == GPU


def test_a_hang_can_be_cancelled(failing, monkeypatch):
    failing("hang")
    monkeypatch.setattr(session, "STEP_TIMEOUT", 600)
    engine, reports = Engine.on(faithful(), GPU.name), []
    engine.enlarge(floats(photo(32, 32)))

    def cancel_soon(fraction):
        reports.append(fraction)
        if len(reports) > 8:
            raise Cancelled

    with pytest.raises(Cancelled):
        engine.enlarge(floats(photo()), cancel_soon)


def test_a_preview_can_run_in_the_middle_of_a_tile(failing):
    failing("none")
    engine, pixels, previews = Engine.on(lively(blocks=2), GPU.name), floats(photo()), []

    def preview(fraction):
        if fraction > 0.3 and not previews:
            previews.append(engine.enlarge(pixels[:9] / 2))

    assert decibels(engine.enlarge(pixels, preview), by_torch(engine.network, pixels).clip(0, 1)) > 90
    assert decibels(previews[0], by_torch(engine.network, pixels[:9] / 2).clip(0, 1)) > 90
    assert engine.notes == []


@pytest.mark.parametrize("fault", ["crash", "blot"])
def test_a_fault_among_many_tiles_loses_none(fault, failing):
    failing(fault)
    engine, pixels = Engine.on(faithful(), GPU.name, tile=40), floats(photo(140, 30))
    assert decibels(engine.enlarge(pixels), by_torch(engine.network, pixels).clip(0, 1)) > 90
    assert MESSAGES[fault] in str(engine.notes[-1])


@pytest.mark.parametrize(("vendor", "is_limited"), [(0x8086, True), (NVIDIA, False)])
def test_tiles_stay_within_the_workgroups_that_a_gpu_allows(vendor, is_limited, failing, monkeypatch):
    failing("none")
    monkeypatch.setattr(finding, "vulkan", lambda: (replace(GPU, vendor=vendor),))
    limit = Engine.on(lively(blocks=1), GPU.name).runner.max_pixels(ignore_progress)
    assert (limit * 176 / 4 / 32 <= 65_535) == is_limited
