"""The kernel and the engine play the same shoes, and must agree to the cent."""

import itertools
import random
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from bjdesk.engine.actions import PLAYS, Action
from bjdesk.engine.rules import Rules
from bjdesk.engine.words import GROUPS, parse_rules
from bjdesk.players.charts import nearest_chart
from bjdesk.players.index_sets import nearest_indices
from bjdesk.players.styles import Style
from bjdesk.simulation import Entrant, Plan
from bjdesk.simulation.chunks import Chunk
from bjdesk.simulation.table_jobs import EngineJob, KernelJob
from bjdesk.simulation.tables.game import compile_game
from bjdesk.simulation.tables.players import compiles
from bjdesk.strategy.betting import BetStyle, Betting, usual_ramp
from bjdesk.strategy.chart import HARD, SOFT, STANDARD_ROWS, UPCARDS, Chart, GridRow, Row
from bjdesk.strategy.counts import COUNTS, HI_LO, Conversion, Count, DeckEstimate
from bjdesk.strategy.habits import Habit
from bjdesk.strategy.indices import Index, IndexSet
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.strategy.watcher import Watcher

KINDS = ("basic", "chart", "counter", "dealer", "never-bust", "random")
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


def any_count(dice):
    own = Count("own", (4, *(dice.randint(-8, 7) / 2 for _ in range(9))), red_sevens=dice.random() < 0.5)
    count = dice.choice([own, *COUNTS.values()])
    if dice.random() < 0.4:
        return count
    conversion, estimate = dice.choice(list(Conversion)), dice.choice(list(DeckEstimate))
    return replace(
        count, conversion=conversion, estimate=estimate, pivot=dice.randint(-5, 5), ace_side=dice.randrange(5)
    )


def any_indices(dice):
    cells = dice.sample([(row, upcard) for row in STANDARD_ROWS for upcard in UPCARDS], 150)
    plays = (Index(*cell, dice.choice(PLAYS), dice.randint(-8, 8), dice.choice(PLAYS[:2])) for cell in cells)
    return IndexSet(tuple(plays), dice.choice([None, -1, 2]))


def any_grid(dice, cells):
    rows = dice.sample(STANDARD_ROWS, 20)
    return tuple(GridRow(row, tuple(dice.choices(["", *cells], k=10))) for row in rows)


def any_habits(dice):
    pairs = list(itertools.product(Action, repeat=2))
    cells = itertools.product([None, *STANDARD_ROWS], UPCARDS)
    return tuple(Habit(*cell, *pair, dice.random() ** 3) for cell in cells for pair in dice.sample(pairs, 25))


def any_style(dice, bet_styles):
    ramp = tuple((count, dice.randrange(9)) for count in sorted(dice.sample(range(-4, 6), 3)))
    betting = Betting(dice.choice(bet_styles), 100 * dice.randint(1, 15), dice.randint(1, 60), ramp)
    play = dice.choice([*KINDS, "counter", "hi-lo"])
    return Style(
        play,
        betting,
        dice.choice([InsuranceHabit.BY_COUNT, *(habit for habit in InsuranceHabit if habit is not InsuranceHabit.ASK)]),
        dice.choice([0, 0, 0.3]),
        count=HI_LO if play == "hi-lo" else any_count(dice),
        indices=dice.choice([None, any_indices(dice)]),
        best_indices=dice.choice([None, None, 10]),
        chart=dice.choice([(), any_grid(dice, ["H", "S", "Dh", "Rs"])]),
        mix=dice.choice([(), any_grid(dice, KINDS)]),
        habits=dice.choice([(), any_habits(dice)]),
    )


def any_chart(dice):
    longer = [Row(kind, dice.randint(13, 20), dice.randint(3, 5)) for kind in (HARD, SOFT) * 4]
    return Chart({row: tuple(dice.choices(CELLS, k=10)) for row in (*STANDARD_ROWS, *longer)})


def any_plan(dice, seats, bet_styles, **more):
    rules, styles = any_rules(dice), [any_style(dice, bet_styles) for _ in range(seats)]
    fresh = styles[0].count.for_bet(Watcher(rules.decks).view)
    return Plan(
        rules,
        tuple(Entrant(str(seat), style) for seat, style in enumerate(styles)),
        rounds=1,
        seed=dice.getrandbits(128),
        adjust=dice.random() < 0.5,
        sit_out_below=dice.choice([None, None, -1, 1]),
        leave_below=dice.choice([None, None, fresh - 2, fresh]) if abs(fresh) < 18 else None,
        **more,
    )


def seated(plan, chart):
    books = SimpleNamespace(rules=plan.rules, chart=lambda: chart, indices=partial(nearest_indices, plan.rules))
    players = [entrant.style.player(books) for entrant in plan.players]
    assert all(map(compiles, players))
    return players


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
    style = replace(plan.players[0].style, play=dice.choice(["chart", "counter"]), mistake_rate=0, mix=(), habits=())
    plan = replace(plan, players=(Entrant("alone", style),))
    assert_same_play(plan, seated(plan, any_chart(dice) if seed % 2 else nearest_chart(plan.rules)), rounds=500)


@pytest.mark.parametrize("seed", range(12))
def test_trips_with_bankrolls_that_run_short(seed):
    dice = random.Random(f"trips {seed}")
    bankroll, length = dice.randint(500, 9000), dice.choice([7, 20, 45])
    plan = any_plan(dice, dice.randint(1, 4), list(BetStyle), trips=True, bankroll=bankroll, trip_rounds=length)
    assert_same_play(plan, seated(plan, any_chart(dice)), rounds=250)


@pytest.mark.parametrize("words", ["1D PEN95 BURN0 HSA RSA", "1D CSM BURN0 HSA RSA ENHC", "1D PEN95 BURN3 HSA"])
@pytest.mark.parametrize("conversion", [Conversion.RUNNING, Conversion.TRUNCATE])
def test_a_shoe_that_runs_out_with_an_unbalanced_count(words, conversion):
    """Seven players who split and hit everything empty a single deck, at times before there is any discard."""
    greedy = Chart({row: ("P" if row.kind == "P" else "H",) * 10 for row in STANDARD_ROWS})
    count = replace(COUNTS["red-7"], conversion=conversion, ace_side=1)
    indices = any_indices(random.Random(words))
    style = Style("counter", Betting(BetStyle.RAMP), InsuranceHabit.EXACT, count=count, indices=indices.best(60))
    plan = Plan(parse_rules(words), (Entrant("greedy", style),) * 7, rounds=1, seed=3)
    assert_same_play(plan, seated(plan, greedy), rounds=100)


@pytest.mark.parametrize("name", COUNTS)
def test_every_count_as_it_is_published(name):
    rules = parse_rules("6D LS")
    style = Style.named(name)
    style = replace(style, betting=Betting(BetStyle.RAMP, ramp=usual_ramp(style.count, rules.decks)))
    plan = Plan(rules, (Entrant(name, style),), rounds=1, seed=5)
    assert_same_play(plan, seated(plan, nearest_chart(rules)), rounds=400)
