"""The fused CPU kernel for EIMN. Its C source is in `kernel/`."""

from importlib import import_module
from types import ModuleType

library: ModuleType | None
try:
    library = import_module(f"{__name__}._kernel")
except ImportError:  # Enlarger was installed without a C compiler, or this system cannot load what was built
    library = None


def builds() -> list[str]:
    """Return the kernel's builds (one for each instruction set) that this processor can run, fastest first."""
    return list(library.builds()) if library else []
