from dataclasses import replace

import pytest

from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.forecast.bets import Stakes
from bjdesk.forecast.estimate import forecast
from bjdesk.forecast.findings import LeakCell, too_few_text
from bjdesk.forecast.player_record import LATEST_ROUNDS, Baseline, Bet, PlayerRecord, record_in
from bjdesk.game.setup import SeatSetup, character
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import NamedPlayer, SimulationPlan, run
from bjdesk.simulation.compiler.costs import mistake_costs
from bjdesk.simulation.layout import ZERO_SLOT
from bjdesk.storage.plans import USUAL_PLAN, save_plan
from bjdesk.storage.profile import Profile
from bjdesk.storage.track_record import track_record
from bjdesk.strategy.betting import Betting, parse_ramp
from bjdesk.strategy.chart import Row
from bjdesk.strategy.habits import Habit, Mistake
from tests.forecast.records import play_on_record
from tests.playing import finish, python, seated

RULES = Rules.parse("vegas-strip")
BASIC, PLAN = Baseline(USUAL_PLAN, counts=False), Baseline(USUAL_PLAN, counts=True)
STAYS_ON_14 = Habit(Row("H", 14), 10, Action.HIT, Action.STAY, 0.8)
ALWAYS_INSURES = Habit(None, 1, Action.DECLINE, Action.INSURE, 1.0)
ROUNDS = 600_000


def recorded(spec, rounds, rules=RULES):
    profile = Profile.unsaved()
    play_on_record(profile, spec, rules, rounds)
    return profile


def conduct_of(profile, baseline, name="You"):
    return record_in(track_record(profile, name, LATEST_ROUNDS), name, baseline)


def true_win(spec, rules=RULES):
    (found,) = run(SimulationPlan(rules, (NamedPlayer("", spec),), rounds=2_000_000, seed=9)).players
    return found.ev.value * found.unit


def test_a_counter_with_known_mistakes_is_found_out():
    spec = replace(USUAL_PLAN, habits=(STAYS_ON_14,), mistake_rate=0.01)
    found = forecast(conduct_of(recorded(spec, 2000), PLAN), RULES, ROUNDS)
    assert found.theirs.low < true_win(spec) < found.theirs.high < found.flawless.low
    assert found.flawless.value == pytest.approx(true_win(USUAL_PLAN), rel=0.05)
    assert (found.leaks[0].title, found.leaks[0].cell) == ("Hard 14 against a 10", LeakCell(Row("H", 14), 10))
    assert "times that your plan said to hit" in found.leaks[0].account
    assert None not in [leak.cell for leak in found.leaks]


def test_someone_who_does_not_count_is_told_that_the_game_loses_and_what_counting_would_gain():
    spec = PlayerSpec(habits=(ALWAYS_INSURES,))
    profile = recorded(spec, 1000)
    by_chart, by_plan = (forecast(conduct_of(profile, baseline), RULES, ROUNDS) for baseline in (BASIC, PLAN))
    for found in by_chart, by_plan:
        assert found.theirs.low < true_win(spec) < found.theirs.high < 0
        assert found.answer(100).startswith("No.")
    assert by_chart.comparison(100).startswith("This is a losing game")
    (leak,) = by_chart.leaks
    assert leak.title == "Insurance"
    assert leak.cost == pytest.approx(true_win(PlayerSpec()) - true_win(spec), rel=0.15)
    assert by_plan.leaks[0].title == "Betting too little when the odds favour you"
    assert by_plan.flawless.sign == 1
    assert "follow the count" not in by_chart.comparison(100)


def test_a_counter_who_is_compared_with_basic_strategy_is_pointed_to_their_plan():
    found = forecast(conduct_of(recorded(USUAL_PLAN, 400), BASIC), RULES, ROUNDS)
    assert "choose My plan" in found.comparison(100)


def test_more_rounds_narrow_the_interval():
    spec = PlayerSpec(mistake_rate=0.1)
    few, many = (forecast(conduct_of(recorded(spec, rounds), BASIC), RULES, ROUNDS).theirs for rounds in (200, 1800))
    assert many.high - many.low < 0.6 * (few.high - few.low)


