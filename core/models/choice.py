"""Which checkpoints enlarge a picture by a factor, and what `auto` picks."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement

from enlarger.core.errors import UsageError
from enlarger.core.models import library
from enlarger.core.models.cards import Card, Weights

MOST_PASSES = 4
_FOR_CLEAN = ("eimn", "eimn-a", "eimn-mini")
_FOR_COMPRESSED = "restore"
RESTORE_BELOW_QUALITY = 90.5
"""Fitted on the training set's validation pictures by `benchmarks/fit_auto.py`."""


@dataclass(frozen=True)
class Choice:
    card: Card
    passes: tuple[int, ...]
    """The scale of each pass. Their product is at least the factor, and one reduction takes off the rest."""
    reason: str = ""

    @property
    def weights(self) -> list[Weights]:
        return [self.card.at(scale) for scale in self.passes]


def passes_for(factor: float, scales: Iterable[int]) -> tuple[int, ...] | None:
    """The fewest passes that reach `factor`, and of those the least overshoot. Small scales go first: it is cheaper."""
    scales = sorted(scales)
    for count in range(1 if 1 in scales else 0, MOST_PASSES + 1):
        if enough := [run for run in combinations_with_replacement(scales, count) if math.prod(run) >= factor - 1e-9]:
            return min(enough, key=math.prod)
    return None


def named(card: Card, factor: float) -> Choice:
    passes = passes_for(factor, card.scales)
    if passes is None:
        raise UsageError(
            f"{card.name} enlarges ×{max(card.scales)}, and cannot reach ×{factor:g} in {MOST_PASSES} passes."
        )
    return Choice(card, passes)


def automatic(factor: float, *, lossless: bool, jpeg_quality: float | None) -> Choice:
    """Never needs a download: the last resort of each kind is embedded."""
    cards = {card.id: card for card in library.catalogue()}
    if lossless:
        clean, reason = True, "the file is lossless"
    elif jpeg_quality is None:
        clean, reason = False, "the file is compressed with loss"
    else:
        clean, reason = jpeg_quality >= RESTORE_BELOW_QUALITY, f"the JPEG's quality is about {jpeg_quality:.0f}"
    choices = (named(cards[id], factor) for id in (_FOR_CLEAN if clean else [_FOR_COMPRESSED]))
    best = next(choice for choice in choices if all(map(library.is_present, choice.weights)))
    return Choice(best.card, best.passes, reason)


def choose(card: Card | None, factor: float, *, lossless: bool = True, jpeg_quality: float | None = None) -> Choice:
    """With no `card`, the choice is automatic."""
    return named(card, factor) if card else automatic(factor, lossless=lossless, jpeg_quality=jpeg_quality)


def card_named(name: str) -> Card | None:
    return None if name.lower() == library.AUTO else library.find(name)


def missing(card: Card | None, factor: float | None) -> list[Weights]:
    """The downloads that a run needs. The `factor` is None if it will differ from picture to picture."""
    needed = () if card is None else card.weights if factor is None else dict.fromkeys(named(card, factor).weights)
    return [weights for weights in needed if not library.is_present(weights)]
