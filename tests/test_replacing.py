"""A result is replaced only by another of the same picture."""

import numpy as np
import pytest
from crafting import box, resampled
from PIL import Image, ImageDraw, ImageFilter
from PIL.ExifTags import IFD, Base

from support import photo, save, tree


def page_of_text(seed):
    page, random = Image.new("L", (300, 400), 255), np.random.default_rng(seed)
    for top in range(20, 380, 14):
        ImageDraw.Draw(page).text((20, top), "".join(random.choice(list("etaoin shrdlu"), 55)))
    return np.asarray(page)


def painted(pixels):
    pixels = pixels.copy()
    pixels[20:50, 30:70] = 255, 0, 0
    return pixels


def taken(second):
    tags = Image.Exif()
    tags[IFD.Exif] = {Base.DateTimeOriginal: f"2020:01:02 03:04:{second:02}"}
    return tags.tobytes()


PHOTO = photo(160, 120)
OTHERS = {
    "another photo": (PHOTO, PHOTO[::-1]),
    "the camera moved": (PHOTO, photo(166, 120)[:, 6:]),
    "the next page": (page_of_text(0), page_of_text(1)),
    "another flat colour": (np.full((20, 20), 90, np.uint8), np.full((20, 20), 95, np.uint8)),
}
EDITS = {
    "brighter": (255 * (PHOTO / 255) ** 0.7).astype(np.uint8),
    "retouched": painted(PHOTO),
    "grey": PHOTO.mean(2).astype(np.uint8),
    "sharpened": np.asarray(Image.fromarray(PHOTO).filter(ImageFilter.SHARPEN)),
    "smaller": np.asarray(Image.fromarray(PHOTO).resize((120, 90))),
}


@pytest.mark.parametrize("kind", OTHERS)
def test_another_picture_at_the_same_path_gets_its_own_result(tmp_path, kind):
    (first, second), path, out = OTHERS[kind], tmp_path / "card/IMG_0001.jpg", tmp_path / "out"
    kept = resampled(save(path, first), out).output.read_bytes()
    result = resampled(save(path, second), out)
    assert "Another picture had this source's name before" in result.message
    assert resampled(path, out, scale=3).output == result.output
    assert (tree(out), (out / "IMG_0001.jpg").read_bytes()) == (["IMG_0001.jpg", "IMG_0001_jpg.jpg"], kept)
    again = resampled(save(path, first), out)
    assert (again.status, again.output) == ("skipped", out / "IMG_0001.jpg")


def jpeg_shot(folder, exif):
    return save(folder / "a.jpg", PHOTO, exif=exif)


def jpeg_2000_shot(folder, exif):
    path = save(folder / "a.jp2", PHOTO)
    path.write_bytes(path.read_bytes() + box(b"uuid", b"JpgTiffExif->JP2" + exif))
    return path


def animated_avif_shot(folder, exif):
    return save(folder / "a.avif", PHOTO, exif=exif, save_all=True, append_images=[Image.fromarray(PHOTO[::-1])])


@pytest.mark.parametrize("shot", [jpeg_shot, jpeg_2000_shot, animated_avif_shot])
def test_the_next_shot_from_a_tripod_is_another_picture(tmp_path, shot):
    for second in (5, 6):
        resampled(shot(tmp_path, taken(second)), tmp_path / "out", metadata="none")
    assert len(tree(tmp_path / "out")) == 2


@pytest.mark.parametrize("kind", EDITS)
def test_an_edit_replaces_its_result_and_says_so(tmp_path, kind):
    first = resampled(save(tmp_path / "a.jpg", PHOTO, exif=taken(5)))
    second = resampled(save(tmp_path / "a.jpg", EDITS[kind], exif=taken(5)))
    assert (second.status, second.output) == ("done", first.output)
    assert "It replaces an earlier result of the same picture." in second.message


def test_other_settings_replace_the_result_and_say_so(tmp_path):
    source = save(tmp_path / "a.png", np.zeros((8, 8), np.uint8))
    first, second = resampled(source), resampled(source, dpi=100)
    assert second.output == first.output
    assert "It replaces the result that other settings gave." in second.message
