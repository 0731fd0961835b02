"""Draws synthetic text pages, line art and flat graphics, which resemble users' screenshots, comics and charts."""

import string
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from enlarger.core.analysis.levels import Bytes, to_bytes
from enlarger.core.errors import UsageError
from enlarger.trainer.drawn import CANVAS, SIDE, reduced

_LETTERS = list("eeeeetttaaaoooiiinnnssrrhhlldcu" * 2 + string.ascii_lowercase * 2)
_SIGNS = list(string.digits * 2 + string.ascii_uppercase + string.punctuation)
_KANA, _HANGUL, _IDEOGRAPHS = (0x3041, 0x3094), (0xAC00, 0xD7A4), (0x4E00, 0x9FA6)

Colour = tuple[int, ...]
Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


def _any_colour(random: Generator) -> Colour:
    return tuple(to_bytes(random.uniform(30, 250) + random.normal(0, 45, 3)).tolist())


def _pure_colour(random: Generator) -> Colour:
    """A saturated colour, mostly on a corner or an edge of the RGB cube. Photographs lack such colours."""
    return tuple(int(random.choice([0, 255, int(random.integers(256))], p=[0.4, 0.4, 0.2])) for _ in range(3))


def _paper_and_ink(random: Generator) -> tuple[Colour, Colour]:
    if random.random() < 0.3:
        return _pure_colour(random), _any_colour(random)
    light = (int(min(255, random.uniform(225, 290))),) * 3
    dark = (int(max(0, random.uniform(-40, 70))),) * 3
    if random.random() < 0.25:
        return dark, light if random.random() < 0.5 else (_any_colour, _pure_colour)[random.integers(2)](random)
    return light, dark if random.random() < 0.8 else _any_colour(random)


def _word(random: Generator) -> str:
    word = "".join(random.choice(_SIGNS if random.random() < 0.12 else _LETTERS, random.integers(1, 9)))
    return word.capitalize() + random.choice(["", ",", "."]) if random.random() < 0.2 else word


def _cjk_word(random: Generator) -> str:
    script = (_KANA, _HANGUL, _IDEOGRAPHS)[random.choice(3, p=[0.3, 0.15, 0.55])]
    return "".join(map(chr, random.integers(*script, random.integers(1, 6))))


def random_line(fonts: Sequence[str], cjk_fonts: Sequence[str], size: float, random: Generator) -> tuple[str, Font]:
    """Return a line of random words and a font for it. A quarter of the lines are CJK, if there are CJK fonts."""
    if cjk_fonts and random.random() < 0.25:
        return "".join(_cjk_word(random) for _ in range(14)), _font(cjk_fonts, 1.3 * size, random)
    return " ".join(_word(random) for _ in range(14)), _font(fonts, size, random)


def _font(names: Sequence[str], size: float, random: Generator) -> Font:
    if not names:
        return ImageFont.load_default(size)
    name = names[int(random.integers(len(names)))]
    try:
        return ImageFont.truetype(name, size)
    except OSError:
        raise UsageError("The font {name} in 'data.fonts' is not installed, or is no font.", name=name) from None


def text(number: int, fonts: Sequence[str], cjk_fonts: Sequence[str] = ()) -> Bytes:
    random = np.random.default_rng([1, number])
    page = Image.new("RGB", (SIDE, SIDE))
    pen, top = ImageDraw.Draw(page), 0.0
    while top < SIDE:
        size = 26 * 3.5 ** (random.random() ** 1.5)
        paper, ink = _paper_and_ink(random)
        pen.rectangle((-4, top, SIDE + 4, SIDE + 4), paper, ink, width=int(random.choice([0, 0, 3, 4])))
        for _ in range(random.integers(2, 5)):
            line, font = random_line(fonts, cjk_fonts, size, random)
            pen.text((random.uniform(-20, 20), top), line, ink, font)
            top += font.getbbox(line)[3] * random.uniform(1.02, 1.35)
    return np.asarray(page)


def _curve(random: Generator) -> NDArray[np.float64]:
    """A cubic Bézier curve."""
    controls = random.uniform(0, CANVAS, 2) + random.normal(0, random.choice([60, 200, 500]), (4, 2))
    t = np.linspace(0, 1, 80)[:, None]
    return np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3]) @ controls


def _fill(canvas: Bytes, outline: NDArray[np.float64], colour: Colour) -> None:
    cv2.fillPoly(canvas, [np.round(outline * 16).astype(np.int32)], colour, shift=4)


def _stroke(canvas: Bytes, path: NDArray[np.float64], width: float, colour: Colour, *, tapered: bool) -> None:
    along = np.gradient(path, axis=0)
    across = along[:, ::-1] * [1, -1] / (np.linalg.norm(along, axis=1, keepdims=True) + 1e-9) * width / 2
    if tapered:
        across *= np.sin(np.linspace(0.1, 3.04, len(path)))[:, None] ** 0.7
    _fill(canvas, np.vstack([path + across, (path - across)[::-1]]), colour)


def line_art(number: int) -> Bytes:
    random = np.random.default_rng([2, number])
    paper, ink = _paper_and_ink(random)
    canvas = np.full((CANVAS, CANVAS, 3), paper, np.uint8)
    coloured, tapered = random.random(2) < 0.7
    for _ in range(110):
        path, width = _curve(random), 4 * 5 ** random.random()
        if coloured and random.random() < 0.35:
            _fill(canvas, path, _any_colour(random))
        if random.random() < 0.15:
            path = np.linspace(path[0], 2 * path[-1] - path[0], len(path))
        hatching = random.normal(0, 25, 2)
        for copy in range(random.integers(3, 7) if random.random() < 0.1 else 1):
            _stroke(canvas, path + copy * hatching, width, ink, tapered=tapered)
    return reduced(canvas)


def flats(number: int) -> Bytes:
    """Draw shapes in flat, mostly saturated colours."""
    random = np.random.default_rng([3, number])
    ramp = np.linspace(_pure_colour(random), _pure_colour(random), CANVAS)
    canvas = np.full((CANVAS, CANVAS, 3), to_bytes(ramp) if number % 4 == 0 else _pure_colour(random), np.uint8)
    for _ in range(36):
        colour = _pure_colour(random) if random.random() < 0.75 else _any_colour(random)
        corner, sides = random.integers(-100, CANVAS, 2), random.integers(12, 500, 2)
        shape = random.integers(4)
        if shape == 0:
            cv2.rectangle(canvas, corner.tolist(), (corner + sides).tolist(), colour, -1)
        elif shape == 1:
            cv2.circle(canvas, corner.tolist(), int(sides[0] // 2), colour, -1)
        elif shape == 2:
            _fill(canvas, _curve(random), colour)
        else:
            _stroke(canvas, _curve(random), random.uniform(8, 40), colour, tapered=False)
    return reduced(canvas)
