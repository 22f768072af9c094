"""Opens the explanations of the table in play, and closes them once its rules have changed."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QWidget

from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel


class TableGuides(QObject):
    """A variant is explained unasked when its felt is first seen, and never again."""

    def __init__(self, table: TableModel, jobs: JobPool, felt: QWidget) -> None:
        super().__init__(felt)
        self._table, self._jobs, self._felt = table, jobs, felt
        self._rules = table.state.rules
        self.dialog: QDialog | None = None
        self._soon = QTimer(self, singleShot=True)  # once the dialog that chose the table has closed
        self._soon.timeout.connect(self._introduce)
        table.table_replaced.connect(self._follow_table)
        felt.installEventFilter(self)

    def show_variant(self) -> None:
        from bjdesk.ui.help.table_guides import VariantDialog

        if not self._rules.classic:
            self._open(VariantDialog(self._rules.variant, self._felt.window()))

    def show_pay_tables(self, side_bet: str = "") -> None:
        """Scrolled to the bet with that name."""
        from bjdesk.ui.help.table_guides import SideBetsDialog

        if not self._rules.side_bets:
            self._table.refused.emit(self._rules.side_bet_refusal(side_bet, 0, 0))
            return
        dialog = SideBetsDialog(self._rules, self._jobs, self._felt.window())
        self._open(dialog)
        dialog.show_bet(side_bet)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._soon.start()
        elif event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._close()
        return False

    def _follow_table(self) -> None:
        if self._rules != self._table.state.rules:
            self._rules = self._table.state.rules
            self._close()
            self._soon.start()

    def _introduce(self) -> None:
        settings, word = self._table.settings, self._rules.variant.word
        explained = settings.now.explained_variants
        if self._felt.isVisible() and not self._rules.classic and word not in explained:
            settings.change(replace(settings.now, explained_variants=(*explained, word)))
            self.show_variant()

    def _open(self, dialog: QDialog) -> None:
        self._close()
        self.dialog = dialog
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self._forget)
        dialog.resize(dialog.size().boundedTo(self._felt.screen().availableSize() * 0.96))
        dialog.show()
        dialog.activateWindow()

    def _close(self) -> None:
        if self.dialog:
            self.dialog.reject()

    def _forget(self) -> None:
        self.dialog = None
