"""The models that this computer knows of: the catalogue, and those that the user added."""

import json
import logging
import os
import re
import shutil
from dataclasses import asdict, replace
from functools import cache
from itertools import chain, count
from pathlib import Path

from enlarger import resources
from enlarger.core import folders, schema, storage
from enlarger.core.errors import EnlargerError, UsageError
from enlarger.core.models import ncnn_pairs
from enlarger.core.models.cards import Card, Weights

AUTO, RECOMMENDED = "auto", "recommended"
CARD_VERSION = 1
SUFFIXES = (".safetensors", ".pth", ".pt", ".ckpt", ".param", ".bin")
"""Of the files that `add` takes. Either half of an ncnn pair stands for both."""
EMBEDDED = resources.FOLDER / "weights"
_LONGEST_ID = 60


@cache
def catalogue() -> tuple[Card, ...]:
    return tuple(schema.parse(Card, card) for card in schema.read_toml(resources.FOLDER / "catalogue.toml")["model"])


def added() -> list[Card]:
    found = []
    for path in sorted(folders.models().glob("*.card.json")):
        try:
            table = json.loads(path.read_text(encoding="utf-8-sig"))
            storage.require_version(table.pop("version", None), CARD_VERSION, path)
            found.append(schema.parse(Card, table))
        except (OSError, ValueError, TypeError, AttributeError, EnlargerError) as error:
            logging.getLogger(__name__).warning("The model card %s was passed over: %s", path, error)
    return found


def listed(id: str) -> Card:
    """From the catalogue, even if a model that the user added before it was listed has the same id."""
    return next(card for card in catalogue() if card.id == id)


def recommended() -> list[Card]:
    return [card for card in catalogue() if card.recommended]


def cards() -> list[Card]:
    return [*catalogue(), *added()]


def find(name: str) -> Card:
    """By id, or by the path of a file of weights."""
    known = {card.id: card for card in cards()}
    if name.lower() in known:
        return known[name.lower()]
    if Path(name).is_file():
        from enlarger.core.models import files  # brings torch

        return files.card_of(Path(name))
    raise UsageError(
        "There is no model or file called '{name}'; {hint}", name=name, hint=schema.hint(name, [AUTO, *known])
    )


def locate(weights: Weights) -> Path | None:
    places = (folder / weights.file for folder in (EMBEDDED, folders.models(), *folders.extra_models()))
    return next((path for path in places if path.is_file()), None)


def is_present(weights: Weights) -> bool:
    return not weights.file or locate(weights) is not None


def removable(card: Card) -> list[Path]:
    """Our own copies. Embedded weights and the user's own folders are never touched."""
    named = (folders.models() / weights.file for weights in card.weights if weights.file)
    paths = [_card_path(card.id), *chain.from_iterable(map(ncnn_pairs.parts, named))]
    return [path for path in paths if path.parent == folders.models() and path.is_file()]


def add(path: Path) -> Card:
    """Keep a copy of a file of weights, or of an ncnn pair, under an id made from its name."""
    from enlarger.core.models import files  # brings torch

    card = files.card_of(path)
    for known in added():
        if known.weights[0].sha256 == card.weights[0].sha256:
            if locate(known.weights[0]):
                return known
            remove(known)  # its file was deleted by hand
    id = _unused_id(card.name)
    parts = ncnn_pairs.parts(path)
    copies = _unused_paths(f"{id}.added", [part.suffix.lower() for part in parts])
    card = replace(card, id=id, weights=(replace(card.weights[0], file=copies[0].name),))
    for part, copy in zip(parts, copies, strict=True):
        with storage.replacing(copy) as partial:
            shutil.copyfile(part, partial)
    with storage.replacing(_card_path(id)) as partial:
        partial.write_text(json.dumps({"version": CARD_VERSION, **asdict(card)}, indent=2), encoding="utf-8")
    return card


def remove(card: Card) -> None:
    if not removable(card):
        raise UsageError("'{id}' has no downloaded or added file to remove.", id=card.id)
    for path in removable(card):
        path.unlink()


def _unused_id(name: str) -> str:
    stem = re.sub(r"\W+", "-", name.lower())[:_LONGEST_ID].strip("-") or "model"
    taken = {AUTO, RECOMMENDED, *(known.id for known in cards())}
    numbered = (f"{stem}-{number}" for number in count(2))
    return next(id for id in chain([stem], numbered) if id not in taken)


def _unused_paths(stem: str, suffixes: list[str]) -> list[Path]:
    """The halves of a pair must keep one name."""
    stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
    candidates = ([folders.models() / (each + suffix) for suffix in suffixes] for each in stems)
    return next(paths for paths in candidates if not any(map(os.path.lexists, paths)))


def _card_path(id: str) -> Path:
    return folders.models() / f"{id}.card.json"
