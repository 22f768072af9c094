"""The panel beside a tournament's felt: the hands left, the standings, the gap, and the coach."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from bjdesk.engine.money import format_money
from bjdesk.game.tournaments import wording
from bjdesk.players.faces import face_of
from bjdesk.players.plugin import BetSituation
from bjdesk.strategy.situation import Situation
from bjdesk.text.hands import ACTION_NAMES, answer_name
from bjdesk.tournament.coach import ActionAdvice, BetAdvice
from bjdesk.tournament.leaderboard import Placing
from bjdesk.ui.felt.buttons import TableButton
from bjdesk.ui.felt.faces import draw_face
from bjdesk.ui.tournament.chance_plot import ChanceCurve, draw_chances
from bjdesk.ui.tournament.seat_model import SeatModel
from bjdesk.ui.widgets.controls import STRETCH, column, row
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    LEFT,
    MUTED,
    PALE_GOLD,
    RIGHT,
    colour,
    draw_box,
    draw_text,
    elided,
    font,
    shaded,
    smooth,
)
from bjdesk.ui.widgets.speech import announce
from bjdesk.ui.widgets.theme import DARK

# Lengths are pixels in the smallest window, and grow with it.
WIDTH = 244
_EDGE, _HEAD, _GAP_LINE, _COACH, _BUTTONS = 12, 70, 30, 150, 44
_ROWS, _TWO_LINES = (19, 34), 28
_BUTTON_SHARE = 0.78


def draw_wrapped(painter: QPainter, box: QRectF, text: str, size: float, ink: str) -> float:
    """From the top of the box, in smaller type where it would not fit. Returns the height that it took."""
    face, flags = font(size, bold=False), Qt.TextFlag.TextWordWrap
    fine = face.pixelSize() / size
    while (height := QFontMetricsF(face).boundingRect(QRectF(0, 0, box.width() * fine, 0), flags, text).height()) > (
        box.height() * fine
    ) and fine < 2 * face.pixelSize() / size:
        fine *= 1.05
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(1 / fine, 1 / fine)
    painter.setFont(face)
    painter.setPen(colour(ink))
    painter.drawText(QRectF(0, 0, box.width() * fine, height), flags, text)
    painter.restore()
    return height / fine


def advice_text(advice: BetAdvice | ActionAdvice) -> str:
    return f"The coach's choice: {wording.move_text(advice.best)}. Your chance is {advice.chance}. {advice.reason}"


class StandingsPanel(QWidget):
    def __init__(self, model: SeatModel) -> None:
        super().__init__(accessibleName="Standings")
        self._model, self._scale = model, 1.0
        self._told: object = None
        self.coach = TableButton("Coach", "?", width=160)
        self.leave = TableButton("Leave", "Esc", width=126)
        self.leave.setToolTip("Back to all tournaments. An event waits for you as it is.")
        buttons = row(STRETCH, self.coach, self.leave, STRETCH)
        buttons.setSpacing(0)
        layout = column(STRETCH, buttons)
        layout.setContentsMargins(0, 0, 0, 6)
        self.setLayout(layout)
        model.changed.connect(self._refresh)
        model.playback.happened.connect(self._follow)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.setFixedWidth(round(WIDTH * scale))
        for button in self.coach, self.leave:
            button.set_scale(scale * _BUTTON_SHARE)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown, height = self._model.shown, self.height() / self._scale
        room = height - _HEAD - _GAP_LINE - _COACH - _BUTTONS
        pitch = min(max(room / max(len(shown.board), 1), _ROWS[0]), _ROWS[1])
        if not self._model.advice:  # the rows give way to the coach only where they must
            pitch = min(max((room + _COACH - 50) / max(len(shown.board), 1), pitch), _ROWS[1])
        cuts = {shown.places: GOLD} | ({len(shown.playing) - 1: DARK.bad} if shown.knockout_near else {})
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), shaded(QRectF(self.rect()), "#1a1f26", "#101318"))
            painter.fillRect(0, 0, 1, self.height(), colour(CREAM, 0.1))
            smooth(painter)
            painter.scale(self._scale, self._scale)
            self._paint_head(painter)
            for number, placing in enumerate(shown.board):
                line = QRectF(_EDGE, _HEAD + number * pitch, WIDTH - 2 * _EDGE, pitch)
                self._paint_placing(painter, line, placing)
                if number + 1 in cuts:
                    painter.setPen(QPen(colour(cuts[number + 1], 0.8), 1, Qt.PenStyle.DashLine))
                    painter.drawLine(QLineF(line.bottomLeft(), line.bottomRight()))
            top = _HEAD + len(shown.board) * pitch
            self._paint_gap(painter, QRectF(_EDGE, top + 4, WIDTH - 2 * _EDGE, _GAP_LINE - 8))
            top += _GAP_LINE
            self._paint_coach(painter, QRectF(_EDGE, top, WIDTH - 2 * _EDGE, min(height - top - _BUTTONS - 4, 250)))

    def _follow(self) -> None:
        self.update()

    def _refresh(self) -> None:
        model, advice = self._model, self._model.advice
        takes_bet = isinstance(advice, BetAdvice) and model.question
        self.coach.setText(f"Take {wording.move_text(advice.best)}" if advice and takes_bet else "Coach")
        self.coach.allow(model.coach_refusal)
        told = advice_text(advice) if advice else ""
        self.setAccessibleDescription(f"{wording.standings_text(model.shown)} {told}".strip())
        if advice is not self._told:
            self._told = advice
            announce(self, told)
        self.update()

    def _paint_head(self, painter: QPainter) -> None:
        shown, hand, width = self._model.shown, self._model.shown.hand, WIDTH - 2 * _EDGE
        draw_text(painter, QRectF(_EDGE, 8, 160, 22), wording.hand_text(shown), font(17, serif=True), PALE_GOLD, LEFT)
        if not hand.number:
            return
        left = "Last hand" if hand.hands_left == 1 else f"{hand.hands_left - 1} to follow"
        draw_text(painter, QRectF(_EDGE + 164, 9, width - 164, 22), left, font(10, bold=False), MUTED, RIGHT)
        step = width / hand.hands
        for number in range(1, hand.hands + 1):
            pip = QRectF(_EDGE + (number - 1) * step, 35, step - min(2, step / 4), 5)
            tint = DARK.bad if number in hand.knockouts else CREAM if number == hand.number else GOLD
            lit = number <= hand.number or number in hand.knockouts
            draw_box(painter, pip, 1.5, colour(tint, 1 if lit else 0.18))
        aim, urgent = QRectF(_EDGE, 46, width, 18), hand.number in hand.knockouts
        draw_text(painter, aim, wording.aim_text(shown), font(11, bold=urgent), DARK.bad if urgent else MUTED, LEFT)

    def _paint_placing(self, painter: QPainter, line: QRectF, placing: Placing) -> None:
        shown = self._model.shown
        person, side = shown.table.seats[placing.seat], min(line.height() - 3, 28)
        if person.human:
            draw_box(painter, line.adjusted(-5, 1, 5, -1), 6, colour(GOLD, 0.14))
        painter.setOpacity(0.45 if placing.gap is None else 1)
        draw_text(painter, QRectF(line.left(), line.top(), 10, line.height()), str(placing.place), font(11), MUTED)
        face = face_of(person.name, person.human, self._model.settings.now.faces)
        draw_face(painter, QRectF(line.left() + 15, line.center().y() - side / 2, side, side), face)
        words, ink = line.adjusted(side + 21, 0, 0, 0), GOLD if person.human else CREAM
        bet = shown.bets.get(placing.seat, 0) if shown.betting or shown.table.in_round else 0
        stake = "secret bet" if bet is None else f"bet {format_money(bet)}" if bet else ""
        small, name = font(9.5, bold=False), elided(person.name, font(12), 108 if line.height() >= _TWO_LINES else 64)
        if line.height() >= _TWO_LINES:
            style = wording.entrant_text(shown.entrants[person.name])
            draw_text(painter, words.translated(0, -6 * bool(style)), name, font(12), ink, LEFT)
            draw_text(painter, words.translated(0, 7), style, small, MUTED, LEFT)
            draw_text(painter, words.translated(0, 7), stake, small, PALE_GOLD, RIGHT)
            words.translate(0, -6 * bool(stake))
        else:
            draw_text(painter, words, name, font(12), ink, LEFT)
            draw_text(painter, words.adjusted(62, 0, -62, 0), stake, small, PALE_GOLD, RIGHT)
        words.setLeft(words.right() - 55)
        draw_text(painter, words, format_money(placing.chips), font(12), ink, RIGHT)
        painter.setOpacity(1)

    def _paint_gap(self, painter: QPainter, box: QRectF) -> None:
        shown = self._model.shown
        turn = shown.table.asked.seat if shown.table.asked else shown.bettor
        seats = [turn] if turn in shown.people else [at.seat for at in shown.board if at.seat in shown.people]
        seat = next(iter(seats or shown.people), None)
        if seat is None or not (words := wording.gap_text(shown, seat)):
            return
        gap = shown.gap(seat)
        tint = DARK.good if gap > 0 else DARK.bad if gap < 0 else CREAM
        draw_box(painter, box, box.height() / 2, colour(tint, 0.12), colour(tint, 0.4))
        words = f"{shown.name(seat)}: {words}" if len(shown.people) > 1 else words
        draw_text(painter, box.adjusted(8, 0, -8, 0), words, font(12), tint)

    def _paint_coach(self, painter: QPainter, box: QRectF) -> None:
        model, advice = self._model, self._model.advice
        if advice is None:
            waiting = "Ask the coach for your chance, and for the bet or play that makes the most of it."
            words = "Working out the odds…" if model.advising else "" if model.coach_refusal else waiting
            draw_wrapped(painter, box.adjusted(0, 6, 0, 0), words, 11, MUTED)
            return
        head, aim = (
            QRectF(box.left(), box.top(), box.width(), 20),
            "go through" if model.shown.places > 1 or model.shown.hand.play_off else "win",
        )
        draw_text(painter, head, f"Chance to {aim}", font(11, bold=False), MUTED, LEFT)
        draw_text(painter, head.adjusted(112, 0, 0, 0), str(advice.chance), font(14), PALE_GOLD, RIGHT)
        reason = QRectF(box.left(), head.bottom() + 1, box.width(), 0.36 * box.height())
        top = reason.top() + draw_wrapped(painter, reason, advice.reason, 11, CREAM) + 4
        below = QRectF(box.left(), top, box.width(), box.bottom() - top)
        if isinstance(advice, BetAdvice):
            self._paint_bets(painter, below, advice)
        else:
            self._paint_plays(painter, below, advice)

    def _paint_bets(self, painter: QPainter, box: QRectF, advice: BetAdvice) -> None:
        least, most = min(advice.chances), max(advice.chances)
        ends = [end for end in (least, most) if abs(end - advice.best) > (most - least) / 5]
        ticks: dict[float, str] = {bet: format_money(bet) for bet in (*ends, advice.best)}
        cursor = self._model.slip.amount if isinstance(self._model.question, BetSituation | None) else None
        solved = not any(chance.error for chance in advice.chances.values())
        curve = ChanceCurve(sorted(advice.chances.items()), ticks, {advice.best: DARK.good}, cursor, solved)
        draw_chances(painter, box, curve, DARK, 9.5)

    def _paint_plays(self, painter: QPainter, box: QRectF, advice: ActionAdvice) -> None:
        seen, pitch = self._model.question, min(box.height() / len(advice.chances), 22)
        highest = max(chance.value for chance in advice.chances.values()) or 1
        for number, (action, chance) in enumerate(sorted(advice.chances.items(), key=lambda item: -item[1].value)):
            line, best = QRectF(box.left(), box.top() + number * pitch, box.width(), pitch - 2), action is advice.best
            bar = QRectF(line.left(), line.top(), max(line.width() * chance.value / highest, 2), line.height())
            draw_box(painter, bar, 3, colour(DARK.good, 0.3) if best else colour(CREAM, 0.1))
            name = answer_name(seen, action) if isinstance(seen, Situation) else ACTION_NAMES[action]
            face = font(min(11, pitch * 0.72), bold=best)
            draw_text(painter, line.adjusted(5, 0, -100, 0), name, face, CREAM, LEFT)
            draw_text(painter, line.adjusted(120, 0, -5, 0), str(chance), face, CREAM, RIGHT)
