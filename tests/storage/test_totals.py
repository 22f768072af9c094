import math
import statistics

import pytest

from bjdesk.storage.figures import on_curve
from bjdesk.storage.totals import Totals
from tests.playing import play

WIN, LOSS, PUSH = ("T 9 T 9", "S"), ("T 9 7 9", "S"), ("T 9 8 9", "S")


def totals_of(*rounds):
    totals = Totals()
    for cards, actions in rounds:
        totals.add_round(list(play(cards, actions, "LS").round.spots.values()), 1000_00 + totals.net)
    return totals


def test_what_is_counted():
    totals = totals_of(("A 9 K 9", ""), ("8 9 8 T 3 K 6 K", "P D H"), ("T A 6 7", "I R"), PUSH)
    assert (totals.rounds, totals.wins, totals.pushes, totals.losses) == (4, 2, 1, 1)
    assert (totals.blackjacks, totals.busts, totals.doubles, totals.splits) == (1, 1, 1, 1)
    assert (totals.surrenders, totals.insurances, totals.bet, totals.net) == (1, 1, 40_00, 15_00)


def test_drawdown_and_streaks():
    totals = totals_of(WIN, WIN, LOSS, PUSH, LOSS, LOSS, WIN, LOSS)
    assert (totals.drawdown, totals.peak, totals.longest_wins, totals.longest_losses) == (30_00, 20_00, 2, 3)


def test_the_margin_of_flat_bets_is_the_usual_one():
    assert totals_of(WIN, LOSS).margin is None
    results = [1] * 20 + [-1] * 15 + [0] * 5
    totals = totals_of(*[WIN] * 20, *[LOSS] * 15, *[PUSH] * 5)
    assert totals.rate_of_return == 5 / 40
    assert totals.margin == pytest.approx(1.96 * statistics.stdev(results) / math.sqrt(40))


def test_a_curve_stays_small():
    assert all(map(on_curve, range(512)))
    assert sum(map(on_curve, range(1_000_000))) < 3400
