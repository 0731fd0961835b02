"""Which pictures a change is for: all of them, or those that are selected."""

from PySide6.QtCore import QObject, Signal

from enlarger.app.gui.queue.batch import Batch
from enlarger.app.gui.queue.item import Item
from enlarger.app.gui.queue.queue_settings import QueueSettings
from enlarger.app.gui.settings.values import OF_THE_COMPUTER, Changes, Settings


class Scope(QObject):
    """A change for all spares what a picture was given for itself, and pictures that are finished or under way."""

    changed = Signal()

    def __init__(self, batch: Batch, settings: QueueSettings) -> None:
        super().__init__()
        self._items, self._settings = batch.items, settings
        self.current: Item | None = None
        self.selected: list[Item] = []
        self._for_selected = self._asked_for_selected = self._current_stood_apart = False
        batch.changed.connect(self._follow_current)
        settings.changed.connect(self.changed)
        batch.items.rowsInserted.connect(self.changed)

    @property
    def has_a_choice(self) -> bool:
        """With one picture, all and the selected are the same."""
        return len(self._items.all) > 1

    @property
    def for_selected(self) -> bool:
        return self._for_selected and self.has_a_choice

    @property
    def common(self) -> Settings:
        return self._settings.common

    @property
    def shown(self) -> Settings:
        is_own = self.for_selected or not self.has_a_choice
        return self.current.settings if self.current and is_own else self.common

    @property
    def custom_count(self) -> int:
        return sum(item.is_custom for item in self._items.all)

    def look_at(self, current: Item | None, selected: list[Item]) -> None:
        self.current, self.selected = current, selected or ([current] if current else [])
        self._current_stood_apart = bool(current and current.stands_apart)
        self._for_selected = self._asked_for_selected or len(selected) > 1 or self._current_stood_apart
        self.changed.emit()

    def choose(self, for_selected: bool) -> None:
        self._for_selected = self._asked_for_selected = for_selected
        self.changed.emit()

    def change(self, changes: Changes) -> None:
        shared = {name: value for name, value in changes.items() if name in OF_THE_COMPUTER}
        if self.for_selected:
            self._settings.change(common=shared, own=changes, items=self.selected)
        else:  # a picture that is alone in the list is meant, even if it is finished
            self._settings.change(common=changes, own=changes, items=[] if self.has_a_choice else self.selected)

    def change_amounts(self, amounts: Changes) -> None:
        """What suits the one picture in the list is not carried on to the next."""
        if self.current and not self.has_a_choice:
            self._settings.change(own=amounts, items=[self.current])
        else:
            self.change(amounts)

    def reset(self) -> None:
        self._settings.reset(self.selected)

    def apply_to_all(self) -> None:
        """Every picture gets the settings that are shown, and keeps only its crop."""
        self._settings.apply_to_all(self.shown.changed({"crop": self.common.options.crop}))

    def _follow_current(self) -> None:
        if self.current and self.current.stands_apart != self._current_stood_apart:
            self.look_at(self.current, self.selected)
