"""Where things lie on the table, in units that scale with the window.

Each seat gets a column of its own, as wide as its hands need, so nothing can collide. When the columns do not
fit, the cards shrink; past the smallest readable size, split hands go in two rows.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from bjdesk.engine.rules import MAX_SEATS
from bjdesk.ui.felt.cards import ASPECT
from bjdesk.ui.widgets.paint import centred

PLATE_HEIGHT = 42
CIRCLE_RADIUS = 27
BADGE_HEIGHT = 21
STACKED_BADGE_HEIGHT = 32
RAIL_WIDTH = 42
SIDE_CAPTION_HEIGHT = 14
INDEX_SHARE = 0.27  # of a card's width: what must show of a covered card

_LEAST_WIDTH, _LEAST_HEIGHT = 860, 556
_MARGIN, _SEAT_GAP, _HAND_GAP = 8, 6, 8
_WIDEST_PLATE, _WIDEST_PITCH = 162, 250
_CARD_WIDTHS = 70, 62, 56, 50
_SIDE_RADIUS, _WIDEST_SIDE_PITCH = 14, 62
EMPTY_SEAT_RADIUS = 19
_EMPTY_SEAT_ROOM = 50


class Geometry:
    """The fixed parts of a table of this many pixels."""

    def __init__(self, pixels_wide: int, pixels_high: int) -> None:
        self.scale = max(min(pixels_wide / _LEAST_WIDTH, pixels_high / _LEAST_HEIGHT), 0.1)
        self.width, self.height = pixels_wide / self.scale, pixels_high / self.scale
        self.middle = self.width / 2
        spare = max(self.height - _LEAST_HEIGHT, 0)
        self.card_width = 2 * round(min(78 + spare * 0.12, 92) / 2)
        self.rail_radii = max(0.66 * self.width, 600), 385 + spare
        self.rail_centre = QPointF(self.middle, self.height - 29 - self.rail_radii[1])
        self.dealer = QPointF(self.middle, 36 + spare * 0.06 + self.card_width * ASPECT / 2)
        self.printing = QPointF(self.middle, self.dealer.y() + self.card_width * ASPECT / 2 + 72 + spare * 0.16)
        self.rack = QPointF(self.middle, 6)
        side = min(self.middle - 96, 430)
        self.shoe, self.tray = QPointF(self.middle + side, 66), QPointF(self.middle - side - 26, 62)
        self.tray_box = QRectF(self.tray.x() - 46, 12, 92, 184)
        self.shoe_mouth = self.shoe + QPointF(-62, 18)
        self.cut_card = self.shoe + QPointF(34, 96)
        self.dealer_face = QPointF(self.middle + 186, 44)
        self.sign = self.tray + QPointF(126, -14)

    def rail_y(self, x: float) -> float:
        """The middle of the rail."""
        across = min(abs(x - self.middle) / self.rail_radii[0], 1)
        return self.rail_centre.y() + self.rail_radii[1] * math.sqrt(1 - across**2)

    def circle(self, x: float) -> QPointF:
        """Higher toward the sides, where the rail slopes in under it."""
        return QPointF(x, self.rail_y(x) - 64 - 8 * ((x - self.middle) / self.middle) ** 2)


@dataclass(frozen=True)
class Fan:
    centre: QPointF
    card_width: float
    step: float
    count: int

    @property
    def box(self) -> QRectF:
        width, height = self.card_width + self.step * max(self.count - 1, 0), self.card_width * ASPECT
        return QRectF(self.centre.x() - width / 2, self.centre.y() - height / 2, width, height)

    def card(self, number: int) -> QPointF:
        return self.centre + QPointF(self.step * (number - (self.count - 1) / 2), 0)


class HandSlot(NamedTuple):
    fan: Fan
    badge: QPointF
    room: float  # the width that its labels may take
    chips: QPointF


class SideSlot(NamedTuple):
    """A side bet's circle, with a caption under it."""

    box: QRectF
    radius: float

    @property
    def room(self) -> float:
        return self.box.width() - 1

    @property
    def centre(self) -> QPointF:
        return QPointF(self.box.center().x(), self.box.top() + self.radius)

    @property
    def caption(self) -> QPointF:
        return QPointF(self.box.center().x(), self.box.bottom() - SIDE_CAPTION_HEIGHT / 2)


