"""One inspection for a whole animation, from frames across its length. A treatment that changed would flicker."""

from collections.abc import Callable, Iterator
from dataclasses import astuple, replace
from statistics import median_low, mode

from enlarger.core.amounts import Amounts
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.inspection.measurements import Inspection

_SAMPLED = 5


def sampled(picture: Picture, check: Callable[[], object]) -> Iterator[Frame]:
    """The middle frame of each fifth. `check` is called after decoding each frame, and may raise to cancel."""
    wanted = {int((part + 0.5) / _SAMPLED * len(picture.sizes)) for part in range(_SAMPLED)}
    for index, frame in zip(range(max(wanted) + 1), picture.frames(), strict=False):
        check()
        if index in wanted:
            yield frame


def combined(frames: list[Inspection]) -> Inspection:
    """The commonest kind and its median damage. Steps that could harm a frame need all the sampled ones to agree."""
    shown = [frame for frame in frames if not frame.is_blank] or frames
    kind = mode(frame.kind for frame in shown)
    typical = [frame for frame in shown if frame.kind is kind]
    reductions = [frame.reduction for frame in shown if frame.reduction]
    return replace(
        typical[0],
        damage=Amounts(*map(median_low, zip(*(astuple(frame.damage) for frame in typical), strict=True))),
        reduction=min(reductions, key=lambda each: each.factor) if len(reductions) == len(shown) else None,
        # These two would clip a frame that was not sampled.
        gain=1,
        is_black_and_white=False,
        has_pure_colours=any(frame.has_pure_colours for frame in frames),
        has_alpha_edges=any(frame.has_alpha_edges for frame in frames),
    )
