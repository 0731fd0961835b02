"""The fused CPU kernel for EIMN. Its C source is in `kernel/`."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

_NAME = f"{__name__}._kernel"

library: ModuleType | None = import_module(_NAME) if find_spec(_NAME) else None
"""None where Enlarger was installed without a C compiler."""


def builds() -> list[str]:
    """The builds that this processor can run, fastest first."""
    return list(library.builds()) if library else []
