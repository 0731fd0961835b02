"""Which device to use, and the ways to run a network on it."""

from collections.abc import Iterator

import torch

from enlarger.core.engine import cpu, gpu
from enlarger.core.engine.cpu.runner import KernelRunner
from enlarger.core.engine.folding import foldable
from enlarger.core.engine.runner import Runner
from enlarger.core.engine.torch_runner import TorchRunner
from enlarger.core.errors import UsageError
from enlarger.core.networks.descriptor import Descriptor

CPU_MEMORY = 900 * 2**20


def available() -> list[str]:
    """Best first."""
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    return [name for name, found in present.items() if found]


def choose(wanted: str) -> str:
    present = available()
    if wanted != "auto" and wanted not in present:
        raise UsageError(f"There is no {wanted} device that torch can use here. Available: {', '.join(present)}.")
    return present[0] if wanted == "auto" else wanted


def describe(device: str) -> str:
    if device == "cuda":
        return torch.cuda.get_device_name()
    if device == "mps":
        return "Apple GPU"
    kernel = f"fused kernel ({cpu.builds()[0]})" if cpu.library else "slow torch path (no fused kernel was compiled)"
    threads = torch.get_num_threads()
    return f"CPU, {threads} thread{'s' * (threads > 1)}, {kernel}"


def memory_budget(device: str) -> int:
    if device == "cuda":
        held_but_free = torch.cuda.memory_reserved() - torch.cuda.memory_allocated()
        return (torch.cuda.mem_get_info()[0] + held_but_free) * 2 // 3
    if device == "mps":
        return max(0, torch.mps.recommended_max_memory() - torch.mps.current_allocated_memory()) // 3
    return CPU_MEMORY


def runners(network: Descriptor, device: str, *, exact: bool) -> Iterator[Runner]:
    """The fastest way first, and then ever safer ones. `exact` rules out reduced precision."""
    if device != "cpu":
        yield from gpu.runners(network, device, exact=exact)
    if cpu.library and (module := foldable(network)):
        yield KernelRunner(module, next(build for build in cpu.builds() if not (exact and build.endswith("int16"))))
    yield TorchRunner(network, "cpu")


def is_out_of_memory(error: Exception) -> bool:
    # Only CUDA has an exception class for it; MPS and the CPU allocator say so in a RuntimeError.
    phrases = ("out of memory", "allocate memory", "not enough memory")
    return isinstance(error, MemoryError | torch.OutOfMemoryError) or any(text in str(error) for text in phrases)
