"""Choosing the model for a picture, and the amounts that steer it."""

from dataclasses import replace

from enlarger.core.amounts import NATURAL_SOFTNESS, Amounts
from enlarger.core.inspection import fine_detail, words
from enlarger.core.inspection.reading import Kind
from enlarger.core.messages import Message
from enlarger.core.models import choice, library
from enlarger.core.models.cards import Card
from enlarger.core.models.choice import Choice
from enlarger.core.pipeline.original import Original
from enlarger.core.request.options import Options

_SHARE_OF_BLUR = 0.8
"""A real lens is no Gaussian, and undoing all of the measured blur leaves halos."""


def choose(card: Card | None, factor: float, original: Original, options: Options) -> Choice:
    """With no `card`, the choice is automatic. The sliders never change which model is chosen."""
    chosen = choice.named(card or _automatic(original), factor)
    if not chosen.passes and not chosen.card.draws_squares:
        return chosen
    if card and chosen.is_network and _would_smear(chosen, original, options):
        reason = Message(
            "{model} would smear this pixel art; the bare network (as is) runs it anyway.", model=card.name
        )
        return replace(choice.named(library.listed("pixel-art"), factor), reason=reason)
    if card and factor == 1 and _could_not_clean(chosen, original, options):
        reason = Message("{model} only enlarges, so Restore cleaned the picture.", model=card.name)
        return replace(choose(library.listed("restore"), factor, original, options), reason=reason)
    if chosen.card.steered:
        chosen = _steered(chosen, factor, original, options)
    elif chosen.card.gentler and options.denoise is not None:
        chosen = replace(chosen, amounts=Amounts(denoise=options.denoise))
    if card:
        return chosen
    found = words.findings(original.reading)
    return replace(chosen, reason=Message("Found {found}, so chose {model}.", found=found, model=chosen.card.name))


def _automatic(original: Original) -> Card:
    return library.listed("pixel-art" if original.reading.kind is Kind.PIXEL_ART else "restore")


def _would_smear(chosen: Choice, original: Original, options: Options) -> bool:
    """Every network rounds a sprite's pixels off, and hatches its dither."""
    return options.guarded and original.reading_for(chosen).is_sprite


def _could_not_clean(chosen: Choice, original: Original, options: Options) -> bool:
    return options.guarded and chosen.keeps_damage and original.reading.kind is Kind.ORDINARY


def _steered(chosen: Choice, factor: float, original: Original, options: Options) -> Choice:
    """What the user asks for goes before what was measured."""
    reading = original.reading
    measured, reduction = reading.damage, reading.reduction
    asked = options.amounts
    # Amounts that the user gives are about the picture as it is.
    may_reduce = not (asked.keys() - {"detail"} or options.as_is)
    if reduction and may_reduce and not fine_detail.has_sharp_content(original.picture.first.image, reading):
        passes = choice.passes_for(factor * reduction.factor, chosen.card.scales)
        if passes:
            chosen, measured = replace(chosen, passes=passes, reduction=reduction.factor), reduction.damage
    suggested = _suggested(measured, reading.kind, enlarges=factor * chosen.reduction > 1)
    return replace(chosen, amounts=replace(suggested, **asked))


def _suggested(measured: Amounts, kind: Kind, *, enlarges: bool) -> Amounts:
    """Detail defaults to 0 for text and pixel art, and at ×1. At ×1, slight softness is left alone too."""
    deblur = measured.deblur if enlarges or measured.deblur >= NATURAL_SOFTNESS else 0
    detail = 1.0 if enlarges and not kind.has_hard_edges else 0.0
    return replace(measured, deblur=round(_SHARE_OF_BLUR * deblur, 2), detail=detail)
