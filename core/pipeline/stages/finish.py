"""The last touches: metadata, colour space and background."""

from dataclasses import replace

from enlarger.core.geometry import Box
from enlarger.core.images import colour
from enlarger.core.images.metadata import location
from enlarger.core.images.picture import Frame
from enlarger.core.messages import Message, listed
from enlarger.core.pipeline.stages.stage import Stage
from enlarger.core.progress import Progress
from enlarger.core.request.options import PRINT_DPI


class UpdateMetadata(Stage):
    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        options = self.context.options
        dpi = options.dpi or (PRINT_DPI if options.print else None)
        metadata = frame.metadata.resized(self.context.source.size, self.size, dpi)
        if options.metadata == "none":
            metadata = metadata.stripped()
        elif options.metadata == "no-location":
            metadata, gone = location.removed_from(metadata)
            if gone:
                self.context.notes.append(Message("Removed, as they may hold a place: {names}.", names=listed(gone)))
        return replace(frame, metadata=metadata)


class ConvertToSrgb(Stage):
    @property
    def applies(self) -> bool:
        return self.context.options.srgb

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        return colour.in_srgb(frame)


class Flatten(Stage):
    @property
    def applies(self) -> bool:
        return self.context.options.flatten

    def make(self, frame: Frame, region: Box, progress: Progress) -> Frame:
        return replace(frame, image=colour.flattened(frame.image))
