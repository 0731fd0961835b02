"""Giving the queue's pictures their settings: the common ones, and each picture's own."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from enlarger.app.gui.models import Models
from enlarger.app.gui.preferences import Preferences
from enlarger.app.gui.queue.item import Item
from enlarger.app.gui.queue.items import Items
from enlarger.app.gui.settings.values import Changes, Settings
from enlarger.core.models import library


class QueueSettings(QObject):
    changed = Signal()

    def __init__(self, items: Items, preferences: Preferences, models: Models) -> None:
        super().__init__()
        self._items, self._preferences, self._models = items, preferences, models
        self.common = Settings(preferences.options, preferences.output)
        models.changed.connect(self.replace_missing_models)

    def change(self, *, common: Changes | None = None, own: Changes | None = None, items: Sequence[Item] = ()) -> None:
        """For the next run. A request that is under way keeps the settings that it has."""
        if common:
            self._use_common(self.common.changed(common))
            for item in self._items.all:
                item.follow(self.common)
        for item in items:
            item.change(own or {}, self.common)
        self.changed.emit()

    def reset(self, items: list[Item]) -> None:
        for item in items:
            item.own = frozenset()
            item.use(self.common, self.common)
        self.changed.emit()

    def apply_to_all(self, settings: Settings) -> None:
        """Make these the common settings, and those of every picture, apart from its crop."""
        self._use_common(settings)
        for item in self._items.all:
            item.own &= {"crop"}
            item.use(settings.changed(item.settings.values(item.own)), settings)
        self.changed.emit()

    def replace_missing_models(self) -> None:
        """A finished picture stays finished, even without the model that made it."""
        known = {library.AUTO, *(card.id for card in self._models.cards)}
        automatic = {"model": library.AUTO}
        unfinished = (item for item in self._items.all if not item.is_finished)
        orphans = [item for item in unfinished if item.settings.options.model not in known]
        self.change(common=None if self.common.options.model in known else automatic, own=automatic, items=orphans)

    def _use_common(self, settings: Settings) -> None:
        self.common = settings
        self._preferences.options, self._preferences.output = settings.options, settings.output
