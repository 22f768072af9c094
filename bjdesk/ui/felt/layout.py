"""Where things lie on the table, in units that scale with the window.

A seat's plate and circles depend on the number of seats alone, so they hold still. Its hands stand in the column above
them, and shrink to stay there. At the smallest readable size the neighbours' hands make way, and then split hands go
in two rows.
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
_GUTTER = 22  # between two seats' cards: clearly more than between one seat's hands
# Of hands from their circle, as shares of the distance between seats.
_SLIGHT_DRIFT, _PLAIN_DRIFT, _FAR_DRIFT = 0.15, 0.3, 0.45
_WIDEST_PLATE, _WIDEST_LABELS, _WIDEST_PITCH = 162, 170, 250
_COMFORTABLE, _READABLE = 56, 46  # widths of a card
_CARD_WIDTHS, _TINY_CARD_WIDTHS = (70, 62, _COMFORTABLE, 50, _READABLE), (42, 36, 30, 24, 18)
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
        self.rail_radii = 0.8 * self.width, 385 + spare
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
    gutter: float = _GUTTER

    def hand_width(self, cards: int) -> float:
        return max(self.card_width * (1 + self.overlap * max(cards - 1, 1)), self.label_width)

    def rows(self, hands: Sequence[int]) -> list[Sequence[int]]:
        """Top row first."""
        half = (len(hands) + 1) // 2
        return [hands[:half], hands[half:]] if self.two_rows and len(hands) > 1 else [hands]

    def row_width(self, row: Sequence[int]) -> float:
        return sum(map(self.hand_width, row)) + _HAND_GAP * (len(row) - 1)

    @property
    def badge_height(self) -> float:
        return STACKED_BADGE_HEIGHT if self.label_width < _ONE_LINE_BADGE else BADGE_HEIGHT

    @property
    def row_height(self) -> float:
        return self.card_width * ASPECT + self.badge_height + 9

    @property
    def needed_from(self) -> float:
        """The drift that is better put up with than this fit."""
        return math.inf if self.two_rows else _SLIGHT_DRIFT if self.card_width >= _COMFORTABLE else _PLAIN_DRIFT

    def seat_width(self, hands: Sequence[int]) -> float:
        if len(hands) == 1:  # its labels are seldom as wide as their room, so they need less of a gap
            return max(self._replace(label_width=0).hand_width(hands[0]) + self.gutter, self.label_width + _SEAT_GAP)
        return max(map(self.row_width, self.rows(hands))) + self.gutter


class _Column(NamedTuple):
    """A seat's fixed place."""

    x: float
    side_bets: list[SideSlot]
    floor: float  # where its circles end and its hands may begin
    reach: float  # how far its chips may lie from its middle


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
    homes = [geometry.middle + pitch * (place - (len(order) - 1) / 2) for place in range(len(order))]
    columns = [_column(geometry, x, pitch, side_bets, alone=len(order) == 1) for x in homes]
    hands = [seats[seat] for seat in order]
    fits, widths, centres = _fit_hands(geometry, columns, hands, pitch)
    # A lone hand's labels may also use the slack up to the neighbours.
    walls = [_MARGIN, *(x + width / 2 for x, width in zip(centres, widths, strict=True))]
    starts = [*(x - width / 2 for x, width in zip(centres, widths, strict=True)), _MARGIN + room]
    slots, tray = {}, geometry.tray_box.adjusted(-6, 0, 6, 10)
    for place, (seat, column, fit, x) in enumerate(zip(order, columns, fits, centres, strict=True)):
        slack = min(starts[place] - walls[place], starts[place + 1] - walls[place + 1])
        labels = max(min(widths[place] + slack, pitch - 2 * abs(x - column.x)), widths[place]) - _SEAT_GAP
        # The rail slopes, so hands that reach over a neighbour's place must clear the circles there too.
        near = (widths[place] - _SEAT_GAP + pitch - _GUTTER) / 2 + 4
        floor = min(other.floor for other in columns if other is column or abs(other.x - x) < near)
        for size in fit.card_width, *(size for size in _CARD_WIDTHS if size < fit.card_width):
            placed = _hand_slots(geometry, fit._replace(card_width=size), hands[place], column, x, floor, labels)
            if not any(hand.fan.box.intersects(tray) for hand in placed):
                break
        plate, stacked = QPointF(column.x, geometry.rail_y(column.x)), fit.badge_height > BADGE_HEIGHT
        width = min(pitch - _GUTTER / 2, _WIDEST_PLATE)
        slots[seat] = SeatSlot(plate, width, geometry.circle(column.x), placed, stacked, column.side_bets)
    return slots


def empty_seats(geometry: Geometry, slots: Mapping[int, SeatSlot]) -> dict[int, QPointF]:
    """A free place on the rail at either end, by the number that a newcomer's seat would have."""
    if len(slots) >= MAX_SEATS:
        return {}
    edge, near = EMPTY_SEAT_RADIUS + _MARGIN, EMPTY_SEAT_RADIUS + 4
    right, left = slots[min(slots)].plate_box.right(), slots[max(slots)].plate_box.left()
    ends = {0: min(right + 90, geometry.width - edge), len(slots): max(left - 90, edge)}
    return {place: QPointF(x, geometry.rail_y(x)) for place, x in ends.items() if not left - near < x < right + near}


