"""Which checkpoints enlarge a picture by a factor."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations_with_replacement

from enlarger.core.amounts import Amounts
from enlarger.core.errors import UsageError
from enlarger.core.geometry import Size
from enlarger.core.messages import Message
from enlarger.core.models import library
from enlarger.core.models.cards import Card, Weights

MOST_PASSES = 4
_KEEPING_DAMAGE = ("eimn", "eimn-a", "eimn-mini", "attention-unet")


@dataclass(frozen=True)
class Choice:
    card: Card
    passes: tuple[int, ...]
    """The scale of each pass. Their product is at least the factor, and one reduction takes off the rest."""
    amounts: Amounts | None = None
    """For a model that can be steered."""
    reduction: int = 1
    """The picture is made this many times smaller before the first pass."""
    saturation: float = 1
    """The share of the picture's saturation that the network is shown. Its result gets the rest back."""
    reason: Message | None = field(default=None, compare=False)
    """Why it was chosen, if nobody asked for it by name."""

    @property
    def factor(self) -> int:
        return math.prod(self.passes)

    @property
    def is_network(self) -> bool:
        return bool(self.passes) and self.card.has_weights

    @property
    def keeps_damage(self) -> bool:
        """It was trained on clean pictures alone, so it enlarges blur, noise and blocks with all else."""
        return self.card.id in _KEEPING_DAMAGE

    @property
    def weights(self) -> list[Weights]:
        sibling = blended_with(self.card, self.amounts.denoise if self.amounts else None)
        cards = [self.card, sibling] if sibling else [self.card]
        return [card.at(scale) for card in cards for scale in self.passes]

    def enlarged(self, size: Size) -> Size:
        """What the passes make of a picture, before it is brought to the size asked for."""
        return size.divided(self.reduction).times(self.factor)


def blended_with(card: Card, denoise: float | None) -> Card | None:
    """The sibling whose weights this much denoising mixes in, if any."""
    return library.listed(card.gentler) if card.gentler and denoise is not None and denoise < 1 else None


def passes_for(factor: float, scales: Iterable[int]) -> tuple[int, ...] | None:
    """The fewest passes that reach `factor`, and of those the least overshoot. Small scales go first: it is cheaper."""
    scales = sorted(scales)
    fewest = 1 if 1 in scales else 0  # a model that keeps the size is there to be run
    for count in range(fewest, MOST_PASSES + 1):
        runs = combinations_with_replacement(scales, count)
        if enough := [run for run in runs if math.prod(run) >= factor - 1e-9]:
            return min(enough, key=math.prod)
    return None


def named(card: Card, factor: float) -> Choice:
    if card.draws_squares:
        return Choice(card, ())
    # To clean up at the same size, a network enlarges and its result is reduced again.
    cleans_up = factor == 1 and card.has_weights
    passes = (card.scales[0],) if cleans_up else passes_for(factor, card.scales)
    if passes is None:
        raise UsageError(
            "{model} enlarges ×{scale}, and cannot reach ×{factor:g} in {most} passes.",
            model=card.name,
            scale=max(card.scales),
            factor=factor,
            most=MOST_PASSES,
        )
    return Choice(card, passes)


def card_named(name: str) -> Card | None:
    return None if name.lower() == library.AUTO else library.find(name)


def missing(card: Card | None, factor: float | None) -> list[Weights]:
    """The downloads that a run needs. The `factor` is None if it will differ from picture to picture."""
    if card is None:
        return []
    needed = card.weights if factor is None else dict.fromkeys(named(card, factor).weights)
    return [weights for weights in needed if not library.is_present(weights)]
