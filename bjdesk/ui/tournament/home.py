"""The Tournaments page between events: what can be entered, the circuit's trophies, and the rivals."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bjdesk.game.tournaments.records import rivalries
from bjdesk.game.tournaments.wording import terms_text
from bjdesk.text.numbers import plural
from bjdesk.tournament.circuit import CIRCUIT, CircuitEvent
from bjdesk.tournament.entrants import Level
from bjdesk.tournament.formats import KNOCKOUT, QUICK, TABLES_AND_FINAL, EventFormat
from bjdesk.ui.tournament.cards import GREEN, NIGHT, CircuitCard, ClothButton, RivalsRow
from bjdesk.ui.tournament.drill_model import BEST_SCORE, QUESTIONS
from bjdesk.ui.tournament.model import TournamentsModel
from bjdesk.ui.widgets.controls import STRETCH, Choice, Label, button, captioned, column, row

_CARD = 172, 104
_EVENTS = (
    ("Quick Event", QUICK, GREEN, "The most chips after the last hand wins."),
    ("Knockout", KNOCKOUT, ("#8a2a35", "#340d13"), "The lowest stacks leave, and one bet is secret."),
    ("Road to the Final", TABLES_AND_FINAL, ("#22589c", "#0b2140"), "Two from each table meet in a final."),
)
_FIELDS = {None: "Mixed", Level.NOVICE: "Novices", Level.REGULAR: "Regulars", Level.EXPERT: "Experts"}


class TournamentsHome(QWidget):
    event_requested = Signal(object)  # a new EventRecord
    resume_requested = Signal()
    custom_requested = Signal()
    drill_requested = Signal()

    def __init__(self, model: TournamentsModel) -> None:
        super().__init__()
        self._model = model
        self.events: list[ClothButton] = []
        for title, terms, tints, note in _EVENTS:
            self.events.append(ClothButton(title, tints, _CARD, partial(self._enter, title, terms)))
            self.events[-1].describe(terms_text(terms), note)
        self.custom = ClothButton("Custom Event…", ("#57408f", "#1f1538"), _CARD, self.custom_requested.emit)
        self.custom.describe("Your own terms", "Choose the rules and who sits. Friends can join.")
        self.drill = ClothButton("Last-Hand Drill", NIGHT, _CARD, self.drill_requested.emit)
        self.circuit = {stop: CircuitCard(stop.title, stop.key, partial(self._enter_stop, stop)) for stop in CIRCUIT}
        self.resume, self.rivals = button("", self.resume_requested.emit), RivalsRow()
        self.resume.setDefault(True)
        self.field = Choice(_FIELDS)
        self.field.set_value(model.choices.level)
        self.field.activated.connect(lambda: model.choose_level(self.field.value()))
        self.intro, self.progress = Label(kind="faint"), Label(kind="faint")
        self._lay_out()
        model.changed.connect(self._refresh)
        self._refresh()

    def _lay_out(self) -> None:
        self.intro.setMinimumWidth(1)
        heading = row(Label("Tournaments", size=1.3, bold=True), self.intro, STRETCH, self.resume)
        for part in captioned("&Opponents", self.field):
            heading.addWidget(part)
        record = Label("Events in which you finished ahead of each, and behind.", "faint")
        layout = column(
            heading,
            row(*self.events, self.custom, self.drill),
            row(Label("The Circuit", bold=True), self.progress, STRETCH),
            row(*self.circuit.values()),
            row(Label("Your Rivals", bold=True), record, STRETCH),
            self.rivals,
        )
        for place, share in (1, 10), (3, 15), (5, 8):
            layout.setStretch(place, share)
        self.setLayout(layout)

    def _refresh(self) -> None:
        model, under_way = self._model, self._model.under_way
        self.resume.setVisible(under_way is not None)
        self.resume.setText(f"Co&ntinue: {under_way.title}" if under_way else "")
        self.intro.setText("Beat the table, not the dealer. The chips are the event’s own.")
        self.progress.setText(f"{len(model.trophies)} of {len(CIRCUIT)} trophies. A loss costs only another try.")
        best = BEST_SCORE.read(model.profile)
        detail = f"Your best: {best} of {QUESTIONS}" if best else plural(QUESTIONS, "question")
        self.drill.describe(detail, "Find the bet or the play that wins most often.")
        for stop, card in self.circuit.items():
            card.wins = model.trophies[stop.key]
            card.setEnabled(model.is_open(stop))
            won = "Won" if card.wins == 1 else f"Won {card.wins} times"
            note = won if card.wins else "Play for it" if card.isEnabled() else "Win the one before"
            card.describe(terms_text(stop.terms), note)
            field = ", ".join(_FIELDS[level].lower() for level in Level if level in stop.levels)
            card.setToolTip("\n".join([f"Opponents: {field}.", *stop.terms.rules.describe()]))
        self.rivals.show_records(rivalries(model.finished))

    def _enter(self, title: str, terms: EventFormat) -> None:
        self.event_requested.emit(self._model.open_event(title, terms))

    def _enter_stop(self, stop: CircuitEvent) -> None:
        self.event_requested.emit(self._model.circuit_event(stop))
