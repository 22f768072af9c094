"""The scene: a table's state as sprites placed on the felt."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from bjdesk.engine import events
from bjdesk.engine.actions import Action, Outcome
from bjdesk.engine.description import odds_text
from bjdesk.engine.events import DEALER
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import format_money
from bjdesk.engine.side_bets import SideBet
from bjdesk.game.narration import action_name, announcement, called_total, outcome_name
from bjdesk.game.table_state import ShownHand, ShownSpot, TableState
from bjdesk.preferences import CardBack, Preferences
from bjdesk.strategy.table import SideBets
from bjdesk.ui.felt import labels
from bjdesk.ui.felt.animator import Placement
from bjdesk.ui.felt.cards import SHOE_TILT, TRAY_DROP, CardSprite, CutCardSprite, ShoeSprite, TraySprite
from bjdesk.ui.felt.chips import StackSprite, TokenSprite
from bjdesk.ui.felt.layers import CARDS, CHIPS, FURNITURE, GLOW, LABELS, PRINTED, SPEECH
from bjdesk.ui.felt.layout import CIRCLE_RADIUS, Fan, Geometry, HandSlot, SeatSlot, dealer_fan, lay_out_seats
from bjdesk.ui.felt.people import People
from bjdesk.ui.felt.printing import PrintSprite, terms_boxes
from bjdesk.ui.felt.side_bets import SideBetCircles
from bjdesk.ui.widgets.paint import GOLD, LOSS, PUSH, WIN, centred

_FILL_STEPS = 64
_TAG_HEIGHT, _POINTER_HEIGHT = 30, 20
_INSURED = "#2668b8"
_TINTS = {Outcome.BLACKJACK: GOLD, Outcome.CHARLIE: GOLD, Outcome.BONUS: GOLD}


class NextBets(NamedTuple):
    amounts: Mapping[int, int]
    selected: int | None = None
    side_bets: SideBets = MappingProxyType({})
    selected_side_bet: SideBet | None = None  # in place of the selected seat's main bet


class TableScene:
    def __init__(
        self, state: TableState, geometry: Geometry, preferences: Preferences, next_bets: NextBets | None = None
    ) -> None:
        self._state, self._geometry, self._preferences = state, geometry, preferences
        self._next_bets = next_bets if next_bets and not state.in_round else NextBets({})
        hands = {seat: [len(shown.serials) for shown in spot.hands] for seat, spot in state.spots.items()}
        self.slots = lay_out_seats(
            geometry, {seat: hands.get(seat, [0]) for seat in state.seats}, len(state.rules.side_bets)
        )
        self.side_bets = SideBetCircles(state, geometry, self.slots)
        self.people = People(state, geometry, self.slots)

    def placements(self) -> Iterator[Placement]:
        yield from self._furniture()
        yield from self._dealer()
        yield from self.people.seated(self._preferences.faces)
        for seat, slot in self.slots.items():
            yield from self._seat(seat, slot)
        yield from self._printing()
        yield from self._terms()

    def _printing(self) -> Iterator[Placement]:
        """The print gives way to an announcement, and to cards that would lie across its words."""
        at = self._geometry.printing
        if called := announcement(self._state):
            lift = QPointF(0, 20 * bool(self._state.rules.side_bets))  # as their circles lift the cards
            yield Placement(("banner", called), labels.BannerSprite(called), at - lift, SPEECH)
            return
        hands = [box.translated(-at) for box in self._covered()]
        if (words := PrintSprite.of(self._state.rules).clear_of(hands)).headline:
            yield Placement("print", words, at, PRINTED)

    def _terms(self) -> Iterator[Placement]:
        covered = self._covered() + [circle.box for slot in self.slots.values() for circle in slot.side_bets]
        for side, (sprite, at) in enumerate(terms_boxes(self._state.rules, self._geometry)):
            if not any(map(sprite.box.translated(at).intersects, covered)):
                yield Placement(("terms", side), sprite, at, PRINTED)

    def _covered(self) -> list[QRectF]:
        """By the players' cards, and the tags above them."""
        pointer = _POINTER_HEIGHT * bool(self._state.rules.side_bets)  # only lifted cards bring it near the print
        return [
            hand.fan.box.adjusted(
                0, -max(_TAG_HEIGHT * (bool(spot.insurance) + _shows_side_result(spot)), pointer), 0, 0
            )
            for seat, spot in self._state.spots.items()
            for hand in self.slots[seat].hands
        ]

    def _furniture(self) -> Iterator[Placement]:
        state, geometry, back = self._state, self._geometry, self._preferences.card_back

        def share(cards: int) -> float:
            return -(-_FILL_STEPS * cards // state.shoe_size) / _FILL_STEPS

        cut = state.rules.cut
        to_cut = None if cut is None or state.shuffle_due else share(max(cut + state.shoe_left - state.shoe_size, 0))
        yield Placement("shoe", ShoeSprite(share(state.shoe_left), to_cut, back), geometry.shoe, FURNITURE)
        tray = TraySprite(state.discards, state.rules.decks, state.shoe_size, back)
        # Only two rows of split hands reach so high, and then it gives way to them.
        if not any(hand.fan.box.intersects(geometry.tray_box) for slot in self.slots.values() for hand in slot.hands):
            yield Placement("tray", tray, geometry.tray + QPointF(0, TRAY_DROP), FURNITURE)
        if state.cut_card_out:
            yield Placement("cut", CutCardSprite(), geometry.cut_card, FURNITURE, geometry.shoe_mouth, geometry.shoe)

    def _dealer(self) -> Iterator[Placement]:
        shown = self._state.dealer
        fan = dealer_fan(self._geometry, len(shown.serials))
        yield from self._cards(shown, fan)
        if total := called_total(self._state, shown):
            words = f"Dealer shows {total}" if len(shown.hand.cards) == 1 else f"Dealer: {total}"
            pushes = self._state.rules.dealer_pushes(shown.hand)
            badge = labels.BadgeSprite(words, "pushes" * pushes, 180, bust=shown.hand.bust and not pushes)
            yield Placement(("badge", DEALER), badge, QPointF(fan.centre.x(), fan.box.bottom() + 17), LABELS, delay=0.4)

    def _seat(self, seat: int, slot: SeatSlot) -> Iterator[Placement]:
        state, person, spot = self._state, self._state.seats[seat], self._state.spots.get(seat)
        selected = person.human and self._next_bets.selected == seat
        side_bet = self._next_bets.selected_side_bet if selected else None
        selected = selected and side_bet is None
        if not (spot and state.in_round and len(spot.hands) > 1):
            yield Placement(("circle", seat), labels.CircleSprite(selected), slot.circle, PRINTED)
        betting = person.human and seat in self._next_bets.amounts
        next_stakes = self._next_bets.side_bets.get(seat, {}) if betting else None
        yield from self.side_bets.placements(seat, next_stakes, side_bet)
        if bet := self._next_bets.amounts.get(seat):
            # It has the key of the coming round's stake, so it stays put when the round starts.
            key = ("stake", state.rounds + 1, seat, 0)
            yield Placement(key, StackSprite(bet), slot.circle, CHIPS, slot.plate, slot.plate, delay=0.3)
        if seat in self._next_bets.amounts and (person.human or not spot):
            yield from self._next_bet_tag(seat, slot, selected=selected)
        if spot and len(spot.hands) > 1:
            yield _mat(seat, slot)
        if spot:
            yield from _leader(seat, slot)
            # Even money is one sure win of the bet, although it is booked as a hand and its insurance.
            even_money = self._took_even_money(spot)
            for index, (shown, place) in enumerate(zip(spot.hands, slot.hands, strict=True)):
                yield from self._hand(seat, index, shown, place, stacked=slot.stacked_badges)
                net = shown.hand.stake if even_money else shown.net
                yield from self._stake((seat, index), shown.hand.stake, net if shown.outcome else None, place.chips)
                yield from self._tokens(shown, place.chips)
            if spot.insurance and not even_money:
                yield from self._insurance(seat, spot, slot.hands[0])
            if _shows_side_result(spot):
                yield self._side_result(seat, spot, slot.hands[0])

    def _next_bet_tag(self, seat: int, slot: SeatSlot, *, selected: bool) -> Iterator[Placement]:
        """Chips show only their own values, so the sum stands beside them, clear of the last round's hand."""
        bet, state = self._next_bets.amounts[seat], self._state
        lit = selected and sum(person.human for person in state.seats.values()) > 1
        if seat not in state.spots and not (bet and slot.side_bets):
            words = format_money(bet) if bet else "No bet"
            tag = labels.BadgeSprite(words, "", round(slot.hands[0].room), active=lit)
            yield Placement(("next bet", seat), tag, slot.hands[0].badge, LABELS, delay=0.3)
        elif bet:
            tag = labels.BadgeSprite(format_money(bet), "", 56, active=lit)
            yield Placement(("next bet", seat), tag, slot.circle + QPointF(54, 0), LABELS, delay=0.3)

    def _hand(self, seat: int, index: int, shown: ShownHand, slot: HandSlot, *, stacked: bool) -> Iterator[Placement]:
        state, hand, box = self._state, shown.hand, slot.fan.box
        yield from self._cards(shown, slot.fan)
        if not shown.serials:
            return
        asked, last, human = state.asked, state.last, state.seats[seat].human
        active = asked is not None and (asked.seat, asked.hand) == (seat, index) and not hand.bust
        name, room = shown.serials[0], round(slot.room)
        total, stake = called_total(state, shown, pair=self._may_split(seat, index, hand)), _stake_text(hand)
        if total or state.rules.is_charlie(hand):
            total = "Charlie" if state.rules.is_charlie(hand) else total
            badge = labels.BadgeSprite(total, stake, room, stacked, active, hand.bust)
        else:
            badge = labels.BadgeSprite(stake, "", room, active=active)
        yield Placement(("badge", name), badge, slot.badge, LABELS, delay=0.2)
        if active and len(shown.serials) > 1:
            glow = labels.GlowSprite(round(box.width(), 1), round(box.height(), 1), pointer=human)
            yield Placement(("glow", name, len(shown.serials)), glow, box.center(), GLOW, delay=0.5)
        if isinstance(last, events.Acted) and (last.seat, last.hand) == (seat, index) and not human:
            bubble = labels.BubbleSprite(action_name(last, hand))
            yield Placement(
                ("said", seat, last.action), bubble, QPointF(box.center().x(), box.top() - 20), SPEECH, linger=2
            )
        if ribbon := _ribbon(state, shown, room, even_money=self._took_even_money(state.spots[seat])):
            ribbon = replace(ribbon, size=13.5) if human else replace(ribbon, size=11, quiet=True)
            yield Placement(("result", name), ribbon, _across(slot.fan), LABELS, delay=0.5)

    def _may_split(self, seat: int, index: int, hand: Hand) -> bool:
        """Whether its being a pair is still of interest: it has yet to be played."""
        state, spot = self._state, self._state.spots[seat]
        if state.rules.max_hands == 1 or hand.surrendered or spot.hands[index].outcome:
            return False
        unplayed = spot.last_action in (None, Action.INSURE, Action.DECLINE)
        return unplayed or (state.asked is not None and (state.asked.seat, state.asked.hand) == (seat, index))

    def _took_even_money(self, spot: ShownSpot) -> bool:
        return bool(spot.insurance) and self._state.rules.is_even_money(spot.hands[0].hand)

    def _insurance(self, seat: int, spot: ShownSpot, slot: HandSlot) -> Iterator[Placement]:
        net, room, first = spot.insurance_net, round(slot.room), spot.hands[0]
        if net is None:
            tag = labels.RibbonSprite("Insured", format_money(spot.insurance), _INSURED, room, 11)
        else:
            tag = labels.RibbonSprite("Insurance", format_money(net, signed=True), _INSURED, room, 11)
        above = QPointF(slot.fan.centre.x(), slot.fan.box.top() - _TAG_HEIGHT / 2)  # a result lies across the hand
        at = above if first.outcome or first.hand.surrendered else _across(slot.fan)
        yield Placement(("insured", seat), tag, at, LABELS - 0.5)
        yield from self._stake((seat, "insurance"), spot.insurance, net, slot.chips + QPointF(-37, -6), radius=13)

    def _side_result(self, seat: int, spot: ShownSpot, slot: HandSlot) -> Placement:
        """What all the spot's side bets came to, so that one that won does not hide those that lost."""
        bets, net = list(spot.side_bets.values()), spot.side_net
        tint = WIN if net > 0 else LOSS if net else PUSH
        words = bets[0].line if len(bets) == 1 else "Side bets"
        tag = labels.RibbonSprite(words, format_money(net, signed=True), tint, round(slot.room), 11, quiet=True)
        at = QPointF(slot.fan.centre.x(), slot.fan.box.top() - _TAG_HEIGHT * (0.5 + bool(spot.insurance)))
        return Placement(("side result", seat), tag, at, LABELS, delay=0.5)

    def _tokens(self, shown: ShownHand, at: QPointF) -> Iterator[Placement]:
        """They come from the rack and go back there, whatever the result."""
        hand, rack = shown.hand, self._geometry.rack
        for number in range(_token_count(hand) if self._state.in_round else 0):
            beside = QPointF(-27, 5) * (number + bool(hand.stake))
            yield Placement(("token", shown.serials[0], number), TokenSprite(), at + beside, CHIPS + 0.2, rack, rack)

    def _cards(self, shown: ShownHand, fan: Fan) -> Iterator[Placement]:
        back, hand = CardSprite(None, fan.card_width, back=self._preferences.card_back), shown.hand
        dimmed = shown is not self._state.dealer and (hand.bust or hand.surrendered)
        faces = dict(enumerate(hand.cards, len(shown.face_down)))
        for number, serial in enumerate(shown.serials):
            card = faces.get(number)
            sprite = CardSprite(card, fan.card_width, self._preferences.four_colours, dimmed) if card else back
            layer = CARDS + number / 100
            mouth, tray = self._geometry.shoe_mouth, self._geometry.tray
            yield Placement(
                ("card", serial), sprite, fan.card(number), layer, mouth, tray, back=back, spin=SHOE_TILT - 40
            )

    def _stake(
        self, name: tuple[int, object], amount: int, net: int | None, at: QPointF, radius: float = 20
    ) -> Iterator[Placement]:
        """A loss goes to the dealer's rack. Winnings come from there, and go to the player with the stake."""
        state, rack, plate = self._state, self._geometry.rack, self.slots[name[0]].plate
        stake = Placement(("stake", state.rounds, *name), StackSprite(amount, radius), at, CHIPS, plate, plate)
        if net is None:
            yield from [stake] if amount else []
        elif amount + net <= 0:
            yield replace(stake, centre=rack, gone=True)
        elif state.in_round:
            yield replace(stake, sprite=StackSprite(amount + min(net, 0), radius))
            if net > 0:
                beside = at + QPointF(radius * (2.3 if radius >= 20 else -2), -3)
                yield Placement(("won", *name), StackSprite(net, radius), beside, CHIPS + 0.5, rack, plate)


def _token_count(hand: Hand) -> int:
    return hand.tokens and hand.tokens // hand.bet


def _stake_text(hand: Hand) -> str:
    if not hand.tokens:
        return format_money(hand.stake)
    tokens = "token" if _token_count(hand) == 1 else f"{_token_count(hand)} tokens"
    return f"{format_money(hand.stake)} + {tokens}" if hand.stake else tokens.capitalize()


def _shows_side_result(spot: ShownSpot) -> bool:
    """Once the hand has its own result, and if a side bet won. Until then the circles' captions tell."""
    return spot.hands[0].outcome is not None and any(bet.line for bet in spot.side_bets.values())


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
        ("mat", seat), labels.MatSprite(round(box.width()), round(box.height())), box.center(), PRINTED + 0.5
    )


