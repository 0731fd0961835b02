"""A fake GPU whose driver fails on purpose. It is installed in ncnn's child process, and computes on the CPU."""

import os
import time
from dataclasses import replace

import numpy as np

from enlarger.core.backends.ncnn import binding, child_process


def lose_the_device(_):
    raise binding.Failed(-4)


def blot(output):
    output[:, -20:-8, 8:20] = 0
    return output


FAULTS = {
    "none": lambda output: output,
    "crash": lambda _: os.abort(),
    "hang": lambda _: time.sleep(600),
    "lost": lose_the_device,
    "black": np.zeros_like,
    "blot": blot,
    "noise": lambda output: output + np.random.default_rng(0).normal(0, 0.03, output.shape).astype(np.float32),
    "cut": lambda output: output[:, :-2],
}


def fail_now(fault, *_):
    FAULTS[fault](None)


def install(fault, above, in_trials):
    """Make `fault` affect tiles of more than `above` pixels. Square tiles are trials, affected only if `in_trials`."""
    load, begin, advance, affected = child_process.load, child_process.begin, child_process.advance, {}

    def begin_and_note(pass_id, net_id, planes):
        _, height, width = planes.shape
        affected[pass_id] = height * width > above and (in_trials or height != width)
        return begin(pass_id, net_id, planes)

    def advance_and_fail(pass_id, inputs, blob):
        output = advance(pass_id, inputs, blob)
        return (
            FAULTS[fault](output)
            if affected[pass_id] and blob == child_process._passes[pass_id].program.output
            else output
        )

    child_process.load = lambda net_id, program, setup: load(net_id, program, replace(setup, gpu=None, half=False))
    child_process.begin, child_process.advance = begin_and_note, advance_and_fail
