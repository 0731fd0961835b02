"""Taking files into the queue, and taking them in afresh when they have changed."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.queue.item import Item, Saved, stamp_of
from enlarger.app.gui.queue.items import Items
from enlarger.app.gui.queue.queue_settings import QueueSettings
from enlarger.core.batch.events import Found
from enlarger.core.progress import Progress

_CHECKED_AT_A_STRETCH = 50


class Intake(QObject):
    added = Signal(list)
    left_out = Signal(list)
    failed = Signal(object)

    def __init__(self, bridge: Bridge, items: Items, settings: QueueSettings) -> None:
        super().__init__()
        self._bridge, self._items, self._settings = bridge, items, settings

    def restore(self, stored: Iterable[Item]) -> None:
        """The queue of the last start."""
        items = list(stored)
        for item in items:
            item.follow(self._settings.common)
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
            self._start_afresh([item for item in items if item.state == "failed" or item.unreadable])
            self.added.emit(items)
            self.check_files()

        self._bridge.files.submit(object(), work, done, self.failed.emit)

    def add_found(self, found: list[Found]) -> list[Item]:
        if left_out := [each for each in found if each.left_out]:
            self.left_out.emit(left_out)
        return self._items.add(Item(each, self._settings.common) for each in found if not each.left_out)

    def check_files(self) -> None:
        """A picture is not finished if its result has gone, or if it has been edited since."""
        finished = [(item, item.saved) for item in self._items.all if item.saved]

        def work(progress: Progress) -> list[tuple[Item, Saved]]:
            outdated = []
            for index, (item, saved) in enumerate(finished):
                if index % _CHECKED_AT_A_STRETCH == 0:
                    progress(index / len(finished))  # where more urgent work gets its turn
                if _is_outdated(saved, item.found.source):
                    outdated.append((item, saved))
            return outdated

        def done(outdated: list[tuple[Item, Saved]]) -> None:
            self._start_afresh([item for item, saved in outdated if item.saved is saved])

        if finished:
            self._bridge.checks.submit("check", work, done, self.failed.emit)

    def _start_afresh(self, items: list[Item]) -> None:
        for item in items:
            if not item.in_batch:
                item.start_afresh(self._settings.common)
                self._items.read_again(item)
        if items:
            self._settings.changed.emit()


def _is_outdated(saved: Saved, source: Path) -> bool:
    """A source that has gone leaves its result standing."""
    stamp = stamp_of(source)
    was_edited = bool(stamp) and stamp != saved.stamp
    return was_edited or not stamp_of(saved.output)
