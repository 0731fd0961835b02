"""The description of one device that can run networks: the CPU or a GPU."""

from collections.abc import Callable
from dataclasses import dataclass, field

CPU_MEMORY = 900 * 2**20
AMD, APPLE, NVIDIA = 0x1002, 0x106B, 0x10DE
"""PCI vendor ids."""


@dataclass(frozen=True)
class Device:
    name: str
    """The device's id, such as `vulkan:1`."""
    title: str
    """The name that users see."""
    memory: Callable[[], int] = field(default=lambda: CPU_MEMORY, compare=False)
    """Returns how many bytes a tile may use at this moment."""
    driver: str = ""
    """Identifies the driver and library versions. When it changes, the device is timed again."""
    vendor: int = 0
    software: bool = False
    """True for a Vulkan device that is emulated on the CPU."""

    @property
    def kind(self) -> str:
        return self.name.partition(":")[0]

    @property
    def index(self) -> int:
        return int(self.name.partition(":")[2] or 0)


CPU = Device("cpu", "CPU")
