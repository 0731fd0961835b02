"""Tiling, progress and recovery from failures in the engine."""

from dataclasses import replace
from itertools import count

import numpy as np
import pytest
import torch

import enlarger
from enlarger.core.backends import devices, table, torch_backends
from enlarger.core.backends.backend import Backend
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.engine.engine import Engine
from enlarger.core.errors import Cancelled, EnlargerError
from enlarger.core.images.read import read_rgb
from enlarger.core.models import library, loading
from enlarger.core.networks import resampling
from enlarger.core.progress import ignore_progress
from support import by_torch, decibels, floats, lively, photo, save, tiny_model

PLAIN = torch_backends.full(devices.CPU)


def whole_pass(engine, pixels):
    return engine.runner.run(pixels, None, ignore_progress).clip(0, 1)


@pytest.mark.usefixtures("released")
@pytest.mark.slow
def test_a_quarter_megapixel_is_the_same_in_any_tiles(data):
    network = loading.load(library.find("eimn-a"), 4)
    pixels = floats(read_rgb(data / "benchmarks/Set14/HR/barbara.png"))[:500, 220:]
    small, large = (Engine.on(network, "cpu", tile).enlarge(pixels) for tile in (128, 300))
    assert decibels(small, whole_pass(Engine.on(network, "cpu"), pixels)) > 60
    assert np.abs(np.rint(small * 255) - np.rint(large * 255)).max() <= 1


@pytest.mark.usefixtures("released")
@pytest.mark.slow
def test_two_megapixels_from_sampled_means_agree_with_one_pass(data):
    engine = Engine.on(loading.load(library.find("eimn-a"), 4), "cpu")
    pixels = floats(read_rgb(data / "formats/exif-orientation/Landscape_1.jpg"))[:1112]
    assert decibels(engine.enlarge(pixels)[::3], whole_pass(engine, pixels)[::3]) > 55


@pytest.mark.parametrize("blocks", [1, 5])
@pytest.mark.slow
def test_a_large_picture_does_not_depend_on_the_tile_size(blocks):
    """Five blocks see further than the halo, so this also checks that the halo is wide enough."""
    network = lively(blocks=1, scale=2) if blocks == 1 else loading.load(library.find("eimn-mini"), 2)
    pixels = floats(photo(700, 400))

    def largest_difference(network):
        first, second = (Engine.on(network, "cpu", tile, exact=True).enlarge(pixels) for tile in (200, 1000))
        return np.abs(first - second).max()

    assert largest_difference(network) < 1e-4
    assert largest_difference(replace(network, halo=8)) > 1e-4


def test_progress_rises_to_one_and_can_cancel_inside_a_tile():
    engine, seen = Engine.on(lively(blocks=2), "cpu", tile=30), []
    engine.enlarge(floats(photo()), seen.append)
    assert seen == sorted(seen)
    assert seen[-1] == pytest.approx(1)

    def cancel_halfway(fraction):
        if 0.3 < fraction < 1:
            raise Cancelled

    for backend in table.suited_to(engine.network, devices.CPU):
        with pytest.raises(Cancelled):
            Engine(engine.network, [backend]).enlarge(floats(photo()), cancel_halfway)


def test_networks_that_cannot_be_pinned_are_faded_across_tiles():
    class OwnMean(torch.nn.Module):
        def forward(self, picture):
            return picture.mean().expand(1, 3, picture.shape[2] * 2, picture.shape[3] * 2)

    ramp = np.broadcast_to(np.add.outer(*[np.linspace(0, 0.5, 128, dtype=np.float32)] * 2)[..., None], (128, 128, 3))

    def largest_step(blended):
        network = replace(resampling.build("bicubic", 2), module=OwnMean(), blended=blended)
        output = Engine.on(network, "cpu", tile=32).enlarge(ramp)
        return max(np.abs(np.diff(output, axis=axis)).max() for axis in (0, 1))

    assert largest_step(blended=True) < largest_step(blended=False) / 20


