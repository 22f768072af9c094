"""Which indices a person plays, and the ranked list of them."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QPalette, QShowEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QProgressBar,
    QSpinBox,
    QStackedWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from bjdesk.counting.draft import IndexSource
from bjdesk.engine.options import Surrender
from bjdesk.players.index_sets import suits_published
from bjdesk.text.indices import SURRENDER_FIRST, ev_meaning
from bjdesk.text.numbers import percent, plural
from bjdesk.ui.counting.my_count_model import IndexRows, MyCountModel
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import STRETCH, Choice, Label, Panel, button, column, named, row, row_table
from bjdesk.ui.widgets.item_model import ModelIndex
from bjdesk.ui.widgets.paint import CENTRE, colour

_SOURCES = {
    IndexSource.NONE: "None",
    IndexSource.PUBLISHED: "The classic plays for Hi-Lo",
    IndexSource.GENERATED: "Made for this table",
    IndexSource.OWN: "My own",
}
_ANY_NUMBER = 0
_NUMBERS = {10: "The best 10", 20: "The best 20", _ANY_NUMBER: "Another number", None: "All"}
_MAX_INDICES = 999
_AS_PUBLISHED = (
    "In use: Don Schlesinger’s “Illustrious 18”, then his “Fab 4” for tables with surrender, with the published "
    "numbers. Those were made for a game like this one: a shoe, a dealer who stands on soft 17, and a peek."
)
_FITTED = (
    "In use: the plays of Don Schlesinger’s “Illustrious 18” and “Fab 4”, with this table’s own numbers, since the "
    "published ones were made for another game. Plays that gain nothing here are left out."
)
_FITTING = "The published numbers were made for another game. Until this table’s are ready, only insurance is in use."
_OWN = "In use: your own list, which you can change in the strategy editor, under Coach in the menu."
_MADE_ANEW = "At another table, the indices are made anew."
_STEPS = 100


class _IndexInk(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().initStyleOption(option, index)
        rows = index.model()
        if isinstance(rows, IndexRows) and (rows.is_warning(index) or not rows.is_taken(index)):
            tones, palette = theme.colours(), option.palette
            palette.setColor(
                QPalette.ColorRole.Text, colour(tones.bad) if rows.is_warning(index) else colour(tones.faint, 0.7)
            )
            option.palette = palette


class IndicesPage(QWidget):
    def __init__(self, model: MyCountModel) -> None:
        super().__init__()
        self._model = model
        self.source: Choice[IndexSource] = Choice({}, "Indices")
        self.how_many = Choice(_NUMBERS, "How many to play")
        self.number = named(QSpinBox(minimum=1, maximum=_MAX_INDICES), "Number of indices")
        self.source.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.intro, self.summary, self.note = Label(wrap=True), Label(bold=True), Label(kind="faint", wrap=True)
        self.table = row_table("Indices, the most valuable first")
        self.table.setModel(model.rows)
        self.table.setItemDelegate(_IndexInk(self))
        self.status, self.progress = (
            Label(wrap=True),
            named(QProgressBar(maximum=_STEPS, textVisible=False), "Progress"),
        )
        self.status.setAlignment(CENTRE)
        self.progress.setFixedSize(320, 8)
        self.work = button("", lambda: model.cancel() if model.working else model.generate())
        waiting = column(self.status, row(STRETCH, self.progress, STRETCH), row(STRETCH, self.work, STRETCH))
        waiting.setSpacing(14)
        self._waiting = Panel(STRETCH, waiting, STRETCH)
        self._panels = QStackedWidget()
        for panel in self.table, self._waiting:
            self._panels.addWidget(panel)
        choices = row(Label("Indices"), self.source, self.how_many, self.number, STRETCH, self.summary)
        layout = column(self.intro, choices, self._panels, self.note)
        layout.setSpacing(10)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.source.activated.connect(self._choose_source)
        self.how_many.activated.connect(self._choose_number)
        self.number.valueChanged.connect(self._choose_number)
        model.reverted.connect(self._load)
        model.changed.connect(self._refresh)
        model.progressed.connect(self._show_progress)
        self._load()
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._model.generate()

    def _load(self) -> None:
        best = self._model.draft.best
        with QSignalBlocker(self.number):
            self.number.setValue(best or 30)
        self.how_many.set_value(best if best in _NUMBERS else _ANY_NUMBER)

    def _choose_source(self) -> None:
        self._model.choose_source(self.source.value())
        self._model.generate()

    def _choose_number(self) -> None:
        chosen = self.how_many.value()
        self._model.keep_best(self.number.value() if chosen == _ANY_NUMBER else chosen)

    def _show_progress(self, share: float) -> None:
        self.progress.setMaximum(_STEPS if share else 0)  # it only shows life while the analyzer is got ready
        self.progress.setValue(round(_STEPS * share))

    def _refresh(self) -> None:
        model, draft = self._model, self._model.draft
        self.intro.setText(
            f"When the {draft.count.reading_name} is high or low, a few hands are better played another way than basic "
            "strategy says. An index is the count at which the play changes. Master basic strategy and the count "
            "first. Then learn these a few at a time: the list begins with those that gain most."
        )
        if self.source.values != draft.sources:
            self.source.offer({source: _SOURCES[source] for source in draft.sources})
        self.source.set_value(draft.source)
        self.how_many.setVisible(draft.source is not IndexSource.NONE)
        self.number.setVisible(draft.source is not IndexSource.NONE and self.how_many.value() == _ANY_NUMBER)
        listed = model.rows.rowCount() > 0
        if listed:
            self._fit_columns()
        else:
            self._show_status()
        had_focus = self.work.hasFocus()
        self._panels.setCurrentWidget(self.table if listed else self._waiting)
        if had_focus and listed:
            self.table.setFocus(Qt.FocusReason.OtherFocusReason)
        self.summary.setText(self._summary() if listed else "")
        self.note.setText(self._note() if listed else "")
        self.note.setVisible(listed)

    def _fit_columns(self) -> None:
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for words in 1, 2:
            header.setSectionResizeMode(words, QHeaderView.ResizeMode.Stretch)

    def _show_status(self) -> None:
        model, draft = self._model, self._model.draft
        subject = "this count at this table"
        if model.problem:
            self.status.show_as(model.problem, "bad")
        elif model.working:
            self.status.show_as(f"Working out the indices for {subject}. This takes a few seconds…")
        elif model.lacking:
            self.status.show_as(f"The indices for {subject} have not been worked out yet.")
        elif draft.source is IndexSource.NONE:
            self.status.show_as(
                "You play every hand by the chart, whatever the count.\n"
                "That is a good way to start: most of a counter’s gain comes from the bets."
            )
        else:
            self.status.show_as("There is no index to play here: follow the chart.")
        if not model.working:
            self._show_progress(0)
        self.progress.setVisible(model.working)
        self.work.setText("Stop" if model.working else "Work Them Out")
        self.work.setVisible(model.lacking)

    def _summary(self) -> str:
        ranked, total = self._model.ranked, self._model.rows.rowCount()
        taken = min(self._model.draft.best or total, total)
        if taken == total:
            return plural(total, "index play")
        return f"{taken} of {total}" + (f", with {percent(ranked.shares[taken - 1], 0)} of the gain" if ranked else "")

    def _note(self) -> str:
        draft = self._model.draft
        notes = {
            IndexSource.PUBLISHED: _FITTING
            if self._model.fitting
            else _AS_PUBLISHED
            if suits_published(draft.rules)
            else _FITTED,
            IndexSource.OWN: f"{_OWN} {self._model.checker.summary}",
        }
        note = notes.get(draft.source) or f"{ev_meaning(draft.count, draft.rules.decks)} {_MADE_ANEW}"
        return note if draft.rules.surrender is Surrender.NONE else f"{SURRENDER_FIRST} {note}"
