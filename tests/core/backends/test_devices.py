"""Finding, timing and choosing devices, with made-up GPUs."""

import json
import threading
from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch

import enlarger
from enlarger.core import folders
from enlarger.core.backends import cuda_settings, devices, finding, table
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.devices import CPU, Device
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.batch.device_pool import DevicePool
from enlarger.core.engine import compute, device_speeds, engines, ranking
from enlarger.core.errors import EnlargerError, UsageError
from enlarger.core.models import library
from enlarger.core.request.options import Options
from enlarger.core.tasks.thread import Priority, Task
from support import lively, save, wait_for

CARD = Device("vulkan:1", "Card", driver="1", vendor=1)
BUILT_IN = Device("vulkan:0", "Built in", driver="1", vendor=2)
SOFTWARE = Device("vulkan:2", "Software", software=True)
CUDA = Device("cuda:0", "Card", vendor=1)


@pytest.fixture
def computer(monkeypatch):
    """Starts anew with GPUs of these speeds, and gives those that get timed. torch on the CPU stands in for each."""

    def stand_in(device):
        return Backend(f"stand-in on {device.name}", device, lambda network: TorchRunner(network, "cpu"))

    def start(speeds):
        timed = []

        def seconds_per_pixel(_, device):
            timed.append(device)
            if not speeds.get(device, 1):
                raise EnlargerError("It failed")
            return 1 / speeds.get(device, 1)

        for kind in ("cuda", "mps", "vulkan"):
            monkeypatch.setattr(finding, kind, lambda kind=kind: tuple(gpu for gpu in speeds if gpu.kind == kind))
        monkeypatch.setattr(ranking, "_timing_outcomes", [])
        monkeypatch.setattr(device_speeds, "seconds_per_pixel", seconds_per_pixel)
        return timed

    monkeypatch.setattr(finding, "may_have_a_gpu", lambda: True)
    monkeypatch.setattr(table, "ON_GPUS", dict.fromkeys(table.ON_GPUS, (stand_in,)))
    yield start
    engines._engine.cache_clear()


def batch_devices(wanted="auto"):
    ranking.survey().result()
    return list(ranking.batch_devices(wanted))


@pytest.mark.parametrize(
    ("speeds", "expected"),
    [
        ({BUILT_IN: 2, CARD: 9, SOFTWARE: 99}, [CARD, BUILT_IN]),
        ({BUILT_IN: 0.9, CARD: 9}, [CARD]),
        ({BUILT_IN: 0.9, CARD: 0, SOFTWARE: 99}, [CPU]),
        ({CUDA: 12, BUILT_IN: 2, CARD: 9}, [CUDA, BUILT_IN]),
        ({CUDA: 6, CARD: 9}, [CARD]),
    ],
)
def test_auto_takes_the_gpus_that_beat_the_cpu_and_each_card_once(computer, speeds, expected):
    timed = computer(speeds)
    assert (batch_devices(), SOFTWARE in timed) == (expected, False)


def test_a_device_that_is_named_is_used_however_slow(computer):
    computer({BUILT_IN: 0.1, CARD: 0.5, SOFTWARE: 1})
    assert (batch_devices("vulkan"), batch_devices("vulkan:2"), batch_devices("cpu")) == (
        [CARD, BUILT_IN],
        [SOFTWARE],
        [CPU],
    )
    with pytest.raises(UsageError, match=r"no vulkan:3 device that works here\. Available: vulkan:0, vulkan:1, vul"):
        devices.named("vulkan:3")
    assert devices.titles() == {"vulkan:0": "Built in", "vulkan:1": "Card", "vulkan:2": "Software", "cpu": "CPU"}


@pytest.mark.parametrize("id", ["vulkan:", "vulkan:-1", "cpu:0", "cuda:01", "gpu", "cuda:1\n"])
def test_ids_that_name_nothing_are_refused(id):
    with pytest.raises(UsageError, match="'device' cannot be"):
        Options(device=id)


def test_speeds_are_remembered_for_each_driver_and_failures_for_a_day(computer, monkeypatch):
    def timed_with(speeds):
        timed = computer(speeds)
        batch_devices()
        return timed

    assert timed_with({BUILT_IN: 0, CARD: 9}) == [CPU, BUILT_IN, CARD]
    assert (timed_with({BUILT_IN: 5, CARD: 0.1}), batch_devices()) == ([], [CARD])
    updated = replace(CARD, driver="2")
    assert timed_with({BUILT_IN: 5, updated: 9}) == [CPU, updated]
    monkeypatch.setattr(device_speeds, "FAILURE_CACHE_SECONDS", 0)
    assert timed_with({BUILT_IN: 5, updated: 9}) == [CPU, BUILT_IN]
    for damaged in ("{", "[]", '{"version": 1, "devices": {"a": 3}}', '{"version": 2, "devices": {}}'):
        folders.device_speeds().write_text(damaged)
        assert timed_with({CARD: 9}) == [CPU, CARD]


def test_the_probe_times_the_device_itself_and_never_what_it_would_fall_back_on(monkeypatch):
    def broken(device):
        return Backend("broken", device, lambda _: 1 / 0)

    monkeypatch.setattr(table, "ON_GPUS", {"vulkan": (broken,)})
    monkeypatch.setattr(device_speeds, "_MIN_TIMED_SECONDS", 0)
    assert 0 < device_speeds.seconds_per_pixel(lively(blocks=1), CPU) < 0.01
    with pytest.raises(EnlargerError, match="no safer way"):
        device_speeds.seconds_per_pixel(lively(blocks=1), CARD)


