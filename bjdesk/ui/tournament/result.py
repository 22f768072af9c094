"""How an event ended, and its review: the chance hand by hand, and the decisions that cost most."""

from html import escape

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QTextDocument
from PySide6.QtWidgets import QListWidget, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from bjdesk.engine.actions import Action
from bjdesk.game.tournaments.records import EventRecord
from bjdesk.game.tournaments.wording import entrant_text, move_text, ordinal, stage_text
from bjdesk.players.faces import Expression, face_of
from bjdesk.text.hands import answer_name, situation_text
from bjdesk.text.numbers import percent
from bjdesk.tournament.review import CostlyMove, HandChance
from bjdesk.ui.felt.celebration import RaysSprite
from bjdesk.ui.felt.faces import draw_face
from bjdesk.ui.jobs.pool import JobPool
from bjdesk.ui.settings.model import Settings
from bjdesk.ui.tournament.cards import GREEN, NIGHT, draw_cloth
from bjdesk.ui.tournament.chance_plot import ChanceCurve, draw_chances
from bjdesk.ui.tournament.review_model import EventReviewModel
from bjdesk.ui.tournament.trophies import draw_trophy
from bjdesk.ui.widgets import theme
from bjdesk.ui.widgets.controls import STRETCH, Choice, Label, Panel, button, column, named, row
from bjdesk.ui.widgets.item_model import ModelIndex
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    LEFT,
    MUTED,
    PALE_GOLD,
    RIGHT,
    centred,
    colour,
    draw_box,
    draw_text,
    font,
    smooth,
)

_BANNER = 300, 420
_NAMED, _MOST_TICKS = 5, 10


def costly_text(move: CostlyMove) -> str:
    when = stage_text(move.at.hand, final=move.at.final, play_off=move.at.play_off)
    points, seen = str(move.cost).replace("%", ""), move.situation
    if seen and isinstance(move.made, Action) and isinstance(move.best, Action):
        made, best = answer_name(seen, move.made), answer_name(seen, move.best)
        return f"{when} · {situation_text(seen)} · {made} instead of {best} cost {points} points.\n{move.reason}"
    made, best = move_text(move.made), move_text(move.best)
    return f"{when} · Betting {made} instead of {best} cost {points} points.\n{move.reason}"


