"""How to play, about, and the licences."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QLabel, QListWidget, QTextBrowser, QWidget

from bjdesk import folders
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import rules_title
from bjdesk.ui.widgets.controls import STRETCH, Dialog, Label, button, close_box, column, named, row
from bjdesk.version import __version__

_HOW_TO_PLAY = """
<h2>Beat the dealer without going over 21</h2>
<p>Number cards count as marked and picture cards count 10. An ace counts 11, or 1 if 11 would be too much. A hand
with an ace counted as 11 is <i>soft</i>; any other is <i>hard</i>. An ace and a card worth 10 as your first two cards
are a <i>blackjack</i>, which at most tables pays extra.</p>
<p>You bet, then you and the dealer get cards. Go over 21 and you <i>bust</i> and lose at once. Otherwise the dealer
draws to at least 17, and the higher total wins. A win pays as much as you bet; a tie, or <i>push</i>, returns the bet.
It is all play money: if you run out, you can take a new stake.</p>
<h3>Learning</h3>
<table cellpadding="3">
<tr><td width="90"><b>Game</b> menu</td><td><b>Solo 21</b> teaches the totals, with no dealer and no money.</td></tr>
<tr><td><b>Coach</b> menu</td><td><b>Strategy Chart</b> shows the best play for every hand.</td></tr>
<tr><td><b>Train</b> menu</td><td><b>Drills</b> lead step by step from your first hand to counting cards, and bring back
your mistakes. <b>Practice Table</b> deals the difficult hands and leaves your bankroll alone.</td></tr>
</table>
<h3>Keys on your turn</h3>
<table cellpadding="3">
<tr><td width="90"><b>H</b></td><td><b>Hit</b>: take another card.</td></tr>
<tr><td><b>S</b></td><td><b>Stay</b>, also called <i>stand</i>: keep what you have.</td></tr>
<tr><td><b>D</b></td><td><b>Double</b>: double the bet and take exactly one more card.</td></tr>
<tr><td><b>P</b></td><td><b>Split</b>: make two hands of a pair, with a second bet.</td></tr>
<tr><td><b>R</b></td><td><b>Surrender</b>: give up the hand and keep half the bet.</td></tr>
<tr><td><b>I, N</b></td><td>Take or decline <b>insurance</b>, a side bet that the dealer has blackjack.</td></tr>
<tr><td><b>?</b></td><td><b>Hint</b>: ask the coach what each play is worth.</td></tr>
</table>
<h3>Keys for betting</h3>
<table cellpadding="3">
<tr><td width="90"><b>Space</b></td><td>Deal, with the bet that is in your circle. Enter does the same.</td></tr>
<tr><td><b>1 to 5</b></td><td>Add a chip. Up and Down change the bet by the table's minimum.</td></tr>
<tr><td><b>B</b></td><td>Type an amount.</td></tr>
<tr><td><b>U, C</b></td><td>Undo the last change, or clear the bet.</td></tr>
<tr><td><b>Left, Right</b></td><td>Choose a spot, if you play more than one.</td></tr>
</table>
"""
_ABOUT = (
    "A blackjack table, a coach that knows the exact value of each play, and a simulator.\n\n"
    "Play money only. Nothing here can be bought, won or cashed in, and bjdesk never uses the network. "
    "In a casino the house has the edge.\n\n"
    "Free software under the MIT licence. It uses Qt {qt} through PySide6, under the LGPL."
)


class HowToPlayDialog(Dialog):
    def __init__(self, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent, "How to Play")
        sentences = "".join(f"<li>{sentence}</li>" for sentence in rules.describe())
        self.text = named(QTextBrowser(), "How to play")
        self.text.document().setDocumentMargin(16)
        self.text.setHtml(f"{_HOW_TO_PLAY}<h3>This table: {rules_title(rules)}</h3><ul>{sentences}</ul>")
        self.setLayout(column(self.text, close_box(self)))
        self.setMinimumSize(480, 320)
        self.resize(760, 600)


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
        self.resize(920, 580)
