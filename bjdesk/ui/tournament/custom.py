"""Setting up a custom event: its terms, and who sits where."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.engine.words import PRESETS, format_rules
from bjdesk.game.tournaments.records import EventRecord, new_event
from bjdesk.game.tournaments.wording import terms_text
from bjdesk.text.sentences import sentence
from bjdesk.tournament.entrants import TEMPERS, Entrant, Level, character, draw_entrants
from bjdesk.tournament.formats import MAX_HANDS, QUICK, EventFormat
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.tournament.model import EventChoices
from bjdesk.ui.tournament.rules_dialog import EventRulesDialog
from bjdesk.ui.widgets.controls import (
    STRETCH,
    Choice,
    Dialog,
    Dollars,
    Label,
    button,
    captioned,
    column,
    named,
    row,
    spaced_grid,
)

_NOBODY, _OWNER, _FRIEND = "", "the owner", "a friend"
_LONGEST_NAME = 20


def _game_words(rules: Rules) -> str:
    """Without what has a field of its own here."""
    return " ".join(word for word in format_rules(rules).split() if not word.startswith(("MIN", "MAX", "DFL")))


class SeatFields:
    def __init__(self, number: int, owner: str) -> None:
        characters = {name: f"{name} ({temper})" for name, temper in TEMPERS.items()}
        self.who = Choice({_NOBODY: "Empty", _OWNER: owner, _FRIEND: "A friend", **characters}, f"Seat {number}")
        self.level = Choice({level: level.title() for level in Level}, f"Level at seat {number}")
        self.name = named(QLineEdit(maxLength=_LONGEST_NAME, placeholderText="Name"), f"Friend at seat {number}")
        self._number, self._owner = number, owner

    def show_entrant(self, entrant: Entrant) -> None:
        self.who.set_value(entrant.name if entrant.level else _OWNER if entrant.name == self._owner else _FRIEND)
        self.level.set_value(entrant.level or Level.NOVICE)
        self.name.setText(entrant.name if self.who.value() == _FRIEND else "")

    def entrant(self) -> Entrant | None:
        who = self.who.value()
        if who == _FRIEND and not self.name.text().strip():
            raise InputError(f"give the friend at seat {self._number} a name")
        if who in TEMPERS:
            return character(who, self.level.value())
        return Entrant(self._owner if who == _OWNER else self.name.text().strip()) if who else None


class CustomEventDialog(Dialog):
    chosen = Signal(object)  # a new EventRecord

    def __init__(self, owner: str, last: EventChoices, jobs: JobPool, parent: QWidget) -> None:
        super().__init__(parent, "Custom Event", modal=True)
        self._owner, self._jobs = owner, jobs
        self._make_fields(last.terms or QUICK)
        self._show_rules(last.terms.rules if last.terms else replace(QUICK.rules, double_for_less=True))
        self.seats = [SeatFields(number + 1, owner) for number in range(MAX_SEATS)]
        known = any(entrant == Entrant(owner) for entrant in last.entrants)
        seated = last.entrants if known else draw_entrants(QUICK, [owner], list(Level), 0)
        for seat, entrant in zip(self.seats, seated, strict=False):
            seat.show_entrant(entrant)
        self.status = Label(wrap=True)
        self.start = button("&Start the Event", self._start)
        self.start.setDefault(True)
        self._lay_out()
        self.preset.currentIndexChanged.connect(self._check)
        for number in self.hands, self.chips, self.least, self.most, self.advance, self.secrets:
            number.valueChanged.connect(self._check)
        for text in self.knockouts, *(seat.name for seat in self.seats):
            text.textChanged.connect(self._check)
        for seat in self.seats:
            seat.who.currentIndexChanged.connect(self._check)
        self._check()

    def record(self) -> EventRecord:
        """Raises InputError where the event is impossible."""
        entrants = [entrant for seat in self.seats if (entrant := seat.entrant())]
        if Entrant(self._owner) not in entrants:
            raise InputError("take a seat yourself")
        hands = self.knockouts.text().replace(",", " ").split()
        if not all(hand.isdecimal() for hand in hands):
            raise InputError("give the knock-out hands as numbers, such as 8 16")
        terms = EventFormat(
            rule_words=self._rule_words(),
            seats=len(entrants),
            hands=self.hands.value(),
            chips=self.chips.value() * DOLLAR,
            advance=self.advance.value(),
            knockouts=tuple(map(int, hands)),
            secret_bets=self.secrets.value(),
        )
        return new_event("Custom Event", self._owner, terms, entrants)

    def _rule_words(self) -> str:
        most = f" MAX{self.most.value()}" if self.most.value() else ""
        return f"{self.preset.value()} {'DFL' if self.for_less.isChecked() else 'NDFL'} MIN{self.least.value()}{most}"

    def _show_rules(self, rules: Rules) -> None:
        words = _game_words(rules)
        with QSignalBlocker(self.preset):
            self.preset.offer({**self._presets, words: self._presets.get(words, "Your own rules")})
            self.preset.set_value(words)
        self.for_less.setChecked(rules.double_for_less)
        self.least.setValue(rules.min_bet // DOLLAR)
        self.most.setValue((rules.max_bet or 0) // DOLLAR)

    def _change_rules(self) -> None:
        dialog = EventRulesDialog(Rules.parse(self._rule_words()), self._jobs, self)
        dialog.chosen.connect(self._show_rules)
        dialog.chosen.connect(self._check)
        dialog.open()

    def _make_fields(self, terms: EventFormat) -> None:
        offered = ((preset.title, Rules.parse(preset.words)) for preset in PRESETS.values())
        self._presets = {_game_words(its): title for title, its in offered if its.classic and not its.side_bets}
        self.preset = Choice(self._presets)
        self.change = named(button("Chan&ge…", self._change_rules), "Change the rules", "Choose each rule yourself.")
        self.for_less = QCheckBox("A short stack may &double for less")
        self.hands = QSpinBox(minimum=1, maximum=MAX_HANDS, value=terms.hands)
        self.advance = QSpinBox(minimum=1, maximum=MAX_SEATS - 1, value=terms.advance)
        self.secrets = QSpinBox(minimum=0, maximum=MAX_HANDS, value=terms.secret_bets)
        self.chips, self.least, self.most = Dollars(1, 100), Dollars(1), Dollars(0, 50)
        self.chips.setValue(terms.chips // DOLLAR)
        self.most.setSpecialValueText("No limit")
        self.knockouts = QLineEdit(" ".join(map(str, terms.knockouts)), maxLength=40)
        self.knockouts.setPlaceholderText("None, or such as 8 16")

    def _lay_out(self) -> None:
        form, grid = spaced_grid(8, 6), spaced_grid(8, 6)
        form.addWidget(captioned("&Rules", self.preset)[0], 0, 0)
        form.addLayout(rules := row(self.preset, self.change), 0, 1)
        rules.setStretch(0, 1)
        rules.setSpacing(8)
        form.addWidget(self.for_less, 1, 1)
        for caption, field in {
            "&Hands": self.hands,
            "&Chips each": self.chips,
            "M&inimum bet": self.least,
            "Ma&ximum bet": self.most,
            "&Places that advance": self.advance,
            "&Knock-outs after hands": self.knockouts,
            "Secret &bets each": self.secrets,
        }.items():
            line = form.rowCount()
            for place, part in enumerate(captioned(caption, field)):
                form.addWidget(part, line, place)
        form.setColumnMinimumWidth(1, 12 * self.fontMetrics().height())
        for number, seat in enumerate(self.seats):
            grid.addWidget(Label(f"Seat {number + 1}"), number, 0)
            grid.addWidget(seat.who, number, 1)
            for detail in seat.level, seat.name:
                detail.setFixedWidth(9 * self.fontMetrics().height())
                grid.addWidget(detail, number, 2)
        grid.setColumnMinimumWidth(2, 9 * self.fontMetrics().height())
        sides = row(
            column(Label("Terms", bold=True), form, STRETCH), column(Label("Who sits", bold=True), grid, STRETCH)
        )
        sides.setSpacing(24)
        footer = row(self.status, button("Cancel", self.reject), self.start)
        footer.setStretch(0, 1)
        self.status.setMinimumHeight(2 * self.fontMetrics().height())
        self.setLayout(column(sides, footer))

    def _check(self) -> None:
        self.change.setEnabled(not 0 < self.most.value() < self.least.value())
        for seat in self.seats:
            seat.level.setVisible(seat.who.value() in TEMPERS)
            seat.name.setVisible(seat.who.value() == _FRIEND)
        try:
            terms = self.record().state.terms
        except InputError as error:
            self.status.show_as(sentence(str(error)), "bad")
            self.start.setEnabled(False)
        else:
            self.status.show_as(terms_text(terms), "faint")
            self.preset.setToolTip("\n".join(terms.rules.describe()))
            self.start.setEnabled(True)

    def _start(self) -> None:
        record = self.record()
        self.accept()
        self.chosen.emit(record)
