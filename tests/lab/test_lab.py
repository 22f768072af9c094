import json
from dataclasses import replace

import pytest

from bjdesk.engine.rules import Rules
from bjdesk.game.setup import SeatSetup, TableSetup, character
from bjdesk.lab.counts import Columns, counts_summary
from bjdesk.lab.lineup import MY_PLAN, Assumptions, Length, Lineup, StandIn, bets_text, own_players, player_titles
from bjdesk.lab.report import Report, longer_trail
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import CountResult, Estimate, run
from bjdesk.simulation.figures import figures_of
from bjdesk.simulation.ramps import RampSearch, evaluate_ramp
from bjdesk.storage import lab_runs
from bjdesk.storage.profile import Profile
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp, usual_ramp
from bjdesk.strategy.counts import COUNTS, HI_LO
from tests.playing import ROOT, YOU

STEADY, TRIPS = ((ROOT / "tests" / "data" / f"lab-{kind}-v1.json").read_text() for kind in ("run", "trips"))
RULES = Rules.parse("vegas-strip")
OUTLOOK = Assumptions(1000_00)
COLUMNS = Columns.for_ramp(HI_LO, 6, Betting())


def stored(text):
    profile = Profile.unsaved()
    return lab_runs.load_run(profile, profile.run("INSERT INTO lab_runs VALUES (1, 0, 'Old', ?)", text))


def test_people_get_a_stand_in_at_their_bet_and_opponents_keep_their_styles():
    setup = TableSetup(RULES, (character("Marco"), YOU, SeatSetup("Al")))
    lineup = Lineup.of_table(setup, {1: 25_00, 2: 0}, StandIn(), {})
    specs = [
        character("Marco").spec,
        PlayerSpec(betting=Betting(unit=25_00)),
        PlayerSpec(betting=Betting(unit=RULES.min_bet)),
    ]
    assert [player.spec for player in lineup.players] == specs
    assert (lineup.seat, lineup.stand_ins, lineup.title) == (1, (1, 2), "Vegas Strip: Basic strategy, flat $25")


def test_the_plan_takes_the_length_and_the_outlook():
    lineup = Lineup.of_table(TableSetup(RULES, (character("Vera"),)), {}, StandIn(), {})
    plan = lineup.plan(Length(precision=0.001), Assumptions(700_00, rounds_per_hour=60, trip_rounds=50))
    assert (plan.rounds, plan.precision, plan.bankroll) == (None, 0.001, 700_00)
    assert (plan.rounds_per_hour, plan.trip_rounds) == (60, 50)


def test_the_usual_run_ends_on_the_edges_margin_however_large_the_bets_or_else_on_time():
    lineup = Lineup.of_table(TableSetup(RULES, (SeatSetup("Ann"),)), {}, StandIn("hi-lo", BetStyle.RAMP), {})
    plan = replace(lineup.plan(Length(), OUTLOOK), seed=1)
    (player,) = run(replace(plan, precision=0.0003)).players
    assert player.ev.margin / player.average_bet <= 0.0003 < player.ev.margin
    late = run(replace(plan, precision=1e-9, max_seconds=0.01))
    assert not late.stopped
    assert "ended after 0.01 seconds" in late.notices[-1]


def test_the_side_bets_on_the_felt_add_their_cost_to_the_hour():
    setup = TableSetup(Rules.parse("side-bets"), (SeatSetup("Ann"),))
    lineup = Lineup.of_table(setup, {0: 10_00}, StandIn(), {}, {0: {"pairs": 5_00}})
    report = Report(lab_runs.LabRun(run(lineup.plan(Length(1000), OUTLOOK)), 0, (0,), ()), 0, OUTLOOK)
    assert "flat $10, $5 on " in lineup.title
    assert "Side bets make up −$30.55 of it." in report.lines["win_per_hour"].explanation


def test_runs_stored_in_the_first_format_still_read():
    steady, trips = stored(STEADY), stored(TRIPS)
    assert (steady.result.rounds, steady.result.plan.rules, steady.stand_ins) == (1_004_398, RULES, (0,))
    assert steady.result.plan.players[1].spec == character("Vera").spec
    assert Report(steady, 1, OUTLOOK).settling[-1].edge == pytest.approx(0.00742, abs=1e-5)
    assert trips.result.players[0].trips.broke.value == pytest.approx(0.8, abs=1e-3)


@pytest.mark.parametrize("text", [STEADY, TRIPS], ids=["steady", "trips"])
def test_a_run_comes_back_as_it_was_saved(text):
    profile, run = Profile.unsaved(), stored(text)
    assert lab_runs.load_run(profile, lab_runs.add_run(profile, "Mine", run).id) == run


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (STEADY[:500], "damaged"),
        ("[]", "damaged"),
        (b"\xff\xfe\xfd", "damaged"),
        (json.dumps(json.loads(STEADY) | {"seat": 2}), "damaged"),
        (json.dumps(json.loads(STEADY) | {"result": 7}), "damaged"),
        (json.dumps(json.loads(STEADY) | {"format": 2}), "newer bjdesk"),
    ],
    ids=["cut short", "a list", "not text", "no such seat", "no result", "newer"],
)
def test_an_unreadable_run_says_why(text, reason):
    with pytest.raises(lab_runs.UnreadableRunError, match=reason):
        stored(text)


