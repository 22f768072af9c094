"""Proof that a shoe was fixed before its first card: the fingerprint now, and the seed afterwards."""

import time

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFormLayout, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from bjdesk.engine.cards import format_cards
from bjdesk.engine.description import counted
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.streams import fingerprint, seed_text
from bjdesk.storage.rounds import StoredRound, recent_shoes
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import Dialog, Label, close_box, column, named, row

_ROUNDS_BACK = 1000
_EXPLANATION = (
    "The order of every card in a shoe follows from one secret number, its seed, which is fixed before the first deal. "
    "While the shoe is in play you see only the seed's fingerprint (its SHA-256). Once the shoe is over you see the "
    "seed, so you can check that it matches the fingerprint and gives the cards that you were dealt, whatever you bet."
)


class ShoesDialog(Dialog):
    def __init__(self, table: TableModel, parent: QWidget) -> None:
        super().__init__(parent, "Is the Shuffle Fair?")
        self._table = table
        self._finished: list[StoredRound] = []
        self.current, self.seed, self.fingerprint = (QLineEdit(readOnly=True) for _ in range(3))
        self.shoes = named(QListWidget(), "Finished shoes")
        self.cards = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "The shoe's cards, in order")
        self.cards.setPlaceholderText("When a shoe is over, its seed and all its cards are shown here.")
        for field in self.current, self.seed, self.fingerprint, self.cards:
            field.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        now, chosen = QFormLayout(), QFormLayout()
        now.addRow("Fingerprint of the shoe in play", self.current)
        chosen.addRow("Seed", self.seed)
        chosen.addRow("Fingerprint", self.fingerprint)
        finished = row(self.shoes, column(chosen, self.cards))
        finished.setStretch(0, 2)
        finished.setStretch(1, 5)
        parts = Label(_EXPLANATION, wrap=True), now, Label("Finished shoes", bold=True), finished, close_box(self)
        layout = column(*parts)
        layout.setSpacing(10)
        self.setLayout(layout)
        self.shoes.currentRowChanged.connect(self._show_shoe)
        table.figures_changed.connect(self._refresh)
        self._refresh()
        self.setMinimumSize(900, 380)
        self.resize(960, 480)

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
            shoe = Shoe(record.rules.decks, record.shoe_seed, forced=record.forced)
            self.seed.setText(seed_text(record.shoe_seed))
            self.fingerprint.setText(fingerprint(record.shoe_seed))
            self.cards.setPlainText(format_cards(shoe.draw() for _ in range(shoe.size)))
