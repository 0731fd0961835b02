"""The C kernel for EIMN, in each build that this processor can run."""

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
from enlarger.core.engine.engine import Engine
from enlarger.core.progress import ignore_progress
from kernel_checks import check_against_torch, load_library
from support import ROOT, floats, lively, photo

needs_gcc = pytest.mark.skipif(platform.system() != "Linux" or not shutil.which("gcc"), reason="needs GCC on Linux")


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
            r.measure(sample, ignore_progress)
            for r in (KernelRunner(network.module, build), TorchRunner(network, "cpu"))
        )
        assert np.abs(np.array(ours) - np.array(theirs)).max() < 1e-3

    def test_pinning_a_pictures_own_means_changes_nothing(self, build):
        runner, pixels = KernelRunner(lively(blocks=2).module, build), floats(photo(60, 45))
        means = runner.measure(Sample(pixels[None]), ignore_progress)
        np.testing.assert_array_equal(
            runner.run(pixels, means, ignore_progress), runner.run(pixels, None, ignore_progress)
        )

    def test_does_not_depend_on_the_threads(self, build, monkeypatch):
        runner, outputs = KernelRunner(lively(blocks=2).module, build), []
        for threads in (1, 7):
            monkeypatch.setattr(torch, "get_num_threads", lambda threads=threads: threads)
            outputs.append(runner.run(floats(photo(120, 130)), None, ignore_progress))
        np.testing.assert_array_equal(*outputs)


@needs_gcc
@pytest.mark.slow
def test_the_sixteen_lane_code_of_avx512_is_right_on_any_processor(tmp_path, monkeypatch):
    monkeypatch.setattr(cpu, "library", load_library(compiled(tmp_path, "-DEMULATED_LANES=16")))
    check_against_torch("portable", sizes=2)


@needs_gcc
@pytest.mark.slow
def test_address_sanitizer_finds_nothing(tmp_path):
    path = compiled(tmp_path, "-fsanitize=address")
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    script = f"""if True:
        from enlarger.core.backends.eimn import cpu
        from kernel_checks import check_against_torch, load_library
        cpu.library = load_library({str(path)!r})
        for build in cpu.builds():
            check_against_torch(build, sizes=3)
    """
    environment = os.environ | {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0"}
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT / "tests", env=environment, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()[-3000:]


def test_without_the_kernel_torch_runs_and_doctor_says_so(monkeypatch, cli):
    monkeypatch.setattr(cpu, "library", None)
    assert Engine.on(lively(blocks=1), "cpu").backend.name.startswith("torch")
    assert "slower torch path" in cli("doctor")[1]
