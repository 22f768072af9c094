"""The kernel and the engine play the same shoes, and must agree to the cent."""

import itertools
import os
import random
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from bjdesk.engine.actions import PLAYS, Action
from bjdesk.engine.cards import Deck
from bjdesk.engine.rules import Rules
from bjdesk.engine.streams import Stream, shoe_seed
from bjdesk.engine.variants import CLASSIC, FREE_DOUBLES, NO_TENS
from bjdesk.engine.words import GROUPS
from bjdesk.players.charts import nearest_chart
from bjdesk.players.index_sets import nearest_indices
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import NamedPlayer, SimulationPlan
from bjdesk.simulation.chunks import Chunk
from bjdesk.simulation.compiler.game import compile_game, has_room
from bjdesk.simulation.compiler.players import compiles
from bjdesk.simulation.layout import ABREAST
from bjdesk.simulation.spots import Spots
from bjdesk.simulation.table_jobs import EngineJob, KernelJob
from bjdesk.strategy.betting import BetStyle, Betting, RampStep, parse_ramp, usual_ramp
from bjdesk.strategy.chart import DOUBLED_ROWS, HARD, SOFT, STANDARD_ROWS, UPCARDS, Chart, GridRow, Row
from bjdesk.strategy.counts import COUNTS, HI_LO, Conversion, Count, DeckEstimate
from bjdesk.strategy.habits import Habit
from bjdesk.strategy.indices import Index, IndexSet
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.strategy.seen_cards import SeenCards
from tests.playing import NEW_VARIANT, fitting_rules

KINDS = ("basic", "chart", "counter", "dealer", "never-bust", "random")
STEADY = (BetStyle.FLAT, BetStyle.RAMP)
CELLS = ("H", "S", "P", "Dh", "Ds", "Rh", "Rs", "Rp")
REJECTING_SHOE = 405_557  # of seed 1
# The sums that hold no luck, which only the kernel measures.
EXACT = (
    "raw", "staked", "squares", "times_broke", "shoes_left", "count_rounds", "count_gains", "count_squares",
    "count_spare_hands", "count_products", "count_table_hands",
)  # fmt: skip


def any_rules(rng, variant=CLASSIC):
    chosen = {field: rng.choice(list(words.values())) for field, words in GROUPS.items()}
    chosen["charlie"] = rng.choice([None, chosen["charlie"]])
    chosen["decks"] = rng.choice([1, chosen["decks"]])
    chosen["penetration"] = rng.choice([None, 95, chosen["penetration"], chosen["penetration"]])
    chosen |= {"variant": variant, "double_for_less": False}
    return fitting_rules(**chosen, min_bet=rng.choice([100, 500]), max_bet=rng.choice([None, 500, 4000]))


def any_count(rng):
    own = Count("own", (4, *(rng.randint(-8, 7) / 2 for _ in range(9))), red_sevens=rng.random() < 0.5)
    count = rng.choice([own, *COUNTS.values()])
    if rng.random() < 0.4:
        return count
    conversion, estimate = rng.choice(list(Conversion)), rng.choice(list(DeckEstimate))
    return replace(count, conversion=conversion, estimate=estimate, pivot=rng.randint(-5, 5), ace_side=rng.randrange(5))


def any_indices(rng):
    cells = rng.sample([(row, upcard) for row in STANDARD_ROWS for upcard in UPCARDS], 150)
    plays = (Index(*cell, rng.choice(PLAYS), rng.randint(-8, 8), rng.choice(PLAYS[:2])) for cell in cells)
    return IndexSet(tuple(plays), rng.choice([None, -1, 2]))


def any_grid(rng, cells):
    rows = rng.sample(STANDARD_ROWS, 20)
    return tuple(GridRow(row, tuple(rng.choices(["", *cells], k=10))) for row in rows)


def any_habits(rng):
    pairs = list(itertools.product(Action, repeat=2))
    cells = itertools.product([None, *STANDARD_ROWS], UPCARDS)
    return tuple(Habit(*cell, *pair, rng.random() ** 3) for cell in cells for pair in rng.sample(pairs, 25))


def any_style(rng, bet_styles):
    starts, most_hands = sorted(rng.sample(range(-4, 6), 3)), rng.choice([1, 3])
    ramp = tuple(RampStep(start, rng.randrange(9), rng.randint(1, most_hands)) for start in starts)
    enter_at, sit_out_below = rng.choice([(None, None), (None, None), (1, None), (2, -1), (None, 0)])
    betting = Betting(
        rng.choice(bet_styles), 100 * rng.randint(1, 15), rng.randint(1, 60), ramp, enter_at, sit_out_below
    )
    play = rng.choice([*KINDS, "counter", "hi-lo"])
    return PlayerSpec(
        play,
        betting,
        rng.choice([InsuranceHabit.BY_COUNT, *(habit for habit in InsuranceHabit if habit is not InsuranceHabit.ASK)]),
        rng.choice([0, 0, 0.3]),
        count=HI_LO if play == "hi-lo" else any_count(rng),
        indices=rng.choice([None, any_indices(rng)]),
        best_indices=rng.choice([None, None, 10]),
        chart=rng.choice([(), any_grid(rng, ["H", "S", "Dh", "Rs"])]),
        mix=rng.choice([(), any_grid(rng, KINDS)]),
        habits=rng.choice([(), any_habits(rng)]),
    )


