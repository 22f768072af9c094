"""Says that a table is for practice, judges a mistake that is tried again, and offers the way back."""

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtWidgets import QPushButton, QWidget

from bjdesk.game.replay import Retry
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Label, row
from bjdesk.ui.widgets.paint import GOLD, INK, PALE_GOLD

_RIGHT, _WRONG = "#9fdcb4", "#f3a9a4"
_PRACTICE = "Practice: these rounds do not touch your bankroll."
_HARD_HANDS = "Practice: difficult and missed hands come more often. These rounds do not touch your bankroll."


class PracticeStrip(QWidget):
    used = Signal()
    told = Signal(str)  # for a screen reader
    again_requested = Signal()
    next_requested = Signal()
    back_requested = Signal()

    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model, self._scale = model, 1.0
        self._retry: Retry | None = None
        self.words = Label()
        self.leave = self._button("Leave Practice")
        self.leave.clicked.connect(model.leave_practice)
        self.again = self._button("Try &Again", self.again_requested)
        self.next = self._button("&Next Mistake", self.next_requested)
        self.back = self._button("", self.back_requested)
        layout = row(STRETCH, self.words, self.leave, self.again, self.next, self.back, STRETCH)
        layout.setContentsMargins(4, 2, 4, 2)
        layout.setSpacing(10)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        model.table_replaced.connect(self._refresh)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self._restyle()
        self._refresh()

    def show_retry(self, retry: Retry | None) -> None:
        self._retry = retry
        self._restyle()
        self._refresh()
        if retry:
            self.told.emit(retry.words)

    def _button(self, text: str, request: SignalInstance | None = None) -> QPushButton:
        made = QPushButton(text)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.clicked.connect(self.used)
        if request is not None:
            made.clicked.connect(request)
        return made

    def _restyle(self) -> None:
        retry, scale = self._retry, self._scale
        ground = GOLD if retry is None or retry.right is None else _RIGHT if retry.right else _WRONG
        self.setFixedHeight(round((32 if retry else 24) * scale))
        self.setStyleSheet(f"""
            * {{ color: {INK}; font-size: {round(12 * scale)}px; }}
            PracticeStrip {{ background: {ground}; }}
            QLabel {{ font-weight: {600 if retry else 400}; }}
            QPushButton {{ border: 1px solid {INK}; border-radius: 4px; padding: {3 if retry else 1}px 10px; }}
            QPushButton:hover, QPushButton:focus {{ background: {PALE_GOLD}; }}
        """)

    def _refresh(self) -> None:
        retry, session = self._retry, self._model.session
        self.words.setText(retry.words if retry else _HARD_HANDS if session.saved.hard_hands else _PRACTICE)
        self.leave.setVisible(retry is None)
        self.again.setVisible(retry is not None and retry.right is False)
        self.next.setVisible(retry is not None and retry.more)
        self.back.setText(f"&Back to {retry.origin}" if retry else "")
        self.back.setVisible(retry is not None)
        self.setVisible(session.practice)
