"""What a bug report needs to know about this installation."""

import platform
from importlib.util import find_spec
from typing import Any

import enlarger
from enlarger.core import folders


def report() -> dict[str, Any]:
    import PIL
    import pyvips
    import torch

    from enlarger.core.backends import devices, table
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
        "devices": {device.name: f"{device.describe()}, {table.on(device)[0].name}" for device in devices.available()},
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


def lines(report: dict[str, Any]) -> list[str]:
    text = []
    for title, value in report.items():
        if isinstance(value, dict):
            text += [f"{title}:", *(f"  {name}: {entry}" for name, entry in value.items())]
        else:
            text.append(f"{title}: {value}")
    return text
