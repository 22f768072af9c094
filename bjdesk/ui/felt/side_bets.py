"""Side bets on the felt: a row of small circles over each spot, their chips, and what they paid."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPen

from bjdesk.engine import events
from bjdesk.engine.money import format_money
from bjdesk.engine.side_bets import SIDE_BETS, SideBet
from bjdesk.game.table_state import ShownSideBet, TableState
from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.chips import StackSprite
from bjdesk.ui.felt.layers import CHIPS, LABELS, PRINTED
from bjdesk.ui.felt.layout import SIDE_CAPTION_HEIGHT, Geometry, SeatSlot, SideSlot
from bjdesk.ui.widgets.paint import (
    CREAM,
    GOLD,
    INK,
    MUTED,
    NO_BRUSH,
    PALE_GOLD,
    WIN,
    centred,
    colour,
    draw_box,
    draw_text,
    font,
    text_width,
)

_TINTS = "#8fd0ff", "#ffb38a", "#f7a8d8", "#c6ee8a", "#cdb4ff"
_CAPTION_SIZE = 10.5
_ROOM_FOR_NAME, _ROOM_FOR_BOTH = 26, 56


@dataclass(frozen=True)
class SideCircleSprite:
    initials: str
    tint: str
    radius: float
    selected: bool
    faint: bool

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.radius + 14, 2 * self.radius + 14

    def paint(self, painter: QPainter) -> None:
        box, painted = centred(2 * self.radius, 2 * self.radius), colour(PALE_GOLD if self.selected else self.tint)
        painter.setOpacity(0.4 if self.faint else 1)
        painter.setBrush(NO_BRUSH)
        for width in (11.0, 8.0, 5.0) if self.selected else ():
            painter.setPen(QPen(colour("#ffe08a", 0.22), width))
            painter.drawEllipse(box)
        fill = colour(GOLD, 0.3) if self.selected else colour("black", 0.16)
        draw_box(painter, box, self.radius, fill, painted, 2 if self.selected else 1.2)
        draw_text(painter, box.adjusted(3, 0, -3, 0), self.initials, font(0.8 * self.radius, serif=True), painted)


@dataclass(frozen=True)
class CaptionSprite:
    """The words under a side bet's circle: printed on the cloth, or with a `fill`, on a tag."""

    words: str
    room: float
    ink: str
    fill: str = ""

    @property
    def extent(self) -> tuple[float, float]:
        return self.room + 4, SIDE_CAPTION_HEIGHT + 4

    def paint(self, painter: QPainter) -> None:
        face = font(_CAPTION_SIZE)
        box = centred(min(text_width(self.words, face) + 9, self.room), SIDE_CAPTION_HEIGHT)
        if self.fill:
            draw_box(painter, box, 5, colour(self.fill, 0.9))
        draw_text(painter, box.adjusted(1.5, 0, -1.5, 0), self.words, face, self.ink)


class SideBetCircles:
    def __init__(self, state: TableState, geometry: Geometry, slots: Mapping[int, SeatSlot]) -> None:
        self._state, self._geometry, self._slots = state, geometry, slots

    def at(self, point: QPointF) -> tuple[int, SideBet] | None:
        """The seat and the bet whose circle or caption is there."""
        circles = ((seat, bet, place) for seat in self._slots for bet, place in self._circles(seat))
        return next(((seat, bet) for seat, bet, place in circles if place.box.contains(point)), None)

    def placements(
        self, seat: int, next_stakes: Mapping[str, int] | None, selected: SideBet | None
    ) -> Iterator[Placement]:
        """`next_stakes` is None unless a person is making that seat's bets now."""
        spot = self._state.spots.get(seat)
        for bet, place in self._circles(seat):
            if next_stakes is None:
                shown = spot.side_bets.get(bet.name) if spot else None
            else:
                shown = ShownSideBet(next_stakes[bet.name]) if bet.name in next_stakes else None
            # An empty circle recedes unless it can be bet on, or five at each of seven seats would drown the cards.
            faint = not shown and next_stakes is None
            initials = "".join(word[0] for word in bet.title.split())
            circle = SideCircleSprite(initials, _tint(bet), place.radius, bet == selected, faint)
            yield Placement(("side circle", seat, bet.name), circle, place.centre, PRINTED)
            if shown or (not faint and place.room >= _ROOM_FOR_NAME):
                caption = _caption(bet, shown, round(place.room), selected=bet == selected)
                yield Placement(("side caption", seat, bet.name), caption, place.caption, LABELS)
            if shown:
                yield from self._chips(seat, bet, shown, place)

    def _circles(self, seat: int) -> Iterator[tuple[SideBet, SideSlot]]:
        return zip(self._state.rules.side_bets, self._slots[seat].side_bets, strict=True)

    def _chips(self, seat: int, bet: SideBet, shown: ShownSideBet, place: SideSlot) -> Iterator[Placement]:
        """A loss goes to the rack. Winnings come from there, and leave with the stake as soon as play goes on."""
        state, rack, plate = self._state, self._geometry.rack, self._slots[seat].plate
        # A next bet has the key of the coming round's stake, so it stays put when the round starts.
        key, radius = ("stake", state.rounds + (not state.in_round), seat, bet.name), round(0.8 * place.radius)
        stake = Placement(key, StackSprite(shown.stake, radius), place.centre, CHIPS, plate, plate)
        last = state.last
        if shown.net is None:
            yield stake
        elif shown.net < 0:
            yield replace(stake, centre=rack, gone=True)
        elif isinstance(last, events.SideBetSettled) and (last.seat, last.name) == (seat, bet.name):
            yield stake
            beside = place.centre + QPointF(1.5 * radius, -6)
            yield Placement(("won", seat, bet.name), StackSprite(shown.net, radius), beside, CHIPS + 0.5, rack, plate)


def _tint(bet: SideBet) -> str:
    """The same at every table."""
    return _TINTS[list(SIDE_BETS).index(bet.name) % len(_TINTS)]


def _caption(bet: SideBet, shown: ShownSideBet | None, room: int, *, selected: bool) -> CaptionSprite:
    """The bet's name, its stake or its result: as much as there is room for."""
    name = bet.name.capitalize()
    if shown is None:
        return CaptionSprite(name, room, PALE_GOLD if selected else _tint(bet))
    amount = format_money(shown.stake) if shown.net is None else format_money(shown.net, signed=True)
    words = f"{name} {amount}" if room >= _ROOM_FOR_BOTH and len(amount) <= 4 else amount
    if shown.net is not None and shown.net > 0:
        return CaptionSprite(words, room, "white", WIN)
    if selected:
        return CaptionSprite(words, room, INK, GOLD)
    return CaptionSprite(words, room, CREAM if shown.net is None else MUTED, "#06100c")
