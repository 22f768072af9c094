"""The Tournaments page as a model: the event under way, the finished ones, and starting another."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from bjdesk.game.setup import DEFAULT_NAME
from bjdesk.game.tournaments import records
from bjdesk.game.tournaments.records import EventRecord
from bjdesk.storage.errors import ProfileError
from bjdesk.storage.owner import owners_names
from bjdesk.storage.stored import Stored
from bjdesk.tournament.circuit import CIRCUIT, CircuitEvent
from bjdesk.tournament.entrants import Entrant, Level
from bjdesk.tournament.formats import EventFormat
from bjdesk.ui.table.model import TableModel

_MIXED = Level.REGULAR, Level.NOVICE, Level.EXPERT, Level.NOVICE, Level.REGULAR


@dataclass(frozen=True)
class EventChoices:
    level: Level | None = None  # of the opponents outside the circuit; None is a mixed field
    terms: EventFormat | None = None  # of the last custom event
    entrants: tuple[Entrant, ...] = ()


_CHOICES = Stored("tournament choices", EventChoices, EventChoices())


class TournamentsModel(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, table: TableModel, parent: QObject) -> None:
        super().__init__(parent)
        self._table, self.profile = table, table.session.profile
        self.choices = _CHOICES.read(self.profile)
        self.read()

    @property
    def owner(self) -> str:
        seated = self._table.session.owner
        return seated.name if seated else [DEFAULT_NAME, *owners_names(self.profile)][-1]

    def read(self) -> None:
        self.under_way = records.event_under_way(self.profile)
        self.finished = records.finished_events(self.profile)
        self.trophies = records.trophies(self.finished)
        self.changed.emit()

    def is_open(self, stop: CircuitEvent) -> bool:
        """Each of the circuit's events opens with the trophy of the one before."""
        number = CIRCUIT.index(stop)
        return number == 0 or CIRCUIT[number - 1].key in self.trophies

    def open_event(self, title: str, terms: EventFormat) -> EventRecord:
        return records.drawn_event(title, self.owner, terms, [self.choices.level] if self.choices.level else _MIXED)

    def circuit_event(self, stop: CircuitEvent) -> EventRecord:
        return records.drawn_event(stop.title, self.owner, stop.terms, stop.levels, stop.key)

    def choose_level(self, level: Level | None) -> None:
        self._choose(replace(self.choices, level=level))

    def keep_custom(self, record: EventRecord) -> None:
        self._choose(replace(self.choices, terms=record.state.terms, entrants=record.state.entrants))

    def enter(self, record: EventRecord) -> bool:
        """It takes the place of any event under way, which leaves no trace."""
        return self._attempt(lambda: records.store_under_way(self.profile, record))

    def _choose(self, choices: EventChoices) -> None:
        self.choices = choices
        self._attempt(lambda: _CHOICES.write(self.profile, choices))

    def _attempt(self, write: Callable[[], None]) -> bool:
        try:
            write()
        except ProfileError as error:
            self.failed.emit(str(error))
            return False
        return True
