"""Turns a picture of the table into things placed on the felt."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from bjdesk.engine import events
from bjdesk.engine.actions import Outcome
from bjdesk.engine.events import DEALER
from bjdesk.engine.money import format_money
from bjdesk.game.narration import ACTION_NAMES, OUTCOME_NAMES, announcement, total_text
from bjdesk.game.picture import Picture, ShownHand, ShownSpot
from bjdesk.ui.views.paint import GOLD, LOSS, PUSH, WIN, centred
from bjdesk.ui.views.table import labels
from bjdesk.ui.views.table.cards import SHOE_TILT, CardLook, CutCardLook, ShoeLook, TrayLook
from bjdesk.ui.views.table.chips import StackLook
from bjdesk.ui.views.table.layout import Fan, Geometry, HandSlot, SeatSlot, dealer_fan, lay_out_seats
from bjdesk.ui.views.table.printing import PrintLook
from bjdesk.ui.views.table.stage import Placement

# Layers, from the felt up. Cards lie in the order in which they were dealt.
PRINTED, FURNITURE, GLOW, CARDS, CHIPS, LABELS, SPEECH = range(7)
_FILL_STEPS = 64
_TAG_HEIGHT = 30
_INSURED = "#2668b8"
_TINTS = {Outcome.BLACKJACK: GOLD, Outcome.CHARLIE: GOLD}


class NextBets(NamedTuple):
    amounts: Mapping[int, int]
    selected: int | None = None


class Composition:
    def __init__(self, picture: Picture, geometry: Geometry, next_bets: NextBets | None, *, four_colours: bool) -> None:
        self._picture, self._geometry, self._four_colours = picture, geometry, four_colours
        self._next_bets = next_bets if next_bets and not picture.in_round else NextBets({})
        hands = {seat: [len(shown.serials) for shown in spot.hands] for seat, spot in picture.spots.items()}
        self.slots = lay_out_seats(geometry, {seat: hands.get(seat, [0]) for seat in picture.seats})

    def placements(self) -> Iterator[Placement]:
        yield from self._furniture()
        yield from self._dealer()
        for seat, slot in self.slots.items():
            yield from self._seat(seat, slot)
        yield from self._printing()

    def _printing(self) -> Iterator[Placement]:
        """The print gives way to an announcement, and to cards that would lie across its words."""
        at = self._geometry.printing
        if called := announcement(self._picture):
            yield Placement(("banner", called), labels.BannerLook(called), at, SPEECH)
            return
        hands = [
            hand.fan.box.translated(-at).adjusted(0, -_TAG_HEIGHT * bool(spot.insurance), 0, 0)
            for seat, spot in self._picture.spots.items()
            for hand in self.slots[seat].hands
        ]
        if (words := PrintLook.of(self._picture.rules).clear_of(hands)).headline:
            yield Placement("print", words, at, PRINTED)

    def _furniture(self) -> Iterator[Placement]:
        picture, geometry = self._picture, self._geometry

        def share(cards: int) -> float:
            return -(-_FILL_STEPS * cards // picture.shoe_size) / _FILL_STEPS

        cut = picture.rules.cut
        to_cut = (
            None if cut is None or picture.shuffle_due else share(max(cut + picture.shoe_left - picture.shoe_size, 0))
        )
        yield Placement("shoe", ShoeLook(share(picture.shoe_left), to_cut), geometry.shoe, FURNITURE)
        yield Placement("tray", TrayLook(share(picture.discards)), geometry.tray, FURNITURE)
        if picture.cut_card_out:
            yield Placement("cut", CutCardLook(), geometry.cut_card, FURNITURE, geometry.shoe_mouth, geometry.shoe)

    def _dealer(self) -> Iterator[Placement]:
        shown = self._picture.dealer
        fan = dealer_fan(self._geometry, len(shown.serials))
        yield from self._cards(shown, fan)
        if shown.hand.cards:
            total = total_text(shown.hand)
            words = f"Dealer shows {total}" if len(shown.hand.cards) == 1 else f"Dealer: {total}"
            badge = labels.BadgeLook(words, "", 180, bust=shown.hand.bust)
            yield Placement(("badge", DEALER), badge, QPointF(fan.centre.x(), fan.box.bottom() + 17), LABELS, delay=0.4)

    def _seat(self, seat: int, slot: SeatSlot) -> Iterator[Placement]:
        picture, person, spot = self._picture, self._picture.seats[seat], self._picture.spots.get(seat)
        selected = person.human and self._next_bets.selected == seat
        active = picture.asked is not None and picture.asked.seat == seat
        bankroll = format_money(picture.bankrolls[person.name])
        detail = f"{bankroll} · out" if picture.in_round and spot is None else bankroll
        name = f"{person.name} · assisted" if seat in self._picture.assisted else person.name
        plate = labels.PlateLook(name, detail, round(slot.plate_width), person.human, active)
        yield Placement(("plate", seat), plate, slot.plate, FURNITURE)
        if not (spot and picture.in_round and len(spot.hands) > 1):
            yield Placement(("circle", seat), labels.CircleLook(selected), slot.circle, PRINTED)
        if bet := self._next_bets.amounts.get(seat):
            # It has the key of the coming round's stake, so it stays put when the round starts.
            key = ("stake", picture.rounds + 1, seat, 0)
            yield Placement(key, StackLook(bet), slot.circle, CHIPS, slot.plate, slot.plate, delay=0.3)
        if spot and len(spot.hands) > 1:
            yield _mat(seat, slot)
        if spot:
            # Even money is one sure win of the bet, although it is booked as a hand and its insurance.
            even_money = self._took_even_money(spot)
            for index, (shown, place) in enumerate(zip(spot.hands, slot.hands, strict=True)):
                yield from self._hand(seat, index, shown, place, stacked=slot.stacked_badges)
                net = shown.hand.stake if even_money else shown.net
                yield from self._stake((seat, index), shown.hand.stake, net if shown.outcome else None, place.chips)
            if spot.insurance and not even_money:
                yield from self._insurance(seat, spot, slot.hands[0])

    def _hand(self, seat: int, index: int, shown: ShownHand, slot: HandSlot, *, stacked: bool) -> Iterator[Placement]:
        picture, hand, box = self._picture, shown.hand, slot.fan.box
        yield from self._cards(shown, slot.fan)
        if not hand.cards:
            return
        asked, last, human = picture.asked, picture.last, picture.seats[seat].human
        active = asked is not None and (asked.seat, asked.hand) == (seat, index) and not hand.bust
        name, room = shown.serials[0], round(slot.room)
        total = "Charlie" if picture.rules.is_charlie(hand) else total_text(hand)
        badge = labels.BadgeLook(total, format_money(hand.stake), room, stacked, active, hand.bust)
        yield Placement(("badge", name), badge, slot.badge, LABELS, delay=0.2)
        if active and len(hand.cards) > 1:
            glow = labels.GlowLook(round(box.width(), 1), round(box.height(), 1), pointer=human)
            yield Placement(("glow", name, len(hand.cards)), glow, box.center(), GLOW, delay=0.5)
        if isinstance(last, events.Acted) and (last.seat, last.hand) == (seat, index) and not human:
            bubble = labels.BubbleLook(ACTION_NAMES[last.action])
            yield Placement(
                ("said", seat, last.action), bubble, QPointF(box.center().x(), box.top() - 20), SPEECH, linger=2
            )
        if ribbon := _ribbon(shown, room, even_money=self._took_even_money(picture.spots[seat])):
            yield Placement(("result", name), ribbon, _across(slot.fan), LABELS, delay=0.5)

    def _took_even_money(self, spot: ShownSpot) -> bool:
        return bool(spot.insurance) and self._picture.rules.is_even_money(spot.hands[0].hand)

    def _insurance(self, seat: int, spot: ShownSpot, slot: HandSlot) -> Iterator[Placement]:
        net, room, first = spot.insurance_net, round(slot.room), spot.hands[0]
        if net is None:
            tag = labels.RibbonLook("Insured", format_money(spot.insurance), _INSURED, room, 11)
        else:
            tag = labels.RibbonLook("Insurance", format_money(net, signed=True), _INSURED, room, 11)
        above = QPointF(slot.fan.centre.x(), slot.fan.box.top() - _TAG_HEIGHT / 2)  # a result lies across the hand
        at = above if first.outcome or first.hand.surrendered else _across(slot.fan)
        yield Placement(("insured", seat), tag, at, LABELS - 0.5)
        yield from self._stake((seat, "insurance"), spot.insurance, net, slot.chips + QPointF(-37, -6), radius=13)

    def _cards(self, shown: ShownHand, fan: Fan) -> Iterator[Placement]:
        back, hand = CardLook(None, fan.card_width), shown.hand
        dimmed = shown is not self._picture.dealer and (hand.bust or hand.surrendered)
        for number, serial in enumerate(shown.serials):
            look = (
                CardLook(hand.cards[number], fan.card_width, self._four_colours, dimmed)
                if number < len(hand.cards)
                else back
            )
            layer = CARDS + number / 100
            mouth, tray = self._geometry.shoe_mouth, self._geometry.tray
            yield Placement(
                ("card", serial), look, fan.card(number), layer, mouth, tray, back=back, spin=SHOE_TILT - 40
            )

    def _stake(
        self, name: tuple[int, object], amount: int, net: int | None, at: QPointF, radius: float = 20
    ) -> Iterator[Placement]:
        """A loss goes to the dealer's rack. Winnings come from there, and go to the player with the stake."""
        picture, rack, plate = self._picture, self._geometry.rack, self.slots[name[0]].plate
        stake = Placement(("stake", picture.rounds, *name), StackLook(amount, radius), at, CHIPS, plate, plate)
        if net is None:
            yield stake
        elif amount + net <= 0:
            yield replace(stake, centre=rack, gone=True)
        elif picture.in_round:
            yield replace(stake, look=StackLook(amount + min(net, 0), radius))
            if net > 0:
                beside = at + QPointF(radius * (1.45 if radius >= 20 else -1.2), -3)
                yield Placement(("won", *name), StackLook(net, radius), beside, CHIPS + 0.5, rack, plate)


