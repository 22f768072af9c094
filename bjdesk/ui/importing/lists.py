"""The indices and the ramp that were read, in words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from bjdesk.engine.money import format_money
from bjdesk.strategy.betting import MAX_COUNT, Ramp, RampStep
from bjdesk.strategy.counts import format_count
from bjdesk.strategy.indices import IndexSet
from bjdesk.text.indices import hand_text, play_text
from bjdesk.text.numbers import plural
from bjdesk.ui.widgets.controls import row_table
from bjdesk.ui.widgets.paint import LEFT


def list_view(name: str, headings: Sequence[str]) -> QTableView:
    view = row_table(name)
    model = QStandardItemModel(view)
    model.setHorizontalHeaderLabels(headings)
    view.setModel(model)
    view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    view.horizontalHeader().setDefaultAlignment(LEFT)
    return view


def show_indices(view: QTableView, indices: IndexSet) -> None:
    _fill(view, ((hand_text(index), play_text(index)) for index in indices.listed))


def show_ramp(view: QTableView, ramp: Ramp, unit: int | None) -> None:
    def bet(step: RampStep) -> str:
        each = plural(step.units, "unit") + (f" = {format_money(step.units * unit)}" if unit else "")
        return "Sit out" if not step.units else f"{step.hands} hands of {each}" if step.hands > 1 else each

    def counts(start: int, stop: int | None) -> str:
        if start == -MAX_COUNT:
            return "Any" if stop is None else f"{format_count(stop - 1)} or less"
        if stop is None:
            return f"{format_count(start)} or more"
        return format_count(start) + (f" to {format_count(stop - 1)}" if stop - 1 > start else "")

    bets = {step.start: step for step in (RampStep(-MAX_COUNT, 1), *ramp)}.items()
    steps = dict(next(alike) for _, alike in groupby(bets, lambda item: bet(item[1])))
    stops = [*list(steps)[1:], None]
    _fill(view, ((counts(start, stop), bet(steps[start])) for start, stop in zip(steps, stops, strict=True)))


def _fill(view: QTableView, lines: Iterable[Sequence[str]]) -> None:
    model = view.model()
    assert isinstance(model, QStandardItemModel)
    model.setRowCount(0)
    for line in lines:
        model.appendRow(list(map(QStandardItem, line)))