def test_rounds_are_judged_by_their_own_rules_and_bets_keep_their_proportion():
    player_record = conduct_of(recorded(PlayerSpec(), 250, Rules.parse("european")), BASIC)
    assert player_record.decisions > 250
    assert not player_record.made
    dear = replace(RULES, min_bet=25_00)
    found = forecast(player_record, dear, ROUNDS)
    assert found.average_bet == pytest.approx(50_00)
    assert found.flawless.value == pytest.approx(true_win(PlayerSpec(betting=Betting(unit=50_00)), dear), rel=0.05)
    assert not found.leaks
    assert forecast(player_record, replace(dear, max_bet=30_00), ROUNDS).average_bet == pytest.approx(30_00)


def test_practice_other_people_and_another_count_are_left_out():
    profile = recorded(PlayerSpec(), 30)
    play_on_record(profile, PlayerSpec(), RULES, 20, seed=2, practice=True)
    play_on_record(profile, PlayerSpec(), RULES, 10, seed=3, name="Al")
    plan = replace(PlayerSpec.named("ko"), play="basic", insurance=PlayerSpec().insurance)
    save_plan(profile, plan)
    play_on_record(profile, PlayerSpec(), RULES, 5, seed=4)
    assert (conduct_of(profile, BASIC).rounds, conduct_of(profile, BASIC, "Al").rounds) == (35, 10)
    headline, reason = too_few_text(conduct_of(profile, Baseline(plan, counts=True)))
    assert "play 195 more rounds" in headline
    assert "The 30 played with another" in reason


def test_at_a_real_table_rounds_sat_out_are_bets_of_nothing_and_an_assistants_plays_are_not_theirs():
    you, helped = SeatSetup("You"), SeatSetup("Al", assistant=PlayerSpec("dealer"))
    session = seated(seats=(character("Vera"), you, helped)).own
    for bets in {1: 10_00, 2: 5_00}, {2: 5_00}, {1: 20_00, 2: 5_00}, {1: 5_00, 2: 5_00}:
        session.deal(bets)
        finish(session)
    assert [bet.spots for bet in conduct_of(session.profile, BASIC).bets] == [(2,), (), (4,), (1,)]
    assert conduct_of(session.profile, BASIC, "Al").decisions == 0


@pytest.mark.parametrize(
    ("words", "mistake"),
    [
        ("vegas-strip", Mistake(Row("H", 11), 6, Action.DOUBLE, Action.HIT)),
        ("european", Mistake(Row("P", 10), 6, Action.STAY, Action.SPLIT)),
        ("vegas-strip", Mistake(Row("H", 13), 10, Action.HIT, Action.STAY)),
    ],
)
def test_the_rough_cost_of_a_mistake_is_near_what_it_loses(words, mistake):
    rules = Rules.parse(words)
    rough = mistake_costs(
        SimulationPlan(rules, (NamedPlayer("", PlayerSpec()),), rounds=1), PlayerSpec().player(ChartSource(rules))
    )
    lost = true_win(PlayerSpec(), rules) - true_win(PlayerSpec(habits=(Habit(*mistake, 1.0),)), rules)
    assert rough.costs[rough.mistakes.index(mistake)].sum() * Betting().unit == pytest.approx(lost, rel=0.25)


def test_the_window_can_hold_an_answer_without_loading_numba_or_numpy():
    code = "import sys, bjdesk.forecast.findings; print({'numba', 'numpy'} & set(sys.modules))"
    assert python("-c", code).stdout == "set()\n"


def test_the_plans_bets_are_those_on_all_its_hands():
    plan = replace(USUAL_PLAN, betting=replace(USUAL_PLAN.betting, ramp=parse_ramp("2:2x4,4:3x80")))
    record = PlayerRecord(Baseline(plan, counts=True), [Bet(1, 0, (2,)), Bet(1, 2, (8, 8))])
    planned = Stakes(record, RULES).planned()
    assert planned[[ZERO_SLOT, ZERO_SLOT + 2, ZERO_SLOT + 4]].tolist() == [10_00, 2 * 40_00, 3 * RULES.max_bet]


def test_side_bets_are_a_leak_only_where_they_are_offered():
    rules = Rules.parse("side-bets")
    record = conduct_of(recorded(PlayerSpec(side_bets=(("pairs", 5_00),)), 200, rules), BASIC)
    with_them, without = (forecast(record, table, 50_000) for table in (rules, RULES))
    (leak,) = with_them.leaks
    assert (leak.title, leak.cost) == ("The side bet Pairs", pytest.approx(5_00 * 0.0611, rel=0.001))
    assert not without.leaks and without.theirs.value - with_them.theirs.value == pytest.approx(leak.cost)
