"""What every stage is."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from enlarger.core.geometry import Box, Size
from enlarger.core.images.picture import Frame
from enlarger.core.pipeline.context import Context
from enlarger.core.progress import Progress


@dataclass(eq=False)
class Stage(ABC):
    """Unless it says otherwise, a stage always applies, keeps the size, and needs only the region that it makes."""

    context: Context
    input_size: Size

    @property
    def applies(self) -> bool:
        return True

    @property
    def size(self) -> Size:
        return self.input_size

    def needs(self, region: Box) -> Box:
        """The part of its input that must be right for `region` of its output to be. It may reach past the edges."""
        return region

    def cost(self, region: Box) -> float:
        """In pixels through a network, for the progress bar. libvips' operations are lazy, and count as free."""
        return 0

    @abstractmethod
    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        """A frame of `size` that is right within `region`."""
