"""The My Count page: the system, the bets and the indices that a person means to follow."""

from itertools import chain, repeat

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QPushButton, QTabWidget, QWidget

from bjdesk.strategy.counts import Count, format_count
from bjdesk.ui.counting.bets_page import BetsPage
from bjdesk.ui.counting.count_picker import CountPicker
from bjdesk.ui.counting.indices_page import IndicesPage
from bjdesk.ui.counting.my_count_model import MyCountModel
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Label, Panel, button, column, named, row, scrolling
from bjdesk.ui.widgets.speech import announce
from bjdesk.ui.widgets.window_page import WindowPage

_INTRO = (
    "Tens and aces are good for you, and small cards are good for the dealer. Counting tells you which are left in the "
    "shoe, so that you can bet more when the odds are with you. It takes no feat of memory: each card has a value, "
    "called its tag, and you keep one total. If you are new to it, start with Hi-Lo and leave the rest as it is."
)
_MAX_STEPS = 5
_SHUFFLED = "This table shuffles after every round, so counting gains next to nothing here."
_SAVED = "Saved. The drills and the count checks now follow this plan."
_NOT_YET_SAVED = "These changes are not saved yet."
_SAVE_FAILED = "Your choices could not be saved. They are still here, so you can try again."


class MyCountPage(WindowPage):
    def __init__(self, table: TableModel, jobs: JobPool) -> None:
        super().__init__("My Count")
        self._table = table
        self.model = model = MyCountModel(table.settings, table.session.setup.rules, jobs, self)
        self.picker, self.steps = CountPicker(), [Label(size=1.1, wrap=True) for _ in range(_MAX_STEPS)]
        self.bets, self.indices, self.tabs = BetsPage(model), IndicesPage(model), named(QTabWidget(), "Parts")
        for page, title in (self._count_page(), "&System"), (self.bets, "&Bets"), (self.indices, "&Indices"):
            self.tabs.addTab(scrolling(page), title)
        self.tabs.setStyleSheet("QTabWidget::tab-bar { left: 9px; }")
        self.remark = Label(wrap=True)
        self.remark.setIndent(9)
        self.graded = QCheckBox("Have the coach grade &my play by this count")
        self.save, self.undo = button("S&ave", self._save), button("&Undo Changes", self._undo)
        self.save.setDefault(True)
        footer = row(self.graded, self.remark, self.undo, self.save)
        footer.setStretch(1, 1)
        footer.setContentsMargins(9, 0, 9, 0)
        layout = column(self.tabs, footer)
        layout.setContentsMargins(0, 8, 0, 9)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.usual_focus = self.picker.system
        self.picker.changed.connect(lambda: model.choose_count(self.picker.count()))
        self.graded.clicked.connect(model.grade_by_count)
        model.reverted.connect(self._load)
        model.changed.connect(self._refresh)
        # Queued, so that a save is whole before it is looked at.
        for signal in table.table_replaced, table.settings.plan_changed, table.settings.changed:
            signal.connect(self._follow_table, Qt.ConnectionType.QueuedConnection)
        self._load()
        self._refresh()

    def show_bets(self) -> None:
        self.tabs.setCurrentIndex(1)

    def finish(self) -> None:
        self.model.close()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_table()

    def usual_button(self) -> QPushButton:
        return self.save

    def _follow_table(self) -> None:
        if self.isVisible():
            self.model.follow(self._table.session.setup.rules)
            self.set_caption(f"How you count and bet at {self._table.name}")

    def _load(self) -> None:
        self.picker.set_count(self.model.draft.count)

    def _save(self) -> None:
        self.tabs.setFocus()  # the button is about to be disabled
        self.remark.show_as(*((_SAVED, "good") if self.model.save() else (_SAVE_FAILED, "bad")))
        announce(self, self.remark.text())

    def _undo(self) -> None:
        self.tabs.setFocus()
        self.model.revert()

    def _count_page(self) -> QWidget:
        page, method = QWidget(), Panel(Label("How to keep this count", size=1.25, bold=True), *self.steps)
        layout = column(Label(_INTRO, wrap=True), Panel(self.picker), method, STRETCH)
        layout.setSpacing(12)
        page.setLayout(layout)
        return page

    def _refresh(self) -> None:
        draft = self.model.draft
        for label, step in zip(
            self.steps,
            chain(_method(draft.count.for_deck(draft.rules.deck), draft.rules.decks), repeat("")),
            strict=False,
        ):
            label.setText(step)
            label.setVisible(bool(step))
        unsaved = self.model.unsaved
        self.graded.setChecked(self.model.graded)
        self.save.setEnabled(unsaved and not self.picker.problem)
        self.undo.setEnabled(unsaved or bool(self.picker.problem))
        blocked = self.picker.problem and "Correct the tags before you save."
        warning = blocked or draft.warning() or (_SHUFFLED if draft.rules.penetration is None else "")
        self.remark.show_as(warning or (_NOT_YET_SAVED if unsaved else draft.kept()), "bad" if warning else "faint")


def _method(count: Count, decks: int) -> list[str]:
    steps = [
        f"After each shuffle, start at {format_count(count.start(decks))}. {count.balance_note(decks)}".strip(),
        "Add the tag of every card that you see; jacks, queens and kings are tens. That total is the running count.",
    ]
    if count.converts and count.imbalance:
        off = f"Subtract {format_count(count.pivot)}, then divide" if count.pivot else "Divide"
        steps.append(f"{off} by the decks left and add {count.imbalance:g}. That is the true count.")
    elif count.converts:
        steps.append("Divide it by the decks left to get the true count: +6 with 3 decks left is +2.")
    if count.ace_side:
        steps.append(
            f"For a bet, first add {count.ace_side} to the running count for each ace left over four a deck, "
            "or subtract it for each one short."
        )
    steps.append(f"Bet by the {count.reading_name}: the higher it is, the better the cards to come.")
    return [f"{number}.  {step}" for number, step in enumerate(steps, 1)]
