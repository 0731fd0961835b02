"""One picture in the queue."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from enlarger.app.gui.settings.values import OF_THE_COMPUTER, Changes, Settings
from enlarger.core.batch.events import Found, Result, Status
from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size
from enlarger.core.images import formats
from enlarger.core.messages import Message
from enlarger.core.request.sizing import Framing

SHARP_UP_TO = 4
"""The factor that one pass of a network gives. A second pass makes a print larger, but hardly sharper."""

Stamp = tuple[int, ...]


def stamp_of(path: Path) -> Stamp:
    """It changes when the file does, and is empty if that is not there."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns


@dataclass(frozen=True)
class Saved:
    output: Path
    settings: Settings
    model: str | None
    notes: tuple[Message, ...]
    stamp: Stamp
    """The source's, at the time."""


@dataclass(eq=False)
class Item:
    found: Found
    settings: Settings
    row: int = 0
    own: frozenset[str] = frozenset()
    """The names of the settings that were changed for this picture."""
    is_custom: bool = False
    """Whether its settings differ from the common ones, for whatever reason."""
    state: Status | Literal["new", "waiting", "working"] = "new"
    fraction: float = 0
    size: Size | None = None
    framing: Framing | None = None
    unreadable: Message | None = None
    impossible: Message | None = None
    """Why its settings cannot work for a picture of its size."""
    chosen_model: str | None = None
    """What its settings lead to, once a preview has shown that."""
    started_with: Settings | None = None
    result: Result | None = None
    saved: Saved | None = None
    """Its last good result, whose settings may be older than its own."""

    @property
    def in_batch(self) -> bool:
        return self.state in ("waiting", "working")

    @property
    def is_finished(self) -> bool:
        return self.state in ("done", "skipped")

    @property
    def is_due(self) -> bool:
        """Whether the main button would start it."""
        if self.state == "failed":
            return bool(self.result and self.result.worth_retrying)
        return self.state in ("new", "cancelled") and not (self.unreadable or self.impossible)

    @property
    def stands_apart(self) -> bool:
        """Whether a change for all pictures would pass it by, wholly or in part."""
        return bool(self.own or self.saved or self.in_batch)

    @property
    def is_too_small(self) -> bool:
        return bool(self.settings.options.print and self.framing and round(self.framing.factor, 1) > SHARP_UP_TO)

    def follow(self, common: Settings) -> None:
        """Take on the common settings. One that is finished or under way takes only the computer's."""
        if self.saved or self.in_batch:
            shared = common.values(OF_THE_COMPUTER)
            is_same = shared == self.settings.values(OF_THE_COMPUTER)
            self.use(self.settings if is_same else self.settings.changed(shared), common)
        else:
            self.use(common.changed(self.settings.values(self.own)), common)

    def change(self, changes: Changes, common: Settings) -> None:
        settings = self.settings.changed(changes)
        self.own = (self.own | changes.keys()) & settings.differences(common)
        self.use(common if settings == common else settings, common)  # the same object is quicker to compare

    def use(self, settings: Settings, common: Settings) -> None:
        earlier, self.settings = self.settings, settings
        self.is_custom = bool(settings.differences(common))
        if settings is not earlier:
            if settings.options != earlier.options:
                self.chosen_model = None
            self.measure(self.size)
        if not self.in_batch:
            self._review_state()

    def measure(self, size: Size | None) -> None:
        self.size, self.framing, self.impossible = size, None, None
        if size is None:
            return
        from enlarger.core.images.encoding import Encoding  # already loaded by whatever found the size

        options = self.settings.options
        try:
            self.framing = options.framing(size)
            if options.format:
                Encoding(formats.CHOICES[options.format], (self.framing.size,)).check()
        except EnlargerError as error:
            self.impossible = error.message

    def start_afresh(self, common: Settings) -> None:
        """Its file has changed, or its result has gone. It keeps the settings that it had."""
        self.own |= self.settings.differences(common)
        self.state = "new"
        self.saved = self.result = self.unreadable = self.chosen_model = None

    def _review_state(self) -> None:
        if self.saved and not self.settings.differences(self.saved.settings):
            if not self.is_finished:
                self.state = "done"
        elif self.saved and self.is_finished:
            self.state = "new"
        elif self.state == "failed" and self.settings != self.started_with:
            self.state, self.result = "new", None
