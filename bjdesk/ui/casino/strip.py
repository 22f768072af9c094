"""The counter's moves, the news of the table and the dealer's patience, in a strip under the felt."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from bjdesk.game.guests import with_added_hand, with_dropped_hand
from bjdesk.preferences import DealerPace
from bjdesk.ui.casino.model import CasinoModel
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import Label, row
from bjdesk.ui.widgets.paint import GOLD, PALE_GOLD
from bjdesk.ui.widgets.theme import DARK

_NEWS_MS = 8000
_CLOCK_HEIGHT = 3


class CasinoStrip(QWidget):
    used = Signal()

    def __init__(self, casino: CasinoModel, table: TableModel) -> None:
        super().__init__(accessibleName="Casino moves")
        self._casino, self._table = casino, table
        self._keys: dict[str, QPushButton] = {}
        self.watch = self._button("W", casino.watch_or_join)
        self.add = self._button("A", casino.add_hand)
        self.drop = self._button("X", casino.drop_hand)
        self.fresh = self._button("F", casino.leave_shoe)
        self.challenge = self._button("M", casino.payouts.challenge)
        self.news = Label()
        self.news.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.news.setMinimumWidth(1)
        self._stale = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._stale.timeout.connect(self.news.clear)
        layout = row(*self._keys.values(), self.news)
        layout.setStretchFactor(self.news, 1)
        layout.setContentsMargins(8, _CLOCK_HEIGHT + 1, 12, 2)
        layout.setSpacing(5)
        self.setLayout(layout)
        casino.told.connect(self._tell)
        casino.dealer.ticked.connect(lambda: self.update(0, 0, self.width(), _CLOCK_HEIGHT))
        table.controls_changed.connect(self._refresh)
        table.settings.changed.connect(self._refresh)

    def press(self, text: str) -> bool:
        """Whether the key is one of the strip's."""
        button = self._keys.get(text.upper())
        if button is None or not button.isVisible():
            return False
        button.click() if button.isEnabled() else self._tell(button.toolTip())
        return True

    def set_scale(self, scale: float) -> None:
        self.setFixedHeight(round(30 * scale))
        self.setStyleSheet(f"""
            * {{ color: {DARK.text}; font-size: {round(12 * scale)}px; }}
            QLabel {{ color: {PALE_GOLD}; }}
            QToolTip {{ background: {DARK.card}; }}
            QPushButton {{
                background: {DARK.card}; border: 1px solid {DARK.line}; border-radius: 5px;
                padding: {round(3 * scale)}px {round(8 * scale)}px;
            }}
            QPushButton:hover, QPushButton:focus {{ border-color: {GOLD}; }}
            QPushButton:disabled {{ color: #5d656f; background: transparent; }}
        """)
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        patience = self._casino.dealer.patience
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor("#12151a"))
            clock = QRect(0, 0, round(self.width() * patience), _CLOCK_HEIGHT)
            painter.fillRect(clock, QColor(GOLD if patience > 0.3 else DARK.bad))

    def _button(self, key: str, clicked: Callable[[], None]) -> QPushButton:
        button = self._keys[key] = QPushButton()
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(self.used)
        button.clicked.connect(lambda: clicked())
        return button

    def _tell(self, news: str) -> None:
        """The news of a wrong payout must not be pushed out by a guest who comes in the same moment."""
        if self._stale.remainingTime() < _NEWS_MS - 50 or not self.news.text().startswith("Missed"):
            self.news.setText(news)
            self._stale.start()

    def _refresh(self) -> None:
        casino, now = self._casino, self._casino.conditions
        self.setVisible(casino.has_moves or now.wrong_payouts or now.guests or now.dealer is not DealerPace.PATIENT)
        if self.isHidden():
            return
        offers = {
            self.watch: ("Join in (W)" if self._table.standing else "Watch (W)", casino.watch_refusal()),
            self.add: ("Add a hand (A)", casino.refusal(with_added_hand)),
            self.drop: ("Drop a hand (X)", casino.refusal(with_dropped_hand)),
            self.fresh: ("Fresh shoe (F)", casino.walk_refusal()),
            self.challenge: ("Mispaid! (M)", casino.timing_refusal()),
        }
        for button, (title, refusal) in offers.items():
            button.setVisible(now.wrong_payouts if button is self.challenge else casino.has_moves)
            button.setText(title)
            button.setToolTip(refusal)
            button.setEnabled(not refusal)
