"""Choosing the lab's game: the table that is being played, or one of the lab's own."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QSizePolicy

from bjdesk.lab.games import LabGame
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.lab.game_dialog import GameDialog
from bjdesk.ui.lab.model import LabModel
from bjdesk.ui.widgets.controls import Choice, named
from bjdesk.ui.widgets.messages import ask


class GamePicker(QHBoxLayout):
    def __init__(self, lab: LabModel, jobs: JobPool) -> None:
        super().__init__()
        self._lab, self._jobs = lab, jobs
        self.choice: Choice[str] = Choice({}, "Game")
        self.choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.games = named(QPushButton("Games  ", autoDefault=False), "Games", "Describe a game of your own.")
        menu = QMenu(self.games)
        self.new = menu.addAction("&New Game…", self._describe_new)
        self.edit = menu.addAction("&Edit This Game…", lambda: self._open(lab.game))
        self.delete = menu.addAction("&Delete This Game…", self._ask_to_delete)
        self.games.setMenu(menu)
        self.addWidget(self.choice, 1)
        self.addWidget(self.games)
        self.choice.activated.connect(lambda: lab.choose_game(self.choice.value()))

    def refresh(self) -> None:
        lab, own = self._lab, self._lab.own_game
        titles = {"": "My table"} | {name: name for name in lab.games}
        if list(titles) != self.choice.values:
            self.choice.offer(titles)
        self.choice.set_value(own.name if own else "")
        for action in self.edit, self.delete:
            action.setEnabled(own is not None)

    def _describe_new(self) -> None:
        self._open(replace(self._lab.game, name=""))

    def _open(self, game: LabGame) -> None:
        """Over the window and not the page, whose type grows beyond a dialog's room."""
        GameDialog(game, partial(self._lab.save_game, in_place_of=game.name), self._jobs, self.games.window()).open()

    def _ask_to_delete(self) -> None:
        name = self._lab.game.name
        question = f"Delete “{name}”? Its saved runs stay."
        ask(self.games, "Delete this game?", question, {"Delete": partial(self._lab.delete_game, name)})
