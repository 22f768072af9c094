import pytest

from bjdesk.engine.cards import full_counts
from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream, shoe_seed
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from bjdesk.strategy.counts import COUNTS, HI_LO, format_count
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.strategy.seen_cards import SeenCards, ShoeView
from bjdesk.strategy.situation import Situation
from tests.playing import play


def view_at(true_count):
    """One deck unseen, so that the running count is the true count."""
    seen = [0] * 10
    seen[4 if true_count > 0 else 9] = abs(true_count)
    return ShoeView(tuple(seen), full_counts(1))


def decide(spec, cards, actions="", *, count=0, rules="vegas-strip", stream=None):
    spec, decision = (
        PlayerSpec.named(spec) if isinstance(spec, str) else spec,
        play(cards, actions, rules).round.decision,
    )
    situation = Situation(Rules.parse(rules), decision.turn, decision.legal, view_at(count))
    return spec.player(ChartSource(situation.rules)).decide(situation, stream or Stream(1))


@pytest.mark.parametrize(
    ("player", "cards", "actions", "action"),
    [
        ("basic", "T T 6 7", "", "R"),
        ("basic", "8 T 8 7", "", "P"),
        ("basic", "A 4 7 7", "", "D"),
        ("basic", "A 4 2 7 5", "H", "S"),
        ("basic", "8 6 8 7 8 8 8", "P P P", "S"),
        ("basic", "T A 9 7", "", "N"),
        ("dealer", "T 6 6 7", "", "H"),
        ("dealer", "A 6 6 7", "", "S"),
        ("never-bust", "T T 2 7", "", "S"),
        ("never-bust", "A T 6 7", "", "H"),
    ],
)
def test_plays(player, cards, actions, action):
    assert decide(player, cards, actions) == action


@pytest.mark.parametrize(
    ("cards", "actions", "index", "below", "above"),
    [
        ("T A 9 7", "", 3, "N", "I"),
        ("T T 2 7 4", "H", 0, "H", "S"),
        ("T 6 K 7", "", 4, "S", "P"),
        ("5 T 5 7", "", 4, "H", "D"),
        ("T 2 3 7", "", -1, "H", "S"),
        ("T T 4 7", "", 3, "H", "R"),
        ("T T 5 7", "", 0, "H", "R"),
        ("T T 2 7 3", "H", 4, "H", "S"),
        ("T T 6 7", "", 0, "R", "R"),
        ("8 T 8 7", "", 0, "P", "P"),
    ],
)
def test_the_counter_changes_play_at_the_index(cards, actions, index, below, above):
    assert [decide("hi-lo", cards, actions, count=count) for count in (index - 1, index)] == [below, above]


def test_the_true_count_is_floored():
    assert HI_LO.true(ShoeView((1,) + (0,) * 9, full_counts(5))) == -1


def test_insurance_habits():
    def insures(habit, cards):
        return decide(PlayerSpec(insurance=habit), cards) == "I"

    assert insures(InsuranceHabit.ALWAYS, "T A 9 7")
    assert insures(InsuranceHabit.EVEN_MONEY, "T A A 7")
    assert not insures(InsuranceHabit.EVEN_MONEY, "T A 9 7")


def test_mistakes_come_at_their_rate_and_never_on_an_obvious_hand():
    stream, careless = Stream(shoe_seed(1, 1)), PlayerSpec(mistake_rate=0.2)
    hits = [decide(careless, "T 6 4 7", stream=stream) for _ in range(500)].count("H")
    assert 70 < hits < 130
    assert decide(PlayerSpec(mistake_rate=1), "T 6 9 7") == "S"


@pytest.mark.parametrize(
    ("style", "bets"), [(BetStyle.MARTINGALE, [1, 2, 4, 4, 1, 1, 1, 1]), (BetStyle.PAROLI, [1, 1, 1, 1, 2, 4, 1, 2])]
)
def test_progressions(style, bets):
    betting, doublings, made = Betting(style, 1_00), 0, []
    for net in -1, -1, 0, 1, 1, 1, 1, 1:
        made.append(betting.wish(0, 0, doublings) // 100)
        doublings = betting.doublings_after(doublings, net)
    assert made == bets


def test_a_ramp_follows_the_count():
    betting = Betting(BetStyle.RAMP, 1_00, ramp=parse_ramp("3:4, 2:2"))
    assert [betting.wish(0, count, 0) for count in (-4, 1, 2, 3, 9)] == [1_00, 1_00, 2_00, 4_00, 4_00]


@pytest.mark.parametrize("ramp", ["", "2", "2:x", "2:2,2:3", "99:1", "2:-1"])
def test_a_malformed_ramp(ramp):
    with pytest.raises(InputError):
        parse_ramp(ramp)


def test_each_character_describes_itself_differently():
    assert len({spec.describe() for spec in CHARACTERS.values()}) == len(CHARACTERS)


@pytest.mark.parametrize("count", COUNTS.values(), ids=COUNTS)
def test_a_count_allows_for_a_deck_without_ten_spots(count):
    deck = Rules.parse("SPANISH").deck
    fresh, half, whole = (SeenCards(6, deck.cards * decks, deck).view for decks in (0, 3, 6))
    assert count.running(whole) == count.pivot
    assert not count.converts or count.true(fresh) == count.true(half) == 0
    note = count.for_deck(deck).balance_note(6)
    assert (f"starts at {format_count(count.running(fresh))}" in note) == bool(count.tags[-1])
