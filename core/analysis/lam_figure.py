"""Attribution maps laid out as in the EIMN paper: a column for each model."""

from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw

from enlarger.core.analysis.evaluation import Bytes
from enlarger.core.analysis.lam import Attribution
from enlarger.core.images import figures
from enlarger.core.messages import Message

Results = Sequence[tuple[str, Attribution]]
_ZOOM = 4


def _marked(pixels: Bytes, attribution: Attribution) -> Image.Image:
    picture = Image.fromarray(pixels.repeat(_ZOOM, 0).repeat(_ZOOM, 1))
    left, top, side = (round(value * _ZOOM) for value in attribution.window)
    ImageDraw.Draw(picture).rectangle((left - 2, top - 2, left + side + 1, top + side + 1), outline="#1769e0", width=2)
    return picture


def cells(results: Results, word: Callable[[Message], str] = str) -> list[list[figures.Cell | None]]:
    first = results[0][1]
    height, width = first.crop.shape[:2]
    maps = [(_marked(found.map_picture(), found), name) for name, found in results]
    areas = [
        (
            _marked(found.density_picture(), found),
            word(Message("Diffusion index {index:.2f}", index=found.diffusion_index)),
        )
        for _, found in results
    ]
    caption = word(Message("Input, {width}×{height} px", width=width, height=height))
    return [[(_marked(first.crop, first), caption), *maps], [None, *areas]]


def figure(results: Results, word: Callable[[Message], str] = str) -> Image.Image:
    return figures.grid(cells(results, word))
