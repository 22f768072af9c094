"""The list of saved players, and making, copying, renaming and deleting them."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QInputDialog, QListWidget, QMenu, QPushButton, QWidget

from bjdesk.players.characters import CHARACTERS
from bjdesk.players.spec import PlayerSpec, player_names
from bjdesk.strategy.counts import find_count
from bjdesk.ui.editor.model import EditorModel
from bjdesk.ui.widgets.controls import Label, button, column, named, scrolling, spaced_grid
from bjdesk.ui.widgets.messages import ask


class PlayerList(QWidget):
    def __init__(self, model: EditorModel, plan: Callable[[], PlayerSpec]) -> None:
        super().__init__()
        self._model, self._plan = model, plan
        self.list = named(QListWidget(), "Your players")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.new = QPushButton("&New  ", autoDefault=False)
        self.new.setMenu(QMenu(self.new))
        self.copy = button("Copy", lambda: model.add(f"{model.draft.name} copy", model.spec))
        self.rename, self.delete = button("Rename…", self._ask_name), button("Delete…", self._confirm_deletion)
        self.description = Label(kind="faint", wrap=True)
        self.description.setAlignment(Qt.AlignmentFlag.AlignTop)
        buttons = spaced_grid(6, 6)
        for place, made in enumerate((self.new, self.copy, self.rename, self.delete)):
            buttons.addWidget(made, *divmod(place, 2))
        layout = column(Label("Your players", bold=True), self.list, buttons, scrolling(self.description))
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setStretch(1, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.setFixedWidth(2 * self.rename.sizeHint().width() + 16)
        self.list.currentRowChanged.connect(lambda place: model.choose(model.drafts[place]))
        self.list.itemDoubleClicked.connect(self._ask_name)
        self.new.menu().aboutToShow.connect(self._offer_starts)
        QShortcut(QKeySequence("F2"), self, self._ask_name)

    def refresh(self) -> None:
        model = self._model
        with QSignalBlocker(self.list):
            if self.list.count() != len(model.drafts):
                self.list.clear()
                self.list.addItems([""] * len(model.drafts))
            for place, draft in enumerate(model.drafts):
                self.list.item(place).setText(f"{draft.name}  ●" if draft.unsaved else draft.name)
                spoken = f"{draft.name}, not saved" if draft.unsaved else draft.name
                self.list.item(place).setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            self.list.setCurrentRow(model.drafts.index(model.draft))
        self.description.setText(model.spec.describe())

    def _offer_starts(self) -> None:
        menu = self.new.menu()
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        plain = {name: self._model.plain(name) for name in player_names()}
        self._offer(menu, {spec.title: spec for spec in plain.values() if not spec.counts})
        counters = {spec.title: spec for name, spec in plain.items() if find_count(name)}
        self._offer(menu.addMenu("A card counter"), counters)
        self._offer(menu.addMenu("An opponent"), CHARACTERS)
        self._offer(menu, {"My plan": self._plan()})

    def _offer(self, menu: QMenu, starts: Mapping[str, PlayerSpec]) -> None:
        for title, spec in starts.items():
            action = menu.addAction(title.replace("&", "&&"))
            action.triggered.connect(lambda _checked=False, title=title, spec=spec: self._model.add(title, spec))

    def _ask_name(self) -> None:
        asking = QInputDialog(self)
        asking.setWindowTitle("Rename the Player")
        asking.setLabelText("Name")
        asking.setTextValue(self._model.draft.name)
        asking.textValueSelected.connect(self._model.rename)
        asking.finished.connect(asking.deleteLater)
        asking.open()

    def _confirm_deletion(self) -> None:
        text = f"Delete {self._model.draft.name}? This cannot be undone. A seat or a plan that uses it keeps its copy."
        ask(self, "Delete the Player", text, {"Delete": self._model.delete})
