"""Whether a round can ask for a card that the shoe does not have.

That happens only if the hands and an unfinished dealer can hold every card, so most shoes are cleared by their pips
alone. For the rest, a search looks for such a deal.
"""

import operator

import numpy as np

from bjdesk.analysis.dealer import unfinished_draws
from bjdesk.analysis.dealer_draws import dealer_rules
from bjdesk.analysis.hands import (
    BUST,
    CARDS,
    COUNTS,
    HAND_COUNT,
    MAY_DOUBLE,
    MAY_HIT,
    MAY_KEEP,
    MAY_STAY,
    NATURAL,
    NEXT,
    NO_CARDS,
    PIPS,
    VALUES,
    WINS_OUTRIGHT,
    Counts,
    Flags,
    Moves,
    Shoe,
)
from bjdesk.analysis.sweep import NO_BLACKJACK
from bjdesk.compiled import inlined, kernel
from bjdesk.engine.cards import TEN
from bjdesk.engine.hand import BEST_TOTAL
from bjdesk.engine.rules import DEALER_STANDS, Rules

_MAX_HAND_PIPS = BEST_TOTAL - 1 + TEN
_MAX_DEALER_PIPS = DEALER_STANDS - 1  # while another card is needed
# The search is a packing problem. A shoe that it cannot clear in this many deals is too close to call, and refused.
_MAX_DEALS = 2_000_000
_MAX_PENDING = 4096  # at most 21 deals follow each, and so few pips make no line of 150 steps

# A deal is the ten counts left, then these. _LIVE says that a finished hand awaits the dealer.
_HAND, _WAITING, _RESPLITS, _LIVE, _SPARE = range(10, 15)
_FULL_HAND = HAND_COUNT - 1  # a hard 21, which takes no card


def can_run_out(
    rules: Rules, upcard: int, hole: int, moves: Moves, shoe: Shoe, first: int, *, resplits: int | None = None
) -> bool:
    """On any line that `moves` allows from `first`, whose cards `shoe` still holds.

    With `resplits`, `first` is one card of a split pair, and a hand with the other waits behind it.
    """
    pair, waiting, resplits = (0, 0, 0) if resplits is None else (CARDS[first][0], 1, resplits)
    if sum(map(operator.mul, VALUES, shoe.tolist())) > (1 + waiting + resplits) * _MAX_HAND_PIPS + _MAX_DEALER_PIPS:
        return False
    start = np.array([*(shoe - (1 + waiting) * COUNTS[first]), first, waiting, resplits, 0, 0], np.int64)
    rooms = _rooms(moves, shoe - waiting * COUNTS[first])
    unfinished = unfinished_draws(upcard, dealer_rules(rules))
    barred = hole if rules.peeks else NO_BLACKJACK
    return _empties_shoe(start, moves, rooms, unfinished, _MAX_DEALER_PIPS - upcard, pair, barred)


@kernel
def _rooms(moves: Moves, shoe: Counts) -> Counts:
    """The most pips that each hand can still take: in all, and before its last card."""
    rooms = np.zeros((HAND_COUNT, 2), np.int64)
    for hand in range(HAND_COUNT - 1, -1, -1):
        for place in range(10 if moves[hand] & (MAY_HIT | MAY_DOUBLE) else 0):
            if shoe[place] > COUNTS[hand, place]:
                after = NEXT[hand, place]
                more = rooms[after, 0] if moves[hand] & MAY_HIT and after != BUST else 0
                rooms[hand, 0] = max(rooms[hand, 0], place + 1 + more)
                rooms[hand, 1] = max(rooms[hand, 1], place + 1 + rooms[after, 1] if more else 0)
    return rooms


@kernel
def _empties_shoe(
    start: Counts, moves: Moves, rooms: Counts, unfinished: Flags, dealer_room: int, pair: int, barred: int
) -> bool:
    """Depth first, and the deal with the most room to spare first. A peek has ruled out `barred` as the hole card."""
    first, width = start[_HAND], len(start)
    stack = np.zeros((_MAX_PENDING, width), np.int64)
    deal, after = start.copy(), start.copy()
    seen = {-1}
    pending = 0
    while len(seen) < _MAX_DEALS:
        size = _size(deal)
        if not size:
            return True  # the dealer always takes a second card
        # Play goes on after a peek only if some card that is left can be the hole card.
        allowed = 0 if barred != NO_BLACKJACK and deal[barred] == size else moves[deal[_HAND]]
        siblings = pending
        for move in MAY_STAY, MAY_HIT, MAY_DOUBLE:
            for place in range(0 if not allowed & move else 1 if move == MAY_STAY else 10):
                if move != MAY_STAY and not deal[place]:
                    continue
                for field in range(width):
                    after[field] = deal[field]
                if not _make_move(after, move, place, moves, first, pair):
                    if not _size(after) or (after[_LIVE] and _dealer_takes_all(after, unfinished)):
                        return True
                    continue
                after[_SPARE] = _spare_room(after, rooms, dealer_room, first, pair)
                if after[_SPARE] >= 0 and _key(after, start) not in seen:
                    seen.add(_key(after, start))
                    _insert(stack, siblings, pending, after)
                    pending += 1
        if not pending:
            return False
        pending -= 1
        for field in range(width):
            deal[field] = stack[pending, field]
    return True


