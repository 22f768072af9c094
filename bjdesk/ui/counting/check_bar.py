"""Takes the action bar's place while the person is asked for the count."""

from functools import partial

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from bjdesk.game.narration import result_text
from bjdesk.strategy.counts import format_count
from bjdesk.ui.counting.counter_model import CounterModel
from bjdesk.ui.felt.bar import Bar
from bjdesk.ui.felt.buttons import DEAL_KEYS, RepeatButton, TableButton
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import named
from bjdesk.ui.widgets.paint import GOLD, INK, PALE_GOLD

_TYPE_RUNNING = "Count check: type the running count first, as in 3 or -2."
_TYPE_TRUE = "Count check: type the true count first, as in 3 or -2."


class _AnswerField(QLineEdit):
    """The field for the count. Leaves the keys that are not typing to the bar."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space or event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)


class CheckBar(Bar):
    def __init__(self, counter: CounterModel, table: TableModel) -> None:
        super().__init__()
        self._counter, self._table = counter, table
        self.field = named(_AnswerField(alignment=Qt.AlignmentFlag.AlignCenter), "Running count")
        self.field.setValidator(QRegularExpressionValidator(QRegularExpression(r"[-+−]?[0-9]{0,3}([.,][05]?)?"), self))
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.down = self.button(RepeatButton("−", "↓", width=84), partial(self._step, -1))
        self.up = self.button(RepeatButton("+", "↑", width=84), partial(self._step, 1))
        self.check = self.button(TableButton("Check", "Enter", GOLD, 156), self._answer)
        self.give_up = self.button(TableButton("I lost it", "Esc", width=146), partial(counter.answer, None))
        self.add_page(self.down, 6, self.field, 6, self.up, 14, self.check, self.give_up)
        counter.check_changed.connect(self._ask)

    def set_scale(self, scale: float) -> None:
        super().set_scale(scale)
        self.field.setFixedSize(round(112 * scale), round(44 * scale))
        self.field.setStyleSheet(
            f"background: #05070a; color: {PALE_GOLD}; border: 1px solid {GOLD}; border-radius: {round(9 * scale)}px;"
            f" font-size: {round(19 * scale)}px; font-weight: 600;"
            f" selection-background-color: {GOLD}; selection-color: {INK};"
        )

    def press(self, key: int, text: str) -> None:
        buttons: dict[object, TableButton] = {
            **dict.fromkeys(DEAL_KEYS, self.check),
            Qt.Key.Key_Escape: self.give_up,
            Qt.Key.Key_Up: self.up,
            Qt.Key.Key_Down: self.down,
        }
        if key in buttons:
            buttons[key].click()

    def _typed(self) -> float | None:
        try:
            return float(self.field.text().replace("−", "-").replace(",", "."))
        except ValueError:
            return None

    def _step(self, sign: int) -> None:
        count = self._counter.count
        halves = not self._counter.asking_true and not count.red_sevens and any(tag % 1 for tag in count.tags)
        self.field.setText(format_count((self._typed() or 0) + sign * (0.5 if halves else 1)))

    def _answer(self) -> None:
        """Space also deals, so with nothing typed it must not pass for an answer."""
        if (typed := self._typed()) is None:
            self.prompt.notify(_TYPE_TRUE if self._counter.asking_true else _TYPE_RUNNING)
        else:
            self._counter.answer(typed)

    def _ask(self) -> None:
        self.field.clear()
        self.field.setAccessibleName("True count" if self._counter.asking_true else "Running count")
        if self._counter.asking_true:
            running = format_count(self._counter.running)
            self.prompt.set_prompt(f"Right, {running}. Now look at the discard tray: what is the true count?")
        elif self._counter.checking:
            question = f"Count check: what is the {self._counter.count.name} running count?"
            if self._counter.balance_note:
                question += f" With this game’s decks it starts at {format_count(self._counter.start)}."
            self.prompt.set_prompt(f"{result_text(self._table.state)} {question}".strip())
