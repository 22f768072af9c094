"""One round, from the bets to each seat's gain in tenths of its bet.

`uses` is passed down so that, where an entry point gives a constant, the compiler drops what the run does not use.
"""

from typing import Any

from bjdesk.compiled import inlined
from bjdesk.engine.round import INSURANCE_PAYS
from bjdesk.simulation.kernel.decisions import choose_bet, choose_move, strategy_of, takes_insurance
from bjdesk.simulation.kernel.luck import card_luck, hit_luck, hole_luck, surprise
from bjdesk.simulation.kernel.shoe import count_slot, draw, last_suit, value_at
from bjdesk.simulation.layout import (
    ACE_CARD,
    BANKROLL,
    CHANCE,
    COMPANY,
    DOUBLE,
    EARLY,
    EMPTY,
    FREE,
    GAUGES,
    HIT,
    LUCK,
    MARKS,
    NO_CARD,
    NO_FUNDS,
    NO_MORE_HANDS,
    RUSHED_CARDS,
    RUSHED_HITS,
    SPLIT,
    STAY,
    SUIT_SETS,
    SUIT_SHIFT,
    SURRENDER,
    TEN_CARD,
    TENTHS,
    WORTH_SCALE,
    ZERO_GAUGE,
    ZERO_SLOT,
    Record,
    int64,
)

INSURANCE_STAKE = TENTHS // 2
INSURANCE_SWING = (INSURANCE_PAYS + 1) * WORTH_SCALE / 2  # between winning it and losing it


@inlined
def seat_count(game: Record, uses: int) -> Any:
    return int64(game.seats) if uses & COMPANY else 1


@inlined
def is_playing(seat: Record, uses: int) -> Any:
    return seat.playing or not uses & COMPANY


@inlined
def is_adjusted(game: Record, number: int, uses: int) -> Any:
    """Whether the seat's luck is measured."""
    return uses & LUCK != 0 and (not uses & COMPANY or game.bettors[number].is_adjusted)


@inlined
def owner_of(game: Record, table: Record, number: int) -> Any:
    """The seat that holds this one's bankroll and funds. It is never a later one."""
    return table.seats[game.bettors[number].owner]


@inlined
def place_bets(game: Record, table: Record, uses: int) -> None:
    """If nobody bets, the first seat's hand is played for nothing, as if by a stranger, so that the shoe moves on."""
    table.shoe.discarded, table.hole, table.awaited = table.shoe.dealt, NO_CARD, False
    hands = slot = 0
    for number in range(seat_count(game, uses)):
        strategy, bettor, seat = strategy_of(game, number, uses), game.bettors[number], table.seats[number]
        if not (uses & COMPANY and bettor.counts_as_before):
            slot = count_slot(strategy.for_bet, table)
        seat.slot = slot
        if uses & BANKROLL:
            seat.funds, owner = seat.bankroll, owner_of(game, table, number)
            seat.bet = choose_bet(game, bettor, seat, owner.funds, uses)
            owner.funds -= seat.bet
        else:
            seat.bet = choose_bet(game, bettor, seat, int64(0), uses)
        seat.insurance_gain, seat.insured = 0, False
        if uses & COMPANY:
            seat.playing = seat.bet > 0
            hands += seat.playing
        if is_adjusted(game, number, uses):
            gauge = count_slot(strategy.gauge, table) if strategy.needs_gauge else int64(seat.slot)
            seat.gauge = min(max(gauge + ZERO_GAUGE - ZERO_SLOT, 0), GAUGES - 1)
            seat.band, seat.luck, seat.insurance_luck = game.bands[seat.gauge], 0.0, 0.0
    if uses & COMPANY:
        table.seats[0].playing |= not hands
        table.hands = max(hands, 1)


@inlined
def deal(game: Record, table: Record, uses: int) -> None:
    shoe = table.shoe
    for number in range(seat_count(game, uses)):
        seat = table.seats[number]
        if is_playing(seat, uses):
            seat.state = game.after[HIT, EMPTY, draw(game, shoe)]
            seat.suits[0] = last_suit(shoe)
            if is_adjusted(game, number, uses):
                seat.luck += card_luck(game, shoe, strategy_of(game, number, uses).worth[seat.band].first_card)
    table.upcard = game.upcards[draw(game, shoe)]
    for number in range(seat_count(game, uses)):
        seat = table.seats[number]
        if is_adjusted(game, number, uses) and is_playing(seat, uses):
            seat.luck += card_luck(game, shoe, strategy_of(game, number, uses).worth[seat.band].upcard[seat.state])
    for number in range(seat_count(game, uses)):
        seat = table.seats[number]
        if is_playing(seat, uses):
            card = draw(game, shoe)
            seat.suits[1] = last_suit(shoe)
            if is_adjusted(game, number, uses):
                worth = strategy_of(game, number, uses).worth[seat.band]
                seat.luck += card_luck(game, shoe, worth.card[HIT, table.upcard, seat.state])
            seat.state = game.after[HIT, seat.state, card]
    if game.peeks:
        table.hole = draw(game, shoe)