@inlined
def _make_move(deal: Counts, move: int, place: int, moves: Moves, first: int, pair: int) -> bool:
    """Change the deal, and say whether any hand is still to be played."""
    hand = deal[_HAND]
    if move == MAY_STAY:
        awaits_dealer = not (moves[hand] & WINS_OUTRIGHT or (hand == NATURAL and not pair))
    else:
        deal[place] -= 1
        if deal[_RESPLITS] and hand == first and place + 1 == pair:
            deal[_WAITING] += 1
            deal[_RESPLITS] -= 1
            return True
        after = NEXT[hand, place]
        if after != BUST and move == MAY_HIT:
            deal[_HAND] = after
            return True
        awaits_dealer = after != BUST and moves[after] & (MAY_KEEP | WINS_OUTRIGHT) == MAY_KEEP
    deal[_LIVE] |= awaits_dealer
    deal[_HAND] = first
    deal[_WAITING] -= 1
    return bool(deal[_WAITING] >= 0)


@inlined
def _spare_room(deal: Counts, rooms: Counts, dealer_room: int, first: int, pair: int) -> int:
    """An upper bound on the pips that can still be dealt, less those that are left."""
    hand, resplits = deal[_HAND], min(deal[_RESPLITS], deal[pair - 1]) if pair else 0
    later = deal[_WAITING] + resplits
    room = _room_of(deal, rooms, hand, first, later)
    room_if_live = room
    if not deal[_LIVE]:
        # The dealer draws only if some hand, this one or a later one, does not bust.
        this_one = BEST_TOTAL - PIPS[hand] + _room_of(deal, rooms, _FULL_HAND, first, later)
        later_one = BEST_TOTAL - pair + _room_of(deal, rooms, hand, first, later - 1) if later else 0
        room_if_live = min(room, max(this_one, later_one))
    spare = max(room, room_if_live + dealer_room) + resplits * pair
    for place in range(10):
        spare -= deal[place] * (place + 1)
    return int(spare)


@inlined
def _room_of(deal: Counts, rooms: Counts, hand: int, first: int, later: int) -> int:
    """For `hand` and `later` fresh ones. Their last cards are at best the highest that are left."""
    last_cards, last_pips = later + (rooms[hand, 0] > 0), 0
    for place in range(9, -1, -1):
        taken = min(deal[place], last_cards)
        last_cards -= taken
        last_pips += taken * (place + 1)
    return int(min(rooms[hand, 0] + later * rooms[first, 0], rooms[hand, 1] + later * rooms[first, 1] + last_pips))


@inlined
def _dealer_takes_all(deal: Counts, unfinished: Flags) -> bool:
    drawn = NO_CARDS
    for place in range(10):
        for _ in range(deal[place]):
            drawn = NEXT[drawn, place]
            if drawn == BUST:
                return False
    return bool(unfinished[drawn])


@inlined
def _size(deal: Counts) -> int:
    size = 0
    for place in range(10):
        size += deal[place]
    return size


@inlined
def _key(deal: Counts, start: Counts) -> int:
    key = ((deal[_HAND] * 4 + deal[_WAITING]) * 4 + deal[_RESPLITS]) * 2 + deal[_LIVE]
    for place in range(10):
        key = key * (start[place] + 1) + deal[place]
    return int(key)


@inlined
def _insert(stack: Counts, low: int, end: int, deal: Counts) -> None:
    """Keep the rows from `low` in order of their spare room."""
    while end > low and stack[end - 1, _SPARE] > deal[_SPARE]:
        for field in range(len(deal)):
            stack[end, field] = stack[end - 1, field]
        end -= 1
    for field in range(len(deal)):
        stack[end, field] = deal[field]
