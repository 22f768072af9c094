"""A tournament's felt: any table's scene, with the button, covered bets, those who are out, and its moments."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from bjdesk.engine import events
from bjdesk.engine.money import format_money
from bjdesk.engine.rules import Rules
from bjdesk.game.narration import announcement
from bjdesk.game.tournaments import wording
from bjdesk.players.plugin import BetSituation
from bjdesk.tournament import happenings as told
from bjdesk.ui.felt import celebration
from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.chips import StackSprite
from bjdesk.ui.felt.labels import BadgeSprite
from bjdesk.ui.felt.layers import CHIPS, LABELS, SPEECH
from bjdesk.ui.felt.plates import BankrollSprite, PlateSprite, PortraitSprite
from bjdesk.ui.felt.scene import NextBets, TableScene, shuffle_flight
from bjdesk.ui.felt.view import FeltView
from bjdesk.ui.tournament.seat_model import SeatModel
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    INK,
    NO_BRUSH,
    PALE_GOLD,
    centred,
    colour,
    draw_box,
    draw_halo,
    draw_text,
    font,
    shaded,
)


@dataclass(frozen=True)
class ButtonSprite:
    """The puck that marks who bets and plays first."""

    extent = (40.0, 40.0)

    def paint(self, painter: QPainter) -> None:
        box = centred(27, 27)
        draw_halo(painter, box.translated(0, 2.5), 13.5, 4, colour("black", 0.55))
        draw_box(painter, box.translated(0, 2.5), 13.5, colour("#a8a18d"))
        draw_box(painter, box, 13.5, shaded(box, "white", "#e4dfcf"))
        draw_box(painter, centred(22.5, 22.5), 11.25, None, colour(INK, 0.5), 0.8)
        draw_text(painter, centred(19, 12), "FIRST", font(6.5), INK)


@dataclass(frozen=True)
class CoverSprite:
    """What lies over a secret bet. It is the same whatever is under it."""

    extent = (66.0, 66.0)

    def paint(self, painter: QPainter) -> None:
        box = centred(50, 50)
        draw_halo(painter, box.translated(0, 3), 25, 5, colour("black", 0.6))
        draw_box(painter, box, 25, shaded(box, "#4b3a78", "#1d1533"), colour(GOLD), 1.5)
        painter.setBrush(NO_BRUSH)
        painter.setPen(QPen(colour(CREAM, 0.5), 1, Qt.PenStyle.DotLine))
        painter.drawEllipse(QPointF(), 20, 20)
        draw_text(painter, box, "?", font(27, serif=True), PALE_GOLD)


def button_placement(scene: TableScene, seat: int) -> Placement:
    return Placement("button", ButtonSprite(), scene.slots[seat].circle + QPointF(-51, -4), CHIPS - 0.5, arc=14)


class EventFelt(FeltView):
    def __init__(self, model: SeatModel) -> None:
        super().__init__(model.settings)
        self._model = model
        self.setAccessibleName("Tournament table")
        model.playback.state_changed.connect(self.animate)
        model.changed.connect(self.animate)
        model.playback.happened.connect(self._fling)

    def rules(self) -> Rules:
        return self._model.shown.table.rules

    def sign_title(self) -> str:
        return self._model.title

    def placements(self) -> Iterator[Placement]:
        shown = self._model.shown
        if not shown.table.seats:
            return
        bets, covered = self._bets()
        next_bets = NextBets({seat: bet for seat, bet in bets.items() if bet}, shown.bettor) if shown.betting else None
        scene = TableScene(shown.table, self.table, self.settings.now, next_bets)
        plaque = None if announcement(shown.table) else wording.plaque(shown)
        for placed in scene.placements():
            hidden = isinstance(placed.sprite, StackSprite) and not placed.sprite.amount
            if not hidden and not (plaque and placed.key == "print"):
                yield self._adapted(placed)
        if shown.hand.order:
            yield button_placement(scene, shown.hand.order[0])
        for seat in covered:
            slot = scene.slots[seat]
            yield Placement(("cover", seat), CoverSprite(), slot.circle, CHIPS + 0.7, slot.plate, slot.plate)
            if shown.betting and not bets.get(seat):
                tag = BadgeSprite("Secret", "", round(slot.hands[0].room))
                yield Placement(("secret", seat), tag, slot.hands[0].badge, LABELS)
        if plaque:
            at = self.table.printing
            yield Placement(("plaque", plaque), celebration.CelebrationSprite(*plaque), at, SPEECH, grow=0.4)
            if not self.settings.now.reduced_motion:
                yield from celebration.rays(at, plaque.size)

    def _bets(self) -> tuple[dict[int, int | None], set[int]]:
        """With the one that a person is setting, and the seats whose bets lie under a cover."""
        model, shown = self._model, self._model.shown
        bets, covered = dict(shown.bets), set(shown.secret)
        if isinstance(model.question, BetSituation) and shown.bettor is not None:
            bets[shown.bettor] = None if model.slip.secret and len(shown.people) > 1 else model.slip.amount
            covered |= {shown.bettor} if model.slip.secret else set()
        return bets, covered

    def _adapted(self, placed: Placement) -> Placement:
        shown, sprite = self._model.shown, placed.sprite
        if isinstance(sprite, BadgeSprite) and sprite.stake == format_money(0):
            return replace(placed, sprite=replace(sprite, stake="Secret"))
        seat = placed.key[1] if isinstance(placed.key, tuple) else None
        if seat not in shown.table.seats:
            return placed
        away = bool(shown.board) and seat not in shown.playing
        if isinstance(sprite, PortraitSprite):
            return replace(placed, sprite=replace(sprite, away=away, active=sprite.active or seat == shown.bettor))
        if isinstance(sprite, PlateSprite) and seat == shown.bettor:
            return replace(placed, sprite=replace(sprite, active=True))
        if isinstance(sprite, BankrollSprite) and (not shown.board or (away and not shown.closed)):
            placing = next((placing for placing in shown.board if placing.seat == seat), None)
            words = "" if not shown.board else "Out" if placing else "Sits out"
            return replace(placed, sprite=replace(sprite, words=words))
        return placed

    def _fling(self, happened: told.Happening) -> None:
        if not self.move_seconds:
            return
        if isinstance(happened, events.Shuffled | events.ShoeRefilled):
            self.animator.fling(shuffle_flight(self.table, self.settings.now.card_back), 1.8 * self.move_seconds)
        if isinstance(happened, told.TableClosed) and set(happened.advancing) & set(self._model.shown.people):
            self.animator.fling(celebration.stars(self.table.printing, 0.9, random.Random()), 5 * self.move_seconds)
