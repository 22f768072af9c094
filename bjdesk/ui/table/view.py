"""The table in play."""

import math
import random
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QToolTip

from bjdesk.engine import events
from bjdesk.engine.money import DOLLAR, format_money
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.engine.side_bets import SideBet
from bjdesk.game.celebrations import Celebration, celebration_of
from bjdesk.game.narration import announcement, describe_table
from bjdesk.game.setup import DEFAULT_NAME
from bjdesk.game.talk import Remark
from bjdesk.players.characters import DEALER_NAME
from bjdesk.ui.felt import celebration
from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.buttons import Hotspot
from bjdesk.ui.felt.cloth import SIGN_SIZE
from bjdesk.ui.felt.labels import LinkSprite
from bjdesk.ui.felt.layers import FURNITURE, SPEECH
from bjdesk.ui.felt.layout import EMPTY_SEAT_RADIUS, empty_seats
from bjdesk.ui.felt.scene import NextBets, TableScene, shuffle_flight
from bjdesk.ui.felt.view import FeltView
from bjdesk.ui.table.model import Phase, TableModel
from bjdesk.ui.widgets.paint import centred
from bjdesk.ui.widgets.speech import listening
from bjdesk.ui.widgets.theme import plain_tip

_VARIANT_LINK, _PAYS_LINK = "Game rules", "Side bet odds"
_REMARK_MS = 4200
_MOMENT_MS, _GRAND_MOMENT_MS = 1300, 3200


