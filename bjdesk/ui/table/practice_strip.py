"""Says that a table is for practice, and offers the way back."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Label, row
from bjdesk.ui.widgets.paint import GOLD, INK, PALE_GOLD


class PracticeStrip(QWidget):
    used = Signal()

    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model = model
        self.words = Label()
        self.leave = QPushButton("Leave practice")
        self.leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.leave.clicked.connect(self.used)
        self.leave.clicked.connect(model.leave_practice)
        layout = row(STRETCH, self.words, self.leave, STRETCH)
        layout.setContentsMargins(4, 2, 4, 2)
        layout.setSpacing(12)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        model.table_replaced.connect(self._refresh)

    def set_scale(self, scale: float) -> None:
        self.setFixedHeight(round(24 * scale))
        self.setStyleSheet(f"""
            * {{ color: {INK}; font-size: {round(12 * scale)}px; }}
            PracticeStrip {{ background: {GOLD}; }}
            QPushButton {{ border: 1px solid {INK}; border-radius: 4px; padding: 1px 10px; }}
            QPushButton:hover, QPushButton:focus {{ background: {PALE_GOLD}; }}
        """)
        self._refresh()

    def _refresh(self) -> None:
        self.words.setText(
            "Practice: difficult and missed hands come more often. These rounds do not touch your bankroll."
            if self._model.session.saved.hard_hands
            else "Practice: these rounds do not touch your bankroll."
        )
        self.setVisible(self._model.session.practice)
