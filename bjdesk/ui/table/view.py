"""The table in play."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QHelpEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip

from bjdesk.engine import events
from bjdesk.engine.rules import Rules
from bjdesk.game.narration import describe_table
from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.buttons import FeltButton
from bjdesk.ui.felt.scene import NextBets, TableScene, shuffle_flight
from bjdesk.ui.felt.view import FeltView
from bjdesk.ui.table.model import TableModel
from bjdesk.ui.widgets.theme import plain_tip


class TableView(FeltView):
    def __init__(self, model: TableModel) -> None:
        super().__init__(model.settings)
        self._model = model
        self.setAccessibleName("Blackjack table")
        self.simulate = FeltButton("Simulate this table")
        self.simulate.setParent(self)
        model.state_changed.connect(self.animate)
        model.table_replaced.connect(self.redraw)
        model.event_shown.connect(self._flourish)
        model.controls_changed.connect(self._describe)
        self._describe()

    def rules(self) -> Rules:
        return self._model.state.rules

    def placements(self) -> Iterable[Placement]:
        return self.scene().placements()

    def scene(self) -> TableScene:
        model = self._model
        next_bets = NextBets(model.opponents_bets | model.slip.bets, model.slip.selected)
        return TableScene(model.state, self.table, next_bets, four_colours=self.settings.now.four_colours)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.simulate.set_scale(self.table.scale)
        under_sign = (self.table.sign + QPointF(0, 40)) * self.table.scale
        self.simulate.move(under_sign.toPoint() - self.simulate.rect().center())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        seat = self._seat_at(event.position() / self.table.scale)
        if seat is not None:
            self._model.select_spot(seat)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), plain_tip(self._tip(QPointF(event.pos()) / self.table.scale)), self)
            return True
        return super().event(event)

    def _tip(self, at: QPointF) -> str:
        seat = self._seat_at(at)
        if seat is not None:
            seated = self._model.session.setup.seats[seat]  # its plate may be too narrow for the whole name
            return f"{seated.name}\n{seated.spec.describe()}" if seated.spec else seated.name
        if _near(at, self.table.shoe, 80):
            return f"The shoe. Its fingerprint begins {self._model.state.fingerprint[:16]}."
        if _near(at, self.table.sign, 60):
            return "\n".join(self._model.state.rules.describe())
        return "The discard tray." if _near(at, self.table.tray, 55) else ""

    def _seat_at(self, at: QPointF) -> int | None:
        slots = self.scene().slots.items()
        return next((seat for seat, slot in slots if _near(at, slot.circle, 38) or _near(at, slot.plate, 45)), None)

    def _flourish(self, event: events.Event) -> None:
        if isinstance(event, events.Shuffled | events.ShoeRefilled) and self.move_seconds:
            self.animator.fling(shuffle_flight(self.table), 1.8 * self.move_seconds)

    def _describe(self) -> None:
        self.setAccessibleDescription(describe_table(self._model.state))


def _near(point: QPointF, centre: QPointF, reach: float) -> bool:
    return math.dist((point.x(), point.y()), (centre.x(), centre.y())) <= reach
