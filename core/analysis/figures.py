"""Labelled figures, for papers and forums."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from enlarger.core import storage
from enlarger.core.analysis.evaluation import Bytes
from enlarger.core.analysis.lam import CROP, Attribution

Cell = tuple[Image.Image, str]

_GAP, _CAPTION, _ZOOM = 12, 30, 4


def grid(rows: Sequence[Sequence[Cell | None]]) -> Image.Image:
    font = ImageFont.load_default(15)
    cells = [cell for row in rows for cell in row if cell]
    width = _GAP + max(max(picture.width, round(font.getlength(caption))) for picture, caption in cells)
    height = _CAPTION + _GAP + max(picture.height for picture, _ in cells)
    figure = Image.new("RGB", (_GAP + width * max(map(len, rows)), _GAP + height * len(rows)), "white")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if cell:
                picture, left, top = cell[0].convert("RGBA"), _GAP + x * width, _GAP + y * height
                figure.paste(picture, (left, top), picture)
                ImageDraw.Draw(figure).text((left, top + picture.height + 7), cell[1], "black", font)
    return figure


def marked(pixels: Bytes, attribution: Attribution) -> Image.Image:
    """Magnified, with a box around the analysed spot."""
    picture = Image.fromarray(pixels.repeat(_ZOOM, 0).repeat(_ZOOM, 1))
    left, top, side = (round(value * _ZOOM) for value in attribution.window)
    ImageDraw.Draw(picture).rectangle((left - 2, top - 2, left + side + 1, top + side + 1), outline="#1769e0", width=2)
    return picture


def lam(results: Sequence[tuple[str, Attribution]]) -> Image.Image:
    first = results[0][1]
    height, width = first.crop.shape[:2]
    crop = marked(first.crop, first), f"Input, {width} x {height} px" + ("" if width == height == CROP else " (small)")
    maps = [(marked(found.map_picture(), found), name) for name, found in results]
    areas = [
        (marked(found.density_picture(), found), f"Diffusion index {found.diffusion_index:.2f}") for _, found in results
    ]
    return grid([[crop, *maps], [None, *areas]])


def save(figure: Image.Image, path: Path) -> Path:
    """As PNG, under a numbered name if `path` is taken."""
    path = storage.unused(path if path.suffix.lower() == ".png" else path.with_name(f"{path.name}.png"))
    with storage.replacing(path) as partial:
        figure.save(partial, "PNG")
    return path
