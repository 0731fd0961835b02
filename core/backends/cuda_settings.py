"""What a pass on a CUDA card needs set: that card as the current one, and true float32.

By default cuDNN rounds float32 to TF32's ten bits, which is too coarse for 16-bit results. The setting is the whole
process's, so it is put back when the last of our passes ends.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch

_changing = threading.Lock()
_to_restore: list[list[str]] = []
"""An entry for each pass under way. The first has what the program had set."""


@contextmanager
def applied(device: str) -> Iterator[None]:
    if not device.startswith("cuda"):
        yield
        return
    backends: Any = torch.backends
    settings = backends.cudnn.conv, backends.cuda.matmul
    with _changing:
        _to_restore.append([each.fp32_precision for each in settings])
        for each in settings:
            each.fp32_precision = "ieee"
    try:
        with torch.cuda.device(device):
            yield
    finally:
        with _changing:
            for each, precision in zip(settings, _to_restore.pop(), strict=True):
                each.fp32_precision = precision
