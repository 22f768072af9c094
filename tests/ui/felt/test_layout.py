from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF

from bjdesk.ui.felt import layout
from bjdesk.ui.felt.layout import Geometry, dealer_fan, lay_out_seats
from bjdesk.ui.widgets.paint import centred

# The felt in the smallest window, with and without the coach beside it, and in larger and taller windows.
FELTS = [(1024, 533), (756, 533), (1280, 693), (1920, 940), (3840, 1910), (1080, 1800), (3440, 1280)]
ANY_HANDS = st.lists(st.lists(st.integers(0, 6), min_size=1, max_size=4), min_size=1, max_size=7)


def boxes(slots):
    for slot in slots.values():
        yield centred(slot.plate_width, layout.PLATE_HEIGHT, slot.plate.x(), slot.plate.y())
        for hand in slot.hands:
            height = layout.STACKED_BADGE_HEIGHT if slot.stacked_badges else layout.BADGE_HEIGHT
            yield hand.fan.box
            yield centred(hand.room, height, hand.badge.x(), hand.badge.y())


def check_apart_and_inside(table, slots):
    placed = list(boxes(slots))
    assert all(QRectF(0, 0, table.width, table.height).contains(box) for box in placed)
    assert not [pair for pair in combinations(placed, 2) if pair[0].intersects(pair[1])]


@pytest.mark.parametrize("felt", FELTS)
@pytest.mark.parametrize("splitter", [0, 3, 6])
def test_seven_seats_with_four_five_card_hands_stay_readable(felt, splitter):
    table = Geometry(*felt)
    slots = lay_out_seats(table, {seat: [5] * 4 if seat == splitter else [3] for seat in range(7)})
    check_apart_and_inside(table, slots)
    for hand in (hand for slot in slots.values() for hand in slot.hands):
        assert hand.fan.card_width * table.scale >= 40
        assert hand.fan.step >= layout.INDEX_SHARE * hand.fan.card_width
        assert not hand.fan.box.intersects(dealer_fan(table, 6).box)


@given(st.sampled_from(FELTS), ANY_HANDS)
def test_nothing_collides_whatever_the_hands(felt, seats):
    table = Geometry(*felt)
    check_apart_and_inside(table, lay_out_seats(table, dict(enumerate(seats))))


@pytest.mark.parametrize("felt", FELTS)
@pytest.mark.parametrize("seats", [1, 3, 7])
def test_split_hands_stand_above_their_chips_and_the_circle(felt, seats):
    slot = lay_out_seats(Geometry(*felt), {seat: [2] if seat else [4, 2, 3, 2] for seat in range(seats)})[0]
    highest = min(point.y() for point in [slot.circle, *(hand.chips for hand in slot.hands)]) - layout.CIRCLE_RADIUS
    assert all(hand.badge.y() + layout.BADGE_HEIGHT / 2 < highest for hand in slot.hands)


def test_seats_keep_their_places_in_an_ordinary_round():
    table = Geometry(1280, 693)
    empty, dealt = (lay_out_seats(table, dict.fromkeys(range(3), hands)) for hands in ([0], [4]))
    assert [slot.plate for slot in empty.values()] == [slot.plate for slot in dealt.values()]
    assert empty[0].plate.x() > empty[2].plate.x()


@given(st.sampled_from(FELTS), ANY_HANDS, st.sampled_from([0, 2, 5]))
def test_plates_and_circles_hold_still_whatever_the_hands(felt, seats, side_bets):
    def fixed(hands):
        slots = lay_out_seats(Geometry(*felt), dict(enumerate(hands)), side_bets)
        return [(slot.plate_box, slot.circle, slot.side_bets) for slot in slots.values()]

    assert fixed(seats) == fixed([[0]] * len(seats))


@pytest.mark.parametrize("felt", [(940, 370), *FELTS])
@pytest.mark.parametrize("side_bets", [0, 5])
@pytest.mark.parametrize("splitter", [0, 3, 6])
def test_at_a_full_table_each_seat_keeps_apart_and_clear_of_the_tray(felt, side_bets, splitter):
    table = Geometry(*felt)
    slots = lay_out_seats(table, {seat: [3, 3] if seat == splitter else [3] for seat in range(7)}, side_bets)
    for seat in range(6):
        gap = slots[seat].hands[0].fan.box.left() - slots[seat + 1].hands[-1].fan.box.right()
        assert gap > 2.5 * layout._HAND_GAP
    for slot in slots.values():
        middle = (slot.hands[0].badge.x() + slot.hands[-1].badge.x()) / 2
        assert min(slots.values(), key=lambda other: abs(other.circle.x() - middle)) is slot
        assert not any(hand.fan.box.intersects(table.tray_box) for hand in slot.hands)
