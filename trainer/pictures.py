"""Finds the training pictures, and decodes them once to disk so that they need not fit in memory."""

import hashlib
import json
import logging
import os
import re
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import cv2
import msgspec
import numpy as np
from numpy.typing import NDArray

from enlarger.core import storage
from enlarger.core.analysis.levels import Bytes
from enlarger.core.errors import EnlargerError, UsageError, explain
from enlarger.core.images.find import pictures_in
from enlarger.core.images.read import read_rgb
from enlarger.trainer import artwork, drawn, patterns, portraits
from enlarger.trainer.portraits import Portrait
from enlarger.trainer.recipe import Data, Recipe

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Decoded:
    """One decoded picture. `original` and `small` are the names of `.npy` files in the cache folder."""

    name: str
    original: str
    small: str | None
    """The low-resolution picture, if the data came in pairs."""
    area: int
    drawn: str | None = None
    """The kind of drawing, if the trainer drew it."""
    face: Portrait | None = None


def sources(folder: Path, leave_out: Path | None = None) -> dict[Path, Path | None]:
    """Map each original to its low-resolution picture, which it has only if `folder` holds `hr` and `lr` folders."""
    if not folder.is_dir():
        raise UsageError("{folder} is not a folder.", folder=folder)
    children = {child.name.lower(): child for child in folder.iterdir() if child.is_dir()}
    if not {"hr", "lr"} <= children.keys():
        return dict.fromkeys(pictures_in(folder, leave_out=leave_out))
    small = {path.relative_to(children["lr"]).with_suffix("").as_posix(): path for path in pictures_in(children["lr"])}
    small = {re.sub(r"_?x\d$", "", name): path for name, path in small.items()} | small  # DIV2K's are 0001x4.png
    pairs: dict[Path, Path | None] = {}
    for original in pictures_in(children["hr"]):
        pairs[original] = small.get(original.relative_to(children["hr"]).with_suffix("").as_posix())
        if pairs[original] is None:
            raise UsageError(
                "{path} has no picture of the same name in {folder}.", path=original, folder=children["lr"]
            )
    return pairs


def digest(folder: Path, leave_out: Path) -> str:
    """A digest of the pictures' relative paths and content, which stays the same if the folder is moved."""
    paths = [path for pair in sources(folder, leave_out).items() for path in pair if path]
    readable = [path for path in paths if os.access(path, os.R_OK) and path.is_file()]
    listing = [(path.relative_to(folder).as_posix(), storage.sha256(path)) for path in readable]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()


def decode(folder: Path, cache: Path, recipe: Recipe, check: Callable[[], None]) -> None:
    """Decode the pictures into `cache`, and add the drawn ones. An unusable picture is left out with a warning."""
    cache.mkdir(exist_ok=True)
    least = recipe.data.patch * recipe.scale

    def store(name: str, pixels: Bytes) -> str:
        np.save(cache / name, pixels)
        return name

    def photograph(number: int, path: Path, small_path: Path | None) -> Decoded | None:
        check()
        try:
            original = read_rgb(path)
            small = read_rgb(small_path) if small_path else None
        except (EnlargerError, OSError) as error:
            _log.warning("Left out: %s", explain(error))
            return None
        if small is not None and small.shape[:2] != tuple(side // recipe.scale for side in original.shape[:2]):
            raise UsageError(
                "{small} is not {scale} times smaller than {large}.", small=small_path, scale=recipe.scale, large=path
            )
        name = path.relative_to(folder).as_posix()
        if small is None and (points := landmarks.get(path.with_suffix(""))):
            face = Portrait.of(original, points)
            return Decoded(name, store(f"{number}.npy", original), None, original.size // 3, face=face)
        if min(original.shape[:2]) < least:
            _log.warning("Left out: %s is under %d pixels on a side.", path, least)
            return None
        factor = max(recipe.data.longest_side / max(original.shape), least / min(original.shape[:2]))
        if small is None and factor < 1:
            original = np.asarray(cv2.resize(original, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA))
        stored = None if small is None else store(f"{number}-small.npy", small)
        return Decoded(name, store(f"{number}.npy", original), stored, original.size // 3)

    def drawing(kind: str, draw: Callable[[int], Bytes], number: int) -> Decoded:
        stored = store(f"{kind}-{number}.npy", draw(number))
        return Decoded(f"{kind} {number}", stored, small=None, area=drawn.SIDE**2, drawn=kind)

    found = sources(folder, leave_out=cache.parent)
    landmarks = portraits.landmarks_of(found) if recipe.data.faces else {}
    with ThreadPoolExecutor(4) as pool:
        pictures = list(filter(None, pool.map(photograph, range(len(found)), found, found.values())))
        if sum(not picture.face for picture in pictures) < 2:
            raise UsageError(
                "{folder} needs at least two pictures of {side} pixels a side or more.", folder=folder, side=least
            )
        if least <= drawn.SIDE:
            for kind, count, draw in _drawings(recipe.data):
                pictures += pool.map(partial(drawing, kind, draw), range(count))
    (cache / "index.json").write_text(json.dumps([asdict(picture) for picture in pictures]), encoding="utf-8")


def _drawings(data: Data) -> list[tuple[str, int, Callable[[int], Bytes]]]:
    return [
        ("drawn", data.drawn, drawn.draw),
        ("text", data.text, partial(artwork.text, fonts=data.fonts, cjk_fonts=data.cjk_fonts)),
        ("line-art", data.line_art, artwork.line_art),
        ("flats", data.flats, artwork.flats),
        ("smooth", data.smooth, patterns.smooth_field),
        ("stars", data.stars, patterns.stars),
        ("textures", data.textures, patterns.fine_texture),
    ]


def sampling_weights(pictures: list[Decoded], faces: float) -> NDArray[np.float64]:
    """Each picture's sampling probability, in proportion to its side. Portraits together get the share `faces`."""
    weights = np.sqrt([picture.area * (not picture.face) for picture in pictures])
    weights /= weights.sum()
    if found := {number: picture.face for number, picture in enumerate(pictures) if picture.face}:
        weights *= 1 - faces
        weights[list(found)] = faces * portraits.sampling_weights(list(found.values()))
    return weights


def validation_order(name: str) -> int:
    """A sort key; the first pictures are held out. It hashes the name, so adding pictures seldom changes them."""
    return zlib.crc32(name.encode(errors="surrogateescape"))


def split(cache: Path, validation: int) -> tuple[list[Decoded], list[Decoded]]:
    """Split the decoded pictures into a training set and a validation set."""
    pictures = msgspec.json.decode((cache / "index.json").read_bytes(), type=list[Decoded])
    real = [picture for picture in pictures if not picture.drawn and not picture.face]
    real.sort(key=lambda picture: validation_order(picture.name))
    held_out = real[: min(validation, max(1, len(real) // 10))]
    return [picture for picture in pictures if picture not in held_out], held_out
