"""EIMN-A x4 on a CUDA card: Enlarger's paths against the unfolded network in half precision."""

import copy
import statistics
import time

import torch

from enlarger.core.backends.eimn.cuda.fused import CudaBlock
from enlarger.core.backends.eimn.folded import FoldedEIMN, TorchBlock
from enlarger.core.models import library, loading

SIZES = [(640, 480), (1280, 720)]
ROUNDS = 9


def milliseconds(module, batch):
    torch.cuda.synchronize()
    start = time.perf_counter()
    module(batch)
    torch.cuda.synchronize()
    return 1000 * (time.perf_counter() - start)


@torch.inference_mode()
def main():
    network = loading.load(library.find("eimn-a"), 4).module
    exact = copy.deepcopy(network).cuda()
    torch.backends.cudnn.allow_tf32 = False
    contenders = {
        "unfolded": (copy.deepcopy(network), torch.contiguous_format),
        "unfolded, channels-last": (copy.deepcopy(network), torch.channels_last),
        "folded, torch only": (FoldedEIMN(network, TorchBlock), torch.channels_last),
        "folded and fused": (FoldedEIMN(network, CudaBlock), torch.channels_last),
    }
    print(torch.cuda.get_device_name(), "with torch", torch.__version__)
    for width, height in SIZES:
        smooth = torch.nn.functional.interpolate(
            torch.rand(1, 3, height // 4, width // 4), scale_factor=4, mode="bilinear"
        )
        picture = smooth.cuda()
        expected, times, decibels = exact(picture), {}, {}
        for name, (module, layout) in contenders.items():
            module.to("cuda", torch.float16, memory_format=layout)
            batch = picture.to(torch.float16, memory_format=layout)
            decibels[name] = -10 * (module(batch).float() - expected).square().mean().log10().item()
            times[name] = statistics.median(milliseconds(module, batch) for _ in range(ROUNDS))
        baseline = min(times["unfolded"], times["unfolded, channels-last"])
        for name, taken in times.items():
            print(f"{width}x{height} {name:24} {taken:7.1f} ms {baseline / taken:5.2f}x {decibels[name]:6.1f} dB")


if __name__ == "__main__":
    main()
