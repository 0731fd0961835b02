"""Checking the C kernel against torch. The address sanitizer's subprocess imports this too."""

import importlib.util

import numpy as np

from enlarger.core.backends.eimn.cpu.runner import KernelRunner
from enlarger.core.progress import ignore_progress
from support import by_torch, decibels, lively


def check_against_torch(build, sizes=12):
    random = np.random.default_rng(1)
    awkward = [(1, 1), (1, 70), (70, 1), (46, 24), (47, 25), (190, 3), (400, 37), (49, 131), (92, 13)]
    for index, (width, height) in enumerate([*awkward, *random.integers(1, 130, (sizes, 2))]):
        network = lively(blocks=1 + index % 2, scale=(2, 3, 4, 1, 5, 8, 4)[index % 7])
        pixels = random.random((height, width, 3), np.float32)
        output = KernelRunner(network.module, build).run(pixels, None, ignore_progress)
        assert decibels(output, by_torch(network, pixels)) > (80 if "int16" in build else 105), (width, height)


def load_library(path):
    spec = importlib.util.spec_from_file_location("_kernel", path)
    return importlib.util.module_from_spec(spec)
