"""Which other models are worth a look, for a kind of picture."""

from enlarger.core.inspection.reading import Kind
from enlarger.core.models import choice, library

# Of models that are much alike, one is enough.
_CLEAN = ("eimn", "eimn-a", "eimn-mini")
_RESTORE = ("restore",)
_STRONG = ("realesr-general", "realesr-general-wdn")
_DRAWN = ("realesr-anime-video",)
_SQUARES = ("pixel-art",)
_PLAIN = ("lanczos",)
_BY_KIND = {
    Kind.CLEAN: (_RESTORE, _CLEAN, _STRONG, _PLAIN),
    Kind.ORDINARY: (_RESTORE, _STRONG, _CLEAN, _PLAIN),
    Kind.PIXEL_ART: (_SQUARES, _DRAWN, _RESTORE, _CLEAN),
    Kind.DITHERED: (_RESTORE, _STRONG, _SQUARES, _CLEAN),
    Kind.UNSMOOTHED_TEXT: (_RESTORE, _DRAWN, _SQUARES, _CLEAN),
}


def likeliest(kind: Kind, chosen: str | None, factor: float) -> list[str]:
    """At least two ids, best first. None needs a download."""
    found = []
    for family in _BY_KIND[kind]:
        present = [id for id in family if not choice.missing(library.listed(id), factor)]
        if present and chosen not in family:
            found.append(present[0])
    return found
