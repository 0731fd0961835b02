"""Adding pictures to the queue, and running them."""

import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, QTimer, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.queue.items import Item, Items
from enlarger.core.batch.estimate import Estimate
from enlarger.core.batch.events import Event, Found, Request, Result
from enlarger.core.messages import Message
from enlarger.core.progress import Progress
from enlarger.core.request import preflight
from enlarger.core.request.options import Options

if TYPE_CHECKING:
    from enlarger.core.batch.watch import Watch

_WATCH_MILLISECONDS = 2000


class Batch(QObject):
    changed = Signal()
    added = Signal(list)
    left_out = Signal(list)
    failed = Signal(object)

    def __init__(self, bridge: Bridge, preferences: Preferences) -> None:
        super().__init__()
        self.items = Items(bridge)
        self.estimate = Estimate()
        self.counts: Counter[str] = Counter()
        """How the pictures of the current or last run ended."""
        self._bridge, self._preferences = bridge, preferences
        self._running: dict[Request, Item] = {}
        self._preparing: set[Item] = set()
        self._paused_at = 0.0
        self._folders: set[Path] = set()
        self._watch: Watch | None = None
        self._watch_timer = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch_timer.timeout.connect(self._look)
        bridge.batch_event.connect(self._note)

    @property
    def remaining(self) -> int:
        return len(self._running) + len(self._preparing)

    @property
    def paused(self) -> bool:
        return self._bridge.paused

    @property
    def _output(self) -> Path | None:
        return Path(self._preferences.output) if self._preferences.output else None

    def add(self, paths: list[Path]) -> None:
        def work(_: Progress) -> list[Found]:
            from enlarger.core.batch.discovery import discover

            return discover(paths, self._output)

        self._folders |= {path for path in paths if path.is_dir()}
        self._watch = None
        self._submit(work, lambda found: self.added.emit(self._queue(found)))

    def set_options(self, items: list[Item], options: Options) -> None:
        """For their next run. A request that is under way keeps its own."""
        for item in items:
            item.options = options
        self.changed.emit()

    def start(self, items: list[Item]) -> None:
        items = [item for item in items if not item.in_batch]
        wanted, output = [(item.found, item.options) for item in items], self._output
        if not self.remaining:
            self.estimate, self.counts = Estimate(), Counter()
        self._preparing.update(items)
        self._set_state(items, "waiting")

        def work(_: Progress) -> list[Request]:
            from enlarger.core.batch import discovery, worker  # noqa: F401  (torch must not load on Qt's thread)

            for options in {options for _, options in wanted}:
                preflight.downloads(options)
            return discovery.requests(wanted, output)

        def prepared(requests: list[Request]) -> None:
            by_source = {item.found.source: item for item in items if item in self._preparing}
            self._preparing.difference_update(items)
            running = {request: by_source[request.source] for request in requests if request.source in by_source}
            self._running |= running
            self.estimate.add(running)
            self._bridge.worker.submit(running)

        def refused(message: Message) -> None:
            self.cancel(items)
            self.failed.emit(message)

        self._bridge.files.submit(object(), work, prepared, refused)

    def cancel(self, items: list[Item]) -> None:
        chosen = set(items)
        unprepared = chosen & self._preparing
        self._preparing -= chosen
        self._set_state(list(unprepared), "new")
        if self._running:
            self._bridge.worker.cancel([request for request, item in self._running.items() if item in chosen])

    def remove(self, items: list[Item]) -> None:
        self.cancel(items)
        self.items.remove(items)
        self._folders = self._folders if self.items.all else set()
        self.changed.emit()

    def pause(self, paused: bool) -> None:
        if self.paused and not paused:
            self.estimate.discount(time.monotonic() - self._paused_at)
        self._bridge.pause(paused)
        self._paused_at = time.monotonic()
        self.changed.emit()

    def watch(self, watching: bool) -> None:
        """Upscale pictures as they arrive in the folders that were added."""
        self._watch = None
        if watching:
            self._watch_timer.start()
        else:
            self._watch_timer.stop()

    def _look(self) -> None:
        folders, output = sorted(self._folders), self._output

        def work(_: Progress) -> list[Found]:
            from enlarger.core.batch.watch import Watch

            self._watch = watch = self._watch or Watch(folders, output)
            return watch.look()

        def arrived(found: list[Found]) -> None:
            if items := self._queue(found):
                self.start(items)

        if not self._bridge.files.busy and not self.remaining:
            self._submit(work, arrived)

    def _queue(self, found: list[Found]) -> list[Item]:
        if left_out := [each for each in found if each.left_out]:
            self.left_out.emit(left_out)
        return self.items.add((each for each in found if not each.left_out), self._preferences.options)

    def _submit(self, work: Callable[[Progress], list[Found]], done: Callable[[list[Found]], None]) -> None:
        self._bridge.files.submit(object(), work, done, self.failed.emit)

    def _set_state(self, items: list[Item], state: Literal["new", "waiting"]) -> None:
        for item in items:
            item.state, item.fraction = state, 0
        self.changed.emit()

    def _note(self, event: Event) -> None:
        self.estimate.note(event)
        if isinstance(event, Result):
            item = self._running.pop(event.request)
            item.state, item.result = event.status, event
            self.counts[event.status] += 1
            if self._watch:
                self._watch.note(event)
            if not self.remaining:
                self._bridge.pause(False)
        else:
            item = self._running[event.request]
            item.state, item.fraction = "working", event.fraction
        self.changed.emit()
