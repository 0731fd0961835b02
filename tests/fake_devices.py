"""Fake GPUs, for the tests of timing and ranking devices."""

from enlarger.core.backends.devices import Device
from enlarger.core.engine import ranking

CARD = Device("vulkan:1", "Card", driver="1", vendor=1)
BUILT_IN = Device("vulkan:0", "Built in", driver="1", vendor=2)
SOFTWARE = Device("vulkan:2", "Software", software=True)
CUDA = Device("cuda:0", "Card", vendor=1)


def timed_batch_devices(wanted="auto"):
    ranking.gpu_speeds().result()
    return list(ranking.batch_devices(wanted))
