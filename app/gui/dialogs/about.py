"""The version, and whose work is inside."""

from PySide6.QtWidgets import QDialog, QLabel, QPlainTextEdit, QTabWidget, QTextBrowser, QWidget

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
        pages = widgets.named(QTabWidget(tabBarAutoHide=True, documentMode=True), tr("Credits and notices"))
        credits = widgets.named(QTextBrowser(openExternalLinks=True), tr("Credits"))
        credits.document().setDocumentMargin(14)
        credits.setMarkdown((resources.FOLDER / "weights" / "CREDITS.md").read_text(encoding="utf-8"))
        pages.addTab(credits, tr("Credits"))
        # Installers carry the generated notices. Elsewhere, pip keeps each library's licence beside it.
        if (path := resources.FOLDER / "NOTICES.txt").exists():
            name, notices = tr("Third-Party Notices"), QPlainTextEdit(path.read_text(encoding="utf-8"), readOnly=True)
            pages.addTab(widgets.named(notices, name), name)
        title = widgets.column(
            widgets.label(f"Enlarger {enlarger.__version__}", "title"),
            widgets.label(tr("Sharper pictures, nothing else changed. The code is under the MIT licence."), "quiet"),
            spacing=2,
        )
        header = widgets.row(QLabel(pixmap=icon().pixmap(56)), title, widgets.STRETCH, spacing=14)
        footer = widgets.row(widgets.STRETCH, widgets.button(tr("Close"), self.accept))
        self.setLayout(widgets.column(header, pages, footer, spacing=14, margin=18))
