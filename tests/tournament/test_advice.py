import pickle
from dataclasses import replace

import numpy as np
import pytest

from bjdesk.engine.actions import Action
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.players.plugin import BetSituation
from bjdesk.strategy.seen_cards import SeenCards
from bjdesk.strategy.situation import Contender, Standings
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.coach import advise_action, advise_bet
from bjdesk.tournament.drill import last_bet_question, last_play_question
from bjdesk.tournament.entrants import Entrant, Level
from bjdesk.tournament.event import Due, Tournament
from bjdesk.tournament.formats import KNOCKOUT, EventFormat
from bjdesk.tournament.last_hand import LastHand, solve
from bjdesk.tournament.odds import rollouts, whole_table
from bjdesk.tournament.odds.duel import before_the_deal
from bjdesk.tournament.odds.hand_tree import hand_tree
from bjdesk.tournament.review import review_event
from bjdesk.tournament.rules_of_thumb import Novice
from bjdesk.tournament.state import BetMove, TournamentState

PLAIN = "8D S17 SP1 NINS"
RULES = Rules.parse("6D S17 LS RSA MIN25 MAX500")


@pytest.fixture(autouse=True)
def fewer_samples(monkeypatch):
    monkeypatch.setattr(whole_table, "_SAMPLES", 3000)


def last(words, chips, bets, cards="", places=1):
    cents = tuple(100 * amount for amount in chips), tuple(bet and 100 * bet for bet in bets)
    return LastHand(Rules.parse(words), *cents, places, parse_cards(cards))


def betting(*seats, hands_left=1, position=-1):
    contenders = tuple(Contender(name, 100 * chips, bet and 100 * bet) for name, chips, bet in seats)
    standings = Standings(contenders, position % len(seats), hands_left)
    return BetSituation(RULES, standings.own.chips, RULES.min_bet, SeenCards(6).view, standings)


@pytest.mark.parametrize(
    ("words", "chips", "bets", "chance"),
    [
        (PLAIN + " ND", (100, 201), (100, 50), 0.1379),
        (PLAIN, (1000, 1000), (100, 100), 0.4888),
        (PLAIN, (1000, 1100), (500, 450), 0.3185),
        (PLAIN, (1200, 650), (105, 500), 0.8513),
        (PLAIN + " LS", (1000, 900), (95, 400), 0.5649),
    ],
)
def test_two_seats_agree_with_an_independent_solver(words, chips, bets, chance):
    first, second = solve(last(words, chips, bets)).chances
    assert (first.value, second.value, first.error) == pytest.approx((chance, 1 - chance, 0), abs=1e-4)


def test_sampled_hands_win_and_lose_together_as_published():
    one, other = rollouts._rounds(Rules.parse("8D S17"))[1, :2]
    assert ((one > 0) & (other < 0)).mean() == pytest.approx(0.12, abs=0.006)
    assert np.cov(one, other)[0, 1] == pytest.approx(0.48, abs=0.04)


@pytest.mark.parametrize("words", ["8D ES", "8D ES10 ENHC", "8D OBO LS H17", "8D CHARLIE5 6:5 HSA NDAS"])
def test_the_best_action_has_the_value_of_the_whole_hand(words):
    """Two routes through the code: the whole table at once, and one decision at a time."""
    from bjdesk.tournament.odds import duel

    for cards in "8 9 A 8 9", "T 5 T 6 6", "A 9 6 A T", "A T A T T":
        hand = last(words, (1000, 1100), (300, 250), cards)
        situation = hand.situation()
        tree, upcard = hand_tree(hand.rules, situation.shoe.unseen), hand.upcard.value - 1
        openings = [[tree.graph.opening(one.hands[0])] for one in situation.standings.contenders]

        def value(stances, hand=hand, tree=tree, upcard=upcard, openings=openings):
            return duel.after_stances(tree, hand.chips, np.array(hand.bets)[:, None], stances, [upcard], openings)

        whole = duel.after_offers(value, (duel.Stance.PLAIN,) * 2, duel.offers(tree, upcard)).item()
        odds = solve(hand)
        blackjack = tree.dealer[upcard, -1] if hand.rules.peeks and not odds.offer else 0
        if not (duel.offers(tree, upcard) and not odds.offer):
            assert odds.chances[0].value * (1 - blackjack) == pytest.approx(whole, abs=1e-4)


