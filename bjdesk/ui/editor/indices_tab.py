"""Editing the index plays."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHeaderView, QMenu, QPushButton, QSpinBox, QWidget

from bjdesk.engine.actions import PLAYS, Action
from bjdesk.engine.cards import ACE, TEN
from bjdesk.players import edits
from bjdesk.players.index_sets import suits_published
from bjdesk.players.spec import COUNTER
from bjdesk.strategy.betting import MAX_COUNT
from bjdesk.strategy.chart import HARD, PAIR, STANDARD_ROWS, UPCARDS, Row
from bjdesk.strategy.counts import format_count
from bjdesk.strategy.indices import Index, IndexSet, Listed
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.text.hands import ACTION_NAMES, row_text
from bjdesk.ui.editor.model import EditorModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import STRETCH, Choice, Label, Panel, button, column, named, row, row_table

_UPCARD_NAMES = {upcard: "Ace" if upcard == ACE else str(upcard) for upcard in UPCARDS}
_NEW = Index(Row(HARD, 16), TEN, Action.STAY, 0, Action.HIT)
_OFF = "An index play leaves the chart at a certain count, such as staying on 16 against a 10 at 0 or more."


def _count_field(name: str) -> QSpinBox:
    field = named(QSpinBox(minimum=-MAX_COUNT, maximum=MAX_COUNT), name)
    field.setKeyboardTracking(False)
    return field


class IndicesTab(QWidget):
    def __init__(self, model: EditorModel) -> None:
        super().__init__()
        self._model, self._filling = model, False
        self._indices = IndexSet()  # all of them, even where only the best are played
        self.counting, self.source = QCheckBox("Play &by the count"), Label(kind="faint", wrap=True)
        self.starts = QPushButton("Start &From  ", autoDefault=False)
        self.starts.setMenu(QMenu(self.starts))
        self.table, self._lines = row_table("Index plays"), QStandardItemModel(self)
        self.add, self.remove = button("Add", self._add), button("Remove", self._remove)
        self.up, self.down = button("Move Up", partial(self._move, -1)), button("Move Down", partial(self._move, 1))
        self.hand, self.upcard = Choice[Row]({}), Choice(_UPCARD_NAMES)
        self.action, self.below, self.index = Choice[Action]({}), Choice[Action]({}), _count_field("Index")
        self.insures, self.insurance = QCheckBox("&Insure from count"), _count_field("Insurance index")
        self.limited, self.best = (
            QCheckBox("Use only th&e first"),
            named(QSpinBox(maximum=999), "Number of index plays to use"),
        )
        self.limited.setToolTip("Plays only the top of the list. Insurance counts as the first.")
        self.insurance_warning = Label(kind="bad")
        self._lay_out()
        self._connect()

    def refresh(self) -> None:
        spec, self._filling = self._model.spec, True
        used = edits.uses_indices(spec)
        self._indices = replace(spec, best_indices=None).indices_in(self._model.charts) if used else IndexSet()
        ready = used and not self._model.charts.lacking
        self.counting.setChecked(edits.plays_by_count(spec))
        self.source.setText(self._source() if used else _OFF)
        for part in self.table, self.add, self._limits:
            part.setEnabled(ready)
        self.starts.setEnabled(edits.plays_by_count(spec))
        self.insures.setChecked(self._indices.insurance is not None and spec.insurance is InsuranceHabit.BY_COUNT)
        self.insurance.setValue(self._indices.insurance or 0)
        self.insurance.setEnabled(self.insures.isChecked())
        warning = next((words for line, words in self._model.checker.warnings.items() if line.row is None), "")
        self.insurance_warning.setText(warning)
        self.insurance_warning.setVisible(bool(warning))
        self.limited.setChecked(spec.best_indices is not None)
        whole = len(self._indices.plays) + (self._indices.insurance is not None)
        self.best.setValue(whole if spec.best_indices is None else spec.best_indices)
        self.best.setEnabled(self.limited.isChecked())
        self._list(self._place)

    @property
    def _place(self) -> int:
        return self.table.currentIndex().row()

    def _lay_out(self) -> None:
        self.table.setModel(self._lines)
        self.table.setEditTriggers(self.table.EditTrigger.NoEditTriggers)
        self._lines.setColumnCount(6)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for across in 0, 1, 2, 5:  # the two plays share what is left
            self.table.horizontalHeader().setSectionResizeMode(across, QHeaderView.ResizeMode.ResizeToContents)
        self.table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        form, limits = QFormLayout(), QFormLayout()
        titles = "&Hand", "A&gainst", "From count (inde&x)", "Pla&y", "Other&wise"
        fields: list[QWidget] = [self.hand, self.upcard, self.index, self.action, self.below]
        for title, field in zip(titles, fields, strict=True):
            form.addRow(title, field)
        limits.addRow(self.insures, self.insurance)
        limits.addRow(self.insurance_warning)
        limits.addRow(self.limited, self.best)
        self._form, self._limits = Panel(Label("The selected play", bold=True), form), Panel(limits)
        heading = row(self.counting, self.source, self.starts)
        heading.setStretch(1, 1)
        heading.setSpacing(14)
        listing = column(self.table, row(self.add, self.remove, STRETCH, self.up, self.down))
        body = row(listing, column(self._form, self._limits, STRETCH))
        body.setStretch(0, 1)
        layout = column(heading, body)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        model = self._model
        self.counting.clicked.connect(lambda on: model.edit("counting", edits.with_counting(model.spec, on=on)))
        self.starts.menu().aboutToShow.connect(self._offer_starts)
        self.table.selectionModel().currentRowChanged.connect(self._fill_form)
        for choice in self.hand, self.upcard, self.action, self.below:
            choice.activated.connect(self._read_form)
        self.index.valueChanged.connect(self._read_form)
        self.insures.clicked.connect(self._switch_insurance)
        self.insurance.valueChanged.connect(self._read_insurance)
        self.limited.clicked.connect(self._read_limit)
        self.best.valueChanged.connect(self._read_limit)

    def _source(self) -> str:
        spec = self._model.spec
        if spec.indices:
            source = f"This player has its own list of index plays. {self._model.checker.summary}".strip()
        elif self._model.charts.lacking:
            return f"Working out the index plays of {spec.count.name} for this table. This list stands in until then."
        elif edits.counting_play(spec) == COUNTER:
            source = "This list is worked out afresh for each table. Once you change it, it stays as you leave it."
        elif not suits_published(self._model.rules):
            source = "The plays of the Illustrious 18 and the Fab 4 that gain here, with this table's own numbers."
        else:
            source = "The best-known plays by the count: the Illustrious 18, and the Fab 4 surrenders."
        return source if edits.plays_by_count(spec) else f"{source} Only insurance is in use."

    def _list(self, place: int) -> None:
        spec, plays = self._model.spec, self._indices.plays
        played = len(self._indices.best(spec.best_indices).plays)
        warnings = self._model.checker.warnings
        start = "From" if warnings else f"From {spec.count.reading_name}"  # the warnings need its room
        self._lines.setHorizontalHeaderLabels(["Hand", "Against", start, "Play", "Otherwise", "At this table"])
        self.table.setColumnHidden(5, not warnings)
        self._lines.setRowCount(len(plays))
        for line, (hand, upcard, action, index, below) in enumerate(plays):
            texts = (
                row_text(hand),
                _UPCARD_NAMES[upcard],
                format_count(index),
                ACTION_NAMES[action],
                ACTION_NAMES[below],
            )
            for across, text in enumerate(texts):
                item = QStandardItem(text)
                if line >= played:
                    item.setForeground(self.palette().placeholderText())
                self._lines.setItem(line, across, item)
            warning = QStandardItem(warnings.get(Listed(*plays[line]), ""))
            warning.setForeground(QColor(theme.colours().bad))
            self._lines.setItem(line, len(texts), warning)
        self.table.setCurrentIndex(self._lines.index(min(max(place, 0), len(plays) - 1), 0))
        self._fill_form()

    def _fill_form(self) -> None:
        place, plays, self._filling = self._place, self._indices.plays, True
        chosen = 0 <= place < len(plays) and self.table.isEnabled()
        index = plays[place] if chosen else _NEW
        actions = [action for action in PLAYS if action is not Action.SPLIT or index.row.kind == PAIR]
        self.hand.offer({hand: row_text(hand) for hand in (*STANDARD_ROWS, index.row)})
        for choice, action in (self.action, index.action), (self.below, index.below):
            choice.offer({action: ACTION_NAMES[action] for action in (*actions, action)})
            choice.set_value(action)
        self.hand.set_value(index.row)
        self.upcard.set_value(index.upcard)
        self.index.setValue(index.threshold)
        self._filling = False
        for part, able in (self.remove, True), (self.up, place > 0), (self.down, place < len(plays) - 1):
            if part.hasFocus() and not (chosen and able):
                self.table.setFocus()  # or it would pass to the next button, under a finger about to press Space
            part.setEnabled(chosen and able)
        self._form.setEnabled(chosen)

    def _read_form(self) -> None:
        if self._filling:
            return
        hand, plays = self.hand.value(), list(self._indices.plays)
        action, below = (
            usual if choice.value() is Action.SPLIT and hand.kind != PAIR else choice.value()
            for choice, usual in ((self.action, _NEW.action), (self.below, _NEW.below))
        )
        plays[self._place] = Index(hand, self.upcard.value(), action, self.index.value(), below)
        self._use(f"change of index {self._place + 1}", plays, self._place, merges=True)

    def _add(self) -> None:
        self._use("new index", [*self._indices.plays, _NEW], len(self._indices.plays))
        self.hand.setFocus()

    def _remove(self) -> None:
        plays = list(self._indices.plays)
        del plays[self._place]
        self._use("removal of an index", plays, self._place)

    def _move(self, step: int) -> None:
        plays = list(self._indices.plays)
        plays.insert(self._place + step, plays.pop(self._place))
        self._use("move of an index", plays, self._place + step, merges=True)

    def _use(self, text: str, plays: list[Index], place: int, *, merges: bool = False) -> None:
        indices = replace(self._indices, plays=tuple(plays))
        if indices != self._indices:
            self._model.edit(text, replace(self._model.spec, indices=indices), merges=merges)
        self._list(place)

    def _switch_insurance(self, on: bool) -> None:
        spec = replace(self._model.spec, insurance=InsuranceHabit.BY_COUNT if on else InsuranceHabit.NEVER)
        if on and self._indices.insurance is None:
            spec = replace(spec, indices=replace(self._indices, insurance=self.insurance.value()))
        self._model.edit("insurance", spec)

    def _read_insurance(self, index: int) -> None:
        if not self._filling:
            indices = replace(self._indices, insurance=index)
            self._model.edit("insurance index", replace(self._model.spec, indices=indices), merges=True)

    def _read_limit(self) -> None:
        if not self._filling:
            best = self.best.value() if self.limited.isChecked() else None
            self._model.edit("number of indices", replace(self._model.spec, best_indices=best), merges=True)

    def _offer_starts(self) -> None:
        spec, menu = self._model.spec, self.starts.menu()
        starts = {
            "Index plays worked out for the table": edits.with_stock_indices(spec, published=False),
            "An empty list": replace(spec, indices=IndexSet()),
        }
        if edits.has_published_indices(spec.count):
            starts = {"The Illustrious 18 and Fab 4": edits.with_stock_indices(spec, published=True), **starts}
        menu.clear()
        for title, start in starts.items():
            menu.addAction(title).triggered.connect(
                lambda _checked=False, start=start: self._model.edit("new list of indices", start)
            )
