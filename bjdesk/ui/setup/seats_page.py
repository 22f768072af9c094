"""Choosing who sits at the table, and how the opponents play."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QLineEdit, QListWidget, QSpinBox, QWidget

from bjdesk.engine.money import DOLLAR, MAX_DOLLARS
from bjdesk.game.introductions import habits_of, story_of
from bjdesk.game.seating import Seating, plain_players, title_among
from bjdesk.game.setup import LONGEST_NAME, SeatSetup
from bjdesk.players.edits import with_count
from bjdesk.players.faces import DEALER_FACE, OWN_FACES, face_of
from bjdesk.players.spec import COUNTER, INSURANCE_PHRASES, PUBLISHED_HI_LO, Pace, PlayerSpec
from bjdesk.strategy.betting import BetStyle
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.ui.felt.faces import face_pixmap
from bjdesk.ui.setup.form import after_layout, scrolling_form
from bjdesk.ui.setup.portraits import FaceChooser, Portrait, chooses_face
from bjdesk.ui.setup.seat_picker import GalleryDialog
from bjdesk.ui.widgets.controls import STRETCH, Choice, Dollars, Label, Panel, button, column, named, row
from bjdesk.ui.widgets.ramp_editor import RampEditor

BET_TITLES = {
    BetStyle.FLAT: "The same every round",
    BetStyle.FRACTION: "A share of the bankroll",
    BetStyle.RAMP: "More as the count rises",
    BetStyle.MARTINGALE: "Double after a loss (Martingale)",
    BetStyle.PAROLI: "Double after a win (Paroli)",
}
_PERSON = "A bankroll belongs to a name. Seats with one name are one person's spots, and share it."
_ASSISTANT_TIP = "An assistant plays your hands, except those that it asks you about. Make one in the Strategy Editor."
_LISTED_FACE, _SHARP_FACE = 40, 96  # an icon shrinks to fit, but never grows


class SeatsPage(QWidget):
    changed = Signal()

    def __init__(self, seating: Seating, faces: Mapping[str, str]) -> None:
        super().__init__()
        self.seating, self._own_faces, self.chosen_faces = seating, faces, dict(faces)
        self.list = named(QListWidget(), "Seats")
        self.list.setIconSize(QSize(_LISTED_FACE, _LISTED_FACE))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add = button("Add…", self._offer_newcomers)
        self.remove = button("Remove", self._remove)
        self.up, self.down = button("Up", partial(self._move, -1)), button("Down", partial(self._move, 1))
        self.portrait, self.story = Portrait(DEALER_FACE, 88), Label(size=1.1, bold=True, wrap=True)
        self.name, self.faces = QLineEdit(maxLength=LONGEST_NAME), FaceChooser()
        self.bankroll = QDoubleSpinBox(prefix="$", maximum=MAX_DOLLARS, singleStep=100)
        self.bankroll.setGroupSeparatorShown(True)
        self.bankroll.setToolTip("A change is recorded as a new stake, not as winnings.")
        self.play, self.assistant = Choice[str | None]({}), Choice[str | None]({})
        self.assistant.setToolTip(_ASSISTANT_TIP)
        self._offered: dict[QWidget, dict[str, PlayerSpec]] = {}
        self._basis = PlayerSpec()  # all that the form does not show
        self.betting, self.unit = Choice(BET_TITLES), Dollars(1)
        self.percent = QSpinBox(minimum=1, maximum=100, suffix="% of the bankroll")
        self.ramp = RampEditor()
        self.insurance = Choice[InsuranceHabit](
            {habit: words.capitalize() for habit, words in INSURANCE_PHRASES.items() if habit is not InsuranceHabit.ASK}
        )
        self.mistakes = QSpinBox(maximum=100, suffix="% of the tricky hands")
        self.mistakes.setToolTip("A mistake is a missed double, split or surrender, or a wrong call on 12 to 16.")
        self.indices = QSpinBox(minimum=-1, maximum=999, prefix="The best ")
        self.indices.setSpecialValueText("All of them")
        self.indices.setToolTip("An index is the count at which a counter departs from basic strategy on one hand.")
        self.pace = Choice({pace: pace.capitalize() for pace in Pace})
        self.description, self.in_full = Label(wrap=True), Label(kind="faint", wrap=True)
        self.advanced = QCheckBox("A&dvanced")
        self._filling = False
        self._lay_out()
        self._connect()
        self.show_seats()

    def show_seats(self) -> None:
        self._select(next((place for place, seat in enumerate(self.seating.seats) if seat.human), 0))

    def _lay_out(self) -> None:
        self._form = QFormLayout(verticalSpacing=7, horizontalSpacing=14)
        plain = {
            "&Name": self.name, "Face": self.faces, "&Bankroll": self.bankroll, "Pla&ys as": self.play,
            "Be&ts": self.betting, "&Usual bet": self.unit, "S&hare": self.percent, "Pac&e": self.pace,
        }  # fmt: skip
        advanced = {
            "Assist&ant": self.assistant, "Bet ramp": self.ramp, "Indices used": self.indices,
            "&Insurance": self.insurance, "Mista&kes": self.mistakes, "In full": self.in_full,
        }  # fmt: skip
        for title, field in (*plain.items(), ("", self.advanced), *advanced.items()):
            self._form.addRow(title, field)
        for choice in self.play, self.assistant:
            choice.setMaxVisibleItems(20)
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        order = Label("The first sits on the right, and is dealt first.", "faint")
        seats = column(self.list, row(self.add, self.remove, STRETCH, self.up, self.down), order)
        introduction = row(self.portrait, column(STRETCH, self.story, self.description, STRETCH))
        introduction.setSpacing(12)
        self._area = scrolling_form(column(Panel(introduction), self._form, STRETCH))
        layout = row(seats, self._area)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.insertSpacing(1, 10)
        layout.setStretch(0, 1)
        layout.setStretch(2, 2)
        self.setLayout(layout)

    def _connect(self) -> None:
        self.list.currentRowChanged.connect(self._fill)
        self.advanced.toggled.connect(self._show_advanced)
        self.faces.chosen.connect(self._wear)
        self.bankroll.valueChanged.connect(self._set_bankroll)
        self.play.activated.connect(self._choose_play)
        self.assistant.activated.connect(self._read)
        self.name.textEdited.connect(self._read)
        self.ramp.changed.connect(self._read)
        for choice in self.betting, self.insurance, self.pace:
            choice.currentIndexChanged.connect(self._read)
        for number in self.unit, self.percent, self.mistakes, self.indices:
            number.valueChanged.connect(self._read)

    def faces_to_keep(self) -> dict[str, str]:
        """The faces as they were, with the choices made for those now seated."""
        seated = {seat.name for seat in self.seating.seats}
        return {**self._own_faces, **{name: face for name, face in self.chosen_faces.items() if name in seated}}

    @property
    def _seat(self) -> SeatSetup:
        return self.seating.seats[self.list.currentRow()]

    def _offer_newcomers(self) -> None:
        gallery = GalleryDialog(self.seating, self.chosen_faces, "Who joins the table?", self)
        gallery.chosen.connect(self._add)
        gallery.open()

    def _add(self, seat: SeatSetup) -> None:
        self.seating.insert(len(self.seating.seats), seat)
        if self.seating.full:
            self.list.setFocus()  # or it would pass from Add, which is about to be disabled, to Remove
        self._select(len(self.seating.seats) - 1)

    def _wear(self, face: str) -> None:
        self.chosen_faces[self._seat.name] = face
        self._refresh()

    def _remove(self) -> None:
        place = self.list.currentRow()
        del self.seating.seats[place]
        self._select(min(place, len(self.seating.seats) - 1))

    def _move(self, step: int) -> None:
        place = self.list.currentRow()
        self.seating.seats.insert(place + step, self.seating.seats.pop(place))
        self._select(place + step)

    def _select(self, place: int) -> None:
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems([""] * len(self.seating.seats))
        self.list.setCurrentRow(place)
        self.list.blockSignals(False)
        self._fill()

    def _fill(self) -> None:
        seat = self._seat
        self.name.setText(seat.name)
        self._offer(self.play, "A person at this keyboard", seat.spec)
        self._offer(self.assistant, "None", seat.assistant)
        self._show_style(seat.spec or PlayerSpec())
        self._refresh()

    def _offer(self, choice: Choice[str | None], nobody: str, seated: PlayerSpec | None) -> None:
        """A seated player that is none of those on offer is offered too, so that it is not lost by looking round."""
        players = plain_players() | self.seating.saved_players(asking=choice is self.assistant)
        title = (title_among(players, seated) or f"{seated.title} (as seated)") if seated else None
        if seated and title and (title not in players or choice is self.assistant):
            players[title] = seated
        self._offered[choice] = players
        choice.offer({None: nobody, **{title: title for title in players}})
        choice.set_value(title)

    def _chosen(self, choice: Choice[str | None]) -> PlayerSpec | None:
        title = choice.value()
        return None if title is None else self._offered[choice][title]

    def _show_style(self, spec: PlayerSpec) -> None:
        self._basis, self._filling = spec, True
        self.betting.set_value(spec.betting.style)
        self.unit.setValue(spec.betting.unit // DOLLAR)
        self.percent.setValue(spec.betting.percent)
        self.ramp.set_betting(spec.betting, spec.count, self.seating.rules.decks)
        self.insurance.set_value(spec.insurance)
        self.mistakes.setValue(round(100 * spec.mistake_rate))
        self.indices.setValue(-1 if spec.best_indices is None else spec.best_indices)
        self.pace.set_value(spec.pace)
        self._filling = False

    def _choose_play(self) -> None:
        """A saved player comes whole. A plain one brings its count and insurance habit, and the rest stays."""
        chosen, before = self._chosen(self.play), self._basis
        if chosen and self.play.value() not in plain_players():
            self._show_style(chosen)
        elif chosen and not title_among({"chosen": chosen}, before):
            betting = with_count(before, chosen.count, self.seating.rules.decks).betting
            self._show_style(replace(chosen, betting=betting, mistake_rate=before.mistake_rate, pace=before.pace))
        self._read()

    def _set_bankroll(self) -> None:
        if not self._filling:
            self.seating.set_bankroll(self._seat.person, round(self.bankroll.value() * DOLLAR))

    def _read(self) -> None:
        if self._filling:
            return
        name = self.name.text().strip()
        if self.play.value() is None:
            seat = SeatSetup(name, assistant=self._chosen(self.assistant))
        else:
            self._basis = self._typed_style()
            self.ramp.set_betting(self._basis.betting, self._basis.count, self.seating.rules.decks)
            seat = SeatSetup(name, self._basis)
        if name != self._seat.name and self.portrait.face in OWN_FACES and name not in self._own_faces:
            self.chosen_faces[name] = self.portrait.face  # or the face would change with each letter
        self.seating.seats[self.list.currentRow()] = seat
        self._refresh()

    def _typed_style(self) -> PlayerSpec:
        basis = self._basis
        same_rate = self.mistakes.value() == round(100 * basis.mistake_rate)  # a file's may be finer than the field
        return replace(
            basis,
            betting=replace(
                self.ramp.betting(),
                style=self.betting.value(),
                unit=self.unit.value() * DOLLAR,
                percent=self.percent.value(),
            ),
            insurance=self.insurance.value(),
            mistake_rate=basis.mistake_rate if same_rate else self.mistakes.value() / 100,
            best_indices=None if self.indices.value() < 0 else self.indices.value(),
            pace=self.pace.value(),
        )

    def _refresh(self) -> None:
        seats, place, seat = self.seating.seats, self.list.currentRow(), self._seat
        for number, each in enumerate(seats):
            kind = each.spec.title if each.spec else "A person, assisted" if each.assistant else "A person"
            icon = QIcon()
            for mode in QIcon.Mode.Normal, QIcon.Mode.Selected:  # or a selected face would be tinted
                icon.addPixmap(face_pixmap(self._face_of(each), _SHARP_FACE, self.devicePixelRatioF()), mode)
            self.list.item(number).setText(f"{each.name}\n{kind}")
            self.list.item(number).setIcon(icon)
        self._filling = True
        self.bankroll.setValue(self.seating.bankroll(seat.person) / DOLLAR)
        self._filling = False
        self.portrait.show_face(self._face_of(seat))
        self.faces.mark(self._face_of(seat))
        self.story.setText(story_of(seat))
        self.description.setText(habits_of(seat) if seat.spec or seat.assistant else _PERSON)
        self.in_full.setText(seat.spec.describe() if seat.spec else "")
        self._show_rows()
        self.add.setEnabled(not self.seating.full)
        self.remove.setEnabled(len(seats) > 1)
        self.up.setEnabled(place > 0)
        self.down.setEnabled(place < len(seats) - 1)
        self.changed.emit()

    def _show_advanced(self) -> None:
        self._show_rows()
        bar = self._area.verticalScrollBar()
        after_layout(bar, lambda: bar.setValue(bar.maximum()))

    def _show_rows(self) -> None:
        spec, advanced = self._seat.spec, self.advanced.isChecked()
        bets = spec.betting.style if spec else None
        rows: dict[QWidget, bool] = {
            self.faces: chooses_face(*self._seat.person),
            self.betting: spec is not None,
            self.unit: bets not in (None, BetStyle.FRACTION),
            self.percent: bets is BetStyle.FRACTION,
            self.pace: spec is not None,
            self.assistant: advanced and spec is None,
            self.ramp: advanced and spec is not None and self.ramp.in_use,
            self.indices: advanced and spec is not None and bool({COUNTER, PUBLISHED_HI_LO} & set(spec.plays)),
            self.insurance: advanced and spec is not None and not spec.plugin,
            self.mistakes: advanced and spec is not None,
            self.in_full: advanced and spec is not None,
        }
        for field, shown in rows.items():
            self._form.setRowVisible(field, shown)

    def _face_of(self, seat: SeatSetup) -> str:
        return face_of(*seat.person, self.chosen_faces)
