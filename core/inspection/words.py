"""A reading in plain words."""

from bisect import bisect

from enlarger.core.amounts import Amounts
from enlarger.core.inspection.reading import Kind, Reading
from enlarger.core.messages import Message

_KINDS = {
    Kind.CLEAN: Message("a clean, sharp picture"),
    Kind.PIXEL_ART: Message("pixel art"),
    Kind.DITHERED: Message("dither"),
    Kind.UNSMOOTHED_TEXT: Message("unsmoothed text or lines"),
}
_BLUR = (0.2, 0.4, 0.7), (None, Message("slight softness"), Message("softness"), Message("strong blur"))
_NOISE = (0.25, 0.45, 0.7), (None, Message("slight noise"), Message("noise"), Message("strong noise"))
_BLOCKS = (0.25, 0.5, 0.75), (None, Message("light compression"), Message("JPEG blocks"), Message("strong JPEG blocks"))

_KIND_LABELS = {
    Kind.CLEAN: Message("Clean and sharp"),
    Kind.PIXEL_ART: Message("Pixel art"),
    Kind.DITHERED: Message("Dithered"),
    Kind.UNSMOOTHED_TEXT: Message("Unsmoothed text or lines"),
}
_DAMAGE_LABELS = (
    (None, Message("Slightly soft"), Message("Soft"), Message("Very blurred")),
    (None, Message("Slightly noisy"), Message("Noisy"), Message("Very noisy")),
    (None, Message("Lightly compressed"), Message("JPEG blocks"), Message("Strong JPEG blocks")),
)


def labels(reading: Reading) -> list[Message]:
    """Each stands alone, as in a list of tags."""
    if reading.kind in _KIND_LABELS:
        return [_KIND_LABELS[reading.kind]]
    grades = zip(_grades(reading.damage), _DAMAGE_LABELS, strict=True)
    return [label for grade, names in grades if (label := names[grade])] or [Message("Little damage")]


def findings(reading: Reading) -> Message:
    """A phrase such as "softness and strong JPEG blocks"."""
    return _KINDS.get(reading.kind) or _damage(reading.damage)


def _grades(damage: Amounts) -> tuple[int, int, int]:
    return bisect(_BLUR[0], damage.deblur), bisect(_NOISE[0], damage.denoise), bisect(_BLOCKS[0], damage.deblock)


def _damage(damage: Amounts) -> Message:
    scales = zip(_grades(damage), (_BLUR, _NOISE, _BLOCKS), strict=True)
    found = [word for grade, (_, words) in scales if (word := words[grade])]
    match found:
        case []:
            return Message("fine lines or faint damage")
        case [only]:
            return only
        case [first, second]:
            return Message("{first} and {second}", first=first, second=second)
    return Message("{first}, {second} and {third}", first=found[0], second=found[1], third=found[2])
