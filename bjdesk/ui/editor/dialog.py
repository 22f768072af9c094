"""The strategy editor's window."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QTabWidget, QWidget

from bjdesk.lab.lineup import Lineup
from bjdesk.simulation import NamedPlayer
from bjdesk.ui.editor.bets_tab import BetsTab
from bjdesk.ui.editor.chart_tab import ChartTab
from bjdesk.ui.editor.file_menu import FileMenu
from bjdesk.ui.editor.indices_tab import IndicesTab
from bjdesk.ui.editor.mix_tab import MixTab
from bjdesk.ui.editor.model import EditorModel
from bjdesk.ui.editor.player_list import PlayerList
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import (
    STRETCH,
    Dialog,
    Label,
    LabelKind,
    button,
    close_box,
    column,
    named,
    row,
    scrolling,
)
from bjdesk.ui.widgets.messages import ask, show_message
from bjdesk.ui.widgets.speech import announce

_UNSAVED = "● Not saved yet. It stays here as a draft if you close the editor."
_ASKS = "This player asks you about some hands, so it cannot play them alone."
_UNREADABLE = (
    "These players cannot be read, perhaps because a plug-in is missing. They are left as they were saved: {}."
)
_REPLACES = (
    "{name} would replace your whole plan, with the count, bets and indices that My Count shows.\n\n"
    "Now: {now}\n\nAfterwards: {then}\n\nTo keep a copy of your plan, or to build on it, choose New > My plan first."
)
_SEAT_TIP = "Seats this player as an opponent. One that asks you about some hands helps in your seat instead."


class EditorDialog(Dialog):
    simulate_requested = Signal(object)  # a Lineup

    def __init__(self, table: TableModel, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Strategy Editor")
        self._table, self._jobs = table, jobs
        self._remark: tuple[str, LabelKind] = "", ""
        model = self.model = EditorModel(table, jobs, self)
        self._shown = model.draft
        self.players = PlayerList(model, lambda: table.settings.plan)
        self.chart, self.bets = ChartTab(model), BetsTab(model)
        self.indices, self.mix = IndicesTab(model), MixTab(model)
        self._pages: dict[str, ChartTab | BetsTab | IndicesTab | MixTab] = {
            "&Chart": self.chart,
            "Count and be&ts": self.bets,
            "In&dex plays": self.indices,
            "&Mix of strategies": self.mix,
        }
        self.tabs, self.status = named(QTabWidget(), "Parts of the strategy"), Label(wrap=True)
        self.undo, self.redo = button("Undo", model.history.undo), button("Redo", model.history.redo)
        self.importing = named(
            button("Imp&ort…", self._import), "Import", "Reads a chart, index plays or bets from a spreadsheet."
        )
        self.files = QPushButton("Fi&les  ", autoDefault=False)
        self.files.setMenu(FileMenu(model, self))
        self.seat = named(button("Se&at at the Table", model.seat), "Seat at the table", _SEAT_TIP)
        self.plan, self.simulate = button("Use as My &Plan", self._use_as_plan), button("Simulate", self._simulate)
        self.revert, self.save = button("&Revert", model.revert), button("&Save", model.save)
        self._lay_out()
        self._connect()
        self._refresh()
        if model.unreadable:
            self._say(_UNREADABLE.format(", ".join(model.unreadable)), "bad")
        self.chart.grid.setFocus()
        self.resize(1200, 720)

    @property
    def page(self) -> ChartTab | BetsTab | IndicesTab | MixTab:
        """The one on show."""
        return list(self._pages.values())[self.tabs.currentIndex()]

    def done(self, result: int) -> None:
        if self.model.at_risk:
            text = "Your changes could not be stored. To keep them, choose Files > Save as a Player File."
            ask(self, "Close the Editor", text, {"Close and Lose Them": lambda: self._close(result)})
        else:
            self._close(result)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._refresh()

    def _close(self, result: int) -> None:
        self.model.close()
        super().done(result)

    def _lay_out(self) -> None:
        for title, page in self._pages.items():
            self.tabs.addTab(scrolling(page), title)
        corner, steps = QWidget(), row(self.undo, self.redo)
        steps.setContentsMargins(0, 0, 0, 0)
        corner.setLayout(steps)
        corner.setStyleSheet("QPushButton { padding-top: 5px; padding-bottom: 5px; }")  # no taller than the tabs
        self.tabs.setCornerWidget(corner)
        body = row(self.players, self.tabs)
        body.setSpacing(14)
        uses = self.importing, self.files, self.seat, self.plan, self.simulate
        footer = row(*uses, STRETCH, self.revert, self.save, close_box(self))
        layout = column(body, self.status, footer)
        layout.setContentsMargins(10, 6, 10, 8)
        layout.setSpacing(5)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        model, keys = self.model, QKeySequence.StandardKey
        for signal in model.changed, model.history.indexChanged, self._table.settings.plan_changed:
            signal.connect(self._refresh)
        self.tabs.currentChanged.connect(self._turn_page)
        model.remarked.connect(self._say)
        model.failed.connect(lambda message: show_message(self, "The editor could not do that", message))
        for key, pressed in (keys.Undo, self.undo), (keys.Redo, self.redo), (keys.Save, self.save):
            QShortcut(key, self).activated.connect(pressed.click)

    def _refresh(self) -> None:
        model, draft, history = self.model, self.model.draft, self.model.history
        if draft is not self._shown:
            self._shown, self._remark = draft, ("", "")
        house_rule = self._table.session.setup.rules.house_rule
        without = f", without the house rule {house_rule}" if house_rule else ""
        self.setWindowTitle(f"Strategy Editor: {draft.name}, at {self._table.name}{without}")
        self.players.refresh()
        self.page.refresh()
        self.undo.setToolTip(f"Undo {history.undoText()}")
        self.redo.setToolTip(f"Redo {history.redoText()}")
        asks = _ASKS * model.spec.asks
        self.simulate.setToolTip(asks or "Plays millions of rounds in the lab, alone at a table with these rules.")
        self.plan.setToolTip(
            "This is your plan."
            if model.is_plan
            else "Your plan is the way you mean to play: the drills teach it, and the coach can grade by it."
        )
        able = {
            self.undo: history.canUndo(),
            self.redo: history.canRedo(),
            self.simulate: not asks,
            self.plan: not model.is_plan,
            self.save: draft.unsaved,
            self.revert: draft.unsaved and draft.saved is not None,
        }
        for made, is_able in able.items():
            if made.hasFocus() and not is_able:
                self.tabs.setFocus()  # or it would pass on towards Close
            made.setEnabled(is_able)
        self._show_status()

    def _turn_page(self) -> None:
        """A grid's keys work at once; but arrows on the tab bar go on turning pages."""
        self._refresh()
        page = self.page
        if isinstance(page, ChartTab | MixTab) and not self.tabs.tabBar().hasFocus():
            page.grid.setFocus()

    def _say(self, words: str, kind: LabelKind) -> None:
        self._remark = words, kind
        self._show_status()
        announce(self, words)

    def _show_status(self) -> None:
        words, kind = self._remark
        self.status.show_as(words or _UNSAVED * self.model.draft.unsaved, kind if words else "faint")

    def _import(self) -> None:
        from bjdesk.ui.importing.dialog import ImportDialog

        dialog = ImportDialog(self, self.model.rules, self._jobs)
        dialog.accepted.connect(lambda: self.model.take_import(dialog.imported))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _use_as_plan(self) -> None:
        model = self.model
        if plan := model.plan_at_stake:
            text = _REPLACES.format(name=model.draft.name, now=plan.describe(), then=model.spec.describe())
            ask(self, "Use as My Plan", text, {"Replace My Plan": model.use_as_plan})
        else:
            model.use_as_plan()

    def _simulate(self) -> None:
        player = NamedPlayer(self.model.draft.name, self.model.spec)
        self.simulate_requested.emit(Lineup(self._table.session.setup.rules, (player,), 0, ()))
