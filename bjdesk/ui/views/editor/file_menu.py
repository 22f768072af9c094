"""Opening a player's file, and saving the player or its chart as one."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from bjdesk.engine.errors import BjdeskError
from bjdesk.files.player_file import read_player
from bjdesk.files.player_writer import save_player_file
from bjdesk.files.writing import write_text
from bjdesk.players.as_chart import as_chart
from bjdesk.ui.models.editor_model import EditorModel
from bjdesk.ui.models.latest import sentence
from bjdesk.ui.views.dialogs.choosing import choose_file
from bjdesk.ui.views.dialogs.messages import show_message

_PLAYER_FILES, _CHART_FILES = {"Players (*.toml)": ".toml"}, {"Comma-separated values (*.csv)": ".csv"}


class FileMenu(QMenu):
    def __init__(self, model: EditorModel, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._model, self._dialog = model, dialog
        self.addAction("&Open a Player File…", lambda: choose_file(dialog, "Open a Player", _PLAYER_FILES, self._open))
        self.addAction("&Save as a Player File…", lambda: self._save("Save the Player", _PLAYER_FILES, self._player))
        self.addAction("&Export the Chart as CSV…", lambda: self._save("Export the Chart", _CHART_FILES, self._chart))

    def _open(self, path: Path) -> None:
        try:
            entrant = read_player(path, self._model.rules)
        except BjdeskError as error:
            show_message(self._dialog, "The player was not opened", sentence(str(error)))
        else:
            self._model.add(entrant.name, entrant.style)

    def _player(self, path: Path) -> None:
        save_player_file(path, self._model.draft.name, self._model.style)

    def _chart(self, path: Path) -> None:
        books = self._model.books
        write_text(path, as_chart(self._model.style, books).chart_in(books).to_csv(full=True))

    def _save(self, title: str, kinds: dict[str, str], write: Callable[[Path], None]) -> None:
        def save(path: Path) -> None:
            try:
                write(path)
            except BjdeskError as error:
                show_message(self._dialog, "The file was not saved", sentence(str(error)))
            else:
                self._model.remarked.emit(f"Saved as {path}.", "")

        stem = "-".join(re.findall(r"\w+", self._model.draft.name.lower())) or "player"
        choose_file(self._dialog, title, kinds, save, save_as=stem + "".join(kinds.values()))
