"""The Statistics dialog's tab of tournaments. Their chips are in none of its other figures."""

from collections.abc import Sequence
from statistics import mean

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QWidget

from bjdesk.game.tournaments.records import EventRecord, finished_events, rivalries, trophies
from bjdesk.game.tournaments.wording import ordinal
from bjdesk.storage.profile import Profile
from bjdesk.text.numbers import percent
from bjdesk.tournament.circuit import CIRCUIT
from bjdesk.ui.tournament.cards import RivalsRow
from bjdesk.ui.widgets.controls import Label, Tile, column, row, row_table

_COLUMNS = "Event", "Played", "Won", "Best place", "Average place"


class TournamentFigures(QWidget):
    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        self.played, self.won = Tile("Events played"), Tile("Events won")
        self.trophies = Tile("Trophies", "One for each event of the circuit that you have won.")
        self.kinds, self.rivals = row_table("Results by event"), RivalsRow()
        self._lines = QStandardItemModel(self)
        self.kinds.setModel(self._lines)
        self.kinds.setEditTriggers(self.kinds.EditTrigger.NoEditTriggers)
        self.kinds.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.rivals.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.rivals.setFixedHeight(6 * self.fontMetrics().height())
        record = Label("Events in which you finished ahead of each character, and behind", "faint")
        self.setLayout(column(row(self.played, self.won, self.trophies), self.kinds, record, self.rivals))

    def reload(self) -> None:
        finished = finished_events(self._profile)
        records = [one.record for one in finished]
        won, even = sum(record.won for record in records), sum(_even_chance(record) for record in records)
        self.played.show_figure(f"{len(records):,}", "Your own, over all time")
        self.won.show_figure(f"{won:,} ({percent(won / max(len(records), 1), 0)})", f"Luck alone would win {even:.1f}")
        self.trophies.show_figure(f"{len(trophies(finished))} of {len(CIRCUIT)}", "On the circuit")
        self.rivals.show_records(rivalries(finished))
        self._lines.clear()
        self._lines.setHorizontalHeaderLabels(_COLUMNS)
        for title in dict.fromkeys(record.title for record in records):
            cells = [QStandardItem(cell) for cell in _line([record for record in records if record.title == title])]
            for cell in cells:
                cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            self._lines.appendRow(cells)


def _even_chance(record: EventRecord) -> float:
    return record.places.count(1) / len(record.places)


def _line(records: Sequence[EventRecord]) -> tuple[str, ...]:
    places = [record.place for record in records]
    return records[0].title, f"{len(places):,}", f"{places.count(1):,}", ordinal(min(places)), f"{mean(places):.1f}"
