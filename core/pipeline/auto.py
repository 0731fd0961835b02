"""What the model `auto` picks. Nothing else decides that."""

from dataclasses import replace

from enlarger.core.messages import Message
from enlarger.core.models import choice, library
from enlarger.core.models.cards import Card
from enlarger.core.pipeline.inspection import Original, Reading

_FOR_CLEAN = ["eimn", "eimn-a", "eimn-mini"]
_FOR_COMPRESSED = ["restore"]
RESTORE_BELOW_QUALITY = 90.5
"""Fitted on the training set's validation pictures by `benchmarks/fit_auto.py`."""


def choose(card: Card | None, factor: float, original: Original) -> choice.Choice:
    """With no `card`, the choice is automatic."""
    return choice.named(card, factor) if card else automatic(factor, original.reading)


def automatic(factor: float, reading: Reading) -> choice.Choice:
    """Never needs a download: the last resort of each kind is embedded."""
    if reading.lossless:
        ids, reason = _FOR_CLEAN, Message("the file is lossless")
    elif reading.jpeg_quality is None:
        ids, reason = _FOR_COMPRESSED, Message("the file is compressed with loss")
    else:
        ids = _FOR_CLEAN if reading.jpeg_quality >= RESTORE_BELOW_QUALITY else _FOR_COMPRESSED
        reason = Message("the JPEG's quality is about {quality:.0f}", quality=reading.jpeg_quality)
    cards = {card.id: card for card in library.catalogue()}
    choices = (choice.named(cards[id], factor) for id in ids)
    best = next(chosen for chosen in choices if all(map(library.is_present, chosen.weights)))
    return replace(best, reason=Message("Chose {model} because {reason}.", model=best.card.name, reason=reason))
