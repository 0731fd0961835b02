"""Running networks on a real Vulkan driver. Mesa's software driver is enough."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

import enlarger
from enlarger.core.amounts import Amounts
from enlarger.core.backends import finding
from enlarger.core.backends.ncnn import runners, session
from enlarger.core.engine import sampling
from enlarger.core.engine.engine import Engine
from enlarger.core.models import files
from enlarger.core.progress import ignore_progress
from support import COMMAND, by_torch, decibels, floats, json_lines, lively, photo, pixels_of, save, save_deep

pytestmark = pytest.mark.skipif(not finding.vulkan(), reason="there is no Vulkan device, not even Mesa's software one")

SMALL = {
    "eimn": {"blocks": 2},
    "steered-eimn": {"blocks": 1},
    "compact": {"depth": 2, "width": 16},
    "rrdb": {"blocks": 1, "width": 16, "growth": 8},
    "attention-unet": {"width": 4},
}


def small(architecture):
    return lively(architecture, scale=2, **SMALL[architecture])


@pytest.mark.parametrize(("exact", "precision", "min_psnr"), [(False, "float16", 55), (True, "float32", 100)])
@pytest.mark.parametrize(
    "architecture", [name if name == "compact" else pytest.param(name, marks=pytest.mark.slow) for name in SMALL]
)
def test_each_architecture_agrees_with_torch(architecture, exact, precision, min_psnr):
    network = small(architecture).steered(Amounts(0.2, 0.5, 0.7, 0.3))
    engine = Engine.on(network, "vulkan", exact=exact)
    for pixels in map(floats, (photo(37, 26), photo(1, 1))):
        assert decibels(engine.enlarge(pixels), by_torch(network, pixels).clip(0, 1)) > min_psnr
    assert engine.notes == []
    assert engine.backend.device.kind == "vulkan"
    assert engine.backend.name.split()[-1] == precision


@pytest.mark.parametrize("whole_pixels", [10**6, 100], ids=["whole picture", "patches"])
@pytest.mark.slow
def test_tiles_with_pinned_means_are_those_of_the_cpu(whole_pixels, monkeypatch):
    monkeypatch.setattr(sampling, "MAX_WHOLE_PIXELS", whole_pixels)
    monkeypatch.setattr(sampling, "_MAX_PATCHES", 2)
    network, pixels = small("eimn"), floats(photo(150, 12)) * np.linspace(0, 1, 150, dtype=np.float32)[:, None]
    engine = Engine.on(network, "vulkan", tile=50, exact=True)
    assert decibels(engine.enlarge(pixels), Engine.on(network, "cpu", exact=True).enlarge(pixels)) > 100
    assert engine.backend.device.kind == "vulkan"
    assert engine.notes == []


def test_new_amounts_need_no_new_shaders(monkeypatch):
    network, pixels, translated = small("steered-eimn"), floats(photo(20, 16)), []
    translate = session.translate
    monkeypatch.setattr(session, "translate", lambda each, **how: translated.append(each) or translate(each, **how))
    for amounts in (Amounts(), Amounts(1, 1, 1, 1)):
        steered = network.steered(amounts)
        assert decibels(Engine.on(steered, "vulkan").enlarge(pixels), by_torch(steered, pixels).clip(0, 1)) > 55
    assert len(translated) == 1


@pytest.mark.parametrize("model", ["restore", "eimn-mini", "attention-unet"])
@pytest.mark.slow
def test_each_embedded_model_gives_the_same_file_as_on_the_cpu(model, tmp_path, cli):
    source = save(tmp_path / "a.jpg", photo(40, 30), quality=50)
    command = "upscale", source, "--model", model, "--format", "png", "--json"
    results = [json.loads(cli(*command, "--device", each, "-o", tmp_path / each)[1]) for each in ("vulkan", "cpu")]
    assert [result["device"].split(":")[0] for result in results] == ["vulkan", "cpu"]
    assert results[0]["message"] == results[1]["message"]
    assert decibels(*(pixels_of(Path(result["output"])) for result in results), peak=255) > 50


@pytest.mark.slow
def test_16_bit_pictures_get_float32(tmp_path):
    source = save_deep(tmp_path / "a.png", photo(32, 24).astype(int) * 257)
    (result,) = enlarger.upscale_all(source, tmp_path / "vulkan", model="eimn-mini", device="vulkan")
    expected = enlarger.upscale(source, tmp_path / "cpu", model="eimn-mini", device="cpu")
    assert result.device.startswith("vulkan")
    assert np.abs(pixels_of(result.output).astype(int) - pixels_of(expected)).max() <= 2


def test_half_precision_that_overflows_falls_back_to_float32():
    network, pixels = small("compact"), floats(photo(20, 16))
    network.module.body[0].weight.mul_(1e6)
    network.module.body[2].weight.div_(1e6)
    engine = Engine.on(network, "vulkan")
    assert decibels(engine.enlarge(pixels), by_torch(network, pixels).clip(0, 1)) > 90
    assert engine.backend.device.kind == "vulkan"
    assert engine.backend.exact


def test_doctor_names_the_device_and_auto_leaves_a_software_one_alone(cli):
    listed = json.loads(cli("doctor", "--json")[1])["devices"]
    for device in finding.vulkan():
        assert listed[device.name].startswith(device.title)
        assert ("auto never takes it" in listed[device.name]) == device.software
    assert "never" not in next(iter(listed.values()))


@pytest.mark.slow
def test_a_batch_uses_two_devices(tmp_path):
    """A copy of Mesa's software driver is a second device."""
    manifest = next(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json"), None)
    driver = json.loads(manifest.read_text()) if manifest else None
    if not driver or not Path(driver["ICD"]["library_path"]).is_file():
        pytest.skip("Mesa's software driver is not where Debian puts it")
    driver["ICD"]["library_path"] = str(shutil.copy(driver["ICD"]["library_path"], tmp_path / "second.so"))
    (tmp_path / "second.json").write_text(json.dumps(driver))
    files.save(model := tmp_path / "m.safetensors", small("compact"), files.Label())
    sources = [save(tmp_path / f"in/{number}.png", photo(30 + number, 20)) for number in range(4)]
    command = [*COMMAND, "upscale", tmp_path / "in", "--model", model, "--device", "vulkan", "--json"]
    drivers = {"VK_ICD_FILENAMES": f"{manifest}:{tmp_path / 'second.json'}"}
    lines = json_lines(subprocess.check_output(command, env=os.environ | drivers, text=True, timeout=600))
    assert {line["device"] for line in lines} == {"vulkan:0", "vulkan:1"}
    for source, line in zip(sources, sorted(lines, key=lambda line: line["source"]), strict=True):
        expected = enlarger.upscale(source, tmp_path / "cpu", model=model, device="cpu")
        assert decibels(pixels_of(Path(line["output"])), pixels_of(expected), peak=255) > 50


def test_the_device_is_given_a_layer_or_two_at_a_time_and_no_more_pixels_than_it_has_time_for(monkeypatch):
    network, pixels, outcomes = lively("compact", scale=2, depth=6), floats(photo(60, 20)), []
    run = session.Session.run

    def on_a_slow_device(self, pixels, *arguments, **options):
        outcome = run(self, pixels, *arguments, **options)
        outcomes.append(pixels.size // 3)
        return session.PassResult(outcome.pixels, outcome.means, outcomes[-1] / 100, outcomes[-1] / 2200)

    monkeypatch.setattr(session.Session, "run", on_a_slow_device)
    engine = Engine.on(network, "vulkan", tile=1000)
    assert decibels(engine.enlarge(pixels), by_torch(network, pixels).clip(0, 1)) > 55
    assert max(outcomes) / 2200 <= runners.SECONDS_PER_SUBMISSION
    assert runners.SECONDS_PER_SUBMISSION < 60 * 20 / 2200, "the whole picture must be too slow for one submission"
    assert len(session.translate(network).program.stops) == 6


@pytest.mark.slow
def test_memory_after_tiles_of_mixed_sizes_is_that_of_the_largest_alone(monkeypatch):
    """A software device's memory is its process's."""
    device = next((each for each in finding.vulkan() if each.software), None)
    if not device or sys.platform != "linux":
        pytest.skip("this needs a software device on Linux")
    monkeypatch.setenv("MALLOC_MMAP_THRESHOLD_", "65536")  # or glibc keeps what the driver frees
    # Nearest-neighbour resampling makes large blobs at little cost.
    network = replace(small("compact"), module=torch.nn.Upsample(scale_factor=8.0), scale=8)

    def growth(sides):
        monkeypatch.setattr(session, "_children", {})
        passes, sizes = session.Session(network, device.index), []
        for side in (8, *sides, 8):
            passes.run(floats(photo(side, side)), None, Amounts(), ignore_progress)
            sizes.append(
                int(Path(f"/proc/{session._children[device.index]._process.pid}/statm").read_text().split()[1])
            )
        session._children[device.index].close()
        return sizes[-1] - sizes[0]

    assert growth([170, 180, 175, 190, 200, 160, 210]) < 1.5 * growth([210])