def _across(fan: Fan) -> QPointF:
    """Where a ribbon lies on a hand without covering its indices."""
    return QPointF(fan.centre.x(), fan.box.top() + 0.72 * fan.box.height())


def _mat(seat: int, slot: SeatSlot) -> Placement:
    """Holds a seat's split hands together, so that they cannot be taken for a neighbour's."""
    box = QRectF()
    for hand in slot.hands:
        box |= hand.fan.box.adjusted(-3, -5, 3, 0) | centred(
            hand.room, 40 if slot.stacked_badges else 30, hand.badge.x(), hand.badge.y()
        )
    return Placement(
        ("mat", seat), labels.MatLook(round(box.width()), round(box.height())), box.center(), PRINTED + 0.5
    )


def _ribbon(shown: ShownHand, room: float, *, even_money: bool) -> labels.RibbonLook | None:
    if even_money:
        return labels.RibbonLook("Even money", format_money(shown.hand.stake, signed=True), GOLD, room)
    if shown.outcome is None:
        return labels.RibbonLook("Surrender", "", PUSH, room) if shown.hand.surrendered else None
    tint = _TINTS.get(shown.outcome, WIN if shown.net > 0 else LOSS if shown.net else PUSH)
    amount = format_money(shown.net, signed=True) if shown.net else ""
    return labels.RibbonLook(OUTCOME_NAMES[shown.outcome], amount, tint, room)


def shuffle_flight(geometry: Geometry) -> Iterator[Placement]:
    """Cards stream from the tray back into the shoe."""
    for number in range(16):
        look, drift = CardLook(None, 56), QPointF(0, 9 * (number % 3 - 1))
        yield Placement(
            ("shuffle", number), look, geometry.shoe + drift, CARDS + number / 100, geometry.tray + drift,
            gone=True, spin=-90, delay=number * 0.09,
        )  # fmt: skip
