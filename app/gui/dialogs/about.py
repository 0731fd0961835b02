"""The version, and whose work is inside."""

from PySide6.QtWidgets import QDialog, QLabel, QPlainTextEdit, QWidget

import enlarger
from enlarger import resources
from enlarger.app.gui import widgets
from enlarger.app.gui.text import tr
from enlarger.app.gui.welcome import icon


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About Enlarger"))
        self.resize(720, 520)
        # Installers carry the generated notices. Elsewhere, pip keeps each library's licence beside it.
        paths = (resources.FOLDER / "weights" / "CREDITS.md", resources.FOLDER / "NOTICES.txt")
        text = "\n\n".join(path.read_text(encoding="utf-8") for path in paths if path.exists())
        self.notices = widgets.named(QPlainTextEdit(text, readOnly=True), tr("Credits and third-party notices"))
        title = widgets.column(
            widgets.label(f"Enlarger {enlarger.__version__}", "title"),
            widgets.label(tr("Sharper pictures, nothing else changed. The code is under the MIT licence."), "quiet"),
            spacing=2,
        )
        header = widgets.row(QLabel(pixmap=icon().pixmap(56)), title, widgets.STRETCH, spacing=14)
        footer = widgets.row(widgets.STRETCH, widgets.button(tr("Close"), self.accept))
        self.setLayout(widgets.column(header, self.notices, footer, spacing=14, margin=18))
