"""What `auto` picks, and how a model is steered. Nothing else decides that."""

from dataclasses import astuple, replace

from enlarger.core.amounts import FINE_JPEG, NATURAL_SOFTNESS, Amounts
from enlarger.core.inspection import words
from enlarger.core.inspection.fine_detail import loses_nothing
from enlarger.core.inspection.reading import Kind
from enlarger.core.messages import Message
from enlarger.core.models import choice, library
from enlarger.core.models.cards import Card
from enlarger.core.models.choice import Choice
from enlarger.core.pipeline.original import Original
from enlarger.core.request.options import Options

_FOR_CLEAN = ("eimn", "eimn-a", "eimn-mini")
_SATURATION_OF_JPEG = 0.5
"""EIMN places edges by their colours too, which even the finest JPEG has moved."""
_SHARE_OF_BLUR = 0.8
"""A real lens is no Gaussian, and undoing all of the measured blur leaves halos."""


def choose(card: Card | None, factor: float, original: Original, options: Options) -> Choice:
    """With no `card`, the choice is automatic."""
    chosen = choice.named(card or _automatic(factor, original, options), factor)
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
    if chosen.card.id in _FOR_CLEAN and original.picture.jpeg_quality and options.guarded:
        chosen = replace(chosen, saturation=_SATURATION_OF_JPEG)
    found = words.findings(original.reading)
    return replace(chosen, reason=Message("Found {found}, so chose {model}.", found=found, model=chosen.card.name))


def _asks_to_repair(options: Options) -> bool:
    return any((options.deblur, options.denoise, options.deblock))


def _would_smear(chosen: Choice, original: Original, options: Options) -> bool:
    """Every network rounds a sprite's pixels off, and hatches its dither."""
    return options.guarded and not _asks_to_repair(options) and original.reading_for(chosen).is_sprite


def _could_not_clean(chosen: Choice, original: Original, options: Options) -> bool:
    return options.guarded and chosen.keeps_damage and original.reading.kind is Kind.ORDINARY


def _automatic(factor: float, original: Original, options: Options) -> Card:
    """Never needs a download: the last resort of each kind is embedded."""
    kind = original.reading.kind
    asked_to_repair = _asks_to_repair(options)
    if kind is Kind.PIXEL_ART and not asked_to_repair:
        return library.listed("pixel-art")
    is_clean = kind is Kind.CLEAN or (options.detail == 0 and _is_a_fine_jpeg(original))
    if is_clean and not asked_to_repair and not options.detail:
        return next(card for card in map(library.listed, _FOR_CLEAN) if not choice.missing(card, factor))
    return library.listed("restore")


def _is_a_fine_jpeg(original: Original) -> bool:
    """From such a file Restore looks better, but EIMN comes closer to the truth."""
    damage = original.reading.damage
    within = all(found <= most for found, most in zip(astuple(damage), astuple(FINE_JPEG), strict=True))
    return original.picture.jpeg_quality is not None and original.reading.kind is Kind.ORDINARY and within


def _steered(chosen: Choice, factor: float, original: Original, options: Options) -> Choice:
    """What the user asks for goes before what was measured."""
    reading = original.reading
    measured, reduction = reading.damage, reading.reduction
    asked = options.amounts
    # Amounts that the user gives are about the picture as it is.
    may_reduce = not (asked.keys() - {"detail"} or options.as_is)
    if reduction and may_reduce and loses_nothing(original.picture.first.image, reduction):
        passes = choice.passes_for(factor * reduction.factor, chosen.card.scales)
        if passes:
            chosen, measured = replace(chosen, passes=passes, reduction=reduction.factor), reduction.damage
    suggested = _suggested(measured, reading.kind, enlarges=factor * chosen.reduction > 1)
    return replace(chosen, amounts=replace(suggested, **asked))


def _suggested(measured: Amounts, kind: Kind, *, enlarges: bool) -> Amounts:
    """At its own size, a picture's slight softness is no damage, and there is no room for new texture. Ink has none."""
    deblur = measured.deblur if enlarges or measured.deblur >= NATURAL_SOFTNESS else 0
    detail = 1.0 if enlarges and not kind.has_hard_edges else 0.0
    return replace(measured, deblur=round(_SHARE_OF_BLUR * deblur, 2), detail=detail)
