"""Where Enlarger keeps things."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_DIRS = PlatformDirs("enlarger", appauthor=False)


def settings() -> Path:
    return _DIRS.user_config_path


def data() -> Path:
    return _DIRS.user_data_path


def models() -> Path:
    return data() / "models"


def scratch() -> Path:
    # Not the system's temporary folder, which is often held in memory.
    return _DIRS.user_cache_path / "scratch"


def device_speeds() -> Path:
    return _DIRS.user_cache_path / "devices.json"


def extra_models() -> list[Path]:
    return [Path(entry) for entry in os.environ.get("ENLARGER_MODELS", "").split(os.pathsep) if entry]
