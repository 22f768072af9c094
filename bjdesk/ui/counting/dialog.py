"""My Count: the system, the bets and the indices that a person means to follow."""

from itertools import chain, repeat

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QTabWidget, QWidget

from bjdesk.engine.rules import Rules
from bjdesk.strategy.counts import Count, format_count
from bjdesk.ui.counting.bets_page import BetsPage
from bjdesk.ui.counting.count_picker import CountPicker
from bjdesk.ui.counting.indices_page import IndicesPage
from bjdesk.ui.counting.my_count_model import MyCountModel
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.widgets.controls import STRETCH, Dialog, Label, LabelKind, Panel, column, row

_INTRO = (
    "Tens and aces are good for you, and small cards are good for the dealer. Counting tells you which are left in the "
    "shoe, so that you can bet more when the odds are with you. It takes no feat of memory: each card has a tag, and "
    "you keep one total. If you are new to it, start with Hi-Lo and leave the rest as it is."
)
_MAX_STEPS = 5
_SHUFFLED = "This table shuffles after every round, so counting gains next to nothing here."
_UNSAVED = "Your choices could not be saved. They are still here, so you can try again."


class CountDialog(Dialog):
    def __init__(self, settings: Settings, rules: Rules, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "My Count", modal=True)
        self.model = model = MyCountModel(settings, rules, jobs, self)
        self.picker, self.steps = CountPicker(), [Label(wrap=True) for _ in range(_MAX_STEPS)]
        self.picker.set_count(model.draft.count)
        self.bets, self.indices, self.tabs = BetsPage(model), IndicesPage(model), QTabWidget()
        for page, title in (self._count_page(), "&Count"), (self.bets, "&Bets"), (self.indices, "&Indices"):
            self.tabs.addTab(page, title)
        self.remark = Label(wrap=True)
        self.remark.setIndent(9)
        self.graded = QCheckBox("Have the coach &grade my play by this count")
        self.graded.setChecked(model.graded)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        self.save = buttons.button(QDialogButtonBox.StandardButton.Save)
        footer = row(self.graded, STRETCH, buttons)
        footer.setContentsMargins(9, 0, 9, 0)
        layout = column(self.tabs, self.remark, footer)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.save.setDefault(True)  # only now, or Cancel would keep the Enter key once it has had the focus
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.finished.connect(model.close)
        self.picker.changed.connect(lambda: model.choose_count(self.picker.count()))
        model.changed.connect(self._refresh)
        self._refresh()
        self.picker.system.setFocus()
        self.resize(800, 570)

    def accept(self) -> None:
        if self.picker.problem:
            return
        self.model.graded = self.graded.isChecked()
        if self.model.save():
            super().accept()
        else:
            self._remark(_UNSAVED, "bad")

    def _count_page(self) -> QWidget:
        page, method = QWidget(), Panel(Label("How to keep this count", bold=True), *self.steps, STRETCH)
        layout = column(Label(_INTRO, wrap=True), Panel(self.picker), method)
        layout.setStretch(2, 1)
        layout.setSpacing(12)
        page.setLayout(layout)
        return page

    def _refresh(self) -> None:
        draft = self.model.draft
        for label, step in zip(self.steps, chain(_method(draft.count, draft.rules.decks), repeat("")), strict=False):
            label.setText(step)
            label.setVisible(bool(step))
        self.save.setEnabled(not self.picker.problem)
        blocked = self.picker.problem and "Mend the tags before you save."
        warning = blocked or draft.warning() or (_SHUFFLED if draft.rules.penetration is None else "")
        self._remark(warning or draft.kept(), "bad" if warning else "faint")

    def _remark(self, text: str, kind: LabelKind) -> None:
        self.remark.show_as(text, kind)
        self.remark.setVisible(bool(text))
        # Qt's own minimum takes no account of text that wraps.
        self.setMinimumHeight(self.heightForWidth(self.minimumSizeHint().width()))


def _method(count: Count, decks: int) -> list[str]:
    steps = [
        f"After each shuffle, start at {format_count(count.start(decks))}.",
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
