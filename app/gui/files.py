"""Handles the files that the user opens, drops, pastes and exports."""

import shutil
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QStandardPaths
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from enlarger import resources
from enlarger.app.gui.text import tr
from enlarger.core import storage
from enlarger.core.images import formats

if TYPE_CHECKING:
    from PIL.Image import Image

SAMPLE = resources.FOLDER / "damaged-sample.webp"


def picture_filter() -> str:
    patterns = " ".join(f"*{suffix}" for suffix in sorted(formats.SUFFIXES))
    return ";;".join([tr("Pictures ({patterns})", patterns=patterns), tr("All files ({patterns})", patterns="*")])


def pictures_folder() -> Path:
    """Return the folder for pasted pictures and the sample. It is under Pictures, so users can find the results."""
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)) / "Enlarger"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def sample() -> Path:
    path = pictures_folder() / f"Enlarger sample{SAMPLE.suffix}"
    return path if path.exists() else shutil.copyfile(SAMPLE, path)


def local_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def received(data: QMimeData) -> list[Path]:
    """Return the files in a drop or a paste. Image data that has no file is first saved as a PNG."""
    if (paths := local_paths(data)) or not data.hasImage():
        return paths
    path = storage.unused(pictures_folder() / "Pasted.png")
    return [path] if QImage(data.imageData()).save(str(path)) else []


def figure_of(cells: list[tuple[QImage, str]]) -> "Image":
    """Lay out captioned images as a figure: in one row, or two by two if there are four."""
    from PIL import Image

    from enlarger.core.images import figures

    plain = [(image.convertToFormat(QImage.Format.Format_RGBA8888), caption) for image, caption in cells]
    row = [
        (Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits())), text)
        for image, text in plain
    ]
    return figures.grid([row[:2], row[2:]] if len(row) == 4 else [row])


def ask_where_to_export(parent: QWidget, suggested: Path) -> Path | None:
    # An existing file is never overwritten, because the figure gets a numbered name. So do not ask.
    quiet = QFileDialog.Option.DontConfirmOverwrite
    name = QFileDialog.getSaveFileName(parent, tr("Export Figure"), str(suggested), "PNG (*.png)", options=quiet)[0]
    return Path(name) if name else None


def save_figure(figure: "Image", path: Path) -> str:
    """Save the figure, and return a status message for the user."""
    from enlarger.core.images import figures

    saved = figures.save(figure, path)
    return tr("Saved as {name} in {folder}", name=saved.name, folder=saved.parent)
