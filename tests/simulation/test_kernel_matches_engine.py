"""The kernel and the engine play the same shoes, and must agree to the cent."""

import random
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from bjdesk.engine.rules import Rules
from bjdesk.engine.words import GROUPS, parse_rules
from bjdesk.players.charts import nearest_chart
from bjdesk.players.styles import Style
from bjdesk.simulation import Entrant, Plan
from bjdesk.simulation.chunks import Chunk
from bjdesk.simulation.table_jobs import EngineJob, KernelJob
from bjdesk.simulation.tables.game import compile_game
from bjdesk.strategy.betting import BetStyle, Betting
from bjdesk.strategy.chart import HARD, SOFT, STANDARD_ROWS, Chart, Row
from bjdesk.strategy.counts import Count
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.strategy.plays import IndexPlay

PLAYS = ("basic", "hi-lo", "hi-lo", "dealer", "never-bust", "random")
STEADY = (BetStyle.FLAT, BetStyle.RAMP)
CELLS = ("H", "S", "P", "Dh", "Ds", "Rh", "Rs", "Rp")
# The sums that hold no luck, which only the kernel measures.
EXACT = ("raw", "staked", "squares", "times_broke", "count_rounds", "count_gains", "count_squares")


def any_rules(dice):
    chosen = {field: dice.choice(list(words.values())) for field, words in GROUPS.items()}
    chosen["charlie"] = dice.choice([None, chosen["charlie"]])
    chosen["decks"] = dice.choice([1, chosen["decks"]])
    chosen["penetration"] = dice.choice([None, 95, chosen["penetration"], chosen["penetration"]])
    return Rules(**chosen, min_bet=dice.choice([100, 500]), max_bet=dice.choice([None, 500, 4000]))


def any_style(dice, bet_styles):
    ramp = tuple((count, dice.randrange(9)) for count in sorted(dice.sample(range(-4, 6), 3)))
    betting = Betting(dice.choice(bet_styles), 100 * dice.randint(1, 15), dice.randint(1, 60), ramp)
    return Style(
        dice.choice(PLAYS),
        betting,
        dice.choice([habit for habit in InsuranceHabit if habit is not InsuranceHabit.ASK]),
        dice.choice([0, 0, 0.3]),
    )


def any_chart(dice):
    longer = [Row(kind, dice.randint(13, 20), dice.randint(3, 5)) for kind in (HARD, SOFT) * 4]
    return Chart({row: tuple(dice.choices(CELLS, k=10)) for row in (*STANDARD_ROWS, *longer)})


def any_plan(dice, seats, bet_styles, **more):
    return Plan(
        any_rules(dice),
        tuple(Entrant(str(seat), any_style(dice, bet_styles)) for seat in range(seats)),
        rounds=1,
        seed=dice.getrandbits(128),
        adjust=dice.random() < 0.5,
        sit_out_below=dice.choice([None, None, -1, 1]),
        leave_below=dice.choice([None, None, -2, 0]),
        **more,
    )


def seated(plan, chart):
    books = SimpleNamespace(rules=plan.rules, chart=lambda: chart)
    return [entrant.style.player(books) for entrant in plan.players]


def assert_same_play(plan, players, rounds, first=0):
    """Block by block, with each true count's sum and sum of squares, so that no two errors can cancel."""
    kernel, engine = KernelJob(plan, compile_game(plan, players)), EngineJob(plan, players)
    while rounds > 0:
        fast, slow = kernel.play(Chunk(first, 2)), engine.play(Chunk(first, 2))
        assert fast.rounds == slow.rounds, (plan, first)
        for name in EXACT:
            assert np.array_equal(fast.sums[name], slow.sums[name]), (name, plan, first)
        assert np.array_equal(fast.paths, slow.paths)
        assert np.isfinite(fast.sums["adjusted"]).all()
        first, rounds = first + 2, rounds - fast.rounds


@pytest.mark.parametrize("seed", range(14))
def test_full_tables(seed):
    dice = random.Random(f"table {seed}")
    plan = any_plan(dice, dice.randint(1, 7), STEADY)
    chart = any_chart(dice) if seed % 2 else nearest_chart(plan.rules)
    assert_same_play(plan, seated(plan, chart), rounds=150, first=dice.getrandbits(50))


@pytest.mark.parametrize("seed", range(12))
def test_a_lone_player_on_the_specialised_kernels(seed):
    dice = random.Random(f"alone {seed}")
    plan = any_plan(dice, 1, STEADY)
    style = replace(plan.players[0].style, play=dice.choice(["basic", "hi-lo"]), mistake_rate=0)
    plan = replace(plan, players=(Entrant("alone", style),))
    assert_same_play(plan, seated(plan, any_chart(dice) if seed % 2 else nearest_chart(plan.rules)), rounds=500)


@pytest.mark.parametrize("seed", range(12))
def test_trips_with_bankrolls_that_run_short(seed):
    dice = random.Random(f"trips {seed}")
    bankroll, length = dice.randint(500, 9000), dice.choice([7, 20, 45])
    plan = any_plan(dice, dice.randint(1, 4), list(BetStyle), trips=True, bankroll=bankroll, trip_rounds=length)
    assert_same_play(plan, seated(plan, any_chart(dice)), rounds=250)


@pytest.mark.parametrize("words", ["1D PEN95 BURN0 HSA RSA", "1D CSM BURN0 HSA RSA ENHC", "1D PEN95 BURN3 HSA"])
def test_a_shoe_that_runs_out_with_an_unbalanced_count(words):
    """Seven players who split and hit everything empty a single deck, at times before there is any discard."""
    greedy = Chart({row: ("P" if row.kind == "P" else "H",) * 10 for row in STANDARD_ROWS})
    count = Count("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1))
    style = Style("hi-lo", Betting(BetStyle.RAMP), InsuranceHabit.EXACT)
    plan = Plan(parse_rules(words), (Entrant("greedy", style),) * 7, rounds=1, seed=3)
    (player, *_) = seated(plan, greedy)
    player = replace(player, count=count, play=IndexPlay(greedy, count, player.play.indices))
    assert_same_play(plan, [player] * 7, rounds=150)
