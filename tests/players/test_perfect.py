import pytest

from bjdesk.engine.actions import Action, Question
from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.table import Seat, Table
from tests.analysis.brute_force import dealt, shoe_of, situation

RULES = Rules.parse("6D")


def perfect(rules):
    return PlayerSpec.named("perfect").player(ChartSource(rules, wait=False))


@pytest.mark.parametrize(
    ("hand", "upcard", "unseen", "question", "action"),
    [
        ([10, 2], 10, "T T T T T 6 6 6", Question.PLAY, Action.STAY),
        ([10, 7], 10, "4 4 4 4 4 4 4 4 4", Question.PLAY, Action.DOUBLE),
        ([10, 7], 1, "T T 4 4 4", Question.INSURANCE, Action.INSURE),
        ([10, 7], 1, "T T 4 4 4 4", Question.INSURANCE, Action.DECLINE),
        ([8, 8], 6, "2 3", Question.PLAY, Action.SPLIT),  # too thin, so by the chart
    ],
)
def test_it_plays_the_cards_that_are_left(hand, upcard, unseen, question, action):
    asked = situation(RULES, dealt(hand), upcard, shoe_of(unseen), question=question)
    assert perfect(RULES).decide(asked, Stream(0)) is action


@pytest.mark.parametrize("words", ["1D PEN95 ES RSA", "1D PEN95 BURN0 OBO LS HSA CHARLIE5"])
def test_it_plays_a_full_table_to_the_last_card(words):
    rules = Rules.parse(words)
    seats = [Seat(f"seat {number}", perfect(rules)) for number in range(5)]
    table = Table(rules, seats, {seat.owner: 10_000 * DOLLAR for seat in seats}, seed=1)
    refills = 0
    for _ in range(80):
        table.deal({})
        table.play_computers()
        assert table.decision is None
        refills += table.shoe.refilled
    assert refills
