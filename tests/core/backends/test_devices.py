"""Checking device ids, and finding the devices that work."""

from types import SimpleNamespace

import pytest
import torch

from enlarger.core.backends import devices, finding
from enlarger.core.backends.devices import CPU
from enlarger.core.errors import UsageError
from enlarger.core.request.options import Options


@pytest.mark.parametrize("id", ["vulkan:", "vulkan:-1", "cpu:0", "cuda:01", "gpu", "cuda:1\n"])
def test_ids_that_name_nothing_are_refused(id):
    with pytest.raises(UsageError, match="'device' cannot be"):
        Options(device=id)


def test_a_computer_with_no_gpu_starts_no_child_for_auto(monkeypatch):
    monkeypatch.setattr(finding, "may_have_a_gpu", lambda: False)
    monkeypatch.setattr(finding, "vulkan", lambda: pytest.fail("Vulkan was started"))
    assert "vulkan" not in [gpu.kind for gpu in devices.real_gpus()]


@pytest.fixture
def listed_by_torch(monkeypatch):
    """Makes torch list two CUDA GPUs and MPS. Only the devices passed to the returned function can compute."""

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
    assert [card.title for card in finding.cuda()] == ["Card 1"]
    assert devices.choose("auto").name == "cuda"


def test_gradients_asked_of_vulkan_run_elsewhere_with_a_warning(listed_by_torch, caplog):
    listed_by_torch()
    assert devices.choose("vulkan:0") == CPU
    assert "Vulkan cannot work out gradients, so this runs on cpu." in caplog.text


def test_a_missing_device_is_a_usage_error():
    with pytest.raises(UsageError, match=r"no (mps|cuda) device"):
        [devices.choose(name) for name in ("cuda", "mps")]
