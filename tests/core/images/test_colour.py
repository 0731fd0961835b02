"""Results keep their source's colours, bit depth and transparency."""

import cv2
import numpy as np
import pytest
from PIL import Image

import enlarger
from image_samples import disc, patch_centres, patches, pixels_in_srgb
from support import P3, linear_profile, opened, photo, pixels_of, save, save_deep


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp", "avif"])
def test_a_wide_gamut_profile_and_its_colours_are_kept(tmp_path, suffix):
    source = (
        save(tmp_path / f"a.{suffix}", patches(), icc_profile=P3, quality=95)
        if suffix != "tif"
        else save(tmp_path / "a.tif", patches(), icc_profile=P3)
    )
    result = opened(enlarger.upscale(source))
    assert result.info["icc_profile"] == P3
    assert (
        np.abs(patch_centres(np.asarray(result.convert("RGB"))) - patch_centres(np.asarray(opened(source)))).max() <= 2
    )


def test_srgb_converts_the_colours_and_keeps_the_look(tmp_path):
    source = save(tmp_path / "a.png", patches() // 2 + 60, icc_profile=P3)
    result = np.asarray(opened(enlarger.upscale(source, model="bicubic", srgb=True)))
    assert np.abs(patch_centres(result) - patch_centres(pixels_in_srgb(source))).max() <= 1
    assert np.abs(patch_centres(result) - patch_centres(patches() // 2 + 60)).max() > 5


def test_cmyk_becomes_rgb_and_says_so(tmp_path):
    Image.new("CMYK", (20, 20), (0, 255, 255, 0)).save(tmp_path / "red.jpg")
    (result,) = enlarger.upscale_all(tmp_path / "red.jpg")
    red, green, blue = opened(result.output).getpixel((40, 40))
    assert red > 200
    assert green < 70
    assert blue < 70
    assert "CMYK" in result.message


def test_grey_stays_grey_with_its_profile_or_its_look(tmp_path):
    linear = linear_profile(grey=True)
    source = save(tmp_path / "a.png", np.full((20, 20), 55, np.uint8), icc_profile=linear)
    result = opened(enlarger.upscale(source))
    assert result.mode == "L"
    assert result.info["icc_profile"] == linear
    assert opened(enlarger.upscale(source, format="webp")).getpixel((40, 40))[0] == pytest.approx(128, abs=3)


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_sixteen_bits_are_kept(tmp_path, suffix):
    ramp = np.broadcast_to(np.linspace(20000, 40000, 400)[None, :, None], (20, 400, 3))
    result = pixels_of(enlarger.upscale(save_deep(tmp_path / f"ramp.{suffix}", ramp)))
    assert result.dtype == np.uint16
    assert len(np.unique(result[40, :, 1])) > 1000
    dark = pixels_of(enlarger.upscale(save_deep(tmp_path / f"dark.{suffix}", photo() * (200 / 255))))
    assert dark.mean() < 500


@pytest.mark.parametrize("scale", [4, 2.5, 0.3])
@pytest.mark.parametrize("kind", ["rgba", "palette", "grey", "deep"])
def test_transparency_leaves_no_fringe(tmp_path, kind, scale):
    source = tmp_path / "disc.png"
    if kind == "palette":
        image = Image.fromarray(disc()[..., 3] // 255).convert("P")
        image.putpalette([0, 255, 0, 255, 255, 255])
        image.save(source, transparency=0)
    elif kind == "deep":
        save_deep(source, disc() * 257.0)
    else:
        save(source, disc((0, 0, 0))[..., 2:] if kind == "grey" else disc())
    result = pixels_of(enlarger.upscale(source, scale=scale)) / (257 if kind == "deep" else 1)
    alpha = result[..., -1:].round()
    assert ((255 - result[..., :-1]) * alpha / 255).max() < 5
    assert alpha[0, 0, 0] == 0
    assert alpha[len(alpha) // 2, len(alpha) // 2, 0] == 255
    assert len(np.unique(alpha)) > 6


def test_opaque_stays_opaque_and_jpeg_is_flattened_on_white(tmp_path):
    opaque = save(tmp_path / "opaque.png", np.dstack([photo(), np.full((36, 48), 255, np.uint8)]))
    assert pixels_of(enlarger.upscale(opaque, scale=2.7))[..., 3].min() == 255
    assert pixels_of(enlarger.upscale(save(tmp_path / "disc.png", disc()), format="jpeg")).min() > 245


@pytest.mark.parametrize("suffix", ["bmp", "tga", "tif", "webp", "avif", "gif"])
def test_alpha_survives_in_every_format_that_has_it(tmp_path, suffix):
    source = tmp_path / f"a.{suffix}"
    if suffix == "bmp":
        cv2.imwrite(source, disc())
    else:
        save(source, disc())
    result = opened(enlarger.upscale(source, model="bicubic"))
    assert result.format == opened(source).format
    assert [result.convert("RGBA").getpixel(point)[3] for point in ((0, 0), (80, 80))] == [0, 255]
