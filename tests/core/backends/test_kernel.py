import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import sysconfig

import numpy as np
import pytest
import torch

from enlarger.core.backends.eimn import cpu
from enlarger.core.backends.eimn.cpu.runner import KernelRunner
from enlarger.core.backends.runner import Sample
from enlarger.core.backends.torch_runner import TorchRunner
from enlarger.core.progress import unwatched
from support import ROOT, by_torch, decibels, floats, lively, photo

needs_gcc = pytest.mark.skipif(platform.system() != "Linux" or not shutil.which("gcc"), reason="needs GCC on Linux")


def check_against_torch(build, sizes=12):
    random = np.random.default_rng(1)
    awkward = [(1, 1), (1, 70), (70, 1), (46, 24), (47, 25), (190, 3), (400, 37), (49, 131), (92, 13)]
    for index, (width, height) in enumerate([*awkward, *random.integers(1, 130, (sizes, 2))]):
        network = lively(blocks=1 + index % 2, scale=(2, 3, 4, 1, 5, 8, 4)[index % 7])
        pixels = random.random((height, width, 3), np.float32)
        output = KernelRunner(network.module, build).run(pixels, None, unwatched)
        assert decibels(output, by_torch(network, pixels)) > (80 if "int16" in build else 105), (width, height)


def use_library(path):
    spec = importlib.util.spec_from_file_location("_kernel", path)
    return importlib.util.module_from_spec(spec)


def compiled(folder, *flags):
    sources, path = (ROOT / "core/backends/eimn/cpu/kernel").glob("*.c"), folder / "_kernel.so"
    include = "-I" + sysconfig.get_path("include")
    subprocess.run(["gcc", "-shared", "-fPIC", "-Og", "-Wno-psabi", include, *flags, *sources, "-o", path], check=True)
    return path


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs GCC")
def test_the_kernel_was_built_with_the_package():
    assert "portable" in cpu.builds()


@pytest.mark.parametrize("build", cpu.builds())
class TestEachBuild:
    def test_agrees_with_torch_at_any_size(self, build):
        check_against_torch(build)

    @pytest.mark.parametrize(("side", "rim"), [(30, 5), (67, 8)])
    def test_measures_the_same_means_as_torch(self, build, side, rim):
        network = lively(blocks=2)
        sample = Sample(floats(photo(side, 4 * side)).reshape(4, side, side, 3), columns=2, rim=rim)
        ours, theirs = (
            r.measure(sample, unwatched) for r in (KernelRunner(network.module, build), TorchRunner(network, "cpu"))
        )
        assert np.abs(np.array(ours) - np.array(theirs)).max() < 1e-3

    def test_pinning_a_pictures_own_means_changes_nothing(self, build):
        runner, pixels = KernelRunner(lively(blocks=2).module, build), floats(photo(60, 45))
        means = runner.measure(Sample(pixels[None]), unwatched)
        assert np.array_equal(runner.run(pixels, means, unwatched), runner.run(pixels, None, unwatched))

    def test_does_not_depend_on_the_threads(self, build, monkeypatch):
        runner, outputs = KernelRunner(lively(blocks=2).module, build), []
        for threads in (1, 7):
            monkeypatch.setattr(torch, "get_num_threads", lambda threads=threads: threads)
            outputs.append(runner.run(floats(photo(120, 130)), None, unwatched))
        assert np.array_equal(*outputs)


@needs_gcc
def test_the_sixteen_lane_code_of_avx512_is_right_on_any_processor(tmp_path, monkeypatch):
    monkeypatch.setattr(cpu, "library", use_library(compiled(tmp_path, "-DEMULATED_LANES=16")))
    check_against_torch("portable", sizes=2)


@needs_gcc
def test_address_sanitizer_finds_nothing(tmp_path):
    path = compiled(tmp_path, "-fsanitize=address")
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    script = f"""if True:
        import test_kernel as t
        t.cpu.library = t.use_library({str(path)!r})
        for build in t.cpu.builds():
            t.check_against_torch(build, sizes=3)
    """
    environment = os.environ | {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0"}
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT / "tests", env=environment, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()[-3000:]