def any_chart(rng):
    longer = [Row(kind, rng.randint(13, 20), rng.randint(3, 5)) for kind in (HARD, SOFT) * 4]
    return Chart({row: tuple(rng.choices(CELLS, k=10)) for row in (*STANDARD_ROWS, *longer)})


def any_plan(rng, seats, bet_styles, variant=CLASSIC, **more):
    rules, specs = any_rules(rng, variant), [any_style(rng, bet_styles) for _ in range(seats)]
    fresh = specs[0].count.for_bet(SeenCards(rules.decks, deck=rules.deck).view)
    return SimulationPlan(
        rules,
        tuple(NamedPlayer(str(seat), spec, rng.choice(["", "Ann", "Bo"])) for seat, spec in enumerate(specs)),
        rounds=1,
        seed=rng.getrandbits(128),
        adjust=rng.random() < 0.5,
        adjust_others=rng.random() < 0.5,
        asked_seat=seats // 2,
        sit_out_below=rng.choice([None, None, -1, 1]),
        leave_below=rng.choice([None, None, fresh - 2, fresh]) if abs(fresh) < 97 else None,
        **more,
    )


def seated(plan, chart):
    charts = SimpleNamespace(
        rules=plan.rules, chart=lambda: chart, indices=lambda count, _: nearest_indices(plan.rules, count)
    )
    players = [named_player.spec.player(charts) for named_player in plan.players]
    assert all(map(compiles, players))
    return players


def assert_same_play(plan, players, rounds, first=0, blocks=2):
    """Block by block, with each true count's sum and sum of squares, so that no two errors can cancel."""
    spots = Spots(plan, players)
    kernel, engine = KernelJob(plan, spots, compile_game(plan, players)), EngineJob(plan, spots)
    while rounds > 0:
        fast, slow = kernel.play(Chunk(first, blocks)), engine.play(Chunk(first, blocks))
        assert fast.rounds == slow.rounds, (plan, first)
        for name in EXACT:
            assert np.array_equal(fast.sums[name], slow.sums[name]), (name, plan, first)
        assert np.array_equal(fast.paths, slow.paths)
        assert np.isfinite(fast.sums["adjusted"]).all()
        first, rounds = first + blocks, rounds - fast.rounds


@pytest.mark.parametrize("seed", range(14))
def test_full_tables(seed):
    rng = random.Random(f"table {seed}")
    plan = any_plan(rng, rng.randint(1, 7), STEADY)
    chart = any_chart(rng) if seed % 2 else nearest_chart(plan.rules)
    assert_same_play(plan, seated(plan, chart), rounds=150, first=rng.getrandbits(50))


@pytest.mark.parametrize("seed", range(12))
def test_a_lone_player_on_the_specialised_kernels(seed):
    rng = random.Random(f"alone {seed}")
    plan = any_plan(rng, 1, STEADY)
    spec = replace(plan.players[0].spec, play=rng.choice(["chart", "counter"]), mistake_rate=0, mix=(), habits=())
    one_hand = tuple(step._replace(hands=1) for step in spec.betting.ramp)
    spec = replace(spec, betting=replace(spec.betting, ramp=one_hand, enter_at=None))
    plan = replace(plan, players=(NamedPlayer("alone", spec),))
    assert_same_play(plan, seated(plan, any_chart(rng) if seed % 2 else nearest_chart(plan.rules)), rounds=500)


@pytest.mark.parametrize("seed", range(int(os.environ.get("BJDESK_ABREAST_SEEDS", 4))))
@pytest.mark.parametrize("variant", [CLASSIC, NO_TENS, FREE_DOUBLES], ids=repr)
def test_shoes_played_abreast(variant, seed):
    rng = random.Random(f"abreast {variant} {seed}")
    plan = any_plan(rng, 1, STEADY, variant)
    spec = replace(plan.players[0].spec, play=rng.choice(["chart", "counter"]), mistake_rate=0, mix=(), habits=())
    one_hand = tuple(step._replace(hands=1) for step in spec.betting.ramp)
    spec = replace(spec, betting=replace(spec.betting, ramp=one_hand, enter_at=None))
    plan = replace(plan, players=(NamedPlayer("alone", spec),), adjust=False)
    players = seated(plan, any_chart(rng) if seed % 2 and variant is CLASSIC else nearest_chart(plan.rules))
    assert_same_play(plan, players, rounds=300, first=rng.getrandbits(50), blocks=ABREAST + 3)


