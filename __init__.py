"""Enlarger: sharper pictures, nothing else changed. `docs/api.md` describes this API."""

from typing import TYPE_CHECKING, Any

__version__ = "0.3.0"
__all__ = ["EnlargerError", "Result", "upscale", "upscale_all"]

if TYPE_CHECKING:
    from enlarger.core.api import EnlargerError, Result, upscale, upscale_all


def __getattr__(name: str) -> Any:
    # Import the API on first use: it imports torch, which the window and --help must not wait for.
    if name not in __all__:
        raise AttributeError(f"module 'enlarger' has no attribute '{name}'")
    from enlarger.core import api

    return getattr(api, name)