class SeatSlot(NamedTuple):
    plate: QPointF
    plate_width: float
    circle: QPointF
    hands: list[HandSlot]
    stacked_badges: bool
    side_bets: list[SideSlot]

    @property
    def plate_box(self) -> QRectF:
        return centred(self.plate_width, PLATE_HEIGHT, self.plate.x(), self.plate.y())


class _Fit(NamedTuple):
    card_width: float
    overlap: float
    label_width: float  # the least for a hand's labels
    two_rows: bool = False
    seat_gap: float = _SEAT_GAP

    def hand_width(self, cards: int) -> float:
        return max(self.card_width * (1 + self.overlap * max(cards - 1, 1)), self.label_width)

    def rows(self, hands: Sequence[int]) -> list[Sequence[int]]:
        """Top row first."""
        half = (len(hands) + 1) // 2
        return [hands[:half], hands[half:]] if self.two_rows and len(hands) > 1 else [hands]

    def row_width(self, row: Sequence[int]) -> float:
        return sum(map(self.hand_width, row)) + _HAND_GAP * (len(row) - 1)

    def seat_width(self, hands: Sequence[int]) -> float:
        return max(*map(self.row_width, self.rows(hands)), self.label_width, 78) + self.seat_gap


_ONE_LINE_BADGE = 112


def dealer_fan(geometry: Geometry, cards: int) -> Fan:
    width = geometry.card_width
    step = max(min(width * 1.06, (290 - width) / max(cards - 1, 1)), width * INDEX_SHARE)
    return Fan(geometry.dealer, width, step, max(cards, 2))


def lay_out_seats(geometry: Geometry, seats: Mapping[int, Sequence[int]], side_bets: int = 0) -> dict[int, SeatSlot]:
    """`seats` has the number of cards in each hand. The first seat is on the right, at the dealer's left hand.

    Each seat gets so many circles for side bets, in a row between its bet and its cards.
    """
    order = sorted(seats, reverse=True)
    room = geometry.width - 2 * _MARGIN
    pitch = min((room - 2 * _EMPTY_SEAT_ROOM * (len(order) < MAX_SEATS)) / len(order), _WIDEST_PITCH)
    for fit in _fits(geometry.card_width, pitch):
        widths = [fit.seat_width(seats[seat]) for seat in order]
        if sum(widths) <= room:
            break
    homes = [geometry.middle + pitch * (place - (len(order) - 1) / 2) for place in range(len(order))]
    centres = _make_way(homes, widths, _MARGIN, _MARGIN + room)
    # A plate or a lone hand's labels may also use the slack up to the neighbours.
    walls = [_MARGIN, *(x + width / 2 for x, width in zip(centres, widths, strict=True))]
    starts = [*(x - width / 2 for x, width in zip(centres, widths, strict=True)), _MARGIN + room]
    slots = {}
    for place, (seat, x) in enumerate(zip(order, centres, strict=True)):
        slack = min(starts[place] - walls[place], starts[place + 1] - walls[place + 1])
        # The circles lift the cards, so a seat that would then cover the discard tray gets smaller ones.
        for size in fit.card_width, *(size for size in _CARD_WIDTHS if side_bets and size < fit.card_width):
            own_fit, own_room = fit._replace(card_width=size), widths[place] + slack - _SEAT_GAP
            slot = _seat_slot(geometry, own_fit, seats[seat], x, own_room, side_bets)
            if not any(hand.fan.box.intersects(geometry.tray_box) for hand in slot.hands):
                break
        slots[seat] = slot._replace(plate_width=min(slot.plate_width, max(pitch, widths[place]) - _SEAT_GAP))
    return slots


def empty_seats(geometry: Geometry, slots: Mapping[int, SeatSlot]) -> dict[int, QPointF]:
    """A free place on the rail at either end, by the number that a newcomer's seat would have."""
    if len(slots) >= MAX_SEATS:
        return {}
    edge, near = EMPTY_SEAT_RADIUS + _MARGIN, EMPTY_SEAT_RADIUS + 4
    right, left = slots[min(slots)].plate_box.right(), slots[max(slots)].plate_box.left()
    ends = {0: min(right + 90, geometry.width - edge), len(slots): max(left - 90, edge)}
    return {place: QPointF(x, geometry.rail_y(x)) for place, x in ends.items() if not left - near < x < right + near}


