"""The classic interpolation filters."""

import numpy as np
import pytest

from enlarger.core.networks import resampling
from support import by_torch


def test_bicubic_keeps_a_ramp_straight_and_centred():
    ramp = np.broadcast_to(np.arange(20, dtype=np.float32)[None, :, None], (4, 20, 3)).copy()
    enlarged = by_torch(resampling.build("bicubic", 4), ramp)[0, 8:-8, 0]
    assert enlarged == pytest.approx((np.arange(8, 72) + 0.5) / 4 - 0.5, abs=1e-4)
