from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.rules import Rules
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.betting import BetStyle, Betting
from bjdesk.strategy.player import Player
from bjdesk.strategy.plays import DealerPlay
from bjdesk.strategy.table import Seat, Table
from tests.playing import any_rules


def table_of(rules, players, *, bankroll=1000_00, seed=1, cards=""):
    seats = [Seat(f"seat {number}", player) for number, player in enumerate(players)]
    bankrolls = {seat.owner: bankroll for seat in seats}
    return Table(
        Rules.parse(rules) if isinstance(rules, str) else rules, seats, bankrolls, seed, forced=parse_cards(cards)
    )


def cards_on(round_):
    return [
        *round_.dealer.cards,
        *(card for spot in round_.spots.values() for hand in spot.hands for card in hand.cards),
    ]


def play_greedily(table):
    """Split and hit whenever that is allowed, to use up cards."""
    table.deal(dict.fromkeys(range(len(table.seats)), 1_00))
    while decision := table.decision:
        table.act(next(action for action in "PHSN" if action in decision.legal))
    return table.round


@settings(max_examples=120)
@given(any_rules, st.integers(1, 7), st.integers(0, 2**64))
def test_cards_and_money_are_conserved_and_only_legal_actions_are_offered(rules, seats, seed):
    table = table_of(rules, [None] * seats, bankroll=65_00, seed=seed)
    out_of_shoe = Counter()
    for _ in range(8):
        before = dict(table.bankrolls)
        bets = {number: 10_00 for number, seat in enumerate(table.seats) if before[seat.owner] >= 10_00}
        if not bets:
            break
        sides = {
            number: {bet.name: 1_00 for bet in rules.side_bets} for number in bets if before[f"seat {number}"] >= 15_00
        }
        happened = table.deal(bets, side_bets=sides)
        while decision := table.decision:
            assert [action for action in Action if not table.round.refusal(action)] == sorted(
                decision.legal, key=list(Action).index
            )
            happened += table.act(decision.legal[table.streams[0].below(len(decision.legal))])
        if any(isinstance(event, events.Shuffled | events.ShoeRefilled) for event in happened):
            out_of_shoe.clear()
        out_of_shoe.update(cards_on(table.round))
        assert sorted(cards_on(table.round)) == sorted(table.round.drawn)
        assert max(out_of_shoe.values()) <= table.shoe.size // rules.deck.size
        assert sum(table.view.seen) == out_of_shoe.total()
        for number, spot in table.round.spots.items():
            owner = spot.wager.owner
            paid = [
                e.net
                for e in happened
                if isinstance(e, events.HandSettled | events.InsuranceSettled | events.SideBetSettled)
                and e.seat == number
            ]
            assert table.bankrolls[owner] - before[owner] == sum(paid)
            assert sum(hand.stake for hand in spot.hands) + spot.insurance <= before[owner] + sum(
                max(net, 0) for net in spot.side_nets.values()
            )
            assert table.bankrolls[owner] >= 0
            assert spot.side_nets.keys() == spot.wager.side_bets.keys()


def test_a_computer_player_makes_the_side_bets_that_are_on_offer_and_that_it_can_pay():
    player = Player(DealerPlay(), Betting(unit=10_00), side_bets=(("pairs", 5_00), ("poker", 5_00), ("bust", 5_00)))
    for rules, bankroll, made in (
        ("6D", 99_00, []),
        ("PAIRS BUST", 99_00, ["pairs", "bust"]),
        ("PAIRS BUST", 19_00, ["pairs"]),
    ):
        table = table_of(rules, [player], bankroll=bankroll)
        table.deal({})
        assert list(table.round.spots[0].wager.side_bets) == made


def test_a_side_bet_without_a_main_bet_changes_nothing():
    table = table_of("PAIRS", [None, None])
    with pytest.raises(IllegalActionError, match="needs a main bet"):
        table.deal({0: 5_00}, side_bets={1: {"pairs": 5_00}})
    assert (table.round, table.shoe.dealt) == (None, 1)


def test_one_deck_and_seven_seats_splitting_run_out_and_go_on():
    table, refills = table_of("1D PEN95 RSA HSA", [None] * 7), 0
    for _ in range(40):
        fresh_shoe_due, number = table.shoe.refilled, table.shoe_number
        played = play_greedily(table)
        assert table.shoe_number == number + 1 or not fresh_shoe_due
        if table.shoe.refilled:
            refills += 1
            assert len(set(cards_on(played))) == len(cards_on(played))
            assert sum(table.view.seen) == len(cards_on(played))
    assert refills > 5


def test_with_no_discards_either_a_spare_deck_is_opened():
    pairs = "2 3 4 5 6 7 8 9 2 3 4 5 6 7 8 9 2 2 A A A A"
    played = play_greedily(table_of("1D", [None] * 7, cards=pairs))
    assert events.ShoeRefilled(52, spare_deck=True) in played.events
    assert len(cards_on(played)) > 52


def test_the_cut_card_shows_once_and_the_next_round_is_shuffled():
    table, happened = table_of("1D PEN50", [Player(DealerPlay())]), []
    while table.shoe_number == 0:
        last_of_shoe = table.round
        happened += table.deal({}) + table.play_computers()
    assert happened.count(events.CutCardShown()) == 1
    assert events.CutCardShown() in last_of_shoe.events


def test_a_continuous_shuffle_starts_every_round_afresh():
    table = table_of("CSM", [Player(DealerPlay())])
    for number in range(3):
        table.deal({})
        table.play_computers()
        assert (table.shoe_number, sum(table.view.seen)) == (number, len(cards_on(table.round)))


def test_a_seats_chance_does_not_change_the_shoe():
    def cards(name):
        table = table_of("6D", [PlayerSpec.named(name).player(None)], seed=4)
        while table.shoe.dealt < 60:
            table.deal({})
            table.play_computers()
        return table.shoe.played[:40]

    assert cards("random") == cards("dealer")


def test_bets_are_held_to_the_limits_and_the_bankroll():
    def bet(betting, bankroll):
        return [w.bet for w in table_of("MIN5 MAX50", [Player(DealerPlay(), betting)], bankroll=bankroll).wagers({})]

    assert bet(Betting(unit=1_00), 100_00) == [5_00]
    assert bet(Betting(unit=99_00), 100_00) == [50_00]
    assert bet(Betting(unit=20_00), 12_50) == [12_00]
    assert bet(Betting(BetStyle.FRACTION, percent=10), 259_00) == [25_00]
    assert bet(Betting(), 4_99) == []