def _fits(largest: float, pitch: float) -> Iterator[_Fit]:
    """From the most generous to the tightest. Few sizes, since each needs its own pixmaps."""
    if pitch > 200:
        yield _Fit(largest, 0.42, _ONE_LINE_BADGE, seat_gap=44)
    sizes = [size for size in (largest, *_CARD_WIDTHS) if size * (1 + 2 * INDEX_SHARE) + _SEAT_GAP <= pitch]
    for size in sizes:
        yield _Fit(size, 0.3, _ONE_LINE_BADGE, seat_gap=14)
        yield _Fit(size, INDEX_SHARE, _ONE_LINE_BADGE)
        yield _Fit(size, INDEX_SHARE, 70)
    for size in 50, 46, 42, 36, 30, 24, 18:
        yield _Fit(size, INDEX_SHARE, min(70, 1.4 * size), two_rows=True)


def _make_way(homes: Sequence[float], widths: Sequence[float], left: float, right: float) -> list[float]:
    """The centres nearest to `homes` at which columns of these widths do not overlap (pool adjacent violators)."""
    offsets = [sum(widths[:place]) + width / 2 for place, width in enumerate(widths)]
    pools: list[list[float]] = []
    for home, offset in zip(homes, offsets, strict=True):
        pools.append([home - offset])
        while len(pools) > 1 and sum(pools[-2]) / len(pools[-2]) > sum(pools[-1]) / len(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    shifts = [max(min(sum(pool) / len(pool), right - sum(widths)), left) for pool in pools for _ in pool]
    return [shift + offset for shift, offset in zip(shifts, offsets, strict=True)]


def _side_slots(count: int, x: float, floor: float, room: float) -> list[SideSlot]:
    pitch = min(room / max(count, 1), _WIDEST_SIDE_PITCH)
    radius = min(_SIDE_RADIUS, int(pitch / 2 - 1))
    height = 2 * radius + SIDE_CAPTION_HEIGHT + 1
    lefts = (x + pitch * (place - count / 2) for place in range(count))
    return [SideSlot(QRectF(left, floor - height, pitch, height), radius) for left in lefts]


def _seat_slot(geometry: Geometry, fit: _Fit, hands: Sequence[int], x: float, room: float, side_bets: int) -> SeatSlot:
    stacked = fit.label_width < _ONE_LINE_BADGE
    badge, height = STACKED_BADGE_HEIGHT if stacked else BADGE_HEIGHT, fit.card_width * ASPECT
    rows = fit.rows(hands)
    columns: list[tuple[int, int, float]] = []  # each hand's rows below it, its cards, and its middle
    for level, row in enumerate(rows):
        left = x - fit.row_width(row) / 2
        for cards in row:
            columns.append((len(rows) - 1 - level, cards, left + fit.hand_width(cards) / 2))
            left += fit.hand_width(cards) + _HAND_GAP
    pitch = min(room / len(hands), 38)
    stakes = [
        geometry.circle(centre if len(rows) == 1 else x + (number - (len(hands) - 1) / 2) * pitch)
        for number, (_, _, centre) in enumerate(columns)
    ]
    # The rail slopes, so all the hands stand on one floor: above the highest of their chips and the circle.
    floor = min(point.y() for point in (*stakes, geometry.circle(x))) - CIRCLE_RADIUS - 5
    sides = _side_slots(side_bets, x, floor + 2, room)
    floor = sides[0].box.top() - 6 if sides else floor
    slots = []
    for (below, cards, centre), chips in zip(columns, stakes, strict=True):
        badge_y = floor - badge / 2 - below * (height + badge + 9)
        middle = QPointF(centre, badge_y - badge / 2 - 5 - height / 2)
        fan = Fan(middle, fit.card_width, fit.card_width * fit.overlap, max(cards, 2))
        labels = min(room, 170) if len(hands) == 1 else fit.hand_width(cards) + 3
        slots.append(HandSlot(fan, QPointF(centre, badge_y), labels, chips))
    return SeatSlot(QPointF(x, geometry.rail_y(x)), min(room, _WIDEST_PLATE), geometry.circle(x), slots, stacked, sides)
