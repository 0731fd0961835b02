"""Develops camera raw files with LibRaw."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import colour, formats, hdr, profiles, vips
from enlarger.core.images.decoders import common
from enlarger.core.images.metadata import in_raw
from enlarger.core.images.metadata.metadata import Metadata
from enlarger.core.images.picture import Frame, Picture
from enlarger.core.messages import Message

_ORIENTATIONS = 1, 2, 4, 3, 5, 8, 6, 7
"""The EXIF orientation for each of LibRaw's `flip` values."""
_MAX_EXPOSURE = 8
_SAMPLE_SIDE = 256
_DEVELOPED = Message("Developed from camera raw, with the camera's white balance.")


def open_raw(path: Path) -> Picture:
    with _opened(path) as raw:
        sizes, preview = raw.sizes, _preview(raw)
    orientation = _ORIENTATIONS[sizes.flip]
    metadata = in_raw.read(path, preview if isinstance(preview, bytes) else b"", orientation)
    aspect = sizes.pixel_aspect  # LibRaw makes pixels square by stretching one side
    stored = Size(int(sizes.width * max(1, aspect) + 0.5), int(sizes.height / min(1, aspect) + 0.5))

    def develop(*, half_size: bool) -> Frame:
        with _opened(path) as raw:
            if raw.num_colors > 1 and not (raw.rgb_xyz_matrix.any() or raw.color_matrix.any()):
                raise _unknown_camera(path)  # LibRaw can unpack the file, but its colours would be wrong
            light = vips.from_array(
                raw.postprocess(
                    use_camera_wb=True,
                    no_auto_bright=True,
                    gamma=(1, 1),
                    output_bps=16,
                    user_flip=0,
                    half_size=half_size,
                )
            )
        if not half_size and vips.size_of(light) != stored:
            raise NotImplementedError("a diagonal sensor")
        srgb = vips.Image.profile_load("srgb" if light.bands > 1 else "sgrey")
        return common.frame(_exposed(light, _small(preview)), metadata.in_srgb(srgb))

    def thumbnail(_side: int) -> Frame:
        shown = _small(preview)
        return develop(half_size=True) if shown is None else common.frame(shown, Metadata(exif=metadata.exif))

    return Picture(
        formats.RAW,
        [common.upright_size(stored, metadata)],
        lambda: iter([develop(half_size=False)]),
        default_output_format=formats.TIFF,
        notes=[_DEVELOPED],
        thumbnail=thumbnail,
    )


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    import rawpy  # large, and needed for this format alone

    try:
        with path.open("rb") as file, rawpy.imread(file) as raw:  # LibRaw cannot open every file name
            yield raw
    except rawpy.LibRawFileUnsupportedError as error:
        raise _unknown_camera(path) from error
    except rawpy.LibRawError as error:
        raise ValueError(*(each.decode() if isinstance(each, bytes) else each for each in error.args)) from error


def _unknown_camera(path: Path) -> EnlargerError:
    if camera := in_raw.camera(path):
        return EnlargerError(
            "Enlarger cannot develop this raw file from the {camera}. Convert it to DNG or TIFF first.", camera=camera
        )
    return EnlargerError("This camera raw file is damaged, or from an unknown camera. Convert it to DNG or TIFF first.")


def _preview(raw: Any) -> bytes | vips.Levels | None:
    """Return the camera's own rendition, as a JPEG file or as pixels, if the file has one."""
    import rawpy

    with suppress(rawpy.LibRawNonFatalError):
        return raw.extract_thumb().data
    return None


def _small(preview: bytes | vips.Levels | None) -> vips.Image | None:
    """Decode a preview at a small size, in its stored orientation. A damaged one counts as missing."""
    if isinstance(preview, bytes):
        with suppress(vips.Error):
            small = vips.Image.thumbnail_buffer(preview, _SAMPLE_SIDE, no_rotate=True, size="down", fail_on="error")
            return vips.without_metadata(small.copy_memory())
    return vips.from_array(preview) if isinstance(preview, np.ndarray) else None


def _exposed(light: vips.Image, shown: vips.Image | None) -> vips.Image:
    """Encode linear light as sRGB, as bright as the camera's preview, with highlights rolled off instead of clipped.

    Cameras underexpose the sensor to protect highlights, each by its own amount.
    """
    exposure = 1.0
    if shown is not None:
        step = max(1, min(vips.size_of(light)) // _SAMPLE_SIDE)
        wanted, measured = profiles.from_srgb(_median_green(shown)), _median_green(light.subsample(step, step))
        exposure = float(np.clip(wanted / max(measured, 1e-5), 1, _MAX_EXPOSURE))
    return colour.looked_up(
        light, np.interp(hdr.rolled_off(hdr.RAMP * exposure), profiles.from_srgb(hdr.RAMP), hdr.RAMP)
    )


def _median_green(image: vips.Image) -> Any:
    return np.median(image[image.bands // 2].numpy()) / colour.peak(image)
