"""Which pictures a change is for: all of them, or those that are selected."""

from PySide6.QtCore import QObject, Signal

from enlarger.app.gui.queue.batch import Batch
from enlarger.app.gui.queue.item import Item
from enlarger.app.gui.settings.values import OF_THE_COMPUTER, Changes, Settings


class Scope(QObject):
    """A change for all spares what a picture was given for itself, and pictures that are finished or under way."""

    changed = Signal()

    def __init__(self, batch: Batch) -> None:
        super().__init__()
        self._batch = batch
        self.current: Item | None = None
        self.selected: list[Item] = []
        self._for_selected = self._asked_for_selected = self._current_stood_apart = False
        batch.changed.connect(self._follow_current)
        batch.settings_changed.connect(self.changed)
        batch.items.rowsInserted.connect(self.changed)

    @property
    def has_a_choice(self) -> bool:
        return len(self._batch.items.all) > 1

    @property
    def for_selected(self) -> bool:
        return self._for_selected and self.has_a_choice

    @property
    def common(self) -> Settings:
        return self._batch.common

    @property
    def shown(self) -> Settings:
        is_own = self.for_selected or not self.has_a_choice
        return self.current.settings if self.current and is_own else self.common

    @property
    def count_apart(self) -> int:
        """How many pictures have other settings than the common ones."""
        return sum(item.differs for item in self._batch.items.all)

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
            self._batch.change(common=shared, own=changes, items=self.selected)
        else:  # a picture that is alone in the list is meant, even if it is finished
            self._batch.change(common=changes, own=changes, items=[] if self.has_a_choice else self.selected)

    def repair(self, amounts: Changes) -> None:
        """What suits the one picture in the list is not carried on to the next."""
        if self.current and not self.has_a_choice:
            self._batch.change(own=amounts, items=[self.current])
        else:
            self.change(amounts)

    def reset(self) -> None:
        self._batch.reset(self.selected)

    def apply_to_all(self) -> None:
        """Every picture gets the settings that are shown, and keeps only its crop."""
        self._batch.level(self.shown.changed({"crop": self.common.options.crop}))

    def _follow_current(self) -> None:
        if self.current and self.current.stands_apart != self._current_stood_apart:
            self.look_at(self.current, self.selected)
