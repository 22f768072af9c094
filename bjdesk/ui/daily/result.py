"""The chosen day: an invitation to play it, or its score, marks and mistakes."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QGuiApplication, QIcon, QPainter, QPaintEvent, QPixmap, QRadialGradient
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy, QWidget

from bjdesk.daily.attempt import DailyMistake, is_finished
from bjdesk.daily.deals import HANDS
from bjdesk.daily.wording import correction, praise, share_text
from bjdesk.engine.cards import parse_cards
from bjdesk.ui.daily.days import long_date
from bjdesk.ui.daily.marks import draw_marks, marks_text
from bjdesk.ui.daily.model import DailyModel
from bjdesk.ui.felt.cards import CardSprite
from bjdesk.ui.felt.celebration import RaysSprite
from bjdesk.ui.widgets.controls import STRETCH, Label, button, column, fit_to_font, named, row
from bjdesk.ui.widgets.paint import CREAM, GOLD, LEFT, MUTED, PALE_GOLD, colour, draw_box, draw_text, font, smooth
from bjdesk.ui.widgets.speech import announce

_BANNER = QSize(540, 172)
_PICTURE = QSize(330, 130)  # of a mistake's cards
_EMBLEM = parse_cards("Js Ah")  # the same on every day, so it gives nothing away
_HOW = (
    "Twenty tricky hands, the same for everyone. A hand scores when all its decisions follow basic strategy, win or "
    "lose. There are no hints, and your first try is the one that counts.\n\n"
    "Six decks. The dealer stands on soft 17. You may surrender, and double after a split."
)


class DayBanner(QWidget):
    def __init__(self, model: DailyModel) -> None:
        super().__init__()
        self._model = model
        self.headline = self.remark = ""
        self.setMinimumHeight(140)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def refresh(self) -> None:
        model, result = self._model, self._model.attempt.result
        if is_finished(result):
            self.headline, self.remark = f"{result.score} of {HANDS} right", praise(result.score)
            others = [other.score for day, other in model.results.items() if day != model.day and is_finished(other)]
            if model.practice:
                self.remark = f"That was practice. Your first try stands at {model.results[model.day].score}."
            elif others and result.score > max(others):
                self.remark = f"{self.remark} Your best yet!"
        else:
            self.headline = "Today’s Challenge" if model.day == model.today.date else "Daily Challenge"
            self.remark = marks_text(result.marks) if result.actions else "Scored by your decisions, not by your luck."
        self.setAccessibleName(f"{long_date(model.day)}. {self.headline}. {self.remark}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        model, box = self._model, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        scale = min(box.width() / _BANNER.width(), box.height() / _BANNER.height())
        cloth = QRadialGradient(QPointF(box.width() * 0.7, box.height() * 0.3), box.width() * 0.8)
        cloth.setStops([(0, colour("#17784f")), (1, colour("#082f20"))])
        with QPainter(self) as painter:
            smooth(painter)
            draw_box(painter, box, 8, QBrush(cloth), colour(GOLD, 0.5))
            painter.translate(box.center())
            painter.scale(scale, scale)
            painter.translate(-_BANNER.width() / 2, -_BANNER.height() / 2)
            self._paint_emblem(painter)
            day = long_date(model.day).upper()
            draw_text(painter, QRectF(24, 14, 340, 16), day, font(10.5, spacing=1.4), GOLD, LEFT)
            draw_text(painter, QRectF(24, 32, 340, 40), self.headline, font(31, serif=True), PALE_GOLD, LEFT)
            draw_text(painter, QRectF(24, 73, 340, 18), self.remark, font(13, bold=False), CREAM, LEFT)
            draw_marks(painter, QRectF(21, 100, 310, 60), model.marks, rows=2)

    def _paint_emblem(self, painter: QPainter) -> None:
        preferences, result = self._model.settings.now, self._model.attempt.result
        painter.save()
        painter.translate(446, 88)
        if result.score == HANDS:
            RaysSprite(110).paint(painter)
        for side, card in zip((-1, 1), _EMBLEM, strict=True):
            painter.save()
            painter.translate(20 * side, 0)
            painter.rotate(10 * side)
            shown = card if side > 0 or is_finished(result) else None
            CardSprite(shown, 82, preferences.four_colours, back=preferences.card_back).paint(painter)
            painter.restore()
        painter.restore()


class DayPanel(QWidget):
    def __init__(self, model: DailyModel) -> None:
        super().__init__()
        self._model = model
        self.banner, self.words = DayBanner(model), Label(wrap=True)
        self.mistakes = named(QListWidget(), "Mistakes, each with the right play and its reason")
        self.mistakes.setWordWrap(True)
        self.mistakes.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.mistakes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.mistakes.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        fit_to_font(self.mistakes, lambda metrics: self.mistakes.setIconSize(_PICTURE * (metrics.height() / 56)))
        self.mistakes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.play, self.copy = button("", model.play), button("Copy Result", self._copy)
        self.note = Label(kind="faint")
        self.words.setContentsMargins(4, 4, 4, 4)
        layout = column(self.banner, self.words, self.mistakes, row(self.play, self.copy, self.note, STRETCH))
        layout.setStretch(0, 1)
        layout.setStretch(2, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._listed: list[tuple[QListWidgetItem, DailyMistake]] = []
        model.explained.connect(self._word_mistakes)

    def refresh(self) -> None:
        model, result = self._model, self._model.attempt.result
        finished = is_finished(result)
        found = [mistake for hand in range(HANDS * finished) for mistake in model.attempt.mistakes(hand)]
        self.banner.refresh()
        self.mistakes.clear()
        self._listed = [(QListWidgetItem(self._picture(mistake), "", self.mistakes), mistake) for mistake in found]
        self._word_mistakes()
        self.mistakes.setVisible(bool(found))
        self.words.setText(
            "No mistakes to go over. Any earlier day can be played from the calendar." if finished else _HOW
        )
        self.words.setVisible(not found)
        going_on = f"Continue with Hand {len(result.marks) + 1}" if result.actions else "Play the Twenty Hands"
        self.play.setText("Play Again for Practice" if finished else going_on)
        self.play.setDefault(not finished)
        self.copy.setVisible(finished)
        self.copy.setDefault(finished)
        self.note.setText(
            "" if finished else "Practice does not count." if model.practice else "No bankroll is at stake."
        )

    def _word_mistakes(self) -> None:
        for item, mistake in self._listed:
            item.setText(
                f"Hand {mistake.hand + 1}  ·  {correction(mistake)}\n{self._model.reason_for(mistake)}".strip()
            )

    def _picture(self, mistake: DailyMistake) -> QIcon:
        """The hand as it was, and apart from it the dealer's card."""
        turn, picture = mistake.situation.turn, QPixmap(_PICTURE)
        step = min(56, 76 / (len(turn.hand.cards) - 1))
        places = [(46 + step * number, card) for number, card in enumerate(turn.hand.cards)]
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            smooth(painter)
            draw_text(painter, QRectF(158, 0, 56, _PICTURE.height()), "v", font(40, bold=False), MUTED)
            for x, card in [*places, (262, turn.upcard)]:
                painter.resetTransform()
                painter.translate(x, _PICTURE.height() / 2)
                CardSprite(card, 82, self._model.settings.now.four_colours).paint(painter)
        return QIcon(picture)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(share_text(self._model.day, self._model.results[self._model.day]))
        self.note.setText("Your first try is copied." if self._model.practice else "Copied, with no spoilers.")
        announce(self, self.note.text())