def test_the_outlook_moves_the_figures_but_not_trips_that_were_played():
    rich = Assumptions(50_000_00, trip_rounds=200)
    assert Report(stored(STEADY), 1, rich).fan[0][1:] == (50_000_00,) * 5
    assert Report(stored(STEADY), 1, rich).fan[-1][0] == 200
    played = Report(stored(TRIPS), 0, rich)
    assert played.fan == Report(stored(TRIPS), 0, OUTLOOK).fan
    assert "They had $1,000 and 1,000 rounds: simulate again" in played.fan_source


def test_a_winning_game_comes_with_a_warning_if_the_bankroll_is_too_small():
    poor, rich = (Report(stored(STEADY), 1, Assumptions(bankroll)).verdict for bankroll in (1000_00, 10_000_00))
    assert poor.text == f"{rich.text} But the risk of losing all of $1,000 first is 67.1%."
    assert (poor.too_risky, rich.too_risky) == (True, False)


def test_a_long_runs_trail_stays_short_and_ends_at_the_result():
    result, trail = stored(STEADY).result, ()
    for step in [*range(1, 3001), 3000]:
        trail = longer_trail(trail, replace(result, rounds=1000 * step))
    rounds = [point.rounds for point in trail]
    assert rounds == sorted(set(rounds))
    assert (rounds[0], rounds[-1]) == (1000, 3_000_000)
    assert 30 < len(rounds) < 90


def test_pooling_the_rare_counts_changes_no_ramps_worth():
    counts = stored(STEADY).result.players[1].counts
    whole, few = (evaluate_ramp(each, Betting(BetStyle.RAMP), RULES) for each in (counts, COLUMNS.pooled(counts)))
    assert (few.ev.value, few.sd, few.average_bet) == pytest.approx((whole.ev.value, whole.sd, whole.average_bet))
    assert few.ev.se == pytest.approx(whole.ev.se, rel=0.05)


def test_a_stand_in_ramps_on_its_own_counts_scale_or_follows_the_plan():
    setup, plan = TableSetup(RULES, (YOU,)), PlayerSpec.named("zen")
    (ko,) = Lineup.of_table(setup, {}, StandIn("ko", BetStyle.RAMP), {}).players
    assert ko.spec.betting.ramp == usual_ramp(COUNTS["ko"], RULES.decks)
    assert Lineup.of_table(setup, {}, StandIn(MY_PLAN), {MY_PLAN: plan}).players[0].spec == plan


def test_the_safest_ramp_needs_about_the_least_bankroll_of_any():
    counts = COLUMNS.pooled(stored(STEADY).result.players[1].counts)
    needed = figures_of(RampSearch(counts, RULES, 12).safest().rates, 100_00, 100).bankroll_needed
    assert RampSearch(counts, RULES, 12).best(needed)
    assert RampSearch(counts, RULES, 12).best(int(0.99 * needed)) is None
    assert RampSearch(counts, RULES, 1).safest() is None


@pytest.mark.parametrize(
    ("edges", "words"),
    [
        ([-0.01, 0.01, 0.02], "from a true count of +1, which is 67% of rounds"),
        ([-0.03, -0.02, 0.001], "No count"),
        ([-0.01], "the same count"),
    ],
)
def test_the_counts_are_summed_up(edges, words):
    counts = [CountResult(count, 1 / len(edges), 1000, Estimate(edge, 0.001), 1.3) for count, edge in enumerate(edges)]
    assert words in counts_summary(counts, COLUMNS)


@pytest.mark.parametrize(
    ("betting", "words"),
    [
        (Betting(BetStyle.RAMP), "$10 to $80"),
        (Betting(BetStyle.RAMP, ramp=parse_ramp("-99:0,1:1,3:2x4")), "$10 to 2 × $40, sits out below +1"),
        (Betting(BetStyle.RAMP, ramp=parse_ramp("-2:0,1:2")), "$10 to $20, sits out at some counts"),
        (Betting(enter_at=2, sit_out_below=0), "flat $10, enters at +2, sits out below 0"),
        (Betting(leave_below=-1), "flat $10, leaves below −1"),
    ],
)
def test_a_runs_name_says_where_it_sits_out(betting, words):
    assert bets_text(betting) == words


def test_each_player_is_offered_once_and_the_saved_ones_too():
    titles = list(player_titles(own_players(PlayerSpec(), {"Mine": PlayerSpec(), "Asks": PlayerSpec("ask")})).values())
    assert titles[:2] == ["My plan", "Mine (saved)"]
    assert (len(set(titles)), "Asks (saved)" in titles) == (len(titles), False)


def test_notices_about_limits_are_only_for_the_player_who_is_shown():
    run = stored(STEADY)
    notice = "The table raises the smallest bets of Vera to its minimum of $15."
    run = replace(run, result=replace(run.result, notices=(notice, "It ended early.")))
    assert Report(run, 0, OUTLOOK).notices == ["It ended early."]
    assert Report(run, 1, OUTLOOK).notices == [notice, "It ended early."]


def test_two_spots_of_one_person_show_that_persons_figures():
    plan = Lineup.of_table(TableSetup(RULES, (YOU, YOU)), {0: 10_00, 1: 10_00}, StandIn(), {})
    report = Report(lab_runs.LabRun(run(plan.plan(Length(10_000), OUTLOOK)), 0, (0, 1), ()), 0, OUTLOOK)
    assert report.lines["average_bet"].value == "$20"
    assert "all 2 spots of You" in report.notes[1]