class ResultBanner(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.record: EventRecord | None = None
        self.name = self.headline = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_result(self, record: EventRecord, name: str) -> None:
        self.record, self.name, place = record, name, record.place_of(name)
        self.headline = "Champion" if place == 1 else f"{ordinal(place)} of {len(record.places)}"
        if record.state.terms.tables == 1 and 1 < place <= record.state.terms.advance:
            self.headline = f"Through in {ordinal(place)}"
        self.setAccessibleName(f"{record.title}: {self.headline}.")
        places = sorted(zip(record.places, (entrant.name for entrant in record.state.entrants), strict=True))
        self.setAccessibleDescription(" ".join(f"{ordinal(at)}: {who}." for at, who in places))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.record is None:
            return
        record, box = self.record, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        won, scale = record.place_of(self.name) == 1, min(box.width() / _BANNER[0], box.height() / _BANNER[1])
        pitch = min(200 / len(record.places), 32)
        shelf = 346 - pitch * len(record.places)
        with QPainter(self) as painter:
            smooth(painter)
            draw_cloth(painter, box, GREEN if won else NIGHT)
            painter.setClipRect(box)
            painter.translate(box.center().x(), box.center().y() - scale * (_BANNER[1] - shelf) / 2)
            painter.scale(scale, scale)
            if won:
                RaysSprite(round(shelf * 0.75)).paint(painter)
            draw_trophy(painter, centred(200, shelf - 20, 0, 2), record.trophy, won=won)
            painter.translate(0, shelf / 2)
            draw_text(painter, centred(270, 14, 0, 6), record.title.upper(), font(10.5, spacing=1.4), GOLD)
            draw_text(painter, centred(270, 34, 0, 33), self.headline, font(29, serif=True), PALE_GOLD)
            self._paint_places(painter, record, pitch)

    def _paint_places(self, painter: QPainter, record: EventRecord, pitch: float) -> None:
        ranked = sorted(zip(record.places, record.state.entrants, strict=True), key=lambda line: line[0])
        for number, (place, entrant) in enumerate(ranked):
            line, side = QRectF(-125, 60 + number * pitch, 250, pitch), pitch - 3
            if entrant.name == self.name:
                draw_box(painter, line.adjusted(-8, 0, 8, 0), 6, colour(GOLD, 0.16))
            face = face_of(entrant.name, entrant.is_person, self._settings.now.faces)
            look = Expression.HAPPY if place == 1 else Expression.CALM
            draw_text(painter, line, ordinal(place), font(11), CREAM, LEFT)
            draw_face(painter, QRectF(line.left() + 34, line.top() + 1.5, side, side), face, look)
            ink = GOLD if entrant.is_person else CREAM
            draw_text(
                painter, line.adjusted(42 + side, 0, -90 * bool(entrant.level), 0), entrant.name, font(13), ink, LEFT
            )
            draw_text(painter, line, entrant_text(entrant), font(10.5, bold=False), MUTED, RIGHT)


class ReviewPlot(QWidget):
    def __init__(self, model: EventReviewModel) -> None:
        super().__init__(accessibleName="Your chance, hand by hand")
        self._model = model
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        model, tones, size = self._model, theme.colours(), self.fontInfo().pixelSize() * 0.9
        with QPainter(self) as painter:
            smooth(painter)
            if model.review is None or not model.review.chances:
                words = model.problem or f"Going over your decisions… {percent(model.share_done, 0)}"
                draw_text(painter, QRectF(self.rect()), words, font(size * 1.1, bold=False), tones.faint)
                return
            hands = model.review.chances
            every = -(-len(hands) // _MOST_TICKS)
            ticks: dict[float, str] = {at: _tick(hand) for at, hand in enumerate(hands) if at % every == 0}
            dots: dict[float, str] = dict.fromkeys(range(len(hands)), tones.accent) if len(hands) == 1 else {}
            dots |= {hands.index(move.at): tones.bad for move in model.review.costliest[:_NAMED]}
            curve = ChanceCurve([(at, hand.chance) for at, hand in enumerate(hands)], ticks, dots)
            draw_chances(painter, QRectF(self.rect()), curve, tones, size)


def _tick(hand: HandChance) -> str:
    return f"Play-off {hand.hand}" if hand.play_off else f"Final {hand.hand}" if hand.final else str(hand.hand)


class _LeadAndReason(QStyledItemDelegate):
    """An item's first line in bold, after the plot's red dot, and the rest in faint type below it."""

    def __init__(self, listing: QListWidget) -> None:
        super().__init__(listing)
        self._listing = listing

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return self._document(index).size().toSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        painter.save()
        painter.translate(option.rect.topLeft())
        self._document(index).drawContents(painter)
        painter.restore()

    def _document(self, index: ModelIndex) -> QTextDocument:
        (lead, _, reason), tones = map(escape, index.data().partition("\n")), theme.colours()
        dot = f'<span style="color: {tones.bad}">●</span> ' if reason else ""
        document = QTextDocument()
        document.setDefaultFont(self._listing.font())
        document.setDocumentMargin(self._listing.fontInfo().pixelSize() / 2.5)
        document.setHtml(
            f'{dot}<b style="color: {tones.text}">{lead}</b><div style="color: {tones.faint}">{reason}</div>'
        )
        document.setTextWidth(self._listing.viewport().width())
        return document


class EventResult(QWidget):
    again_requested = Signal(object)  # the EventRecord that is on show
    history_requested = Signal()
    left = Signal()

    def __init__(self, settings: Settings, jobs: JobPool) -> None:
        super().__init__()
        self.model = EventReviewModel(jobs, self)
        self.banner, self.plot = ResultBanner(settings), ReviewPlot(self.model)
        self.heading = Label(bold=True)
        self.person: Choice[str] = Choice({}, "Whose review")
        self.costliest = named(QListWidget(), "The decisions that cost most")
        self.costliest.setWordWrap(True)
        self.costliest.setItemDelegate(_LeadAndReason(self.costliest))
        self.costliest.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.costliest.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.costliest.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.again = button("Play &Again", lambda: self.again_requested.emit(self.banner.record))
        self.back = button("All To&urnaments", self.left.emit)
        self.hands = button("&Step Through the Hands…", self.history_requested.emit)
        self.back.setDefault(True)
        self._lay_out()
        self.person.activated.connect(self._review)
        self.model.changed.connect(self._refresh)

    def show_event(self, record: EventRecord) -> None:
        self.banner.record, terms = record, record.state.terms
        alone = terms.tables == 1 and terms.advance == 1
        self.heading.setText("Your chance to win, by hand" if alone else "Your chance to go through, by hand")
        self.person.offer({entrant.name: entrant.name for entrant in record.state.entrants if entrant.is_person})
        self.person.set_value(record.owner)
        self.person.setVisible(len(self.person.values) > 1)
        self._review()

    def _lay_out(self) -> None:
        about = Label("Before each bet. The band is the 95% margin; red dots mark the list below.", "faint")
        about.setMinimumWidth(1)
        heading = row(self.heading, STRETCH, self.person)
        chances = Panel(heading, about, self.plot)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        right = column(
            chances,
            Label("What cost most, in percentage points of that chance", bold=True),
            self.costliest,
            row(self.hands, STRETCH, self.again, self.back),
        )
        right.setStretch(0, 3)
        right.setStretch(2, 2)
        whole = row(self.banner, right)
        whole.setStretch(0, 1)
        whole.setStretch(1, 2)
        self.setLayout(whole)

    def _review(self) -> None:
        if record := self.banner.record:
            self.banner.show_result(record, self.person.value())
            self.model.start(record, self.person.value())

    def _refresh(self) -> None:
        review = self.model.review
        self.plot.update()
        self.costliest.clear()
        if review:
            lines = [costly_text(move) for move in review.costliest[:_NAMED]]
            self.costliest.addItems(lines or ["No decision cost more than the margin of error. Well played."])
            self.plot.setAccessibleDescription(" ".join(f"{_tick(at)}: {at.chance}." for at in review.chances))