@inlined
def make_offers(game: Record, table: Record, uses: int) -> None:
    """Early surrender, insurance and the peek. No card is drawn here, so each seat can take all three in turn."""
    for number in range(seat_count(game, uses)):
        seat = table.seats[number]
        if not is_playing(seat, uses):
            continue
        asked = game.asks_early[table.upcard]
        if asked and choose_move(game, table, number, int64(EARLY), int64(seat.state), uses) == SURRENDER:
            seat.state = game.given_up[seat.state]
        elif strategy_of(game, number, uses).may_insure and table.upcard == ACE_CARD:
            _offer_insurance(game, table, number, uses)
        if is_adjusted(game, number, uses):
            swing = strategy_of(game, number, uses).worth[seat.band].blackjack[table.upcard, seat.state]
            seat.luck += swing * surprise(game, table, int64(game.barred[table.upcard]))


@inlined
def peek_finds_blackjack(game: Record, table: Record) -> Any:
    return game.peeks and table.hole == game.barred[table.upcard]


@inlined
def play_out(game: Record, table: Record, uses: int) -> None:
    blackjack = peek_finds_blackjack(game, table)
    for number in range(seat_count(game, uses)):
        seat = table.seats[number]
        if blackjack:
            seat.hands, seat.endings[0] = 1, game.endings[0, seat.state, 0]
        elif is_playing(seat, uses) and not _rush_hand(game, table, number, uses):
            _play_hands(game, table, number, uses)
    _turn_hole(game, table, blackjack, uses)
    if not uses & LUCK:
        _rush_dealer(game, table)
    _play_dealer(game, table, uses)
    for number in range(seat_count(game, uses)):
        seat = table.seats[number]
        gain = seat.insurance_gain + game.payoffs[seat.endings[0], table.dealer]
        for hand in range(1, int64(seat.hands)):
            gain += game.payoffs[seat.endings[hand], table.dealer]
        seat.gain = gain


@inlined
def _offer_insurance(game: Record, table: Record, number: int, uses: int) -> None:
    seat = table.seats[number]
    if uses & BANKROLL and owner_of(game, table, number).funds < seat.bet // 2:
        return
    if takes_insurance(game, table, number):
        seat.insured = True
        if uses & BANKROLL:
            owner_of(game, table, number).funds -= seat.bet // 2
        if game.peeks:
            _settle_insurance(game, table, number, uses)


@inlined
def _settle_insurance(game: Record, table: Record, number: int, uses: int) -> None:
    seat = table.seats[number]
    seat.insurance_gain = INSURANCE_STAKE * (INSURANCE_PAYS if table.hole == TEN_CARD else -1)
    if is_adjusted(game, number, uses):
        seat.insurance_luck = INSURANCE_SWING * surprise(game, table, int64(TEN_CARD))
        seat.luck += seat.insurance_luck


@inlined
def rush_card(game: Record, shoe: Record, move: int, state: int, position: int) -> tuple[Any, Any]:
    """The state and the position after a move, with no branch. A split, or a move still to be chosen, waits."""
    return game.after[move, state, value_at(shoe, position)], position + (move <= DOUBLE)


@inlined
def _rush_hand(game: Record, table: Record, number: int, uses: int) -> Any:
    """Play a usual hand in company with no branch to mispredict. False, with nothing changed, for any other."""
    shoe, seat, strategy = table.shoe, table.seats[number], strategy_of(game, number, uses)
    if not uses & COMPANY or uses & (BANKROLL | MARKS) or is_adjusted(game, number, uses):
        return False
    if uses & CHANCE and strategy.errs:
        return False
    moves, state, position = strategy.moves[FREE, table.upcard], seat.state, int64(shoe.dealt)
    for _ in range(RUSHED_HITS):
        state, position = rush_card(game, shoe, moves[state], state, position)
    if moves[state] != STAY or position > shoe.shuffled or game.pays_by_suit[state]:
        return False
    ending = game.endings[0, state, 0]
    shoe.dealt, seat.hands, seat.endings[0] = position, 1, ending
    table.awaited |= game.awaits_dealer[ending]
    return True


