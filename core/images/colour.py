"""Converts pixels between colour spaces, bit depths and band layouts without changing how they look."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from enlarger.core.images import profiles, vips
from enlarger.core.images.picture import Frame

LUMA = (0.299, 0.587, 0.114)


def peak(image: vips.Image) -> int:
    """Return the sample value of white."""
    return 65535 if image.format == "ushort" else 255


def has_alpha(image: vips.Image) -> bool:
    return image.bands in (2, 4)


def split_alpha(image: vips.Image) -> tuple[vips.Image, vips.Image | None]:
    return (image[:-1], image[-1]) if has_alpha(image) else (image, None)


def with_alpha(image: vips.Image) -> vips.Image:
    """Add an opaque alpha band if the image has none."""
    return image if has_alpha(image) else image.bandjoin(peak(image))


def red_and_blue_swapped(image: vips.Image) -> vips.Image:
    red, green, blue, *alpha = image.bandsplit()
    return vips.without_metadata(blue.bandjoin([green, red, *alpha]))


def rounded(levels: vips.Image, format: str) -> vips.Image:
    """Round and clip samples to the libvips sample format `format`."""
    return vips.without_metadata((levels + 0.5).cast(format))  # a cast clips, but truncates instead of rounding


def eight_bit(image: vips.Image) -> vips.Image:
    return rounded(image / 257, "uchar") if image.format == "ushort" else image


def grey_to_rgb(image: vips.Image) -> vips.Image:
    """Expand grey to RGB, keeping any alpha."""
    return vips.without_metadata(image[0].bandjoin([image[0], image])) if image.bands < 3 else image


def looked_up(image: vips.Image, table: NDArray[np.floating]) -> vips.Image:
    """Map 16-bit colours through a table of values from 0 to 1, keeping any alpha."""
    colours, alpha = split_alpha(image)
    colours = colours.maplut(vips.from_array(np.rint(table.clip(0, 1) * 65535).astype(np.uint16)[None]))
    return vips.without_metadata(colours if alpha is None else colours.bandjoin(alpha))


def flattened(image: vips.Image, white: float = 1) -> vips.Image:
    """Composite the image on a white background, which removes its alpha. `white` is a share of the highest level."""
    colours, alpha = split_alpha(image)
    if alpha is None:
        return image
    background = white * peak(image)
    return rounded((colours - background) * alpha / peak(image) + background, image.format)


def as_rgb_array(image: vips.Image) -> NDArray[np.uint8]:
    """Return 8-bit RGB, flattened on white and not colour-managed, as training, scoring and LAM use it."""
    return grey_to_rgb(eight_bit(flattened(image))).numpy().reshape(image.height, image.width, 3)


def transformed(image: vips.Image, profile: bytes | None, assumed: str) -> tuple[vips.Image, bytes]:
    """Convert to sRGB, and return the image and the sRGB profile.

    `assumed` names the built-in libvips profile to use if `profile` is missing or does not match the image.
    """
    converted = vips.with_blob(image, "icc-profile-data", profile).icc_transform(
        "srgb",
        embedded=True,
        input_profile=assumed,
        black_point_compensation=True,
        depth=16 if image.format == "ushort" else 8,
    )
    return vips.without_metadata(converted), converted.get("icc-profile-data")


def from_lab(image: vips.Image) -> tuple[vips.Image, bytes]:
    """Convert integer Lab to sRGB, and return the image and the sRGB profile.

    Lightness spans the whole sample range, and a and b are zero at the middle of that range.
    """
    step = (peak(image) + 1) / 256
    lab = image[:3].linear([100 / peak(image), 1 / step, 1 / step], [0, -128, -128]).copy(interpretation="lab")
    converted = lab.icc_export(output_profile="srgb", depth=16 if image.format == "ushort" else 8)
    return vips.without_metadata(
        converted.bandjoin(image[3]) if image.bands > 3 else converted
    ), vips.Image.profile_load("srgb")


def unpremultiplied(image: vips.Image) -> vips.Image:
    """Convert premultiplied alpha, in the last band, to straight alpha."""
    colours, alpha = image[:-1], image[-1]
    return rounded((colours * float(peak(image)) / alpha).bandjoin(alpha), image.format)


def in_srgb(frame: Frame) -> Frame:
    """Convert a frame from its profile to sRGB. A frame without a profile is already sRGB."""
    if frame.metadata.profile is None:
        return frame
    grey_profile = profiles.space_of(frame.metadata.profile) == profiles.GREY and frame.image.bands < 3
    image, profile = transformed(
        frame.image if grey_profile else grey_to_rgb(frame.image), frame.metadata.profile, "srgb"
    )
    return replace(frame, image=image, metadata=frame.metadata.in_srgb(profile))


def for_display(frame: Frame) -> vips.Image:
    """Return the frame as 8-bit sRGB with alpha."""
    return with_alpha(grey_to_rgb(eight_bit(in_srgb(frame).image)))