def test_a_preview_does_not_wait_for_the_probe_even_behind_a_batch_that_does(computer, monkeypatch):
    computer({CARD: 9})
    monkeypatch.setattr(ranking, "_timing_outcomes", [probing := Future()])

    def device_taken(_):
        return engines.get(library.find("eimn-mini"), 2).backend.device

    compute.thread().submit(batch := Task(device_taken, Priority.BATCH))
    wait_for(lambda: compute.thread().priority is Priority.BATCH)
    assert (compute.run(device_taken, Priority.PREVIEW), batch.outcome.done()) == (CPU, False)
    probing.set_result({CARD: 9})
    assert (batch.outcome.result(60), compute.run(device_taken, Priority.PREVIEW)) == (CARD, CARD)


def test_a_computer_with_no_gpu_starts_no_child_for_auto(monkeypatch):
    monkeypatch.setattr(finding, "may_have_a_gpu", lambda: False)
    monkeypatch.setattr(finding, "vulkan", lambda: pytest.fail("Vulkan was started"))
    assert not [gpu for gpu in devices.real_gpus() if gpu.kind == "vulkan"]


def test_auto_shares_a_batch_and_doctor_gives_the_speeds(computer, tmp_path, cli):
    computer({BUILT_IN: 8, CARD: 9})
    compute.thread().pause_batches(True)
    resume = threading.Thread(
        target=lambda: (wait_for(lambda: compute.thread(1)._waiting), compute.thread().pause_batches(False))
    )
    resume.start()
    results = enlarger.upscale_all([save(tmp_path / f"{number}.png") for number in range(3)], model="eimn-mini")
    resume.join()
    assert {(result.status, result.device) for result in results} == {("done", "vulkan:0"), ("done", "vulkan:1")}
    listed = json.loads(cli("doctor", "--json")[1])["devices"]
    assert list(listed) == ["vulkan:1", "vulkan:0", "cpu"]
    assert listed["vulkan:1"] == "Card, stand-in on vulkan:1, 9.0 times the CPU's speed"


@pytest.mark.parametrize(("waiting", "slot"), [(20, 1), (3, 0)])
def test_a_slow_gpu_gets_no_picture_that_the_batch_would_end_up_waiting_for(waiting, slot):
    pool, slots, asked = DevicePool(), [], threading.Event()

    def count_waiting():
        asked.set()
        return waiting

    pool.hand_over([10, 1], lambda: 0, lambda: asked.wait(60), lambda: None)
    pool.hand_over([10, 1], count_waiting, lambda: slots.append(compute.run(lambda _: compute.current_slot())), None)
    pool.close()
    assert slots == [slot]


@pytest.fixture
def listed_by_torch(monkeypatch):
    """torch lists two cards and MPS. Only the devices that are given to this can compute."""

    def computing_on(*working):
        def ones(*shape, device):
            if device not in working:
                raise RuntimeError("CUDA error: no kernel image is available for execution on the device")
            return torch.ones(shape)

        cuda = SimpleNamespace(is_available=lambda: True, device_count=lambda: 2, get_device_name="Card {}".format)
        backends = SimpleNamespace(mps=SimpleNamespace(is_available=lambda: True))
        made_up = SimpleNamespace(**vars(torch) | {"ones": ones, "cuda": cuda, "backends": backends})
        monkeypatch.setattr(finding, "_torch", lambda: made_up)
        for kind in ("cuda", "mps"):
            monkeypatch.setattr(finding, kind, getattr(finding, kind).__wrapped__)

    return computing_on


@pytest.mark.parametrize(
    ("working", "chosen"), [((), "cpu"), (("cuda:1",), "cuda:1"), (("cuda:0", "cuda:1"), "cuda"), (("mps",), "mps")]
)
def test_a_card_that_torch_lists_but_cannot_use_is_passed_over(listed_by_torch, working, chosen):
    listed_by_torch(*working)
    assert devices.choose("auto").name == chosen
    assert tuple(device.name for device in (*finding.cuda(), *finding.mps())) == working


def test_each_of_torchruns_processes_tries_only_its_own_card(listed_by_torch, monkeypatch):
    listed_by_torch("cuda:0", "cuda:1")
    monkeypatch.setenv("LOCAL_RANK", "1")
    assert ([card.title for card in finding.cuda()], devices.choose("auto").name) == (["Card 1"], "cuda")


def test_gradients_are_not_left_to_vulkan(listed_by_torch, caplog):
    listed_by_torch()
    assert devices.choose("vulkan:0") == CPU
    assert "Vulkan cannot work out gradients, so this runs on cpu." in caplog.text


def test_tf32_is_off_on_cuda_until_the_last_pass_ends(monkeypatch):
    current = []
    monkeypatch.setattr(torch.cuda, "device", lambda name: current.append(name) or nullcontext())
    before = torch.backends.cudnn.conv.fp32_precision
    first, second = cuda_settings.applied("cuda:0"), cuda_settings.applied("cuda:1")
    first.__enter__()
    with second:
        first.__exit__(None, None, None)
        assert (torch.backends.cudnn.conv.fp32_precision, torch.backends.cuda.matmul.fp32_precision) == ("ieee",) * 2
    assert (torch.backends.cudnn.conv.fp32_precision, before, current) == ("tf32", "tf32", ["cuda:0", "cuda:1"])
