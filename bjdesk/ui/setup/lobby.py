"""The lobby: the presets and the person's own tables, each one click from a seat."""

import math
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from bjdesk.coach.rule_effects import house_edge
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.errors import BjdeskError
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import PRESETS
from bjdesk.folders import tidy_name
from bjdesk.game.lobby import PRESET_NOTES, known_edge, specialities
from bjdesk.game.saved_tables import SavedTables
from bjdesk.game.seating import Seating
from bjdesk.game.setup import TableSetup
from bjdesk.players.faces import face_of
from bjdesk.text.names import isolated
from bjdesk.text.sentences import sentence
from bjdesk.ui.jobs.latest import LatestJob
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.setup.card_grid import CardGrid
from bjdesk.ui.setup.form import TaskDialog, after_layout, heading, scrolling_form
from bjdesk.ui.setup.table_card import Banner, BannerCard, TableCard
from bjdesk.ui.setup.table_naming import SaveTableDialog
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Label, button, close_box, column, named, row
from bjdesk.ui.widgets.messages import ask, show_message
from bjdesk.ui.widgets.name_prompt import NamePrompt

_CARD_WIDTH, _MOST_ACROSS, _ROW_HEIGHT = 205, 4, 182
_SOLO = "One hand, with no dealer and no money. How near to 21 can you get?"
_EDGE_MEANING = "The house edge is the share of your bets that you lose on average, with the best play."


class OwnTableCard(TableCard):
    """A saved table's card, which has its own buttons."""

    def __init__(self, name: str, setup: TableSetup, banner: Banner, badge: str) -> None:
        company = ", ".join(map(isolated, setup.people))
        super().__init__(
            name, setup.rules, "\n".join([*specialities(setup.rules), f"Seated: {company}"]), banner, badge
        )
        self.rename = named(QPushButton("Rename…", autoDefault=False), f"Rename {name}")
        self.delete = named(QPushButton("Delete…", autoDefault=False), f"Delete {name}")
        self.body.addLayout(row(self.rename, self.delete))


