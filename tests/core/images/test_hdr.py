"""Refusing HDR that only an ICC profile signals."""

import struct

import numpy as np
import pytest

from crafting import resampled
from support import P3, linear_profile, save

SIGNAL = np.linspace(0, 1, 1024)

_POWER = SIGNAL ** (1 / 78.84375)

PQ = (np.maximum(_POWER - 0.8359375, 0) / (18.8515625 - 18.6875 * _POWER)) ** (1 / 0.1593017578125)

HLG = np.where(SIGNAL <= 0.5, SIGNAL**2 / 3, (np.exp((SIGNAL - 0.55991073) / 0.17883277) + 0.28466892) / 12)


def p3_with(changes):
    entries = struct.iter_unpack(">4sII", P3[132 : 132 + 12 * int.from_bytes(P3[128:132])])
    tags = {name: P3[offset : offset + length] for name, offset, length in entries} | changes
    start, table, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    return struct.pack(">I", start + len(body)) + P3[4:128] + struct.pack(">I", len(tags)) + table + body


def with_curve(light):
    curve = struct.pack(">4s4xI", b"curv", len(light)) + (light.clip(0, 1) * 65535).round().astype(">u2").tobytes()
    return p3_with(dict.fromkeys([b"rTRC", b"gTRC", b"bTRC"], curve))


def with_table(description):
    return p3_with({b"A2B0": b"mAB " + bytes(28), b"desc": b"mluc" + bytes(24) + description.encode("utf-16-be")})


@pytest.mark.parametrize(
    ("profile", "transfer"),
    [
        (with_curve(PQ), "PQ"),
        (with_curve(PQ * 10000 / 203), "PQ"),
        (with_curve(HLG), "HLG"),
        (p3_with({b"cicp": b"cicp\0\0\0\0\x09\x10\0\1"}), "PQ"),
        (with_table("Rec. ITU-R BT.2100 PQ"), "PQ"),
        (with_table("Rec2100_HLG"), "HLG"),
    ],
    ids=["curve", "clipped-curve", "hlg-curve", "code", "table", "hlg-table"],
)
@pytest.mark.parametrize(("suffix", "srgb"), [("png", True), ("jpg", False), ("tif", True), ("webp", False)])
def test_an_hdr_profile_is_refused(tmp_path, profile, transfer, suffix, srgb):
    result = resampled(save(tmp_path / f"a.{suffix}", icc_profile=profile), srgb=srgb)
    assert result.status == "failed"
    assert f"HDR picture ({transfer} transfer)" in result.message


@pytest.mark.parametrize(
    "profile",
    [*(with_curve(SIGNAL**gamma) for gamma in (1.8, 2.2, 2.6, 3)), linear_profile(), with_table("COMPAQ"), P3[:150]],
    ids=["1.8", "2.2", "2.6", "3", "linear", "table", "cut"],
)
def test_a_standard_range_profile_is_accepted(tmp_path, profile):
    assert resampled(save(tmp_path / "a.png", icc_profile=profile)).status == "done"
