"""Running the queue's pictures."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.queue.item import Item, Saved, Stamp, stamp_of
from enlarger.app.gui.queue.items import Items
from enlarger.app.gui.queue.queue_settings import QueueSettings
from enlarger.app.gui.settings.values import Settings
from enlarger.core.batch.estimate import Estimate
from enlarger.core.batch.events import Event, Found, Request, Result
from enlarger.core.messages import Message
from enlarger.core.request import preflight

T = TypeVar("T")

_FILES_BETWEEN_PAUSES = 100


class _Running(NamedTuple):
    item: Item
    stamp: Stamp
    """Its source's, at the start."""


class Batch(QObject):
    changed = Signal()
    """Anything about any picture, its settings included."""
    picture_ended = Signal(object)
    """With its `Result`."""
    failed = Signal(object)

    def __init__(self, bridge: Bridge, items: Items, settings: QueueSettings) -> None:
        super().__init__()
        self._bridge, self.items, self._settings = bridge, items, settings
        self.estimate = Estimate()
        self.counts: Counter[str] = Counter()
        """How the pictures of the current or last run ended."""
        self._running: dict[Request, _Running] = {}
        self._preparing: dict[Item, object] = {}
        """Each with a token of the start that it waits for, since it may be cancelled and started again meanwhile."""
        self._paused_at = 0.0
        bridge.batch_event.connect(self._note)
        settings.changed.connect(self.changed)

    @property
    def remaining(self) -> int:
        return len(self._running) + len(self._preparing)

    @property
    def paused(self) -> bool:
        return self._bridge.paused

    def due(self) -> list[Item]:
        return [item for item in self.items.all if item.is_due]

    def start(self, items: list[Item]) -> None:
        items = [item for item in items if not item.in_batch]
        wanted = [(item.found, item.settings) for item in items]
        token = object()
        if not self.remaining:
            self.estimate, self.counts = Estimate(), Counter()
        for item in items:
            self._preparing[item] = token
            item.state, item.fraction, item.started_with = "waiting", 0, item.settings
        self.changed.emit()

        def still_wanted() -> list[Item]:
            return [item for item in items if self._preparing.get(item) is token]

        def refused(message: Message) -> None:
            self.cancel(still_wanted())
            self.failed.emit(message)

        self._bridge.files.submit(
            token, lambda _: _requests(wanted), lambda stamps: self._run(still_wanted(), stamps), refused
        )

    def cancel(self, items: list[Item]) -> None:
        chosen = set(items)
        for item in chosen & self._preparing.keys():
            del self._preparing[item]
            item.state = "new"
            item.follow(self._settings.common)
        if self._running:
            self._bridge.worker.cancel([request for request, (item, _) in self._running.items() if item in chosen])
        self._unpause_if_over()
        self.changed.emit()

    def remove(self, items: list[Item]) -> None:
        self.cancel(items)
        self.items.remove(items)
        self.changed.emit()

    def pause(self, paused: bool) -> None:
        if self.paused and not paused:
            self.estimate.discount(time.monotonic() - self._paused_at)
        self._bridge.pause(paused)
        self._paused_at = time.monotonic()
        self.changed.emit()

    def _run(self, items: list[Item], stamps: dict[Request, Stamp]) -> None:
        by_source = {item.found.source: item for item in items}
        requests = [request for request in stamps if request.source in by_source]
        for item in items:
            del self._preparing[item]
        for request in requests:
            self._running[request] = _Running(by_source[request.source], stamps[request])
        self.estimate.add(requests)
        self._bridge.worker.submit(requests)

    def _note(self, event: Event) -> None:
        self.estimate.note(event)
        if isinstance(event, Result):
            self._end(event)
        else:
            item = self._running[event.request].item
            item.state, item.fraction = "working", event.fraction
        self.changed.emit()

    def _end(self, result: Result) -> None:
        item, stamp = self._running.pop(result.request)
        assert item.started_with
        item.state, item.result = result.status, result
        if result.output:
            was_edited = item.saved and item.saved.stamp != stamp
            item.saved = Saved(result.output, item.started_with, result.model, tuple(result.notes), stamp)
            if item.unreadable or was_edited:
                item.unreadable = None
                self.items.read_again(item)
        elif result.status == "failed" and item.saved and not item.saved.settings.differences(item.started_with):
            item.saved = None  # or the old result would mark it as done
        item.follow(self._settings.common)
        self.counts[result.status] += 1
        self.picture_ended.emit(result)
        self._unpause_if_over()

    def _unpause_if_over(self) -> None:
        if not self.remaining:
            self._bridge.pause(False)


def _requests(wanted: list[tuple[Found, Settings]]) -> dict[Request, Stamp]:
    from enlarger.core.batch import discovery, worker  # noqa: F401  (torch must not load on Qt's thread)

    for options in {settings.options for _, settings in wanted}:
        preflight.downloads(options)  # for what it raises
    requests = []
    for folder in dict.fromkeys(settings.folder for _, settings in wanted):
        going_there = [(found, settings.options) for found, settings in wanted if settings.folder == folder]
        requests += discovery.requests(_with_pauses(going_there), folder)
    return {request: stamp_of(request.source) for request in _with_pauses(requests)}


def _with_pauses(files: list[T]) -> Iterator[T]:
    """A loop of quick system calls takes the GIL back before Qt's thread has woken, and so can stall the window."""
    for start in range(0, len(files), _FILES_BETWEEN_PAUSES):
        yield from files[start : start + _FILES_BETWEEN_PAUSES]
        time.sleep(0.001)
