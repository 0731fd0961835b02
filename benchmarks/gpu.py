"""Time every back end on every GPU: python benchmarks/gpu.py [WIDTHxHEIGHT] [--device ID] [--upscayl FILE.param]

EIMN-A x4 is timed from input array to output array. On CUDA and MPS it is compared with the unfolded network in half
precision, and on Vulkan with bare ncnn running Upscayl's default model.
"""

import argparse
import statistics
import time
from functools import partial

import numpy as np
import torch

from enlarger.core.backends import devices, table
from enlarger.core.engine.engine import Engine
from enlarger.core.errors import EnlargerError
from enlarger.core.models import library, loading
from pictures import photo

UPSCAYLS_TILE, UPSCAYLS_PADDING = 200, 10


def median_seconds(work, rounds):
    work()
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def unfolded(device, layout, pixels):
    module = loading.load(library.find("eimn-a"), 4).module.to(device.name, torch.float16, memory_format=layout)

    @torch.inference_mode()
    def work():
        batch = torch.from_numpy(pixels)[None].permute(0, 3, 1, 2).to(device.name, torch.float16, memory_format=layout)
        return module(batch).float().cpu()

    return work


def upscayl(device, param, pixels):
    import ncnn

    net = ncnn.Net()
    net.opt.use_vulkan_compute, net.opt.use_fp16_arithmetic = True, False
    net.set_vulkan_device(device.index)
    net.load_param(param)
    net.load_model(param.removesuffix(".param") + ".bin")
    planes = np.pad(pixels.transpose(2, 0, 1), [(0, 0), *[(UPSCAYLS_PADDING,) * 2] * 2], "reflect")
    side = UPSCAYLS_TILE + 2 * UPSCAYLS_PADDING

    def work():
        for top in range(0, pixels.shape[0], UPSCAYLS_TILE):
            for left in range(0, pixels.shape[1], UPSCAYLS_TILE):
                tile = planes[:, top : top + side, left : left + side].copy()
                with net.create_extractor() as extractor:
                    extractor.input("data", ncnn.Mat(tile).clone())
                    assert extractor.extract("output")[0] == 0

    return work


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", nargs="?", default="1280x720")
    parser.add_argument("--device", help="by default, every real GPU")
    parser.add_argument("--upscayl", help="the .param of Upscayl's default model")
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    network = loading.load(library.find("eimn-a"), 4)
    pixels = photo(*map(int, arguments.size.split("x"))) / np.float32(255)
    timed = partial(median_seconds, rounds=arguments.rounds)
    expected = Engine.on(network, "cpu", exact=True).enlarge(pixels)
    print(f"The CPU: {timed(partial(Engine.on(network, 'cpu').enlarge, pixels)):.3f} s")
    for device in devices.named(arguments.device) if arguments.device else devices.real_gpus():
        print(f"{device.name}: {device.title}, {device.driver}")
        peers = {}
        if device.kind != "vulkan":
            layouts = torch.contiguous_format, torch.channels_last
            peers["unfolded float16"] = min(timed(unfolded(device, layout, pixels)) for layout in layouts)
        elif arguments.upscayl:
            peers["Upscayl's default"] = timed(upscayl(device, arguments.upscayl, pixels))
        for name, taken in peers.items():
            print(f"  {name:34} {taken:8.3f} s")
        for backend in table.on(device):
            try:
                engine = Engine(network, [backend])
                decibels = -10 * np.log10(np.mean((engine.enlarge(pixels) - expected) ** 2))
                taken = timed(partial(engine.enlarge, pixels))
            except EnlargerError as error:
                print(f"  {backend.name:34} failed: {error}")
                continue
            ratios = (f"{theirs / taken:.2f} times {name}" for name, theirs in peers.items())
            print(f"  {backend.name:34} {taken:8.3f} s {decibels:6.1f} dB ", *ratios, *engine.notes)


if __name__ == "__main__":
    main()
