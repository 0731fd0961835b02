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


def findings(reading: Reading) -> Message:
    """A phrase such as "softness and strong JPEG blocks"."""
    return _KINDS.get(reading.kind) or _damage(reading.damage)


def _damage(damage: Amounts) -> Message:
    scales = zip((damage.deblur, damage.denoise, damage.deblock), (_BLUR, _NOISE, _BLOCKS), strict=True)
    found = [word for amount, (steps, words) in scales if (word := words[bisect(steps, amount)])]
    match found:
        case []:
            return Message("fine lines or faint damage")
        case [only]:
            return only
        case [first, second]:
            return Message("{first} and {second}", first=first, second=second)
    return Message("{first}, {second} and {third}", first=found[0], second=found[1], third=found[2])
