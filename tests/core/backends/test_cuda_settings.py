"""The process-wide settings for passes on CUDA."""

from contextlib import nullcontext

import torch

from enlarger.core.backends import cuda_settings


def test_tf32_is_off_on_cuda_until_the_last_pass_ends(monkeypatch):
    current = []
    monkeypatch.setattr(torch.cuda, "device", lambda name: current.append(name) or nullcontext())
    before = torch.backends.cudnn.conv.fp32_precision
    first, second = cuda_settings.applied("cuda:0"), cuda_settings.applied("cuda:1")
    first.__enter__()
    with second:
        first.__exit__(None, None, None)
        assert torch.backends.cudnn.conv.fp32_precision == "ieee"
        assert torch.backends.cuda.matmul.fp32_precision == "ieee"
    assert torch.backends.cudnn.conv.fp32_precision == "tf32"
    assert before == "tf32"
    assert current == ["cuda:0", "cuda:1"]