class LobbyDialog(TaskDialog):
    setup_requested = Signal()
    solo_requested = Signal()
    names_changed = Signal()  # `table_title` may now give another answer

    def __init__(self, table: TableModel, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Lobby")
        self._table, self._jobs, self._saved = table, jobs, SavedTables(table.session.profile)
        self.presets: dict[str, TableCard] = {}
        self.own: dict[str, OwnTableCard] = {}
        self._preset_grid, self._own_grid = CardGrid(_CARD_WIDTH, _MOST_ACROSS), CardGrid(_CARD_WIDTH, _MOST_ACROSS)
        self._own_heading = heading("Your tables")
        self.save = button("&Save This Table…", self._ask_to_save)
        self.save.setToolTip("Keeps this table in the lobby, with its rules and its players.")
        self.set_up = named(button("&Table Set-up…", self._request_setup), "Table Set-up", "Make a table of your own.")
        self._lay_out()
        self._fill()
        rows = math.ceil(len(self._preset_grid.cards) / _MOST_ACROSS) + math.ceil(len(self.own) / _MOST_ACROSS)
        self.grow_to(1180, (180 if self.own else 130) + _ROW_HEIGHT * rows)
        cards = [*self.presets.values(), *self.own.values()]
        next((card for card in cards if card.badge), cards[0]).setFocus()

    def _lay_out(self) -> None:
        waits = "The round in play is finished first."
        lead = Label(waits if self._table.session.in_round else "Your companions come with you.", "faint")
        self._own_heading.setContentsMargins(0, 6, 0, 0)
        cards = column(self._preset_grid, self._own_heading, self._own_grid, STRETCH)
        footer = row(self.save, self.set_up, Label(_EDGE_MEANING, "faint", wrap=True), close_box(self))
        footer.setStretch(2, 1)
        footer.setSpacing(10)
        title = Label("Choose a table", size=1.35, bold=True)
        self.setLayout(column(row(title, STRETCH, lead), scrolling_form(cards), footer))

    def _fill(self) -> None:
        session, self.presets, self.own = self._table.session, {}, {}
        badges = {
            self._which(Seating(session).change().setup): "Up next",
            self._which(session.saved.setup): "You are here",
        }
        for place, (name, preset) in enumerate(PRESETS.items()):
            note, rules = PRESET_NOTES[name], Rules.parse(name)
            banner, badge = Banner(place, parse_cards(note.cards), variant=rules.variant), badges.get(rules, "")
            card = self.presets[name] = TableCard(preset.title, rules, note.special, banner, badge)
            card.show_edge(note.edge)
            card.clicked.connect(partial(self._sit, name, None))
        for place, (name, setup) in enumerate(self._saved.all().items(), len(PRESETS)):
            self.own[name] = self._own_card(name, setup, place, badges.get(name, ""))
        self.solo = BannerCard("Solo 21", "No bets", 1, _SOLO, Banner(0, parse_cards("7s 4h Td")))
        self.solo.edge.setText("A first game for a beginner")
        self.solo.clicked.connect(self._request_solo)
        self._preset_grid.show_cards([*self.presets.values(), self.solo])
        self._own_grid.show_cards(list(self.own.values()))
        self._own_heading.setVisible(bool(self.own))
        chain: list[QWidget] = [*self._preset_grid.cards]
        chain += [part for card in self.own.values() for part in (card, card.rename, card.delete)]
        for first, second in pairwise([*chain, self.save, self.set_up]):
            self.setTabOrder(first, second)

    def _which(self, setup: TableSetup) -> str | Rules:
        """A saved table is known by its name, and any other by its rules."""
        return self._saved.name_of(setup) or setup.rules

    def _own_card(self, name: str, setup: TableSetup, cloth: int, badge: str) -> OwnTableCard:
        faces = [face_of(*person, self._table.settings.now.faces) for person in setup.people.values()]
        card = OwnTableCard(name, setup, Banner(cloth, faces=faces, variant=setup.rules.variant), badge)
        card.clicked.connect(lambda: self._sit(name, setup))
        card.rename.clicked.connect(lambda: self._ask_to_rename(name))
        card.delete.clicked.connect(lambda: self._ask_to_delete(name))
        if (edge := known_edge(setup.rules)) is not None:
            card.show_edge(edge)
        else:
            question = LatestJob(self._jobs, card)
            question.answered.connect(card.show_edge)
            question.refused.connect(card.show_no_edge)
            question.ask(house_edge, setup.rules)
        return card

    def _sit(self, name: str, own: TableSetup | None, _checked: bool = False) -> None:
        session = self._table.session
        seating = Seating(session)
        before = seating.change()
        try:
            seating.take_setup(own or TableSetup(Rules.parse(name), before.setup.seats))
            self._saved.choose(name if own else None)
        except BjdeskError as error:
            show_message(self, "You cannot sit at that table", sentence(str(error)))
            return
        self.accept()
        if seating.change() != before:
            self._table.change_table(seating.change())
        self.names_changed.emit()

    def _request_setup(self) -> None:
        self.accept()
        self.setup_requested.emit()

    def _request_solo(self) -> None:
        self.accept()
        self.solo_requested.emit()

    def _ask_to_save(self) -> None:
        asking = SaveTableDialog(self._saved, Seating(self._table.session).change().setup, self)
        asking.saved.connect(self._show_own)
        asking.open()

    def _ask_to_rename(self, name: str) -> None:
        def rename(new_name: str) -> None:
            self._saved.rename(name, new_name)
            self._show_own(tidy_name(new_name))

        NamePrompt(self, "Rename the Table", "The table's new &name:", name, rename).open()

    def _ask_to_delete(self, name: str) -> None:
        def delete() -> None:
            self._saved.delete(name)
            self._show_own(None)

        question = f"Delete {isolated(name)} from the lobby? Everyone keeps their bankroll and their figures."
        ask(self, "Delete the Table", question, {"Delete": delete})

    def _show_own(self, name: str | None) -> None:
        self._fill()
        target = self.own[name] if name else self.save
        after_layout(target, target.setFocus)
        self.names_changed.emit()