class TableView(FeltView):
    lobby_requested = Signal()
    variant_requested = Signal()
    pay_table_requested = Signal(str)  # the name of a side bet, or nothing for them all
    player_requested = Signal(int)  # a seat
    seat_requested = Signal(int)  # the number that a new seat would have

    def __init__(self, model: TableModel) -> None:
        super().__init__(model.settings)
        self._model = model
        self.setAccessibleName("Blackjack table")
        self.remark: Remark | None = None
        self.moment: Celebration | None = None
        self._rng = random.Random()
        self._remark_ends = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._moment_ends = QTimer(self, singleShot=True)
        self._counting = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, easingCurve=QEasingCurve(QEasingCurve.Type.OutCubic)
        )
        self._uncounted: dict[str, int] = {}  # winnings that a plate has yet to show, by name
        self._scene, self._state = self.scene(), model.state
        self._build_hotspots()
        model.state_changed.connect(self.animate)
        model.table_replaced.connect(self.redraw)
        model.event_shown.connect(self._follow)
        model.renamed.connect(self.update)
        model.said.connect(self._say)
        model.about_to_deal.connect(self._hush)
        model.controls_changed.connect(self._describe)
        self._remark_ends.timeout.connect(partial(self._say, None))
        self._moment_ends.timeout.connect(self._end_moment)
        self._counting.valueChanged.connect(self._count_up)
        self._counting.finished.connect(self._uncounted.clear)
        self._describe()

    def rules(self) -> Rules:
        return self._model.state.rules

    def sign_title(self) -> str:
        return self._model.name

    def placements(self) -> Iterator[Placement]:
        model, scene = self._model, self.scene()
        self._scene = scene
        if model.state is not self._state:  # a resize may come before any signal says that the seats have changed
            self._state, self.remark, self.moment = model.state, None, None
            self._uncounted.clear()
        self._place_hotspots(scene)
        changing = {placed.key: placed for placed in self._counted_bankrolls()}
        for placed in scene.placements():
            if not (self.moment and placed.key == "print"):
                yield changing.get(placed.key, placed)
        yield from scene.people.gains(model.gains)
        yield Placement("change table", LinkSprite("Change table"), self._under_sign, FURNITURE)
        for words, at in self._links().items():
            yield Placement(("link", words), LinkSprite(words), at, FURNITURE)
        if not model.state.in_round:
            yield from scene.people.vacancies()
        if self.remark:
            yield from scene.people.speech(self.remark)
        if self.moment and not announcement(model.state):
            yield from self._celebration(self.moment)

    def scene(self) -> TableScene:
        model = self._model
        slip = model.slip
        bets, side_bets = ({}, {}) if model.standing else (slip.bets, slip.side_bets)
        next_bets = NextBets(model.opponents_bets | bets, slip.selected, side_bets, slip.side_bet)
        return TableScene(model.state, self.table, self.settings.now, next_bets)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.setAccessibleDescription(describe_table(self._model.state))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position() / self.table.scale
        if circle := self._scene.side_bets.at(at):
            self._click_side_bet(*circle)
            return
        for seat, slot in self._scene.slots.items():
            if _near(at, slot.circle, 38):
                self._model.select_spot(seat)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), plain_tip(self._tip(QPointF(event.pos()) / self.table.scale)), self)
            return True
        return super().event(event)

    @property
    def _under_sign(self) -> QPointF:
        return self.table.sign + QPointF(0, SIGN_SIZE[1] / 2 + 15)

    def _links(self) -> dict[str, QPointF]:
        """Those that this table has under its sign, beside the one to the lobby."""
        rules = self.rules()
        offered = [_VARIANT_LINK] * (not rules.classic) + [_PAYS_LINK] * bool(rules.side_bets)
        return {words: self._under_sign + QPointF(0, 26 * place) for place, words in enumerate(offered, 1)}

    def _click_side_bet(self, seat: int, bet: SideBet) -> None:
        """A circle that cannot be bet on now shows what it pays."""
        model = self._model
        if seat in model.slip.bets and model.phase is Phase.BETTING and not model.standing:
            model.select_spot(seat, bet.name)
        else:
            self.pay_table_requested.emit(bet.name)

    def _build_hotspots(self) -> None:
        self.sign, self.variant_link, self.pays_link = Hotspot(self), Hotspot(self), Hotspot(self)
        self.plates, self.vacancies = [Hotspot(self) for _ in range(MAX_SEATS)], [Hotspot(self), Hotspot(self)]
        self._hotspots_for: object = None
        self.sign.clicked.connect(self.lobby_requested)
        self.variant_link.clicked.connect(self.variant_requested)
        self.pays_link.clicked.connect(partial(self.pay_table_requested.emit, ""))
        for seat, plate in enumerate(self.plates):
            plate.clicked.connect(partial(self.player_requested.emit, seat))
        self.vacancies[0].clicked.connect(partial(self.seat_requested.emit, 0))
        self.vacancies[1].clicked.connect(lambda: self.seat_requested.emit(len(self._model.state.seats)))
        for hotspot in self.sign, self.variant_link, self.pays_link, *self.plates, *self.vacancies:
            hotspot.clicked.connect(lambda: self.setFocus())

    def _place_hotspots(self, scene: TableScene) -> None:
        state, scale = self._model.state, self.table.scale
        boxes = {seat: slot.plate_box for seat, slot in scene.slots.items()}
        if self._hotspots_for == (wanted := (boxes, state.seats, state.rules, state.in_round, self.table)):
            return
        self._hotspots_for = wanted
        sign = centred(*SIGN_SIZE, self.table.sign.x(), self.table.sign.y()).adjusted(0, 0, 0, 27)
        self.sign.cover(sign, scale, "Change table", "\n".join(state.rules.describe()))
        links = self._links()
        for link, words, tip in (
            (self.variant_link, _VARIANT_LINK, "How this game differs from blackjack"),
            (self.pays_link, _PAYS_LINK, "What each side bet pays, and its house edge (O)"),
        ):
            link.setVisible(words in links)
            if words in links:
                link.cover(centred(SIGN_SIZE[0], 19, links[words].x(), links[words].y()), scale, words, tip)
        for seat, plate in enumerate(self.plates):
            plate.setVisible(seat in boxes)
            if seat in boxes:
                name = state.seats[seat].name  # the plate may be too narrow for all of it
                plate.cover(boxes[seat].adjusted(0, -4, 0, 3), scale, f"Seat {seat + 1}: {name}", name)
        free = {} if state.in_round else empty_seats(self.table, scene.slots)
        for place, vacancy in zip((0, len(boxes)), self.vacancies, strict=True):
            vacancy.setVisible(place in free)
            if place in free:
                box = centred(2 * EMPTY_SEAT_RADIUS, 2 * EMPTY_SEAT_RADIUS, free[place].x(), free[place].y())
                vacancy.cover(box, scale, "Empty seat", "Add an opponent, a friend or another spot")

    def _tip(self, at: QPointF) -> str:
        if circle := self._scene.side_bets.at(at):
            return f"{circle[1].title}, a side bet. {circle[1].wins_on}"
        if _near(at, self.table.dealer_face, 32):
            return f"{DEALER_NAME}, your dealer"
        if _near(at, self.table.shoe, 80):
            return f"The shoe. Its fingerprint begins {self._model.state.fingerprint[:16]}."
        return "The discard tray, marked in decks." if _near(at, self.table.tray + QPointF(0, 30), 70) else ""

    def _say(self, remark: Remark | None) -> None:
        self.remark = remark
        self._remark_ends.start() if remark else self.animate()

    def _hush(self) -> None:
        """What was said of one round does not hang over the next."""
        self.remark = None
        self._remark_ends.stop()

    def _follow(self, event: events.Event) -> None:
        state = self._model.state
        if isinstance(event, events.Shuffled | events.ShoeRefilled) and self.move_seconds:
            self.animator.fling(shuffle_flight(self.table, self.settings.now.card_back), 1.8 * self.move_seconds)
        if isinstance(event, events.RoundStarted):
            self._hush()
            self.moment = None
            self._uncounted.clear()
        if isinstance(event, events.HandSettled) and state.seats[event.seat].human and self.move_seconds:
            name = state.seats[event.seat].name
            self._counting.stop()
            paid = sum(spot.side_net for seat, spot in state.spots.items() if state.seats[seat].name == name)
            self._uncounted[name] = max(state.net_of(name) - max(paid, 0), 0)  # a side bet's are there already
        if moment := celebration_of(event, state):
            self._celebrate(moment)
        if isinstance(event, events.RoundEnded) and self._uncounted:
            self._counting.setDuration(round(self.move_seconds * (1500 + 3000 * (moment.size if moment else 0))))
            self._counting.start()

    def _celebrate(self, moment: Celebration) -> None:
        self.moment = moment
        self._moment_ends.start(round(_MOMENT_MS + (_GRAND_MOMENT_MS - _MOMENT_MS) * moment.size * bool(moment.won)))
        if self.move_seconds:
            at = self.table.printing if moment.won else self._scene.slots[moment.seat].hands[0].fan.centre
            self.animator.fling(
                celebration.stars(at, moment.size, self._rng), (3 + 2 * moment.size) * self.move_seconds
            )

    def _celebration(self, moment: Celebration) -> Iterator[Placement]:
        name, at = self._model.state.seats[moment.seat].name, self.table.printing
        if moment.won:
            caption = "YOU WIN" if name == DEFAULT_NAME else f"{name} wins"
            plaque = celebration.CelebrationSprite(caption, format_money(moment.won), round(moment.size, 2))
        else:
            plaque = celebration.CelebrationSprite("", "BLACKJACK", moment.size)
        yield Placement(("plaque", moment), plaque, at + QPointF(0, 4), SPEECH, grow=0.4)
        if not self.settings.now.reduced_motion:
            yield from celebration.rays(
                at if moment.won else self._scene.slots[moment.seat].hands[0].fan.centre, moment.size
            )

    def _end_moment(self) -> None:
        self.moment = None
        self.animate()

    def _counted_bankrolls(self) -> Iterator[Placement]:
        """Winnings are counted onto a person's plate once the round is over."""
        state, running = self._model.state, self._counting.state() is QVariantAnimation.State.Running
        left = 1 - self._counting.currentValue() if running else 1
        for seat, person in state.seats.items():
            if person.name in self._uncounted:
                to_come = min(
                    DOLLAR * math.ceil(left * self._uncounted[person.name] / DOLLAR), self._uncounted[person.name]
                )
                yield self._scene.people.bankroll(seat, state.bankrolls[person.name] - to_come)

    def _count_up(self) -> None:
        for placed in self._counted_bankrolls():
            self.animator.swap(placed.key, placed.sprite)

    def _describe(self) -> None:
        if not (listening() and self.hasFocus()):  # or the whole table would be read out at every change
            self.setAccessibleDescription(describe_table(self._model.state))


def _near(point: QPointF, centre: QPointF, reach: float) -> bool:
    return math.dist((point.x(), point.y()), (centre.x(), centre.y())) <= reach
