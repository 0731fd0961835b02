"""Adding pictures to the queue, giving them settings, and running them."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.models import Models
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.queue import memory
from enlarger.app.gui.queue.item import Item, Saved, Stamp, stamp_of
from enlarger.app.gui.queue.items import Items
from enlarger.app.gui.settings.values import Changes, Settings
from enlarger.core.batch.estimate import Estimate
from enlarger.core.batch.events import Event, Found, Request, Result
from enlarger.core.messages import Message
from enlarger.core.models import library
from enlarger.core.progress import Progress
from enlarger.core.request import preflight

if TYPE_CHECKING:
    from enlarger.core.batch.watch import Watch

_WATCH_MILLISECONDS = 2000
_CHECKED_AT_A_STRETCH = 50


class Batch(QObject):
    changed = Signal()
    settings_changed = Signal()
    added = Signal(list)
    left_out = Signal(list)
    refreshed = Signal(object)
    """An item's file must be read again."""
    failed = Signal(object)

    def __init__(self, bridge: Bridge, preferences: Preferences, models: Models) -> None:
        super().__init__()
        self.items = Items(bridge, models)
        self.common = Settings(preferences.options, preferences.output)
        self.estimate = Estimate()
        self.counts: Counter[str] = Counter()
        """How the pictures of the current or last run ended."""
        self._bridge, self._preferences, self._models = bridge, preferences, models
        self._running: dict[Request, Item] = {}
        self._stamps: dict[Request, Stamp] = {}
        self._preparing: set[Item] = set()
        self._paused_at = 0.0
        self._folders: set[Path] = set()
        self._watch: Watch | None = None
        self._watch_timer = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch_timer.timeout.connect(self._look)
        bridge.batch_event.connect(self._note)
        models.changed.connect(self._replace_missing_models)
        self.settings_changed.connect(self.changed)

    @property
    def remaining(self) -> int:
        return len(self._running) + len(self._preparing)

    @property
    def paused(self) -> bool:
        return self._bridge.paused

    def due(self) -> list[Item]:
        return [item for item in self.items.all if item.is_due]

    def restore(self) -> None:
        """The queue of the last start."""
        items = list(memory.items_of(self._preferences))
        for item in items:
            item.follow(self.common)
        self.items.add(items)
        self._replace_missing_models()
        self.check_files()

    def add(self, paths: list[Path]) -> None:
        output = _folder(self.common.output)

        def work(_: Progress) -> list[Found]:
            from enlarger.core.batch.discovery import discover

            return discover(paths, output)

        def done(found: list[Found]) -> None:
            items = self._queue(found)
            self._start_afresh([item for item in items if item.state == "failed" or item.unreadable])
            self.added.emit(items)
            self.check_files()

        self._folders |= {path for path in paths if path.is_dir()}
        self._watch = None
        self._submit(work, done)

    def remove(self, items: list[Item]) -> None:
        self.cancel(items)
        self.items.remove(items)
        self._folders = self._folders if self.items.all else set()
        self.settings_changed.emit()

    def check_files(self) -> None:
        """A picture is not finished if its result has gone, or if it has been edited since."""
        finished = [(item, item.saved) for item in self.items.all if item.saved]

        def work(progress: Progress) -> list[tuple[Item, Saved]]:
            outdated = []
            for index, (item, saved) in enumerate(finished):
                if index % _CHECKED_AT_A_STRETCH == 0:
                    progress(index / len(finished))
                if not stamp_of(saved.output) or stamp_of(item.found.source) not in ((), saved.stamp):
                    outdated.append((item, saved))
            return outdated

        def done(outdated: list[tuple[Item, Saved]]) -> None:
            self._start_afresh([item for item, saved in outdated if item.saved is saved])

        if finished:
            self._bridge.checks.submit("check", work, done, self.failed.emit)

    def change(self, *, common: Changes | None = None, own: Changes | None = None, items: Sequence[Item] = ()) -> None:
        """For the next run. A request that is under way keeps the settings that it has."""
        if common:
            self._use_common(self.common.changed(common))
            for item in self.items.all:
                item.follow(self.common)
        for item in items:
            item.change(own or {}, self.common)
        self.settings_changed.emit()

    def reset(self, items: list[Item]) -> None:
        for item in items:
            item.own = frozenset()
            item.use(self.common, self.common)
        self.settings_changed.emit()

    def level(self, settings: Settings) -> None:
        """Make these the common settings, and those of every picture, apart from its crop."""
        self._use_common(settings)
        for item in self.items.all:
            item.own &= {"crop"}
            item.use(settings.changed(item.settings.values(item.own)), settings)
        self.settings_changed.emit()

    def start(self, items: list[Item]) -> None:
        items = [item for item in items if not item.in_batch]
        wanted = [(item.found, item.settings) for item in items]
        if not self.remaining:
            self.estimate, self.counts = Estimate(), Counter()
        self._preparing.update(items)
        for item in items:
            item.state, item.fraction, item.started_with = "waiting", 0, item.settings
        self.changed.emit()

        def prepared(stamps: dict[Request, Stamp]) -> None:
            by_source = {item.found.source: item for item in items if item in self._preparing}
            self._preparing.difference_update(items)
            running = {request: by_source[request.source] for request in stamps if request.source in by_source}
            self._running |= running
            self._stamps |= stamps
            self.estimate.add(running)
            self._bridge.worker.submit(running)

        def refused(message: Message) -> None:
            self.cancel(items)
            self.failed.emit(message)

        self._bridge.files.submit(object(), lambda _: _requests(wanted), prepared, refused)

    def cancel(self, items: list[Item]) -> None:
        chosen = set(items)
        for item in chosen & self._preparing:
            item.state = "new"
            item.follow(self.common)
        self._preparing -= chosen
        if self._running:
            self._bridge.worker.cancel([request for request, item in self._running.items() if item in chosen])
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

    def _use_common(self, settings: Settings) -> None:
        self.common = settings
        self._preferences.options, self._preferences.output = settings.options, settings.output

    def _replace_missing_models(self) -> None:
        """A finished picture stays finished, even without the model that made it."""
        known, automatic = {library.AUTO, *(card.id for card in self._models.cards)}, {"model": library.AUTO}
        orphans = [item for item in self.items.all if item.settings.options.model not in known and not item.is_finished]
        self.change(common=None if self.common.options.model in known else automatic, own=automatic, items=orphans)

    def _start_afresh(self, items: list[Item]) -> None:
        for item in items:
            if not item.in_batch:
                item.own |= item.settings.differences(self.common)
                item.start_afresh()
                self.items.forget_thumbnail(item)
                self.refreshed.emit(item)
        if items:
            self.settings_changed.emit()

    def _look(self) -> None:
        folders, output = sorted(self._folders), _folder(self.common.output)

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
        return self.items.add(Item(each, self.common) for each in found if not each.left_out)

    def _submit(self, work: Callable[[Progress], list[Found]], done: Callable[[list[Found]], None]) -> None:
        self._bridge.files.submit(object(), work, done, self.failed.emit)

    def _note(self, event: Event) -> None:
        self.estimate.note(event)
        if isinstance(event, Result):
            self._end(self._running.pop(event.request), event)
        else:
            item = self._running[event.request]
            item.state, item.fraction = "working", event.fraction
        self.changed.emit()

    def _end(self, item: Item, result: Result) -> None:
        assert item.started_with
        item.state, item.result, stamp = result.status, result, self._stamps.pop(result.request)
        if result.output:
            earlier = item.saved
            item.saved = Saved(result.output, item.started_with, result.model, tuple(result.notes), stamp)
            if item.unreadable or (earlier and earlier.stamp != stamp):
                item.unreadable = None
                self.items.forget_thumbnail(item)
                self.refreshed.emit(item)
        elif result.status == "failed" and item.saved and not item.saved.settings.differences(item.started_with):
            item.saved = None
        item.follow(self.common)
        self.counts[result.status] += 1
        if self._watch:
            self._watch.note(result)
        if not self.remaining:
            self._bridge.pause(False)


def _folder(output: str | None) -> Path | None:
    return Path(output) if output else None


def _requests(wanted: list[tuple[Found, Settings]]) -> dict[Request, Stamp]:
    from enlarger.core.batch import discovery, worker  # noqa: F401  (torch must not load on Qt's thread)

    for options in {settings.options for _, settings in wanted}:
        preflight.downloads(options)
    requests = []
    for output in dict.fromkeys(settings.output for _, settings in wanted):
        going_there = [(found, settings.options) for found, settings in wanted if settings.output == output]
        requests += discovery.requests(going_there, _folder(output))
    return {request: stamp_of(request.source) for request in requests}
