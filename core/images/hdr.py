"""Recognises and refuses HDR transfer functions, whether an H.273 code or an ICC profile signals them."""

import re
import struct

import numpy as np
from numpy.typing import NDArray

from enlarger.core.errors import EnlargerError

PQ, HLG = 16, 18
"""The codes of the two HDR transfer functions in ITU-T H.273."""
_NAMES = {PQ: "PQ", HLG: "HLG"}
_DESCRIPTIONS = {PQ: rb"(?<![A-Za-z])(PQ|ST[ .]?2084)(?![A-Za-z])", HLG: rb"(?<![A-Za-z])HLG(?![A-Za-z])"}
_CURVE_TOLERANCE = 1.05


def refuse_transfer(transfer: int | None) -> None:
    """Raise `EnlargerError` if `transfer` is the H.273 code of an HDR transfer function."""
    if transfer in _NAMES:
        raise EnlargerError(
            "This is an HDR picture ({transfer} transfer), which Enlarger would wash out. "
            "Export it in standard range first.",
            transfer=_NAMES[transfer],
        )


def transfer_of(profile: bytes) -> int | None:
    """Return the H.273 transfer code that an ICC profile states, or that of PQ or HLG if it matches either."""
    tags = _tags(profile)
    if len(codes := tags.get(b"cicp", b"")) > 9:
        return codes[9]
    if b"A2B0" in tags:  # a lookup table may tone-map, so only the description reveals HDR
        description = tags.get(b"desc", b"").replace(b"\0", b"")
        if named := next((code for code, pattern in _DESCRIPTIONS.items() if re.search(pattern, description)), None):
            return named
    return _transfer_of_curve(tags.get(b"gTRC") or tags.get(b"kTRC", b""))


def _tags(profile: bytes) -> dict[bytes, bytes]:
    """Return the profile's tags that can signal HDR. A truncated profile is read as far as it goes."""
    count = min(int.from_bytes(profile[128:132]), max(0, len(profile) - 132) // 12)
    entries = struct.iter_unpack(">4sII", profile[132 : 132 + 12 * count])
    wanted = b"cicp", b"A2B0", b"desc", b"gTRC", b"kTRC"
    return {name: profile[offset : offset + length] for name, offset, length in entries if name in wanted}


def _transfer_of_curve(curve: bytes) -> int | None:
    """Return the code of PQ or HLG if a tone curve has that shape, and otherwise None.

    Profiles scale white differently and may clip above it, so only the shape below white is compared.
    """
    count = min(int.from_bytes(curve[8:12]), (len(curve) - 12) // 2)
    if not curve.startswith(b"curv") or count < 2:
        return None
    table = np.frombuffer(curve, ">u2", count, 12)
    for code, to_light, top in ((PQ, _pq, 0.5), (HLG, _hlg, 1.0)):
        signal = np.linspace(0.3, top, 16)
        gain = np.interp(signal, np.linspace(0, 1, count), table) / to_light(signal)
        if gain.max() < _CURVE_TOLERANCE * gain.min():
            return code
    return None


def _pq(signal: NDArray[np.floating]) -> NDArray[np.floating]:
    """The EOTF of ITU-R BT.2100."""
    power = signal ** (32 / 2523)
    return ((power - 107 / 128) / (2413 / 128 - 2392 / 128 * power)) ** (8192 / 1305)


def _hlg(signal: NDArray[np.floating]) -> NDArray[np.floating]:
    """The inverse OETF of ITU-R BT.2100."""
    return np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12)
