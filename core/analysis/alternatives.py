"""Choosing the other models that the comparison grid shows for a picture."""

from enlarger.core.inspection.measurements import Kind
from enlarger.core.models import library
from enlarger.core.models.cards import Card, Role

_ROLES = {
    Kind.CLEAN: (Role.RESTORER, Role.CLEAN, Role.REPAIR, Role.INTERPOLATION),
    Kind.ORDINARY: (Role.RESTORER, Role.REPAIR, Role.CLEAN, Role.INTERPOLATION),
    Kind.PIXEL_ART: (Role.PIXEL_ART, Role.ILLUSTRATION, Role.RESTORER, Role.CLEAN),
    Kind.DITHERED: (Role.RESTORER, Role.REPAIR, Role.PIXEL_ART, Role.CLEAN),
    Kind.UNSMOOTHED_TEXT: (Role.RESTORER, Role.ILLUSTRATION, Role.PIXEL_ART, Role.CLEAN),
}


def likeliest(kind: Kind, shown: Card | None, factor: float) -> list[str]:
    """At least two ids, best first, each with a role other than that of the model `shown`. None needs a download."""
    found: list[str] = []
    for role in _ROLES[kind]:
        cards = [*(card for card in library.recommended() if card.role is role), library.default(role)]
        if shown not in cards:
            found += [card.id for card in cards if not library.missing(card, factor)][:1]
    return found
