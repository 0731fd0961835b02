"""Adds files to the queue, and resets items whose source has changed or whose result has gone."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.queue.item import Item, SavedResult, stamp_of
from enlarger.app.gui.queue.items import Items
from enlarger.app.gui.queue.queue_settings import QueueSettings
from enlarger.core.batch.events import Found
from enlarger.core.progress import Progress

_FILES_BETWEEN_YIELDS = 50


class Intake(QObject):
    added = Signal(list)
    left_out = Signal(list)
    failed = Signal(object)

    def __init__(self, bridge: Bridge, items: Items, settings: QueueSettings) -> None:
        super().__init__()
        self._bridge, self._items, self._settings = bridge, items, settings

    def restore(self, stored: Iterable[Item]) -> None:
        """Add the items that were stored when the window last closed."""
        items = list(stored)
        for item in items:
            item.apply_common(self._settings.common)
        self._items.add(items)
        self._settings.replace_missing_models()
        self.check_files()

    def add(self, paths: list[Path]) -> None:
        output = self._settings.common.folder

        def work(_: Progress) -> list[Found]:
            from enlarger.core.batch.discovery import discover

            return discover(paths, output)

        def done(found: list[Found]) -> None:
            items = self.add_found(found)
            self._mark_as_new([item for item in items if item.state == "failed" or item.unreadable])
            self.added.emit(items)
            self.check_files()

        self._bridge.files.submit(object(), work, done, self.failed.emit)

    def add_found(self, found: list[Found]) -> list[Item]:
        if left_out := [each for each in found if each.left_out]:
            self.left_out.emit(left_out)
        return self._items.add(Item(each, self._settings.common) for each in found if not each.left_out)

    def check_files(self) -> None:
        """Reset finished items whose result has been deleted or whose source has been edited."""
        finished = [(item, item.saved) for item in self._items.all if item.saved]

        def work(progress: Progress) -> list[tuple[Item, SavedResult]]:
            outdated = []
            for index, (item, saved) in enumerate(finished):
                if index % _FILES_BETWEEN_YIELDS == 0:
                    progress(index / len(finished))  # lets more urgent work run
                if _is_outdated(saved, item.found.source):
                    outdated.append((item, saved))
            return outdated

        def done(outdated: list[tuple[Item, SavedResult]]) -> None:
            self._mark_as_new([item for item, saved in outdated if item.saved is saved])

        if finished:
            self._bridge.checks.submit("check", work, done, self.failed.emit)

    def _mark_as_new(self, items: list[Item]) -> None:
        for item in items:
            if not item.in_batch:
                item.mark_as_new(self._settings.common)
                self._items.read_again(item)
        if items:
            self._settings.changed.emit()


def _is_outdated(saved: SavedResult, source: Path) -> bool:
    """Whether the result is missing or the source has changed. A deleted source does not outdate its result."""
    stamp = stamp_of(source)
    was_edited = bool(stamp) and stamp != saved.stamp
    return was_edited or not stamp_of(saved.output)