def _leader(seat: int, slot: SeatSlot) -> Iterator[Placement]:
    """Leads from a hand that has made way for a neighbour's back to its own circle, unless side bets lie between."""
    start = slot.hands[0].badge
    way = slot.circle - start
    if len(slot.hands) == 1 and not slot.side_bets and abs(way.x()) > CIRCLE_RADIUS:
        line = labels.LeaderSprite(round(way.x()), round(way.y()))
        yield Placement(("leader", seat, line), line, start + way / 2, PRINTED - 0.1, delay=0.5)


def _ribbon(state: TableState, shown: ShownHand, room: float, *, even_money: bool) -> labels.RibbonSprite | None:
    if even_money:
        return labels.RibbonSprite("Even money", format_money(shown.hand.stake, signed=True), GOLD, room)
    if shown.outcome is None and shown.bonus:
        return labels.RibbonSprite(shown.bonus.name, f"pays {odds_text(shown.bonus.pays)}", GOLD, room)
    if shown.outcome is None:
        given_up = "Rescue" if shown.hand.doubled else "Surrender"
        return labels.RibbonSprite(given_up, "", PUSH, room) if shown.hand.surrendered else None
    tint = _TINTS.get(shown.outcome, WIN if shown.net > 0 else LOSS if shown.net else PUSH)
    amount = format_money(shown.net, signed=True) if shown.net else ""
    if shown.hand.on_token and shown.outcome in (Outcome.LOSS, Outcome.BUST):
        amount = "(free)"
    return labels.RibbonSprite(outcome_name(state, shown), amount, tint, room)


def shuffle_flight(geometry: Geometry, back: CardBack) -> Iterator[Placement]:
    """Cards stream from the tray back into the shoe."""
    for number in range(16):
        sprite, drift = CardSprite(None, 56, back=back), QPointF(0, 9 * (number % 3 - 1))
        yield Placement(
            ("shuffle", number), sprite, geometry.shoe + drift, CARDS + number / 100, geometry.tray + drift,
            gone=True, spin=-90, delay=number * 0.09,
        )  # fmt: skip
