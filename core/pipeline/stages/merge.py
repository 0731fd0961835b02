"""Merging two renderings of one picture, by a fixed share or by a mask."""

from enlarger.core.geometry import Size
from enlarger.core.images import colour, vips
from enlarger.core.inspection import fine_detail
from enlarger.core.pipeline.treatment import Blend, LostDetailMask


def merged(
    method: Blend | LostDetailMask, base: vips.Image, overlay: vips.Image, source: vips.Image, *, wrap: bool
) -> vips.Image:
    match method:
        case Blend(share):
            return colour.rounded(base + (overlay - base) * share, base.format)
        case LostDetailMask(inspection):
            mask = _stretched(fine_detail.lost_areas(source, inspection, wrap=wrap), vips.size_of(base))
            return vips.without_metadata(mask.ifthenelse(overlay, base, blend=True))


def _stretched(mask: vips.Image, size: Size) -> vips.Image:
    # Without the cache, libvips would compute the mask again for each tile of the result that reads it.
    cached = mask.tilecache(max_tiles=-(-3 * mask.width // 128), threaded=True)
    return cached.resize(size.width / mask.width, vscale=size.height / mask.height, kernel="linear")
