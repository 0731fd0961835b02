"""Converts the queue to and from its stored form in the preferences."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from enlarger.app.gui.preferences import Finished, Preferences, Queued
from enlarger.app.gui.queue.item import Item, SavedResult
from enlarger.app.gui.settings.values import PictureSettings
from enlarger.core.batch.events import Found
from enlarger.core.messages import Message


class Snapshot(NamedTuple):
    """An immutable copy of an item's stored fields. It is quick to make, and safe to read on another thread."""

    found: Found
    settings: PictureSettings
    own: frozenset[str]
    saved: SavedResult | None


def snapshots(items: Iterable[Item]) -> list[Snapshot]:
    return [Snapshot(item.found, item.settings, item.own, item.saved) for item in items]


def with_queue(preferences: Preferences, rows: list[Snapshot]) -> Preferences:
    indices: dict[PictureSettings, int] = {}

    def index_of(settings: PictureSettings) -> int:
        return indices.setdefault(settings, len(indices))

    def queued(row: Snapshot) -> Queued:
        found, saved, finished = row.found, row.saved, None
        if saved:
            notes = tuple(note.as_table() for note in saved.notes)
            finished = Finished(str(saved.output), index_of(saved.settings), saved.model, notes, saved.stamp)
        root = str(found.root) if found.root else None
        return Queued(str(found.source), root, index_of(row.settings), tuple(sorted(row.own)), finished)

    queue = tuple(map(queued, rows))
    return replace(preferences, queue=queue, settings=tuple(indices))


def items_of(preferences: Preferences) -> Iterator[Item]:
    table = preferences.settings
    for entry in preferences.queue:
        found, saved = Found(Path(entry.source), Path(entry.root) if entry.root else None), None
        if last := entry.finished:
            notes = tuple(map(Message.from_table, last.notes))
            saved = SavedResult(Path(last.output), table[last.settings], last.model, notes, last.stamp)
        yield Item(found, table[entry.settings], own=frozenset(entry.own), saved=saved)