def _column(geometry: Geometry, x: float, pitch: float, side_bets: int, *, alone: bool) -> _Column:
    floor = geometry.circle(x).y() - CIRCLE_RADIUS - 5
    sides = _side_slots(side_bets, x, floor + 2, pitch - _GUTTER)
    return _Column(x, sides, sides[0].box.top() - 6 if sides else floor, math.inf if alone else pitch / 2 - 22)


def _fits(largest: float, pitch: float, *, split: bool) -> Iterator[_Fit]:
    """From the most generous to the tightest. Few sizes, since each needs its own pixmaps."""
    if pitch > 200:
        yield _Fit(largest, 0.42, _ONE_LINE_BADGE, gutter=44)
    sizes = [size for size in (largest, *_CARD_WIDTHS) if size * (1 + 2 * 0.3) + _GUTTER <= pitch]
    for size in sizes[:1]:
        yield _Fit(size, 0.3, _ONE_LINE_BADGE)
    for size in sizes:
        yield _Fit(size, INDEX_SHARE, 70 if split else _ONE_LINE_BADGE)
    yield _Fit(_READABLE, INDEX_SHARE, 64)
    for size in _READABLE, *_TINY_CARD_WIDTHS:
        yield _Fit(size, INDEX_SHARE, 1.4 * size, two_rows=True, gutter=_GUTTER * size / _READABLE)


def _fit_hands(
    geometry: Geometry, columns: Sequence[_Column], hands: Sequence[Sequence[int]], pitch: float
) -> tuple[list[_Fit], list[float], list[float]]:
    """Each seat's fit, with its width and its centre. The widest seat in a crowded place gives way, step by step."""
    homes, places, room = [column.x for column in columns], range(len(columns)), geometry.width - 2 * _MARGIN
    ladders = [list(_fits(geometry.card_width, pitch, split=len(held) > 1)) for held in hands]
    widths = [ladder[0].seat_width(held) for ladder, held in zip(ladders, hands, strict=True)]

    def may_stack(place: int) -> bool:
        fit = ladders[place][0]
        headroom = columns[place].floor - geometry.tray_box.bottom()
        return len(hands[place]) > 2 and not fit.two_rows and headroom >= 2 * fit.row_height

    while True:
        centres = _make_way(homes, widths, _MARGIN, _MARGIN + room)
        drifts = [abs(x - home) / pitch for x, home in zip(centres, homes, strict=True)]
        crowded = [place for place in places if drifts[place] > 0.001 or widths[place] > pitch]
        able = [place for place in places if len(ladders[place]) > 1]
        drift = max(drifts) if sum(widths) <= room else math.inf
        yielding = [place for place in able if place in crowded and drift > ladders[place][1].needed_from]
        if not yielding and max(drifts) > _FAR_DRIFT:
            yielding = [place for place in able if may_stack(place)]
        if not yielding and sum(widths) > room:
            yielding = able
        if not yielding:
            return [ladder[0] for ladder in ladders], widths, centres
        place = max(yielding, key=lambda place: (ladders[place][0].card_width > _COMFORTABLE, widths[place]))
        del ladders[place][0]
        widths[place] = ladders[place][0].seat_width(hands[place])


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


def _hand_slots(
    geometry: Geometry, fit: _Fit, hands: Sequence[int], column: _Column, x: float, floor: float, room: float
) -> list[HandSlot]:
    """The hands stand around `x`. Their chips keep to the seat's own place."""
    rows = fit.rows(hands)
    places: list[tuple[int, int, float]] = []  # each hand's rows below it, its cards, and its middle
    for level, row in enumerate(rows):
        left = x - fit.row_width(row) / 2
        for cards in row:
            places.append((len(rows) - 1 - level, cards, left + fit.hand_width(cards) / 2))
            left += fit.hand_width(cards) + _HAND_GAP
    reach = min(column.reach, (places[-1][2] - places[0][2]) / 2 if len(rows) == 1 else 19 * (len(hands) - 1))
    stakes = [
        geometry.circle(column.x + reach * (2 * number / max(len(hands) - 1, 1) - 1)) for number in range(len(hands))
    ]
    floor = min(floor, *(point.y() - CIRCLE_RADIUS - 5 for point in stakes))
    slots = []
    for (below, cards, centre), chips in zip(places, stakes, strict=True):
        badge_y = floor - fit.badge_height / 2 - below * fit.row_height
        middle = QPointF(centre, badge_y - fit.badge_height / 2 - 5 - fit.card_width * ASPECT / 2)
        fan = Fan(middle, fit.card_width, fit.card_width * fit.overlap, max(cards, 2))
        labels = min(room, _WIDEST_LABELS) if len(hands) == 1 else fit.hand_width(cards) + 3
        slots.append(HandSlot(fan, QPointF(centre, badge_y), labels, chips))
    return slots
