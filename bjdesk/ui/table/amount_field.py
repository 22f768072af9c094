"""A bet or a double, as a number that can be typed."""

from typing import Protocol

from PySide6.QtCore import QRegularExpression, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QFocusEvent, QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from bjdesk.engine.actions import Action
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.paint import GOLD, INK, PALE_GOLD, font, text_width


class _Bet(Protocol):
    @property
    def amount(self) -> int: ...


class BetTaker(Protocol):
    """A model with a bet that is being set: an ordinary table's, or a tournament's."""

    @property
    def slip(self) -> _Bet: ...

    @property
    def refused(self) -> SignalInstance: ...

    def set_bet(self, amount: int, /) -> bool: ...

    def deal(self) -> object: ...


class AmountField(QLineEdit):
    left = Signal()

    def __init__(self, model: BetTaker) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self._model = model
        self._scale = 1.0
        # A decimal point is let in so that "7.50" is refused, not read as 750.
        self.setValidator(QRegularExpressionValidator(QRegularExpression(r"\$?[0-9,]{0,13}(\.[0-9]{0,2})?"), self))
        self.setAccessibleName("Bet in dollars")
        self.setToolTip("Click here, or press B, to type a bet.")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.textChanged.connect(self._fit_text)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setFixedSize(round(112 * scale), round(44 * scale))
        self._fit_text()

    def _fit_text(self) -> None:
        scale = self._scale
        size = int(19 * scale * min(98 / max(text_width(self.text(), font(19)), 1), 1))
        sheet = (
            f"QLineEdit {{ background: #05070a; color: {PALE_GOLD}; border: 1px solid #4a525c;"
            f" border-radius: {round(9 * scale)}px; font-size: {size}px; font-weight: 600;"
            f" selection-background-color: {GOLD}; selection-color: {INK}; }}"
            f"QLineEdit:focus {{ border-color: {GOLD}; }}"
        )
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def show_bet(self) -> None:
        self.setText(format_money(self._amount()))

    def commit(self) -> bool:
        """Whether the bet now is what the field showed."""
        if not self.isModified():
            return True
        dollars, _, cents = self.text().lstrip("$").partition(".")
        first, *groups = dollars.split(",")
        self.setModified(False)
        if any(len(group) != 3 for group in groups):  # "7,50" may well mean seven and a half
            self._model.refused.emit("Bets are whole dollars.")
            taken = False
        else:
            taken = self._set_amount(int(first + "".join(groups) or 0) * DOLLAR + int(cents.ljust(2, "0")))
        self.show_bet()
        return taken

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            taken = self.commit()
            self._submit(taken=taken)
        elif event.key() == Qt.Key.Key_Escape:
            self.show_bet()
            self.left.emit()
            self._cancel()
        else:
            super().keyPressEvent(event)
            event.accept()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # after the click has placed the cursor
        self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.commit()
        super().focusOutEvent(event)

    def _amount(self) -> int:
        return self._model.slip.amount

    def _set_amount(self, amount: int) -> bool:
        return self._model.set_bet(amount)

    def _submit(self, *, taken: bool) -> None:
        self.left.emit()
        if taken:
            self._model.deal()

    def _cancel(self) -> None:
        """The bet stays as it was."""


class DoubleField(AmountField):
    """The amount of a double for less."""

    def __init__(self, model: TableModel) -> None:
        super().__init__(model)
        self._table = model
        self.setAccessibleName("Double for, in dollars")
        self.setToolTip("Type an amount, or press Up or Down.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Up: DOLLAR, Qt.Key.Key_Down: -DOLLAR}
        if event.key() not in steps:
            super().keyPressEvent(event)
        elif self.commit() and self._set_amount(self._amount() + steps[event.key()]):
            self.selectAll()

    def _amount(self) -> int:
        return self._table.doubling_for or 0

    def _set_amount(self, amount: int) -> bool:
        return self._table.set_double(amount)

    def _submit(self, *, taken: bool) -> None:
        """After a refusal the field is ready for another try."""
        self._table.request(Action.DOUBLE) if taken else self.selectAll()

    def _cancel(self) -> None:
        self._table.think_again()
