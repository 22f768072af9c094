"""About bjdesk, and the licences."""

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QLabel, QListWidget, QTextBrowser, QWidget

from bjdesk import folders
from bjdesk.ui.widgets.controls import STRETCH, Dialog, Label, button, close_box, column, named, row
from bjdesk.version import __version__

_ABOUT = (
    "A blackjack table, a coach that knows the exact value of each play, and a simulator.\n\n"
    "Play money only. Nothing here can be bought, won or cashed in, and bjdesk never uses the network. "
    "In a casino, the house wins in the long run.\n\n"
    "Free software under the MIT licence. It uses Qt {qt} through PySide6, under the LGPL."
)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About bjdesk")
        icon = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        icon.setPixmap(QIcon(str(folders.assets() / "icon.svg")).pixmap(104))
        self.words = Label(_ABOUT.format(qt=qVersion()), wrap=True)
        words = column(Label(f"bjdesk {__version__}", size=1.7, bold=True), self.words, STRETCH)
        body = row(icon, words)
        body.setSpacing(18)
        self.licences = button("&Licences…", lambda: LicencesDialog(self).show())
        layout = column(body, row(self.licences, close_box(self)))
        layout.setContentsMargins(20, 20, 20, 14)
        self.setLayout(layout)
        self.setMinimumSize(540, 290)
        self.resize(self.minimumSize())


class LicencesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        from bjdesk.licences import notices  # this module loads at start-up, and reading metadata is slow

        super().__init__(parent, "Licences", modal=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        texts = notices()
        self.titles = named(QListWidget(), "Component")
        self.titles.addItems(list(texts))
        self.titles.setFixedWidth(self.titles.sizeHintForColumn(0) + 40)
        self.text = named(QTextBrowser(), "Licence")
        self.text.document().setDocumentMargin(12)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.titles.currentTextChanged.connect(lambda title: self.text.setPlainText(texts[title]))
        self.titles.setCurrentRow(list(texts).index("Qt"))
        thanks = Label("bjdesk is built on this free software, with thanks to those who make it.", wrap=True)
        self.setLayout(column(thanks, row(self.titles, self.text), close_box(self)))
        self.setMinimumSize(640, 320)
        self.resize(QSize(920, 580).boundedTo(self.screen().availableSize() * 0.92))