def test_an_option_is_worth_something_only_to_one_who_can_pay_for_it():
    def chance(words, chips):
        return solve(last(words, (chips, 1250), (400, 25))).chances[0].value

    assert chance("8D ND NINS", 800) > chance("8D ND NINS SP1", 800) + 0.01
    assert chance("8D NINS", 799) == pytest.approx(chance("8D ND NINS SP1", 799), abs=1e-5)


def test_the_best_bet_is_as_good_as_any():
    hand = last(PLAIN + " MAX60", (100, 110), (50, None))
    odds, every = solve(hand), np.array([[5000] * 60, range(100, 6100, 100)])
    values = 1 - before_the_deal(hand_tree(hand.rules), hand.chips, every, splits=True)
    assert odds.chances[1].value == pytest.approx(values.max(), abs=1e-5)


def test_a_seat_that_cannot_matter_leaves_a_solved_hand():
    two = solve(last(PLAIN, (1000, 1100), (200, 150))).chances
    assert solve(last(PLAIN, (1000, 20, 1100), (200, 20, 150))).chances[::2] == two
    assert solve(last(PLAIN, (9000, 1000, 1100), (10, 200, 150), places=2)).chances[1:] == two


@pytest.mark.parametrize("places", [1, 2])
def test_sampled_chances_share_the_places(places):
    chances = whole_table.before_cards(RULES, [100_000] * 3, [20_000] * 3, places, 3000)
    assert sum(chance.value for chance in chances) == pytest.approx(places, abs=1e-4)
    assert all(chance.error and abs(chance.value - places / 3) < 0.04 for chance in chances)


def test_a_19_is_hit_when_standing_cannot_win():
    hand = last("6D S17 LS RSA", (1000, 1100), (500, 500), "T T 6 9 T")
    advice = advise_action(replace(hand, bets=(50_000, 50_000), chips=(90_000, 110_000)).situation())
    assert advice.chances[Action.STAY].value == 0 < advice.chances[Action.HIT].value
    situation = hand.situation()
    assert advise_action(situation).best is Action.DOUBLE
    assert not advise_action(situation).calls_for(Action.STAY)


def test_the_leader_is_told_to_take_the_high_and_the_low():
    advice = advise_bet(betting(("Vera", 1000, 500), ("You", 1100, None)))
    assert 40_000 < advice.best < 60_000 and not advice.chance.error
    assert advice.reason.endswith("stays ahead of Vera if you both win, and if you both lose.")
    assert (min(advice.chances), max(advice.chances)) == (2500, 50_000)
    assert pickle.loads(pickle.dumps(advice)) == advice


def test_betting_first_is_worse_than_betting_last():
    first = advise_bet(betting(("You", 1100, None), ("Vera", 1000, None), position=0))
    assert 0.5 < first.chance.value < advise_bet(betting(("Vera", 1000, 500), ("You", 1100, None))).chance.value


def test_with_hands_left_the_chance_is_sampled():
    ahead = advise_bet(betting(("A", 900, 25), ("B", 800, 25), ("You", 1500, None), hands_left=4), effort=0.2)
    behind = advise_bet(betting(("A", 1500, 25), ("B", 800, 25), ("You", 900, None), hands_left=2), effort=0.2)
    assert ahead.chance.value > 0.5 > behind.chance.value and ahead.chance.error
    assert ahead.best < 10_000 < behind.best


def test_a_large_bet_that_can_wait_is_neither_advised_nor_missed_in_the_review():
    people = tuple(Entrant(name) for name in "ABCDEFG")
    for terms in KNOCKOUT, EventFormat(seats=7, hands=20):
        advice = advise_bet(Tournament(TournamentState(terms, people, 1)).bet_situation())
        assert advice.best == 2500 and "by more than the margin of error" in advice.reason
        assert review_event(TournamentState(terms, people, 1, moves="2500"), "A").costliest == ()


