import pytest

from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.rules import Rules
from bjdesk.strategy.counts import HI_LO
from bjdesk.strategy.seen_cards import SeenCards
from bjdesk.strategy.table import Seat, Table
from tests.playing import play

# Each is a bug that has been reported against another blackjack program.
REPORTED = {
    "21 on split aces is no natural": ("6D", "A 9 A T K 8", "P", 10_00, ["A K", "A 8"]),
    "one split hand busts, the other pushes": ("6D", "8 9 8 T 6 K A", "P H S", -10_00, ["8 6 K", "8 A"]),
    "a split hand is played out before the next takes a card": (
        "6D", "4 5 4 T 7 6 5 4 T", "P D D", 40_00, ["4 7 6", "4 5 4"],
    ),
    "two naturals push": ("6D", "A K K A", "", 0, ["A K"]),
    "insurance pays two to one": ("6D", "T A 9 K", "I", 0, ["T 9"]),
    "even money against no blackjack": ("6D", "A A K 7", "I", 10_00, ["A K"]),
    "several aces": ("6D", "A T A 7 A 6", "H H S", 10_00, ["A A A 6"]),
    "the dealer hits soft 17": ("6D H17", "T A 7 6 4", "N S", -10_00, ["T 7"]),
    "the dealer stands on soft 17": ("6D S17", "T A 7 6", "N S", 0, ["T 7"]),
    "five cards beat the dealer's 20": ("6D CHARLIE5", "2 T 3 T 2 4 3", "H H H", 10_00, ["2 3 2 4 3"]),
    "five cards lose to a natural": ("6D CHARLIE5 ENHC", "2 T 3 2 4 3 A", "H H H", -10_00, ["2 3 2 4 3"]),
    "no hole card: the double is lost": ("6D ENHC", "6 T 5 9 A", "D", -20_00, ["6 5 9"]),
    "original bet only": ("6D OBO", "6 T 5 9 A", "D", -10_00, ["6 5 9"]),
    "early surrender escapes a blackjack": ("6D ES", "T A 6 K", "R", -5_00, ["T 6"]),
    "a free hit toward five cards": ("6D CHARLIE5", "A T 2 T 3 5 K", "H H H", 10_00, ["A 2 3 5 K"]),
    "late surrender with no hole card": ("6D ENHC LS", "T A 6 K", "N R", -10_00, ["T 6"]),
}  # fmt: skip


@pytest.mark.parametrize(("rules", "cards", "actions", "net", "hands"), REPORTED.values(), ids=REPORTED)
def test_reported_bugs(rules, cards, actions, net, hands):
    played = play(cards, actions, rules)
    assert (played.legal, played.net, played.hands) == ("", net, hands)


def test_no_split_after_a_hit():
    assert play("6 9 6 8 A", "H").legal == "HS"


def test_no_double_without_the_money():
    assert play("6 6 5 T 9", bankroll=10_00).legal == "HS"


def test_the_hole_card_counts_once_shown():
    played, seen_cards = play("T 7 6 5 K").round, SeenCards(6)
    for event in played.events:
        seen_cards.observe(event)
    assert HI_LO.running(seen_cards.view) == 0
    for event in played.apply(Action.HIT):
        seen_cards.observe(event)
    assert (HI_LO.running(seen_cards.view), sum(seen_cards.view.seen)) == (0, 5)


@pytest.mark.parametrize(("payout", "net"), [("3:2", 10_50), ("6:5", 8_40), ("1:1", 7_00), ("2:1", 14_00)])
def test_six_to_five_and_the_other_payouts(payout, net):
    assert play("A 9 K 9", rules=f"1D H17 {payout}", bet=7_00).net == net


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "legal"),
    [
        ("LS", "8 9 8 T", "", "HSDPR"),
        ("ND SP1", "8 9 8 T", "", "HS"),
        ("6D", "K 9 T T", "", "HSDP"),
        ("D9", "5 9 4 T", "", "HSD"),
        ("D10", "5 9 4 T", "", "HS"),
        ("D9", "A 9 8 T", "", "HS"),
        ("NDAS LS", "8 9 8 T 3", "P", "HS"),
        ("SP2", "8 9 8 T 8", "P", "HSD"),
        ("SP3", "8 9 8 T 8", "P", "HSDP"),
        ("6D", "8 9 8 T 8 8 8", "P P P", "HSD"),
        ("RSA", "A 9 A T A", "P", "SP"),
        ("NRSA", "A 9 A T A A", "P", ""),
        ("HSA", "A 9 A T A", "P", "HSD"),
        ("ES", "T T 6 7", "", "RN"),
        ("ES", "T T 6 7", "N", "HSD"),
        ("ES", "T A 6 7", "N", "IN"),
        ("ES", "T 9 6 7", "", "HSDR"),
        ("ES", "A T K 7", "", ""),
        ("ES10 NINS", "T A 6 7", "", "HSD"),
        ("ES ENHC NINS", "T A 6", "", "HSDR"),
        ("CHARLIE5", "A 9 2 T 3 5", "H H", "HS"),
        ("CHARLIE6", "A 9 2 T 3 5", "H H", ""),
    ],
)
def test_what_is_offered(rules, cards, actions, legal):
    assert play(cards, actions, rules).legal == legal


