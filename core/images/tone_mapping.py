"""Tone-maps PQ and HLG frames by a curve that can be undone.

Reading applies the curve, so inspection, networks, guards and the screen all see an ordinary 16-bit picture that looks
right. Writing undoes it for formats that can store HDR.
"""

from dataclasses import replace

import numpy as np

from enlarger.core.images import colour, hdr, profiles
from enlarger.core.images.containers.png import Chunk
from enlarger.core.images.picture import Frame
from enlarger.core.messages import Message

NOTE = Message("The HDR picture was tone-mapped to standard range.")


def mapped(frame: Frame, *, is_animation: bool) -> Frame:
    """Tone-map a frame whose profile signals PQ or HLG, and return any other frame unchanged."""
    signalled = frame.metadata.profile or b""
    transfer = hdr.transfer_of(signalled)
    if transfer is None or transfer not in hdr.TO_LIGHT:
        return frame
    image = colour.grey_to_rgb(frame.image)
    image = image if frame.high_bit_depth else colour.rounded(image * 257, "ushort")
    # An animation's frames need one curve, or they would flicker.
    brightest = 65535 if is_animation else int(image[:3].max())
    white = int(np.searchsorted(hdr.TO_LIGHT[transfer](hdr.RAMP), 1))
    tone_map = hdr.ToneMap(profiles.primaries_of(signalled), transfer, max(brightest, white))
    profile = profiles.with_gamma(tone_map.primaries, hdr.GAMMA)
    metadata = replace(frame.metadata, profile=profile, png_chunks=(), tone_map=tone_map)
    return replace(frame, image=colour.looked_up(image, tone_map.levels()), metadata=metadata)


def restored(frame: Frame) -> Frame:
    """Undo `mapped`, and signal the source's transfer function and primaries."""
    tone_map = frame.metadata.tone_map
    if tone_map is None:
        return frame
    codes = tone_map.primaries, tone_map.transfer
    signal = np.interp(hdr.RAMP, tone_map.levels(), hdr.RAMP[: tone_map.brightest + 1])
    chunk = Chunk(b"cICP", bytes([*codes, 0, 1]))  # RGB, full range
    metadata = replace(frame.metadata, profile=None, png_chunks=(chunk,))
    return replace(frame, image=colour.looked_up(frame.image, signal), metadata=metadata)
