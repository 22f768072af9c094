"""Asking for the name to save a table under."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bjdesk.folders import tidy_name
from bjdesk.game.saved_tables import SavedTables
from bjdesk.game.setup import TableSetup
from bjdesk.ui.widgets.messages import ask
from bjdesk.ui.widgets.name_prompt import NamePrompt


class SaveTableDialog(NamePrompt):
    saved = Signal(str)

    def __init__(self, tables: SavedTables, setup: TableSetup, parent: QWidget) -> None:
        question = "The rules and the seats are kept in the lobby, under this &name:"
        super().__init__(parent, "Save the Table", question, tables.name_of(setup) or "", self._save)
        self._tables, self._setup = tables, setup

    def accept(self) -> None:
        name = tidy_name(self.name.text())
        if self._tables.holds(name) and self._tables.all().get(name) != self._setup:
            question = f"You already have a table named {name}. Replace it with this one?"
            ask(self, "Replace the Table", question, {"Replace": super().accept})
        else:
            super().accept()

    def _save(self, name: str) -> None:
        self._tables.save(name, self._setup)
        self.saved.emit(tidy_name(name))
