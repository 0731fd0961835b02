"""Choosing among fake GPUs by their speeds."""

import json
import threading
from concurrent.futures import Future

import pytest

import enlarger
from enlarger.core.backends import devices
from enlarger.core.backends.devices import CPU
from enlarger.core.engine import compute, engines, ranking
from enlarger.core.engine.device_speeds import Workload
from enlarger.core.errors import UsageError
from enlarger.core.models import library
from enlarger.core.tasks.thread import Priority, Task
from fake_devices import BUILT_IN, CARD, CUDA, SOFTWARE, timed_batch_devices
from support import save, wait_for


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
    assert timed_batch_devices() == expected
    assert SOFTWARE not in timed


def test_a_device_that_is_named_is_used_however_slow(computer):
    computer({BUILT_IN: 0.1, CARD: 0.5, SOFTWARE: 1})
    assert timed_batch_devices("vulkan") == [CARD, BUILT_IN]
    assert timed_batch_devices("vulkan:2") == [SOFTWARE]
    assert timed_batch_devices("cpu") == [CPU]
    with pytest.raises(UsageError, match=r"no vulkan:3 device that works here\. Available: vulkan:0, vulkan:1, vul"):
        devices.named("vulkan:3")
    assert devices.titles() == {"vulkan:0": "Built in", "vulkan:1": "Card", "vulkan:2": "Software", "cpu": "CPU"}


def test_a_preview_does_not_wait_for_the_timing_even_behind_a_batch_that_does(computer, monkeypatch):
    computer({CARD: 9})
    monkeypatch.setattr(ranking, "_timing_outcomes", {Workload.of(None): (timing := Future())})

    def device_taken(_):
        return engines.get(library.find("eimn-mini"), 2).backend.device

    compute.thread().submit(batch := Task(device_taken, Priority.BATCH))
    wait_for(lambda: compute.thread().priority is Priority.BATCH)
    assert compute.run(device_taken, Priority.PREVIEW) == CPU
    assert not batch.outcome.done()
    timing.set_result({CARD: 9})
    assert batch.outcome.result(60) == CARD
    assert compute.run(device_taken, Priority.PREVIEW) == CARD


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


def test_a_gpu_that_loses_at_eimn_is_used_for_a_network_at_which_it_wins(computer, rrdb, tmp_path):
    computer({BUILT_IN: 0.5}, rrdb_speeds={BUILT_IN: 6})
    source, models = save(tmp_path / "a.png"), ("eimn-mini", rrdb.weights[0].file)
    used = [enlarger.upscale_all(source, model=model)[0].device for model in models]
    assert used == ["cpu", BUILT_IN.name]


def test_a_slot_with_no_gpu_for_a_network_runs_it_on_the_cpu(computer):
    computer({BUILT_IN: 0.5, CARD: 9})
    with compute.sending_to(1):
        assert compute.run(lambda _: engines.get(library.find("eimn-mini"), 2).backend.device) == CPU
