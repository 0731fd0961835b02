"""Setting up a pass on a CUDA GPU: making that GPU the current one, and turning TF32 off.

By default cuDNN rounds float32 to TF32's ten bits of mantissa, which is too coarse for 16-bit results. The setting
applies to the whole process, so it is restored when the last of our passes ends.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch

_lock = threading.Lock()
_to_restore: list[list[str]] = []
"""The saved precisions, with one entry for each running pass. The first entry holds the host program's settings."""


@contextmanager
def applied(device: str) -> Iterator[None]:
    """Apply the settings for the duration of the block. Does nothing for a device other than CUDA."""
    if not device.startswith("cuda"):
        yield
        return
    backends: Any = torch.backends
    settings = backends.cudnn.conv, backends.cuda.matmul
    with _lock:
        _to_restore.append([each.fp32_precision for each in settings])
        for each in settings:
            each.fp32_precision = "ieee"
    try:
        with torch.cuda.device(device):
            yield
    finally:
        with _lock:
            for each, precision in zip(settings, _to_restore.pop(), strict=True):
                each.fp32_precision = precision
