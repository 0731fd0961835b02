"""The queue's pictures, as a Qt list model."""

from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QImage

from enlarger.app.gui.bridge import Bridge
from enlarger.app.gui.text import as_tooltip, worded
from enlarger.app.gui.widgets import rgba_image
from enlarger.core.batch.events import Found, Result, Status
from enlarger.core.geometry import Size
from enlarger.core.messages import Message
from enlarger.core.request.options import Options

Index = QModelIndex | QPersistentModelIndex
THUMBNAIL = 96
_THUMBNAILS_KEPT, _THUMBNAILS_WANTED = 600, 24


@dataclass(eq=False)
class Item:
    found: Found
    options: Options
    row: int
    state: Status | Literal["new", "waiting", "working"] = "new"
    fraction: float = 0
    size: Size | None = None
    unreadable: Message | None = None
    result: Result | None = None

    @property
    def in_batch(self) -> bool:
        return self.state in ("waiting", "working")


class Items(QAbstractListModel):
    thumbnail_made = Signal()
    """Not `dataChanged`, on which a list view lays out every row again."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.all: list[Item] = []
        self._lane = bridge.thumbnails
        self._thumbnails: OrderedDict[Item, QImage] = OrderedDict()
        self._wanted: list[Item] = []

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.all)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        item = self.all[index.row()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return item.found.source.name
        if role in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleDescriptionRole):
            text = f"{item.found.source}\n{worded(*item.result.notes) if item.result else ''}".strip()
            return as_tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text
        return None

    def add(self, found: Iterable[Found], options: Options) -> list[Item]:
        """The item of each, whether it is new and gets these `options`, or was there already."""
        known = {item.found.source: item for item in self.all}
        new, items = [], []
        for entry in found:
            if entry.source not in known:
                known[entry.source] = Item(entry, options, row=len(known))
                new.append(known[entry.source])
            items.append(known[entry.source])
        if new:
            self.beginInsertRows(QModelIndex(), len(self.all), len(known) - 1)
            self.all += new
            self.endInsertRows()
        return items

    def remove(self, items: Iterable[Item]) -> None:
        gone = set(items)
        self.beginResetModel()
        self.all = [item for item in self.all if item not in gone]
        for row, item in enumerate(self.all):
            item.row = row
        self.endResetModel()

    def thumbnail(self, item: Item) -> QImage | None:
        """Only rows that are painted ask, and those scrolled past long ago are forgotten."""
        if item not in self._thumbnails and item not in self._wanted:
            self._wanted.append(item)
            if len(self._wanted) > _THUMBNAILS_WANTED:
                self._lane.drop(self._wanted.pop(0))

            def done(made: tuple[Size | None, QImage]) -> None:
                self._wanted.remove(item)
                item.size, self._thumbnails[item] = made
                if len(self._thumbnails) > _THUMBNAILS_KEPT:
                    self._thumbnails.popitem(last=False)
                self.thumbnail_made.emit()

            def failed(cause: Message) -> None:
                item.unreadable = cause
                done((None, QImage()))

            self._lane.submit(item, lambda _: _size_and_thumbnail(item), done, failed)
        return self._thumbnails.get(item)


def _size_and_thumbnail(item: Item) -> tuple[Size, QImage]:
    from enlarger.core.images.display import thumbnail

    size, image = thumbnail(item.found.source, THUMBNAIL)
    return size, rgba_image(image.write_to_memory(), image.width, image.height)
