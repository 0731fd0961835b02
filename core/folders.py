"""The paths of the user's settings, data, models and caches."""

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
    # The system's temporary folder is unsuitable, because it is often held in memory.
    return _DIRS.user_cache_path / "scratch"


def device_speeds() -> Path:
    return _DIRS.user_cache_path / "devices.json"


def extra_models() -> list[Path]:
    return [Path(entry) for entry in os.environ.get("ENLARGER_MODELS", "").split(os.pathsep) if entry]
