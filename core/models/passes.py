"""Finding the passes of a network that reach a scale factor."""

import math
from collections.abc import Iterable
from itertools import combinations_with_replacement

from enlarger.core.errors import UsageError
from enlarger.core.models.cards import Card

MOST_PASSES = 4


def reaching(factor: float, scales: Iterable[int]) -> tuple[int, ...] | None:
    """The fewest passes that reach `factor`, and of those the least overshoot. Small scales go first: it is cheaper."""
    scales = sorted(scales)
    fewest = 1 if 1 in scales else 0  # a model that keeps the size always runs
    for count in range(fewest, MOST_PASSES + 1):
        runs = combinations_with_replacement(scales, count)
        if enough := [run for run in runs if math.prod(run) >= factor - 1e-9]:
            return min(enough, key=math.prod)
    return None


def for_card(card: Card, factor: float) -> tuple[int, ...]:
    """To clean a picture at its own size, a network enlarges it, and the result is reduced again."""
    passes = (card.scales[0],) if factor == 1 and card.is_network else reaching(factor, card.scales)
    if passes is None:
        raise UsageError(
            "{model} enlarges ×{scale}, and cannot reach ×{factor:g} in {most} passes.",
            model=card.name,
            scale=max(card.scales),
            factor=factor,
            most=MOST_PASSES,
        )
    return passes
