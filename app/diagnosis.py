"""Collects the facts about this installation that a bug report needs."""

import platform
from importlib.util import find_spec
from typing import Any

import enlarger
from enlarger.core import folders


def report(*, timed: bool = False) -> dict[str, Any]:
    """Collect versions, devices and folders. If `timed` is set, wait until the GPUs' speeds have been measured."""
    import PIL
    import pyvips
    import torch

    from enlarger.core.backends.eimn import cpu

    return {
        "versions": {
            "enlarger": enlarger.__version__,
            "python": platform.python_version(),
            "system": platform.platform(),
            "torch": torch.__version__,
            "libvips": ".".join(str(pyvips.version(part)) for part in range(3)),
            "pillow": PIL.__version__,
        },
        "devices": _devices(timed=timed),
        "kernel": next(iter(cpu.builds()), "none: it was not compiled, so the slower torch path runs"),
        "community": find_spec("spandrel") is not None,
        "folders": {
            "settings": str(folders.settings()),
            "data": str(folders.data()),
            "models": str(folders.models()),
            "scratch": str(folders.scratch()),
            "ENLARGER_MODELS": ", ".join(map(str, folders.extra_models())),
        },
    }


def _devices(*, timed: bool) -> dict[str, str]:
    """Describe each device by its id. The device that `auto` would choose comes first."""
    import torch

    from enlarger.core.backends import devices, table
    from enlarger.core.engine import ranking

    timing, threads = ranking.gpu_speeds(), torch.get_num_threads()
    speeds = timing.result() if timed or timing.done() else {}
    described = {}
    for device in dict.fromkeys([*ranking.ranked(devices.AUTO), *devices.available()]):
        facts = [device.title, table.on(device)[0].name]
        if device == devices.CPU:
            facts.insert(1, "1 thread" if threads == 1 else f"{threads} threads")
        elif device.software:
            facts.append("software, so auto never takes it")
        elif device in speeds:
            facts.append(f"{speeds[device]:.1f} times the CPU's speed" if speeds[device] else "failed its test run")
        described[device.name] = ", ".join(facts)
    return described


def lines(report: dict[str, Any]) -> list[str]:
    """Format a report as lines of text."""
    text = []
    for title, value in report.items():
        if isinstance(value, dict):
            text += [f"{title}:", *(f"  {name}: {entry}" for name, entry in value.items())]
        else:
            text.append(f"{title}: {value}")
    return text
