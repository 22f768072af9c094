"""A seated player's card: who they are, how they play and how they have done."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QLayout, QWidget

from bjdesk.engine.money import format_money
from bjdesk.game.introductions import habits_of, story_of
from bjdesk.game.renaming import rename, renaming_refusal
from bjdesk.game.seating import Seating, tidy_name
from bjdesk.players.faces import Expression, face_of
from bjdesk.storage.people import Person
from bjdesk.storage.rivals import Rivalry, rivalry
from bjdesk.storage.schema import ALL_TIME
from bjdesk.storage.totals import TOTALS, Totals
from bjdesk.text.names import isolated
from bjdesk.text.numbers import plural
from bjdesk.ui.felt.faces import draw_face
from bjdesk.ui.setup.form import TaskDialog, heading, scrolling_form
from bjdesk.ui.setup.portraits import FaceChooser, chooses_face
from bjdesk.ui.setup.seat_picker import SeatPicker
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Label, Tile, button, close_box, column, kind_of, named, row
from bjdesk.ui.widgets.name_prompt import NamePrompt
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    PALE_GOLD,
    centred,
    colour,
    draw_box,
    draw_halo,
    draw_text,
    font,
    smooth,
)
from bjdesk.ui.widgets.zoom import zoom_of


class _Poster(QWidget):
    """The portrait on green cloth, over the name and the bankroll."""

    def __init__(self, name: str, bankroll: int, face: str, expression: Expression) -> None:
        super().__init__()
        self._name, self._bankroll, self.face, self._expression = name, format_money(bankroll), face, expression
        self.setFixedWidth(210)
        self.setMinimumHeight(270)
        self.setAccessibleName(f"{name}, with a bankroll of {self._bankroll}")

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = zoom_of(self)
        box = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        x, y = box.center().x(), box.center().y() - 36
        light = QRadialGradient(QPointF(x, y), box.height() * 0.7)
        light.setColorAt(0, QColor("#17855a"))
        light.setColorAt(1, QColor("#053323"))
        with QPainter(self) as painter:
            smooth(painter)
            painter.scale(zoom, zoom)
            draw_box(painter, box, 12, QBrush(light))
            draw_box(painter, box.adjusted(6.5, 6.5, -6.5, -6.5), 7, None, colour(GOLD, 0.6))
            draw_halo(painter, centred(160, 160, x, y + 4), 80, 9, colour("black", 0.45))
            draw_face(painter, centred(164, 164, x, y), self.face, self._expression)
            draw_text(painter, centred(180, 30, x, y + 110), self._name, font(25, serif=True), PALE_GOLD)
            draw_text(painter, centred(180, 20, x, y + 140), self._bankroll, font(16), CREAM)


class PlayerCard(TaskDialog):
    edit_requested = Signal(int)  # Table Set-up, at this place among its seats

    def __init__(self, table: TableModel, seat: int, parent: QWidget) -> None:
        table.catch_up()  # or the figures would give away a result that is still being dealt
        self._table, self._number, self._shown = table, seat, table.session.setup.seats
        self._seat = self._shown[seat]
        super().__init__(parent, self._seat.name)
        session, person = table.session, self._seat.person
        self._totals = TOTALS.everyone(session.profile, session.saved.session.id)
        net = self._totals.get(person, Totals()).net
        expression = Expression.HAPPY if net > 0 else Expression.CALM
        face = face_of(*person, table.settings.now.faces)
        self.poster = _Poster(person.name, table.state.bankrolls[person.name], face, expression)
        self.faces = FaceChooser()
        self.faces.mark(face)
        self.faces.chosen.connect(self._wear)
        self.habits, self.remark = Label(habits_of(self._seat), size=1.1, wrap=True), Label(kind="faint", wrap=True)
        self.tiles: list[Tile] = []
        self.swap = named(button("&Swap…", self._pick_another), "Swap", "Give this seat to someone else.")
        self.edit = named(button("&Edit…", self._request_edit), "Edit", "Open this seat in Table Set-up.")
        self.rename = named(button("Change &Name…", self._ask_name), "Change name", "The bankroll and figures stay.")
        self.leave = named(
            button("&Leave", self._leave), "Leave", "Free this seat. The bankroll is kept for next time."
        )
        self._lay_out()
        self._offer_actions()
        table.controls_changed.connect(self._offer_actions)

    def _lay_out(self) -> None:
        details = self._about_a_person() if self._seat.human else self._about_an_opponent()
        if chooses_face(*self._seat.person):
            details += [heading("Face"), self.faces]
        content = column(*details)
        content.setSpacing(7)
        closing = close_box(self)
        body = row(self.poster, scrolling_form(content))
        body.setSpacing(16)
        footer = row(self.swap, self.rename, self.edit, self.leave, self.remark, closing)
        footer.setStretch(4, 1)
        layout = column(body, footer)
        layout.setSpacing(12)
        self.setLayout(layout)
        self.swap.setVisible(not self._seat.human)
        self.rename.setVisible(self._seat.human)
        closing.buttons()[0].setFocus()  # so that a key meant for the table changes nothing
        self.grow_to(800, max(content.totalHeightForWidth(530), self.poster.minimumHeight()) + 84)

    def _about_an_opponent(self) -> list[QWidget | QLayout | None]:
        session, them, you = self._table.session, self._seat.person, Seating(self._table.session).host()
        name, record = isolated(them.name), rivalry(session.profile, you, them, session.saved.session)
        tiles = self._session_tile(you, you.name), self._session_tile(them, name), self._record_tile(record)
        story = Label(story_of(self._seat), size=1.35, wrap=True)
        plays, against = heading(f"How {name} plays"), heading(f"Your record against {name}")
        return [story, STRETCH, plays, self.habits, STRETCH, against, row(*tiles)]

    def _about_a_person(self) -> list[QWidget | QLayout | None]:
        person = self._seat.person
        ever = TOTALS.everyone(self._table.session.profile, ALL_TIME).get(person, Totals())
        rounds = f"in {plural(ever.rounds, 'round')}" if ever.rounds else "no rounds yet"
        all_time = self._tile("All time", format_money(ever.net, signed=True), rounds, ever.net)
        blackjacks = self._tile("Blackjacks", f"{ever.blackjacks:,}", "in all")
        streak = self._tile("Most wins", f"{ever.longest_wins:,}", "in a row")
        assisted = [self.habits] if self._seat.assistant else []
        return [row(self._session_tile(person, "This session"), all_time), row(blackjacks, streak), *assisted, STRETCH]

    def _session_tile(self, person: Person, title: str) -> Tile:
        totals = self._totals.get(person, Totals())
        rounds = plural(totals.rounds, "round")
        played = f"in {rounds}" if self._seat.human else "this session"
        return self._tile(
            title, format_money(totals.net, signed=True), played if totals.rounds else "no rounds yet", totals.net
        )

    def _record_tile(self, record: Rivalry) -> Tile:
        ahead, behind = record.ahead, record.behind
        if not record.sessions:
            return self._tile("Past sessions", "None yet", "together")
        verdict = "You lead" if ahead > behind else "You trail" if ahead < behind else "Level at"
        tile = self._tile("Past sessions", f"{verdict} {ahead}–{behind}", f"of {record.sessions:,} together")
        tile.setToolTip("A session goes to whoever won more in it, or lost less. Practice does not count.")
        return tile

    def _tile(self, title: str, figure: str, remark: str, amount: int = 0) -> Tile:
        tile = Tile(title)
        tile.show_figure(figure, remark, kind_of(amount))
        self.tiles.append(tile)
        return tile

    def _offer_actions(self) -> None:
        session, person = self._table.session, self._seat.person
        seating = Seating(session)
        staying = seating.place_of(self._shown, self._number) is not None
        spots = sum(seat.person == person for seat in seating.seats)
        self.leave.setText("&Leave This Spot" if spots > 1 else "&Leave")
        self.leave.setVisible(spots > 1 or person != seating.host())
        self.leave.setEnabled(staying and len(seating.seats) > 1)
        self.swap.setEnabled(staying)
        self.edit.setEnabled(staying)
        refusal = renaming_refusal(session) if person.human else ""
        self.rename.setEnabled(staying and not refusal)
        if not staying and session.saved.waiting_change:
            self.remark.setText("This seat is given up when the round is over.")
        elif not staying and session.setup.seats == self._shown:  # a guest, or an added hand
            self.remark.setText("This seat is only for a while, and no part of your table’s set-up.")
        elif not staying:
            self.reject()  # they have gone
        else:
            self.remark.setText(refusal or ("A change waits until this round is over." if session.in_round else ""))

    def _wear(self, face: str) -> None:
        settings = self._table.settings
        settings.change(replace(settings.now, faces={**settings.now.faces, self._seat.name: face}))
        self.poster.face = face
        self.poster.update()

    def _ask_name(self) -> None:
        NamePrompt(self, "Change the Name", "The new &name:", self._seat.name, self._take_name).open()

    def _take_name(self, new_name: str) -> None:
        name, settings = self._seat.name, self._table.settings
        if (new_name := tidy_name(new_name)) == name:
            return
        change = rename(self._table.session, name, new_name)
        faces = {each: face for each, face in settings.now.faces.items() if each != name}
        settings.change(replace(settings.now, faces={**faces, new_name: self.poster.face}))
        self.accept()
        self._table.change_table(change)

    def _pick_another(self) -> None:
        picker = SeatPicker(self._table, self._number, self, swap=True)
        picker.accepted.connect(self.accept)
        picker.open()

    def _request_edit(self) -> None:
        place = Seating(self._table.session).place_of(self._shown, self._number)
        self.accept()
        self.edit_requested.emit(place)

    def _leave(self) -> None:
        seating = Seating(self._table.session)
        place = seating.place_of(self._shown, self._number)
        assert place is not None
        del seating.seats[place]
        self.accept()
        self._table.change_table(seating.change())
