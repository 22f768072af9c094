from dataclasses import replace

import pytest

from bjdesk.engine.actions import Action
from bjdesk.engine.cards import parse_cards
from bjdesk.engine.rules import Rules
from bjdesk.tournament.coach import advise_action
from bjdesk.tournament.entrants import Entrant
from bjdesk.tournament.event import Due, Tournament
from bjdesk.tournament.formats import EventFormat
from bjdesk.tournament.last_hand import LastHand
from bjdesk.tournament.state import BetMove, TournamentState

WORDS = "8D S17 DFL NINS MIN25 MAX500"


def eleven_against_twenty(chips, rival_chips, words=WORDS):
    hand = LastHand(Rules.parse(words), (chips, rival_chips), (500_00, 25_00), cards=parse_cards("6 T 6 5 9"))
    return hand.situation()


def test_a_short_double_is_worth_a_full_one_where_it_reaches_as_far():
    short, full = (advise_action(eleven_against_twenty(*chips)) for chips in [(700_00, 1300_00), (1000_00, 1900_00)])
    assert short.best is Action.DOUBLE
    assert short.chance.value == pytest.approx(full.chance.value)
    assert short.chance.value > 0.5
    assert advise_action(eleven_against_twenty(700_00, 1500_00)).chances[Action.DOUBLE].value == 0


def test_a_rivals_short_double_counts_for_what_was_staked():
    seen = eleven_against_twenty(1000_00, 600_00)
    own, rival = seen.standings.contenders

    def chance_against(doubled_for):
        hand = replace(own.hands[0], stake=500_00).double(doubled_for).with_card(parse_cards("T")[0])
        first = replace(rival, bet=500_00, chips=500_00 + doubled_for, hands=(hand,))
        standings = replace(seen.standings, contenders=(first, replace(own, chips=1000_00)), position=1)
        return advise_action(replace(seen, standings=standings)).chances[Action.STAY].value

    assert chance_against(100_00) > chance_against(500_00) + 0.3


def test_a_double_does_not_give_a_secret_bet_away():
    terms = EventFormat(rule_words=WORDS, seats=2, secret_bets=1)
    event = Tournament(TournamentState(terms, (Entrant("Ann"), Entrant("Bo")), 1))
    for move in BetMove(137_00, secret=True), BetMove(25_00), Action.DOUBLE:
        event.apply(move)
    assert (event.due, event.seat) == (Due.ACTION, 1)
    assert "13700" not in repr(event.situation())
