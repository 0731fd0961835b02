"""Merging two renderings of one picture: by a fixed share, by a mask, or by fusing their bands of detail."""

from itertools import pairwise

from enlarger.core.geometry import Size
from enlarger.core.images import colour, resample, vips
from enlarger.core.inspection import fine_detail
from enlarger.core.pipeline.treatment import Blend, Fusion, LostDetailMask

_BAND_SIGMAS = (1, 2, 4, 8)
_FUSION_REACH = 48
_LEAST_ENERGY = 0.05
"""In squared levels of 255."""
_MOST_BOOST = 1.5


def reach(method: Blend | LostDetailMask | Fusion) -> int:
    """How far around a region both renderings must be valid."""
    return _FUSION_REACH if isinstance(method, Fusion) else 0


def merged(
    method: Blend | LostDetailMask | Fusion, base: vips.Image, overlay: vips.Image, source: vips.Image, *, wrap: bool
) -> vips.Image:
    match method:
        case Blend(share):
            return colour.rounded(base + (overlay - base) * share, base.format)
        case LostDetailMask(inspection):
            mask = _stretched(fine_detail.lost_areas(source, inspection, wrap=wrap), vips.size_of(base))
            return vips.without_metadata(mask.ifthenelse(overlay, base, blend=True))
        case Fusion(share):
            return _fused(base, overlay, share, wrap)


def _stretched(mask: vips.Image, size: Size) -> vips.Image:
    return _cached(mask).resize(size.width / mask.width, vscale=size.height / mask.height, kernel="linear")


def _fused(base: vips.Image, overlay: vips.Image, share: float, wrap: bool) -> vips.Image:
    def energy(band: vips.Image, sigma: float) -> vips.Image:
        squared = (band * band).bandmean() * (255 / colour.peak(base)) ** 2
        return _cached(resample.blurred(squared, 2 * sigma, wrap=wrap) + _LEAST_ENERGY)

    def bands(image: vips.Image) -> list[vips.Image]:
        """From the finest on. The last is the tone, which remains below them."""
        image = _cached(image)
        blurs = [image, *(_cached(resample.blurred(image, sigma, wrap=wrap)) for sigma in _BAND_SIGMAS)]
        return [*(finer - coarser for finer, coarser in pairwise(blurs)), blurs[-1]]

    (*ours, our_broad, tone), (*theirs, their_broad, _) = bands(base), bands(overlay)
    result = tone + our_broad + (their_broad - our_broad) * share
    for sigma, our, their in zip(_BAND_SIGMAS, ours, theirs, strict=False):
        our_energy, their_energy = energy(our, sigma), energy(their, sigma)
        weight = share * their_energy / (share * their_energy + (1 - share) * our_energy)
        mixed = _cached(our + (their - our) * weight)
        # Mixing cancels detail, so the band is boosted back to the energy of its parts.
        boost = ((our_energy + (their_energy - our_energy) * weight) / energy(mixed, sigma)) ** 0.5
        result += mixed * boost.clamp(min=1, max=_MOST_BOOST)
    return colour.rounded(result, base.format)


def _cached(image: vips.Image) -> vips.Image:
    """libvips would otherwise compute an image again for each operation that reads it."""
    return image.tilecache(max_tiles=-(-3 * image.width // 128), threaded=True)
