"""Proof that a shoe was fixed before its first card: the fingerprint now, and the seed afterwards."""

import time

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFormLayout, QLineEdit, QListWidget, QPlainTextEdit, QSizePolicy, QWidget

from bjdesk.engine.cards import format_cards
from bjdesk.engine.description import counted
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.streams import fingerprint, seed_text
from bjdesk.storage.rounds import StoredRound, recent_shoes
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Dialog, Label, Panel, close_box, column, named, row, scrolling

_ROUNDS_BACK = 1000
_HEADLINE = "Yes. The cards are fixed before you bet, and you can check it."
_CARD_KEY = "Cards are in the order dealt. T is a 10, and s, h, d and c are spades, hearts, diamonds and clubs."
_STEPS = {
    "1. Shuffled once": "A secret number, the seed, fixes the order of every card before the first deal.",
    "2. Sealed during play": "You see only the seed's fingerprint (SHA-256). No other seed would match it.",
    "3. Revealed afterwards": "At the next shuffle you see the seed, to check against that fingerprint.",
}


class ShoesDialog(Dialog):
    def __init__(self, table: TableModel, parent: QWidget) -> None:
        super().__init__(parent, "Is the Shuffle Fair?")
        self._table = table
        self._finished: list[StoredRound] = []
        self.current, self.seed, self.fingerprint = (QLineEdit(readOnly=True) for _ in range(3))
        for line in self.seed, self.fingerprint:
            line.setPlaceholderText("No shoe has ended yet")
        self.shoes = named(QListWidget(), "Finished shoes")
        self.cards = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "The shoe's cards, in order")
        self.cards.setPlaceholderText("Play until the dealer shuffles, and all the cards of that shoe are listed here.")
        for field in self.current, self.seed, self.fingerprint, self.cards:
            field.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        now, chosen = QFormLayout(), QFormLayout()
        now.addRow("Fingerprint of the shoe in play", self.current)
        chosen.addRow("Seed", self.seed)
        chosen.addRow("Fingerprint", self.fingerprint)
        details = column(chosen, self.cards, Label(_CARD_KEY, "faint", wrap=True))
        details.setStretch(1, 1)
        finished = row(self.shoes, details)
        finished.setStretch(0, 2)
        finished.setStretch(1, 5)
        for view in self.shoes, self.cards:  # they scroll by themselves, and so ask for little room
            view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
            view.setMinimumHeight(80)
        steps = row()
        for title, words in _STEPS.items():
            steps.addWidget(Panel(Label(title, bold=True), Label(words, wrap=True), STRETCH), 1)
        headline = Label(_HEADLINE, size=1.35, bold=True, wrap=True)
        layout = column(headline, steps, now, Label("Finished shoes", bold=True), finished)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(10)
        layout.setStretchFactor(finished, 1)
        self.setLayout(column(scrolling(layout), close_box(self)))
        self.shoes.currentRowChanged.connect(self._show_shoe)
        table.figures_changed.connect(self._refresh)
        self._refresh()
        self.setMinimumSize(640, 320)
        self.resize(920, 500)

    def _refresh(self) -> None:
        self.current.setText(self._table.state.fingerprint)
        secret = self._table.seeds_in_play
        found = recent_shoes(self._table.session.profile, _ROUNDS_BACK)
        finished = [first for first in found if first.record.shoe_seed not in secret]
        if finished != self._finished:
            self._finished = finished
            self.shoes.clear()
            for first in finished:
                when = time.strftime("%d %b %H:%M", time.localtime(first.time))
                practice = " (practice)" if first.session.practice else ""
                self.shoes.addItem(f"{when}, {counted(first.record.rules.decks, 'deck')}{practice}")
            self.shoes.setCurrentRow(0)

    def _show_shoe(self, line: int) -> None:
        if 0 <= line < len(self._finished):
            record = self._finished[line].record
            shoe = Shoe(record.rules.decks, record.shoe_seed, forced=record.forced, deck=record.rules.deck)
            self.seed.setText(seed_text(record.shoe_seed))
            self.fingerprint.setText(fingerprint(record.shoe_seed))
            self.cards.setPlainText(format_cards(shoe.draw() for _ in range(shoe.size)))
