"""The four amounts that steer a restorer, and the damage that each stands for."""

import math
from dataclasses import dataclass

FULL_BLUR = 1.4
"""The sigma, in input pixels, of the Gaussian blur that deblur 1 undoes."""
BLUR_OF_ENLARGING = 0.47
"""Bicubic enlargement by a large factor is about as soft as a Gaussian whose sigma is this share of the factor."""
NATURAL_SOFTNESS = 0.4
"""The deblur below which a picture looks sharp at its own size."""
FULL_NOISE = 24.0
"""The sigma, of 255, of the noise that denoise 1 removes."""
WORST_QUALITY = 25
"""The JPEG quality that deblock 1 repairs."""


@dataclass(frozen=True)
class Amounts:
    """Each runs from 0 to 1. The first three say what to undo; `detail` says how much texture to put back."""

    deblur: float = 0.0
    denoise: float = 0.0
    deblock: float = 0.0
    detail: float = 0.0

    @classmethod
    def undoing(cls, blur: float = 0, noise: float = 0, quality: float = 100) -> "Amounts":
        """Roots spread out slight damage, which is the commonest. Damage past the full range gives more than 1."""
        return cls(blur / FULL_BLUR, math.sqrt(noise / FULL_NOISE), math.sqrt((100 - quality) / (100 - WORST_QUALITY)))


TYPICAL = Amounts(deblur=0.25, denoise=0.25, deblock=0.5, detail=0.5)
"""For a picture that has not been inspected."""