@pytest.mark.parametrize("others", [(), (("Out of reach", 100, 25),)])
def test_a_novice_who_is_behind_is_expected_to_plunge_on_the_last_hand(others):
    seen = betting(*others, ("You", 1400, None), position=len(others))
    novice = Novice("Hugo", 1000_00, earlier=((1000_00, 100_00),), skilled=False)
    advice = advise_bet(
        replace(seen, standings=replace(seen.standings, contenders=(*seen.standings.contenders, novice)))
    )
    assert advice.chances[2500].value + 0.1 < advice.chance.value < 0.9


def test_a_novice_is_known_for_one():
    event = Tournament(TournamentState(EventFormat(seats=2), (Entrant("You"), Entrant("Hugo", Level.NOVICE)), 1))
    assert [isinstance(one, Novice) for one in pickle.loads(pickle.dumps(event.standings())).contenders] == [
        False,
        True,
    ]


def test_only_a_difference_beyond_both_errors_counts():
    assert not Chance(0.325, 0.01).beats(Chance(0.3, 0.01))
    assert Chance(0.33, 0.01).beats(Chance(0.3, 0.01)) and Chance(0.301).beats(Chance(0.3))
    assert (str(Chance(0.3, 0.01)), str(Chance(0, 0.0001))) == ("30.0% ± 2.0%", "0.0%")


def test_a_knock_out_that_is_no_threat_is_not_the_reason_for_a_bet():
    def reason(own):
        seen = betting(("Top", 3000, 25), ("Low", 400, 25), ("You", own, None), hands_left=6)
        return advise_bet(replace(seen, standings=replace(seen.standings, knockouts=(2,))), effort=0.2).reason

    assert "Top" in reason(2000) and "Low" in reason(350)


@pytest.mark.parametrize(("seats", "words"), [(2, "2D ES RSA"), (4, "1D OBO LS CHARLIE5")])
def test_there_is_advice_for_every_decision(seats, words):
    terms = EventFormat(rule_words=words + " MIN25 MAX200", seats=seats, hands=2, secret_bets=1)
    stream, asked = Stream(10**30), set()
    for seed in range(24 // seats):
        event = Tournament(TournamentState(terms, tuple(Entrant(str(n)) for n in range(seats)), seed))
        while event.due:
            if event.due is Due.BET:
                secret = bool(event.standings().secret_bets) and stream.chance(0.2)
                event.apply(BetMove(2500 + 100 * stream.below(100), secret))
                continue
            situation = event.situation()
            advice = advise_action(situation, effort=0.02)
            assert tuple(advice.chances) == situation.legal and advice.reason.endswith(".")
            asked |= set(situation.legal)
            event.apply(Action.SPLIT if Action.SPLIT in situation.legal else advice.best)
    assert asked == set(Action)


def test_the_review_names_a_bet_that_threw_the_event_away():
    terms = EventFormat(seats=2, hands=1)
    state = TournamentState(terms, (Entrant("Otis"), Entrant("You")), 1, moves="2500 50000")
    review = review_event(state, "You")
    (point,), (move,) = review.chances, review.costliest
    assert point.hand == 1 and point.chance.value > 0.5
    assert (move.made, move.at) == (50_000, point) and move.best < 50_000 and move.cost.value > 0.01


def test_drill_questions_have_right_and_wrong_answers():
    unusual = set()
    for seed in range(4):
        bet, play = last_bet_question(RULES, seed), last_play_question(RULES, seed)
        assert bet.accepts(bet.advice.best) and not all(map(bet.accepts, bet.advice.chances))
        assert [action for action in play.situation.legal if play.advice.calls_for(action)] == [play.advice.best]
        unusual.add(play.advice.best is not play.advice.usual)
    assert unusual == {True, False}


def test_a_drill_grades_a_bet_between_those_on_the_plot():
    question = last_bet_question(RULES, 1)
    bets = range(2500, 50_000, 700)
    exact = advise_bet(question.situation, bets)
    for bet in bets:
        assert question.cost(bet) == pytest.approx(exact.chance.value - exact.chances[bet].value, abs=1e-4)


def test_advice_needs_standings():
    with pytest.raises(InputError, match="no standings"):
        advise_bet(replace(betting(("A", 900, 25), ("You", 900, None)), standings=None))
