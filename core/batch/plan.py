"""Everything that can be decided, or refused, from a picture's header."""

import hashlib
import json
import math
from dataclasses import asdict, dataclass
from typing import Any

from enlarger.core.batch import sizing
from enlarger.core.batch.options import LARGEST_SCALE, Options
from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import formats
from enlarger.core.images.picture import Picture
from enlarger.core.images.write import Encoding
from enlarger.core.models import choice

_NOT_IN_THE_RESULT = ("model", "device", "tile", "record")


@dataclass(frozen=True)
class Step:
    """For one frame or page."""

    size: Size
    choice: choice.Choice

    def enlarged(self, source: Size) -> Size:
        return source.times(math.prod(self.choice.passes))


@dataclass(frozen=True)
class Plan:
    options: Options
    steps: list[Step]
    encoding: Encoding

    @property
    def lead(self) -> choice.Choice:
        """The choice to report. Pages of different sizes may each have their own."""
        return max((step.choice for step in self.steps), key=lambda chosen: len(chosen.passes))

    @property
    def settings(self) -> dict[str, Any]:
        """Those that bear on the result and differ from the defaults, so that new options will not outdate old jobs."""
        defaults = asdict(Options())
        return {k: v for k, v in asdict(self.options).items() if v != defaults[k] and k not in _NOT_IN_THE_RESULT}

    @property
    def checkpoints(self) -> list[str]:
        used = (weights.checksum or step.choice.card.id for step in self.steps for weights in step.choice.weights)
        return list(dict.fromkeys(used))

    def job(self, source_sha256: str) -> str:
        """A digest that stays the same while source, model and settings do."""
        # The sizes stand for the scale, so that asking for the default one changes nothing.
        settings = self.settings | {"scale": [step.size for step in self.steps]}
        return hashlib.sha256(
            json.dumps([source_sha256, self.checkpoints, settings], sort_keys=True).encode()
        ).hexdigest()


def plan_for(picture: Picture, options: Options) -> Plan:
    card = choice.card_named(options.model)
    steps = {}
    for size in set(picture.sizes):
        factor = options.rule.factor(size)
        if factor > LARGEST_SCALE:
            raise EnlargerError(f"From {size} that would be ×{factor:.0f}, and the most is ×{LARGEST_SCALE}.")
        chosen = choice.choose(card, factor, lossless=picture.lossless, jpeg_quality=picture.jpeg_quality)
        steps[size] = Step(sizing.target(options.rule, size), chosen)
    format = formats.CHOICES[options.format] if options.format else picture.own_format
    encoding = Encoding(format, options.quality, picture.lossless and options.quality is None, picture.plays)
    return Plan(options, [steps[size] for size in picture.sizes], encoding)
