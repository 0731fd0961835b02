"""The About dialog, which shows the version, credits and third-party notices."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QTabWidget, QTextBrowser, QWidget

import enlarger
from enlarger import resources
from enlarger.app.gui import widgets
from enlarger.app.gui.screen import Dialog
from enlarger.app.gui.text import tr


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About Enlarger"), QSize(720, 520))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        pages = widgets.named(QTabWidget(tabBarAutoHide=True, documentMode=True), tr("Credits and notices"))
        credits = widgets.named(QTextBrowser(openExternalLinks=True), tr("Credits"))
        credits.document().setDocumentMargin(14)
        credits.setMarkdown((resources.FOLDER / "weights" / "CREDITS.md").read_text(encoding="utf-8"))
        pages.addTab(credits, tr("Credits"))
        # Only installers include the generated notices. pip installs each library's licence with the library.
        if (path := resources.FOLDER / "NOTICES.txt").exists():
            name, notices = tr("Third-Party Notices"), QPlainTextEdit(path.read_text(encoding="utf-8"), readOnly=True)
            pages.addTab(widgets.named(notices, name), name)
        title = widgets.column(
            widgets.label(f"Enlarger {enlarger.__version__}", "title"),
            widgets.label(
                tr("Sharper pictures, nothing else changed. The code is under the MIT licence."), "quiet", wrap=True
            ),
            spacing=2,
        )
        header = widgets.row(QLabel(pixmap=widgets.icon("enlarger").pixmap(56)), title, spacing=14)
        header.setStretch(1, 1)
        origin = widgets.label(
            tr("The translations were made by a language model, and may have mistakes."), "quiet", wrap=True
        )
        footer = widgets.row(origin, widgets.button(tr("Close"), self.accept))
        footer.setStretch(0, 1)
        self.setLayout(widgets.column(header, pages, footer, spacing=14, margin=18))