@pytest.mark.parametrize("adjust", [False, True])
def test_a_shoe_whose_shuffle_rejects_a_random_number(adjust):
    """About one shoe in 200,000 does, and the shuffles in vector lanes must not miss it."""
    plan = SimulationPlan(Rules.parse("6D"), (NamedPlayer("", PlayerSpec()),), rounds=1, seed=1, adjust=adjust)
    stream = Stream(shoe_seed(plan.seed, REJECTING_SHOE))
    assert any((stream.next_word() >> 32) * bound % 2**32 < 2**32 % bound for bound in range(312, 200, -1))
    assert_same_play(plan, seated(plan, nearest_chart(plan.rules)), rounds=1, first=REJECTING_SHOE - 1)


@pytest.mark.parametrize("seed", range(12))
def test_trips_with_bankrolls_that_run_short(seed):
    rng = random.Random(f"trips {seed}")
    bankroll, length = rng.randint(500, 9000), rng.choice([7, 20, 45])
    plan = any_plan(rng, rng.randint(1, 4), list(BetStyle), trips=True, bankroll=bankroll, trip_rounds=length)
    assert_same_play(plan, seated(plan, any_chart(rng)), rounds=250)


@pytest.mark.parametrize("words", ["1D PEN95 BURN0 HSA RSA", "1D CSM BURN0 HSA RSA ENHC", "1D PEN95 BURN3 HSA"])
@pytest.mark.parametrize("conversion", [Conversion.RUNNING, Conversion.TRUNCATE])
def test_a_shoe_that_runs_out_with_an_unbalanced_count(words, conversion):
    """Seven players who split and hit everything empty a single deck, at times before there is any discard."""
    greedy = Chart({row: ("P" if row.kind == "P" else "H",) * 10 for row in STANDARD_ROWS})
    count = replace(COUNTS["red-7"], conversion=conversion, ace_side=1)
    indices = any_indices(random.Random(words))
    spec = PlayerSpec("counter", Betting(BetStyle.RAMP), InsuranceHabit.EXACT, count=count, indices=indices.best(60))
    plan = SimulationPlan(Rules.parse(words), (NamedPlayer("greedy", spec),) * 7, rounds=1, seed=3)
    assert_same_play(plan, seated(plan, greedy), rounds=100)


@pytest.mark.parametrize("others", [0, 2, 5])
@pytest.mark.parametrize("trips", [False, True])
def test_a_back_counter_who_spreads_on_a_running_count_far_from_zero(others, trips):
    rules, count = Rules.parse("8D LS"), COUNTS["ko"]
    betting = Betting(
        BetStyle.RAMP, ramp=parse_ramp("-26:2x2,-22:3x4"), enter_at=-25, sit_out_below=-29, leave_below=-33
    )
    players = (NamedPlayer("ko", PlayerSpec(betting=betting, count=count)), *[NamedPlayer("", PlayerSpec())] * others)
    plan = SimulationPlan(rules, players, rounds=1, seed=2, trips=trips, bankroll=250_00, trip_rounds=40)
    assert_same_play(plan, seated(plan, nearest_chart(rules)), rounds=200)


@pytest.mark.parametrize("name", COUNTS)
def test_every_count_as_it_is_published(name):
    rules = Rules.parse("6D LS")
    spec = PlayerSpec.named(name)
    spec = replace(spec, betting=Betting(BetStyle.RAMP, ramp=usual_ramp(spec.count, rules.decks)))
    plan = SimulationPlan(rules, (NamedPlayer(name, spec),), rounds=1, seed=5)
    assert_same_play(plan, seated(plan, nearest_chart(rules)), rounds=400)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("variant", [NO_TENS, FREE_DOUBLES, NEW_VARIANT], ids=repr)
def test_variants_at_full_tables_and_on_short_bankrolls(variant, seed):
    rng = random.Random(f"{variant} {seed}")
    trips = {"trips": True, "bankroll": rng.randint(500, 4000), "trip_rounds": 20} if seed % 2 else {}
    plan = any_plan(rng, rng.randint(1, 4), list(BetStyle) if trips else STEADY, variant, **trips)
    rows = [*STANDARD_ROWS, *DOUBLED_ROWS, *(row._replace(token=True) for row in rng.sample(STANDARD_ROWS, 15))]
    players = seated(plan, Chart({row: tuple(rng.choices(CELLS, k=10)) for row in rows}))
    assert has_room(plan.rules, players)
    assert_same_play(plan, players, rounds=120)


@pytest.mark.parametrize("words", ["2D SPANISH RSA HSA", "1D SPANISH NDAS PEN95 BURN0", "1D FREE RSA PEN95 BURN0"])
def test_suits_and_tokens_through_splits_and_refills(words):
    """A deck of little but sixes, sevens and eights makes the suited bonuses common."""
    rules = Rules.parse(words)
    rules = replace(rules, variant=replace(rules.variant, deck=Deck("A6789")))
    greedy = Chart({row: ("P" if row.kind == "P" else "H",) * 10 for row in STANDARD_ROWS})
    plan = SimulationPlan(rules, (NamedPlayer("greedy", PlayerSpec()),) * 2, rounds=1, seed=3, adjust=False)
    assert_same_play(plan, seated(plan, greedy), rounds=300)