def test_spots_share_their_bankroll():
    assert play("6 6 9 5 5 T 2", seats=2, bankroll=30_00).legal == "HSD"
    assert play("6 6 9 5 5 T 2", "D", seats=2, bankroll=30_00).legal == "HS"


def test_insurance_is_not_offered_without_the_money():
    assert play("T A 9 7", bankroll=14_99).legal == "HS"


def test_original_bets_only_returns_a_busted_split_hand():
    assert play("8 T 8 9 7 T A", "P S H", "OBO").net == -10_00


def test_the_dealer_does_not_draw_against_finished_hands():
    assert play("T 5 6 2 K", "H").dealer == "5 2"
    assert play("A 5 K 2", rules="ENHC").dealer == "5 2"


def test_a_bust_loses_even_if_the_dealer_busts():
    played = play("T T 6 6 9 T K K", "H S", seats=2)
    assert [spot.net for spot in played.round.spots.values()] == [-10_00, 10_00]


def test_an_illegal_action_says_why_and_changes_nothing():
    played = play("T 9 6 8").round
    before = list(played.events), played.decision
    with pytest.raises(IllegalActionError, match="two cards of equal value"):
        played.apply(Action.SPLIT)
    assert (played.events, played.decision) == before


def test_no_event_holds_the_hole_card_before_it_is_turned():
    played = play("T 9 6 3").round
    assert events.HoleDealt() in played.events
    assert "'3'" not in repr((played.events, played.decision, played.dealer))


@pytest.mark.parametrize(
    ("bet", "why"), [(4_00, "minimum"), (501_00, "maximum"), (7_50, "whole dollars"), (200_00, "bankroll")]
)
def test_bets_are_checked(bet, why):
    with pytest.raises(IllegalActionError, match=why):
        play("", rules="vegas-strip", bet=bet, bankroll=100_00)


@pytest.mark.parametrize("rules", ["6D ENHC", "6D OBO"])
def test_insurance_with_no_hole_card_is_settled_by_the_dealers_second_card(rules):
    waiting = play("T A 9 K", "I", rules)
    assert (waiting.legal, waiting.net, waiting.dealer) == ("HSD", 0, "A")
    assert play("T A 9 K", "I S", rules).net == 0
    assert play("T A 9 7", "I S", rules).net == 5_00
    assert play("T A 9 5 5", "I S", rules).net == -15_00  # 21 in three cards is no blackjack
    assert play("T A 6 K K", "I H", rules).net == 0  # the dealer draws for the insurance of a hand that is bust


@pytest.mark.parametrize(("rules", "place"), [("1D PEN50", 26), ("1D PEN60", 32), ("2D PEN65", 68), ("6D PEN75", 234)])
@pytest.mark.parametrize("burn", [0, 1, 5])
def test_the_cut_card_shows_after_exactly_that_share_of_the_shoe(rules, place, burn):
    table, left_shoe = Table(Rules.parse(f"{rules} BURN{burn}"), [Seat("You")], {"You": 1000_00}, 7), burn
    happened = []
    while not table.shoe.spent:
        happened += table.deal({0: 1_00})
        while table.decision:
            happened += table.act(Action.STAY if Action.STAY in table.decision.legal else Action.DECLINE)
    for event in happened[: happened.index(events.CutCardShown())]:
        left_shoe += isinstance(event, events.CardDealt | events.HoleDealt)
    assert (left_shoe, happened.count(events.CutCardShown())) == (place, 1)
    assert isinstance(table.deal({0: 1_00})[0], events.Shuffled)
