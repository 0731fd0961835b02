"""Stretching 10- to 14-bit data, which scanners and cameras store in 16-bit files that look nearly black."""

from enlarger.core.images import colour, vips

_MOST_GAIN = 256
_LEAST_GAIN = 4
"""A picture that uses more than a quarter of its range is taken for an ordinary dark one."""
_SAMPLE_SIDE = 32


def gain(image: vips.Image) -> int:
    """The power of two that stretches the colours of a 16-bit picture over its range; 1 for an ordinary picture."""
    if image.format != "ushort":
        return 1
    colours = colour.split_alpha(image)[0]
    sample = colours.subsample(*(max(1, side // _SAMPLE_SIDE) for side in vips.size_of(image)))
    if _headroom(sample) < _LEAST_GAIN:  # this spares most pictures a pass over all their pixels
        return 1
    headroom = _headroom(colours)
    return min(headroom, _MOST_GAIN) if headroom >= _LEAST_GAIN else 1


def in_eight_bits(image: vips.Image, gain: int) -> vips.Image:
    """The image in 8 bits, after its colours (but not its alpha) are multiplied by `gain`."""
    if gain == 1:
        return colour.eight_bit(image)
    colours, alpha = colour.split_alpha(image)
    stretched = (colours * gain).cast("ushort")
    return colour.eight_bit(stretched if alpha is None else stretched.bandjoin(alpha))


def _headroom(colours: vips.Image) -> int:
    return 2 ** (16 - int(colours.max()).bit_length())
