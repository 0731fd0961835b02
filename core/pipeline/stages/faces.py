"""Restoring each face by itself, and blending it into a result.

The colours are held to the source's, because any network that has seen many portraits guesses that eyes are blue.
"""

import math

import numpy as np

from enlarger.core.geometry import Box, Size
from enlarger.core.images import resample, vips
from enlarger.core.images.vips import Levels
from enlarger.core.inspection.measurements import Face
from enlarger.core.pipeline.canvas import CanvasShape
from enlarger.core.pipeline.stages import guards
from enlarger.core.pipeline.stages.network import Network, Workspace
from enlarger.core.pipeline.stages.planes import Floats, brightness, ramp
from enlarger.core.pipeline.treatment import Branch, FaceMask
from enlarger.core.progress import Progress, divide

_FULL_RADIUS, _OUTER_RADIUS = 1.5, 2.1
"""The face model's share fades out between these distances from the centre, in units of the face's size."""
_STRIP_PIXELS = 2**20
_KEPT_IN_SHADOW = 0.45
"""A pixel that is darker than the source, such as an iris, keeps at least this share of the source's saturation."""
_DARKER, _LIGHTER = 0.9, 1.15
"""Between these ratios to the source's brightness, that share falls to 0, so that teeth can be white."""


def restored(
    base: vips.Image,
    source: vips.Image,
    branch: Branch,
    mask: FaceMask,
    region: Box,
    workspace: Workspace,
    progress: Progress,
) -> vips.Image:
    """`base` with the faces that reach into `region` restored. A face is run whole, whichever part is in view."""
    size, source_size = vips.size_of(base), vips.size_of(source)
    boxes = {face: box_of(face, source_size).mapped(source_size, size).within(region) for face in mask.faces}
    boxes = {face: box for face, box in boxes.items() if box.size.area}
    if not boxes:
        return base
    changed = Box.around(boxes.values())
    canvas = workspace.canvases.new(CanvasShape(size, changed, base.bands, base.format))
    for strip in changed.strips(_STRIP_PIXELS):
        canvas.write(strip, vips.levels(base, strip))
        progress(0)
    reduced = resample.resized(source, source_size.divided(branch.reduction))
    plain = resample.resized(reduced, size)
    for (face, box), step in zip(boxes.items(), divide(progress, [face.size**2 for face in boxes]), strict=True):
        whole = box_of(face, source_size).mapped(source_size, vips.size_of(reduced))
        overlay = resample.resized(_enlarged(reduced, whole, branch, workspace, step), size)
        for strip in box.strips(_STRIP_PIXELS):
            shares = mask.share * shares_of(face, strip, source_size, size)
            with canvas.changing(strip) as levels:
                _blend(levels, _held(vips.levels(overlay, strip), vips.levels(plain, strip)), shares)
    return canvas.pasted_on(base)


def area(mask: FaceMask) -> float:
    """About how many source pixels go through the face model."""
    return sum((2 * _OUTER_RADIUS * face.size) ** 2 for face in mask.faces)


def box_of(face: Face, size: Size) -> Box:
    centre = Box(round(face.x), round(face.y), 0, 0)
    return centre.grown(math.ceil(_OUTER_RADIUS * face.size) + 1).within(size.box)


def _enlarged(source: vips.Image, box: Box, branch: Branch, workspace: Workspace, progress: Progress) -> vips.Image:
    """The whole picture's enlargement, valid only in `box`. The network needs no halo, since the rim fades out."""
    network = Network(branch, source.crop(*box), workspace, wrap=False)
    left, top, _, _ = box.times(branch.factor)
    output = guards.guarded(network, branch.guards, network.size.box, progress).image()
    return output.embed(left, top, *vips.size_of(source).times(branch.factor), extend="copy")


def shares_of(face: Face, box: Box, source_size: Size, size: Size) -> Floats:
    across = (np.arange(box.left, box.right, dtype=np.float32) + 0.5) * (source_size.width / size.width) - face.x
    down = (np.arange(box.top, box.bottom, dtype=np.float32) + 0.5) * (source_size.height / size.height) - face.y
    radius = np.sqrt(across**2 + down[:, None] ** 2) / face.size
    return ramp(radius, _OUTER_RADIUS, _FULL_RADIUS)


def _held(overlay: Levels, source: Levels) -> Floats:
    """The overlay, in which no pixel has turned away from the source's hue, and no dark one has turned grey."""
    ours, theirs = overlay.astype(np.float32), source.astype(np.float32)
    light, source_light = brightness(ours), brightness(theirs)
    tint, source_tint = ours - light[..., None], theirs - source_light[..., None]
    ratio = light / (source_light + 1)
    kept = (tint * source_tint).sum(2) / (np.square(source_tint).sum(2) + 1)
    least = _KEPT_IN_SHADOW * ratio * ramp(ratio, _LIGHTER, _DARKER)
    return np.asarray(ours + (least - kept).clip(0)[..., None] * source_tint)


def _blend(levels: Levels, overlay: Floats, shares: Floats) -> None:
    """Mixes the overlay into `levels` in place. Any alpha is left as it is."""
    colours = levels[..., : overlay.shape[2]]
    colours[:] = np.rint(colours + shares[..., None] * (overlay - colours)).clip(0, np.iinfo(levels.dtype).max)