class Faulty(torch.nn.Module):
    def __init__(self, fault):
        super().__init__()
        self.fault, self.inner = fault, lively(blocks=1).module

    def forward(self, picture):
        return self.fault(self.inner(picture))


def engine_with(fault, *, fallback=True, tile=None):
    faulty = Backend("faulty", devices.CPU, lambda network: TorchRunner(network, "cpu", module=Faulty(fault)))
    return Engine(lively(blocks=1), [faulty, PLAIN] if fallback else [faulty], tile)


def unsupported(_):
    raise NotImplementedError("no such operator")


def out_of_memory_above(pixels):
    def fault(output):
        if output.shape[2] * output.shape[3] > pixels * 16:
            raise RuntimeError("MPS backend out of memory")
        return output

    return fault


@pytest.mark.parametrize(
    ("fault", "note"),
    [
        (lambda output: output * torch.nan, "not numbers"),
        (out_of_memory_above(0), "Memory ran out"),
        (unsupported, "no such operator"),
    ],
)
def test_a_failing_runner_is_replaced_and_the_user_is_told(fault, note):
    engine, pixels = engine_with(fault), floats(photo())
    assert decibels(engine.enlarge(pixels), by_torch(engine.network, pixels).clip(0, 1)) > 90
    assert note in str(engine.notes[-1])
    assert str(engine.notes[-1]).endswith("(faulty), so it was redone (torch on cpu, float32).")


def test_a_back_end_that_fails_midway_leaves_no_seam():
    calls = count()
    engine = engine_with(lambda output: output if next(calls) < 3 else unsupported(output), tile=16)
    pixels = floats(photo())
    assert decibels(engine.enlarge(pixels), by_torch(engine.network, pixels).clip(0, 1)) > 90
    assert next(calls) == 4
    assert engine.backend == PLAIN


def test_absent_and_unsuited_back_ends_are_skipped_silently_and_a_broken_one_with_a_note(tmp_path, monkeypatch):
    broken = Backend("broken", devices.CPU, unsupported)
    absent = replace(broken, name="absent", installed=lambda: False)
    unsuited = replace(broken, name="unsuited", runs=lambda _: False)
    monkeypatch.setattr(table, "ON_THE_CPU", (absent, unsuited, broken, PLAIN))
    (result,) = enlarger.upscale_all(save(tmp_path / "a.png"), model=tiny_model(tmp_path / "m.safetensors"))
    assert result.status == "done"
    assert result.message == "NotImplementedError: no such operator (broken), so it was redone (torch on cpu, float32)."


def test_tiles_shrink_until_they_fit():
    engine, pixels = engine_with(out_of_memory_above(150_000), fallback=False, tile=600), floats(photo(600, 500))
    assert decibels(engine.enlarge(pixels), Engine.on(engine.network, "cpu", exact=True).enlarge(pixels)) > 90
    assert list(map(str, engine.notes)) == ["Memory ran out, so smaller tiles were used."]


@pytest.mark.parametrize(("width", "height", "tiles"), [(1500, 8, 1), (430, 430, 2)])
def test_tiles_take_whatever_shape_fits_in_memory_with_the_fewest_seams(width, height, tiles):
    areas = []
    engine = engine_with(lambda output: areas.append(output[0, 0].numel() // 16) or output)
    engine.network = replace(engine.network, pooled=False)
    engine.enlarge(floats(photo(width, height)))
    assert len(areas) == tiles
    assert max(areas) * engine.runner.bytes_per_pixel <= devices.CPU.memory()


def test_nan_is_never_returned():
    with pytest.raises(EnlargerError, match="not numbers"):
        engine_with(lambda output: output / 0, fallback=False).enlarge(floats(photo()))


@pytest.mark.parametrize("device", [device.name for device in (*devices.real_gpus(), devices.CPU)])
@pytest.mark.parametrize("size", [(1, 1), (67, 3), (90, 71)])
def test_each_device_agrees_with_the_definition(device, size):
    network, pixels = lively(blocks=2), floats(photo(*size))
    assert decibels(Engine.on(network, device, tile=50).enlarge(pixels), by_torch(network, pixels).clip(0, 1)) > 55