@inlined
def _play_hands(game: Record, table: Record, number: int, uses: int) -> None:
    """The hands that wait after a split are alike but for their suits, so a count and a stack of those is enough."""
    seat = table.seats[number]
    state = half = int64(seat.state)
    hands, done, mode = int64(1), 0, int64(FREE)
    first_suit, suit, waiting_suits = int64(seat.suits[0]), int64(seat.suits[1]), 0
    shared_suit = first_suit & suit
    while True:
        if uses & BANKROLL and owner_of(game, table, number).funds < seat.bet:
            mode |= NO_FUNDS
        move = choose_move(game, table, number, mode, state, uses)
        if uses & BANKROLL:
            owner_of(game, table, number).funds -= seat.bet * game.costs[move, state]
        if move == STAY:
            ending = seat.endings[done] = game.endings[min(done, 1), state, shared_suit]
            table.awaited |= game.awaits_dealer[ending]
            done += 1
            if done == hands:
                break
            state = half
            first_suit = shared_suit = waiting_suits & (SUIT_SETS - 1)
            waiting_suits >>= SUIT_SHIFT
        elif move <= DOUBLE:
            card = draw(game, table.shoe)
            suit = last_suit(table.shoe)
            shared_suit &= suit
            if is_adjusted(game, number, uses):
                worth = strategy_of(game, number, uses).worth[seat.band]
                seat.luck += hit_luck(game, table, worth.card[move, table.upcard, state])
            state = game.after[move, state, card]
        elif move == SPLIT:
            state, half = game.halves[0, state], game.halves[1, state]
            shared_suit, waiting_suits = first_suit, waiting_suits << SUIT_SHIFT | suit
            hands += 1
            mode |= NO_MORE_HANDS if hands == game.max_hands else FREE
        else:
            state = game.given_up[state]
    seat.hands = hands


@inlined
def _turn_hole(game: Record, table: Record, known: bool, uses: int) -> None:
    """Where the rules have no hole card, the dealer's second card is one that is dealt late."""
    if not game.peeks:
        table.hole = draw(game, table.shoe)
    dealer = game.dealer_after[EMPTY, table.upcard]
    for number in range(seat_count(game, uses)):
        seat = table.seats[number]
        if not game.peeks and seat.insured:
            _settle_insurance(game, table, number, uses)
        if is_adjusted(game, number, uses) and is_playing(seat, uses) and not known:
            worth = strategy_of(game, number, uses).worth[seat.band]
            for hand in range(int64(seat.hands)):
                seat.luck += hole_luck(game, table, worth.dealer_card[seat.endings[hand], dealer])
    table.dealer, table.hole = game.dealer_after[dealer, table.hole], NO_CARD


@inlined
def _rush_dealer(game: Record, table: Record) -> None:
    """The dealer's first few draws with no branch to mispredict. A finished hand stays as it is whatever comes."""
    shoe, dealer, drawn = table.shoe, table.dealer, 0
    if shoe.dealt + RUSHED_CARDS <= shoe.shuffled:
        for ahead in range(RUSHED_CARDS):
            drawn += game.dealer_hits[dealer]
            dealer = game.dealer_after[dealer, value_at(shoe, shoe.dealt + ahead)]
        # A hand that nobody waits for is paid alike either way, so only the cards must stay in the shoe.
        shoe.dealt += drawn * table.awaited
        table.dealer = dealer


@inlined
def _play_dealer(game: Record, table: Record, uses: int) -> None:
    dealer, awaited = table.dealer, table.awaited
    while awaited & game.dealer_hits[dealer]:
        card = draw(game, table.shoe)
        for number in range(seat_count(game, uses)):
            seat = table.seats[number]
            if is_adjusted(game, number, uses) and is_playing(seat, uses):
                worth = strategy_of(game, number, uses).worth[seat.band]
                for hand in range(int64(seat.hands)):
                    seat.luck += card_luck(game, table.shoe, worth.dealer_card[seat.endings[hand], dealer])
        dealer = game.dealer_after[dealer, card]
    table.dealer = dealer
