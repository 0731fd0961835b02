"""Everything that is decided, or refused, before a network runs."""

from dataclasses import asdict, dataclass, replace

from enlarger.core.geometry import Size
from enlarger.core.images import formats
from enlarger.core.images.encoding import Encoding
from enlarger.core.messages import Message, listed
from enlarger.core.models import choice
from enlarger.core.pipeline import auto
from enlarger.core.pipeline.original import Original
from enlarger.core.request.options import Options

_AMOUNT_NAMES = {
    "deblur": Message("Deblur"),
    "denoise": Message("Denoise"),
    "deblock": Message("Deblock"),
    "detail": Message("Detail"),
}
"""As on the window's sliders, whose translations they share."""


@dataclass(frozen=True)
class FramePlan:
    size: Size
    """Of the result."""
    choice: choice.Choice


@dataclass(frozen=True)
class Plan:
    original: Original
    """Already cropped."""
    options: Options
    frames: tuple[FramePlan, ...]

    @classmethod
    def make(cls, original: Original, options: Options) -> "Plan":
        if options.format and formats.CHOICES[options.format] is original.picture.own_format:
            options = replace(options, format=None)  # so that naming the default format changes no pixel
        card = choice.card_named(options.model)
        framings = options.framings(original.picture)
        cropped = original.cropped([framing.kept for framing in framings])
        planned = {
            framing: FramePlan(framing.size, auto.choose(card, framing.factor, cropped, options))
            for framing in set(framings)
        }
        return cls(cropped, options, tuple(planned[framing] for framing in framings))

    @property
    def lead(self) -> choice.Choice:
        """The choice to report. Pages of different sizes may each have their own."""
        return max((frame.choice for frame in self.frames), key=lambda chosen: len(chosen.passes))

    @property
    def model(self) -> str | None:
        """None if the picture is only resampled."""
        return self.lead.card.id if (self.lead.passes and self.options.strength) or self._draws_squares else None

    @property
    def _draws_squares(self) -> bool:
        return self.lead.card.draws_squares and self.frames[0].size.area >= self.original.picture.size.area

    @property
    def notes(self) -> list[Message]:
        lead = self.lead
        notes = [lead.reason] if lead.reason and self.model else []
        if lead.reduction > 1 and self.model:
            notes.append(
                Message("It was first reduced {factor} times, to about its true resolution.", factor=lead.reduction)
            )
        if self._draws_squares:
            notes.append(Message("No network ran: each pixel became a square."))
        elif not (lead.is_network and self.options.strength):
            notes.append(Message("No network ran: the picture was only resampled."))
        elif unused := [name for name, amount in self.options.amounts.items() if amount and name not in self.applied]:
            names = listed(_AMOUNT_NAMES[name] for name in unused)
            notes.append(Message("{model} has no setting for {names}.", model=lead.card.name, names=names))
        return notes

    @property
    def applied(self) -> dict[str, float]:
        """The amounts that shape the result, whether they were measured or given."""
        lead = self.lead
        applied = asdict(lead.amounts) if lead.amounts and self.model else {}
        if applied and not lead.card.steered:
            applied = {"denoise": applied["denoise"]}
        if lead.reduction > 1 and self.model:
            applied["reduction"] = lead.reduction
        if self.options.grain:
            applied["grain"] = self.options.grain
        return applied

    @property
    def encoding(self) -> Encoding:
        picture, options = self.original.picture, self.options
        return Encoding(
            formats.CHOICES[options.format] if options.format else picture.own_format,
            tuple(frame.size for frame in self.frames),
            options.quality,
            lossless=picture.lossless and options.quality is None,
            plays=picture.plays,
            texture=picture.texture,
        )

    @property
    def checkpoints(self) -> list[str]:
        if self.model is None:
            return []
        used = (weights.checksum or frame.choice.card.id for frame in self.frames for weights in frame.choice.weights)
        return [self.lead.card.id] if self._draws_squares else list(dict.fromkeys(used))
