"""Applies changes of settings to the queue: to the common settings, or to particular pictures."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from enlarger.app.gui.models import Models
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.queue.item import Item
from enlarger.app.gui.queue.items import Items
from enlarger.app.gui.settings.values import PLACE_OPTIONS, Changes, PictureSettings
from enlarger.core.models import library


class QueueSettings(QObject):
    changed = Signal()

    def __init__(self, items: Items, preferences: Preferences, models: Models) -> None:
        super().__init__()
        self._items, self._preferences, self._models = items, preferences, models
        self.common = PictureSettings(preferences.options, preferences.output)
        models.changed.connect(self.replace_missing_models)

    def change(self, *, common: Changes | None = None, own: Changes | None = None, items: Sequence[Item] = ()) -> None:
        """Apply `common` to the common settings, and `own` to `items`. Running requests are not affected."""
        if common:
            self._use_common(self.common.changed(common))
            for item in self._items.all:
                item.apply_common(self.common)
        for item in items:
            item.change(own or {}, self.common)
        self.changed.emit()

    def reset(self, items: list[Item]) -> None:
        for item in items:
            item.own = frozenset()
            item.use(self.common, self.common)
        self.changed.emit()

    def apply_to_all(self, settings: PictureSettings) -> None:
        """Make these the common settings and every picture's settings. Each keeps its crop and excluded faces."""
        self._use_common(settings)
        for item in self._items.all:
            item.own &= PLACE_OPTIONS
            item.use(settings.changed(item.settings.values(item.own)), settings)
        self.changed.emit()

    def replace_missing_models(self) -> None:
        """Switch unfinished pictures to `auto` if their model was removed. Finished pictures stay finished."""
        known = {library.AUTO, *(card.id for card in self._models.cards)}
        automatic = {"model": library.AUTO}
        unfinished = (item for item in self._items.all if not item.is_finished)
        orphans = [item for item in unfinished if item.settings.options.model not in known]
        self.change(common=None if self.common.options.model in known else automatic, own=automatic, items=orphans)

    def _use_common(self, settings: PictureSettings) -> None:
        self.common = settings
        self._preferences.options, self._preferences.output = settings.options, settings.output
