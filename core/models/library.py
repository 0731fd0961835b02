"""Finding, adding and removing models: those of the catalogue, and those that the user added."""

import json
import logging
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import Any

from enlarger import resources
from enlarger.core import folders, schema, storage
from enlarger.core.errors import EnlargerError, UsageError
from enlarger.core.models import ncnn_pairs, passes
from enlarger.core.models.cards import Card, Role, Weights

AUTO, RECOMMENDED = "auto", "recommended"
CARD_VERSION = 2
SUFFIXES = (".safetensors", ".pth", ".pt", ".ckpt", ".param", ".bin")
"""The extensions of the files that `add` takes. Either half of an ncnn pair stands for both."""
EMBEDDED = resources.FOLDER / "weights"
_LONGEST_ID = 60


@cache
def catalogue() -> tuple[Card, ...]:
    tables = {table["id"]: table for table in schema.read_toml(resources.FOLDER / "catalogue.toml")["model"]}
    return tuple(
        schema.parse(Card, table | {"weights": tables[table.get("fused_model", id)]["weights"]})
        for id, table in tables.items()
    )


def added() -> list[Card]:
    found = []
    for path in sorted(folders.models().glob("*.card.json")):
        try:
            table = json.loads(path.read_text(encoding="utf-8-sig"))
            storage.require_version(version := table.pop("version", None), CARD_VERSION, path)
            found.append(_from_version_1(table) if version == 1 else schema.parse(Card, table))
        except (OSError, ValueError, TypeError, AttributeError, EnlargerError) as error:
            logging.getLogger(__name__).warning("The model card %s was skipped: %s", path, error)
    return found


def _from_version_1(table: dict[str, Any]) -> Card:
    """Version 1 had no role and no controls. Its `gentler` is now `low_denoise_model`."""
    sibling = table.pop("gentler", "")
    card = with_role(schema.parse(Card, table))
    return replace(card, controls=("denoise",), low_denoise_model=sibling) if sibling else card


def with_role(card: Card) -> Card:
    """Give a file's card its role and controls: the catalogue's for the same weights, or else its architecture's."""
    (weights, *_), restorer = card.weights, default(Role.RESTORER)
    networks = (known for known in catalogue() if not known.fused_model)
    twins = (known for known in networks if any(_is_same_file(weights, each) for each in known.weights))
    if like := next(twins, restorer if card.architecture == restorer.architecture else None):
        return replace(card, role=like.role, controls=like.controls, low_denoise_model=like.low_denoise_model)
    return card


def _is_same_file(ours: Weights, published: Weights) -> bool:
    if published.sha256:
        return ours.sha256 == published.sha256
    path = locate(ours) if ours.bytes == published.bytes else None
    return path is not None and published.matches(path)


def default(role: Role) -> Card:
    """The catalogue's first card with this role, which needs no download for a restorer or for clean pictures."""
    return next(card for card in catalogue() if card.role is role)


def listed(id: str) -> Card:
    """The catalogue's card with this id, even if a model that the user added has the same id."""
    return next(card for card in catalogue() if card.id == id)


def recommended() -> list[Card]:
    return [card for card in catalogue() if card.recommended]


def cards() -> list[Card]:
    return [*catalogue(), *added()]


def named(name: str) -> Card | None:
    """As `find`, but `auto` gives None."""
    return None if name.lower() == AUTO else find(name)


def find(name: str) -> Card:
    """The card for an id, or for the path of a file of weights."""
    known = {card.id: card for card in cards()}
    if name.lower() in known:
        return known[name.lower()]
    if Path(name).is_file():
        return _card_of(Path(name))
    raise UsageError(
        "There is no model or file called '{name}'; {hint}", name=name, hint=schema.hint(name, [AUTO, *known])
    )


def find_network(name: str) -> Card:
    """As `find`, for work on a network itself, such as training or export."""
    card = find(name)
    if card.fused_model:
        raise UsageError(
            "{model} combines two networks. Choose {first} or {second}.",
            model=card.name,
            first=default(Role.RESTORER).id,
            second=card.fused_model,
        )
    return card


def _card_of(path: Path) -> Card:
    from enlarger.core.models import files  # imports torch

    return with_role(files.card_of(path))


def blended_with(card: Card, denoise: float | None) -> Card | None:
    """The sibling whose weights this much denoising mixes in, if any."""
    return listed(card.low_denoise_model) if card.low_denoise_model and denoise is not None and denoise < 1 else None


def missing(card: Card | None, factor: float | None) -> list[Weights]:
    """The downloads that a run needs. `factor` is None if it will differ from picture to picture."""
    if card is None or not card.is_network:
        return []
    needed = card.weights if factor is None else map(card.at, dict.fromkeys(passes.for_card(card, factor)))
    return [weights for weights in needed if not is_present(weights)]


def locate(weights: Weights) -> Path | None:
    """The file with the published name, or else a known copy under any name."""
    places = (EMBEDDED, folders.models(), *folders.extra_models())
    published = (folder / weights.file for folder in places)
    copies = (copy for folder in places for copy in _copies_in(folder, weights))
    return next((path for path in chain(published, copies) if path.is_file()), None)


def _copies_in(folder: Path, weights: Weights) -> Iterator[Path]:
    """Only files of the right size are hashed."""
    for path in sorted(folder.glob("*")) if weights.copies else ():
        with suppress(OSError):
            parts = ncnn_pairs.parts(path)
            stats = [part.stat() for part in parts]
            if sum(stat.st_size for stat in stats) in weights.copies.values() and (
                _checksum(parts[0], *(stat.st_mtime_ns for stat in stats)) in weights.copies
            ):
                yield parts[0]


@cache
def _checksum(path: Path, *modified: int) -> str:
    """`modified` serves only as part of the cache's key."""
    return ncnn_pairs.checksum(path)


def is_present(weights: Weights) -> bool:
    return not weights.file or locate(weights) is not None


def removable(card: Card) -> list[Path]:
    """The files that Enlarger downloaded or copied. Embedded weights and the user's own folders are never touched."""
    named = (folders.models() / weights.file for weights in card.weights if weights.file)
    paths = [_card_path(card.id), *chain.from_iterable(map(ncnn_pairs.parts, named))]
    return [path for path in paths if path.parent == folders.models() and path.is_file()]


def add(path: Path) -> Card:
    """Keep a copy of a file of weights, or of an ncnn pair, under an id made from its name."""
    card = _card_of(path)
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
    """A free path for each suffix. Both files of an ncnn pair must have the same stem."""
    stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
    candidates = ([folders.models() / (each + suffix) for suffix in suffixes] for each in stems)
    return next(paths for paths in candidates if not any(map(os.path.lexists, paths)))


def _card_path(id: str) -> Path:
    return folders.models() / f"{id}.card.json"
