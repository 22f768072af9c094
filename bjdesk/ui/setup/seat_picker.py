"""The gallery of everyone who could take a seat."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import format_money
from bjdesk.game.introductions import habits_of, story_of, tag_of
from bjdesk.game.seating import Seating
from bjdesk.game.setup import DEFAULT_NAME, SeatSetup
from bjdesk.players.faces import face_of
from bjdesk.text.names import isolated
from bjdesk.text.sentences import sentence
from bjdesk.ui.setup.card_grid import CardButton, CardGrid
from bjdesk.ui.setup.form import TaskDialog, heading, scrolling_form
from bjdesk.ui.setup.portraits import Portrait
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.controls import STRETCH, Label, close_box, column, row
from bjdesk.ui.widgets.messages import show_message
from bjdesk.ui.widgets.name_prompt import NamePrompt
from bjdesk.ui.widgets.paint import centred, draw_box, smooth
from bjdesk.ui.widgets.theme import colours

_CARD_WIDTH, _MOST_ACROSS, _WIDEST = 280, 3, 1100
_SMALL_PORTRAIT, _LARGE_PORTRAIT, _ROOMY_HEIGHT = 64, 76, 570


class _PlusSign(QWidget):
    """Stands where the portrait of someone new will be."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        side, accent = self.width() - 4, QColor(colours().accent)
        with QPainter(self) as painter:
            smooth(painter)
            painter.translate(QRectF(self.rect()).center())
            draw_box(painter, centred(side, side), side / 2, None, accent, 1.5)
            for bar in centred(side * 0.4, 3), centred(3, side * 0.4):
                draw_box(painter, bar, 1.5, accent)


class NewcomerCard(CardButton):
    pointed_at = Signal(str)  # with how they play

    def __init__(self, picture: QWidget, title: str, story: str, habits: str, tag: str) -> None:
        super().__init__(title, f"{tag}. {story} {habits}" if tag else f"{story} {habits}")
        self._habits, self.tag = habits, Label(tag, "accent", size=0.92)
        name = row(Label(title, size=1.1, bold=True), STRETCH, self.tag)
        words = column(STRETCH, name, Label(story, "faint", wrap=True), STRETCH)
        words.setSpacing(1)
        layout = row(picture, words)
        layout.setContentsMargins(10, 7, 8, 7)
        layout.setSpacing(10)
        self.setLayout(layout)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed_at.emit(self._habits)
        return super().event(event)


class GalleryDialog(TaskDialog):
    """Offers whoever is not in these seats. It seats nobody itself."""

    chosen = Signal(object)

    def __init__(self, seating: Seating, faces: Mapping[str, str], question: str, parent: QWidget) -> None:
        super().__init__(parent, "Choose a Player")
        self._seating, self._faces = seating, faces
        self.grow_to(_WIDEST, _ROOMY_HEIGHT)
        self._side = _LARGE_PORTRAIT if self.height() >= _ROOMY_HEIGHT else _SMALL_PORTRAIT
        self.cards: dict[str, NewcomerCard] = {}
        self.habits = Label(wrap=True)
        self.habits.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 4)  # or the cards would jump under the mouse
        sections = {
            "Opponents": [self._opponent(seat) for seat in seating.absent_characters()],
            "Your saved players": [self._opponent(seat) for seat in seating.absent_saved_players()],
            "At this keyboard": self._people(),
        }
        content = column()
        for title, cards in sections.items():
            if cards:
                grid = CardGrid(_CARD_WIDTH, _MOST_ACROSS, gap=6)
                grid.show_cards(cards)
                content.addWidget(heading(title))
                content.addWidget(grid)
        content.addStretch(1)
        footer = row(self.habits, close_box(self))
        footer.setStretch(0, 1)
        self.setLayout(column(Label(question, size=1.35, bold=True), scrolling_form(content), footer))
        self.grow_to(_WIDEST, content.totalHeightForWidth(self.width() - 50) + 115)
        next(iter(self.cards.values())).setFocus()

    def _opponent(self, seat: SeatSetup) -> NewcomerCard:
        story = story_of(seat) if tag_of(seat) else habits_of(seat)
        return self._card(seat, seat.name, story, f"{isolated(seat.name)}: {habits_of(seat)}")

    def _people(self) -> list[NewcomerCard]:
        seating, shared = self._seating, "Each spot has its own bet and its own cards. They share one bankroll."
        turns = "People take turns at this keyboard. Each has their own bankroll and figures."
        cards = []
        for name in dict.fromkeys(seat.name for seat in seating.seats if seat.human):
            title = "Another spot for you" if name == DEFAULT_NAME else f"Another spot for {isolated(name)}"
            cards.append(self._card(SeatSetup(name), title, "Play one more hand in each round.", shared))
        for seat in seating.absent_people():
            story = f"Comes back with {format_money(seating.bankroll(seat.person))}."
            cards.append(self._card(seat, "Yourself" if seat.name == DEFAULT_NAME else seat.name, story, turns))
        friend = self._listed(_PlusSign(self._side), "A friend", "Someone new, to take turns with you.", turns)
        friend.clicked.connect(self._ask_name)
        return [*cards, friend]

    def _card(self, seat: SeatSetup, title: str, story: str, habits: str) -> NewcomerCard:
        card = self._listed(
            Portrait(face_of(*seat.person, self._faces), self._side), title, story, habits, tag_of(seat)
        )
        card.clicked.connect(lambda: self._choose(seat))
        return card

    def _listed(self, picture: QWidget, title: str, story: str, habits: str, tag: str = "") -> NewcomerCard:
        card = self.cards[title] = NewcomerCard(picture, title, story, habits, tag)
        card.pointed_at.connect(self.habits.setText)
        return card

    def _ask_name(self) -> None:
        def take(name: str) -> None:
            self._choose(self._seating.person_named(name))

        NamePrompt(self, "A Friend", "Your friend's &name:", self._seating.spare_name(), take).open()

    def _choose(self, seat: SeatSetup) -> None:
        self.accept()
        self.chosen.emit(seat)


class SeatPicker(GalleryDialog):
    """Seats someone before seat `place` of those on show or, with `swap`, in it."""

    def __init__(self, table: TableModel, place: int, parent: QWidget, *, swap: bool = False) -> None:
        self._table, self._place, self._swap = table, place, swap
        self._shown = table.session.setup.seats  # a waiting change may replace them while this is open
        question = f"Who takes over from {isolated(self._shown[place].name)}?" if swap else "Who takes this seat?"
        super().__init__(Seating(table.session), table.settings.now.faces, question, parent)

    def _choose(self, seat: SeatSetup) -> None:
        seating = Seating(self._table.session)
        try:
            if self._swap and (place := seating.place_of(self._shown, self._place)) is not None:
                seating.swap(place, seat)
            else:
                seating.insert(seating.place_before(self._shown, self._place), seat)
            change = seating.change()
        except InputError as error:
            show_message(self, "Nobody was seated", sentence(str(error)))
            return
        super()._choose(seat)
        self._table.change_table(change)
