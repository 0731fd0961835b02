"""The queue as it is stored between starts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from enlarger.app.gui.preferences import Finished, Preferences, Queued
from enlarger.app.gui.queue.item import Item, Saved
from enlarger.app.gui.settings.values import Settings
from enlarger.core.batch.events import Found
from enlarger.core.messages import Message


class Snapshot(NamedTuple):
    """Quick to take, and safe to read on another thread."""

    found: Found
    settings: Settings
    own: frozenset[str]
    saved: Saved | None


def snapshots(items: Iterable[Item]) -> list[Snapshot]:
    return [Snapshot(item.found, item.settings, item.own, item.saved) for item in items]


def with_queue(preferences: Preferences, rows: list[Snapshot]) -> Preferences:
    places: dict[Settings, int] = {}

    def place_of(settings: Settings) -> int:
        return places.setdefault(settings, len(places))

    def queued(row: Snapshot) -> Queued:
        found, saved, finished = row.found, row.saved, None
        if saved:
            notes = tuple(note.as_table() for note in saved.notes)
            finished = Finished(str(saved.output), place_of(saved.settings), saved.model, notes, saved.stamp)
        root = str(found.root) if found.root else None
        return Queued(str(found.source), root, place_of(row.settings), tuple(sorted(row.own)), finished)

    queue = tuple(map(queued, rows))
    return replace(preferences, queue=queue, settings=tuple(places))


def items_of(preferences: Preferences) -> Iterator[Item]:
    table = preferences.settings
    for entry in preferences.queue:
        found, saved = Found(Path(entry.source), Path(entry.root) if entry.root else None), None
        if last := entry.finished:
            notes = tuple(map(Message.from_table, last.notes))
            saved = Saved(Path(last.output), table[last.settings], last.model, notes, last.stamp)
        yield Item(found, table[entry.settings], own=frozenset(entry.own), saved=saved)
