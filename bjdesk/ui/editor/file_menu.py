"""Opening a player's file, and saving the player or a part of it as one."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from bjdesk.atomic_file import write_file
from bjdesk.engine.errors import BjdeskError
from bjdesk.files.player_file import read_player
from bjdesk.files.player_writer import save_player_file
from bjdesk.files.sheets import indices_csv, ramp_csv
from bjdesk.players.as_chart import as_chart
from bjdesk.players.edits import uses_indices
from bjdesk.strategy.betting import BetStyle
from bjdesk.text.sentences import sentence
from bjdesk.ui.editor.model import EditorModel
from bjdesk.ui.widgets.file_chooser import choose_file
from bjdesk.ui.widgets.messages import show_message

_PLAYER_FILES, _CSV_FILES = {"Players (*.toml)": ".toml"}, {"Comma-separated values (*.csv)": ".csv"}


class FileMenu(QMenu):
    def __init__(self, model: EditorModel, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._model, self._dialog = model, dialog
        self.addAction("&Open a Player File…", lambda: choose_file(dialog, "Open a Player", _PLAYER_FILES, self._open))
        self.addAction("&Save as a Player File…", lambda: self._save("Save the Player", _PLAYER_FILES, self._player))
        self.addSeparator()
        self._export("Chart", self._chart)
        self._indices = self._export("Indices", lambda: indices_csv(model.spec.indices_in(model.charts)))
        self._ramp = self._export("Ramp", lambda: ramp_csv(model.spec.betting.ramp))
        self.aboutToShow.connect(self._enable)

    def _export(self, part: str, text: Callable[[], str]) -> QAction:
        def choose() -> None:
            self._save(f"Export the {part}", _CSV_FILES, lambda path: write_file(path, text()), part)

        return self.addAction(f"Export the &{part} as CSV…", choose)

    def _enable(self) -> None:
        spec = self._model.spec
        self._indices.setEnabled(uses_indices(spec) and not self._model.charts.lacking)
        self._ramp.setEnabled(spec.betting.style is BetStyle.RAMP)

    def _open(self, path: Path) -> None:
        try:
            named_player = read_player(path, self._model.rules)
        except BjdeskError as error:
            show_message(self._dialog, "The player was not opened", sentence(str(error)))
        else:
            self._model.add(named_player.name, named_player.spec)

    def _player(self, path: Path) -> None:
        save_player_file(path, self._model.draft.name, self._model.spec)

    def _chart(self) -> str:
        charts = self._model.charts
        return as_chart(self._model.spec, charts).chart_in(charts).to_csv(full=True)

    def _save(self, title: str, kinds: dict[str, str], write: Callable[[Path], None], part: str = "") -> None:
        def save(path: Path) -> None:
            try:
                write(path)
            except BjdeskError as error:
                show_message(self._dialog, "The file was not saved", sentence(str(error)))
            else:
                self._model.remarked.emit(f"Saved as {path}.", "")

        stem = "-".join(re.findall(r"\w+", f"{self._model.draft.name} {part}".lower())) or "player"
        choose_file(self._dialog, title, kinds, save, save_as=stem + "".join(kinds.values()))
