"""What a release stored must open, whole, in every later one."""

import contextlib
import sqlite3

import pytest

from bjdesk.engine.cards import format_cards
from bjdesk.engine.rules import Rules
from bjdesk.files.exports.records import history_records, history_row
from bjdesk.folders import FILE_NAME
from bjdesk.game.inspection import read_every_record
from bjdesk.game.launch import Launch, open_saved_tables
from bjdesk.game.saved_tables import SavedTables
from bjdesk.game.tournaments import records
from bjdesk.lab.games import LAB_SETTINGS, saved_games
from bjdesk.preferences import CoachLevel, CountChecks, Preferences, Speed
from bjdesk.storage import schema
from bjdesk.storage.bests import SOLO_BEST, SoloBest
from bjdesk.storage.daily_results import day_results
from bjdesk.storage.drill_runs import runs_of
from bjdesk.storage.grades import GRADES, awaiting_grades, decisions_in
from bjdesk.storage.lab_runs import list_runs, load_run
from bjdesk.storage.people import Person
from bjdesk.storage.plans import USUAL_PLAN, plan_of
from bjdesk.storage.players import kept_drafts, saved_players
from bjdesk.storage.review_cards import all_cards
from bjdesk.storage.rounds import human_rounds, read_round
from bjdesk.storage.totals import TOTALS
from bjdesk.storage.tournaments import read_tournament_hands
from bjdesk.strategy.betting import parse_ramp
from bjdesk.strategy.counts import COUNTS
from bjdesk.strategy.indices import ILLUSTRIOUS_18
from bjdesk.tournament.event import Tournament
from tests.playing import ROOT, bjdesk, finish

ZOE = Person("Zoë", human=True)


def sample(version):
    return ROOT / f"tests/data/profile-v{version}.sql"


def lay_out(home, version):
    home.mkdir()
    with contextlib.closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript(sample(version).read_text(encoding="utf-8"))
    return home


@pytest.fixture
def version_1(home):
    return open_saved_tables(lay_out(home, 1), Launch())


@pytest.fixture
def version_2(home):
    """Its table has a house rule and an opponent whose plug-ins are not installed here."""
    return open_saved_tables(lay_out(home, 2), Launch())


def test_every_format_has_a_sample():
    assert all(sample(version).exists() for version in range(1, schema.VERSION + 1))


def test_version_1_resumes_its_hands_and_its_waiting_change(version_1):
    own = version_1.own
    assert (version_1.notice, version_1.practice.in_round) == ("", True)
    assert own.table.bankrolls == {"Marco": 1050_00, "Zoë": 977_50, "Vera": 990_00}
    assert format_cards(own.situation.turn.hand.cards) == "6h 4c"
    finish(own)
    assert own.apply_waiting_change()
    assert own.setup.rules == Rules.parse("european")


def test_version_1_keeps_its_rounds_figures_and_preferences(version_1):
    profile = version_1.own.profile
    rounds = [read_round(profile, number).record.summary() for number in human_rounds(profile)]
    totals, grades = (table.everyone(profile, schema.ALL_TIME)[ZOE] for table in (TOTALS, GRADES))
    assert (len(rounds), totals.rounds, totals.new_stakes) == (12, 12, 250_00)
    assert sum(played.spots[seat].net for played in rounds for seat in (1, 2)) == totals.net == -272_50
    assert (grades.decisions, grades.mistakes, awaiting_grades(profile, 9)) == (24, 17, [11, 12])
    assert sum(len(decisions_in(profile, number)) for number in human_rounds(profile)) == 24
    assert Preferences.load(profile) == Preferences(speed=Speed.FAST, four_colours=True, coach=CoachLevel.WARN)


def test_version_1_is_read_by_a_command_without_being_changed(home):
    before = (lay_out(home, 1) / FILE_NAME).read_bytes()
    assert len(bjdesk("history", "--json").stdout.splitlines()) == 24
    assert (home / FILE_NAME).read_bytes() == before


def test_version_2_resumes_its_hands_and_replays_its_rounds(version_2):
    own, profile = version_2.own, version_2.own.profile
    assert (version_2.notice, version_2.practice.saved.hard_hands, version_2.practice.in_round) == ("", True, True)
    assert own.table.bankrolls == {"Zoë": 985_00, "Al": 1005_00}
    assert (format_cards(own.situation.turn.hand.cards), own.setup.seats[0].assistant.asks) == ("Ks 6h", True)
    stored = (read_round(profile, number) for number in human_rounds(profile))
    assert sum(each.record.summary().spots[0].net for each in stored if not each.session.practice) == -15_00


def test_version_2_keeps_its_plans_players_and_training(version_2):
    profile = version_2.own.profile
    plan = plan_of(profile)
    assert (plan_of(profile, 3), plan_of(profile, 4)) == (USUAL_PLAN, plan)
    assert (plan.count, plan.betting.ramp, plan.indices.insurance) == (COUNTS["red-7"], parse_ramp("0:2,2:4"), 2)
    assert (str(plan.chart[0].row), plan.chart[0].cells[3], plan.indices.plays) == ("P4", "Ph", ILLUSTRIOUS_18[:2])
    assert (saved_players(profile)["Sixteens"].plays, kept_drafts(profile)) == (
        ("basic", "ask", "dealer"),
        {"Draft": plan},
    )
    assert [run[1:] for run in runs_of(profile, "basic")] == [("all", 20, 17, 61.5)]
    assert {card.key for card in all_cards(profile)} == {"basic H10 10", "basic H12 9", "basic H13 10", "basic H7 1"}
    assert [load_run(profile, run.id).result.plan.players[0].spec for run in list_runs(profile)] == [plan]
    assert Preferences.load(profile) == Preferences(
        show_true_count=True, count_checks=CountChecks.RARELY, grade_bets=True
    )


def history_lines(profile):
    rows = map(history_row, history_records(profile))
    return [f"{row['round']} {row['hands']} v {row['dealer']} {round(row['net'] * 100)}" for row in rows]


@pytest.mark.parametrize("version", [1, 2])
def test_old_rounds_have_the_cards_and_cents_that_their_release_showed(home, version):
    shown = (ROOT / f"tests/data/history-v{version}.txt").read_text().splitlines()
    assert history_lines(open_saved_tables(lay_out(home, version), Launch()).own.profile) == shown


def test_version_3_keeps_its_cards_and_cents_and_resumes_its_hand(home):
    own = open_saved_tables(lay_out(home, 3), Launch()).own
    assert history_lines(own.profile) == [
        "1 8s 3c 9d | 8h Ks v 6d Tc 7s 3000",
        "2 Ts 9c v As Kh 0",
        "3 Ah Qs v 9s 8d 1500",
        "4 Tc 6c v Kc 7h -500",
    ]
    assert (format_cards(own.situation.turn.hand.cards), own.table.bankrolls["Zoë"]) == ("5h 6h", 1040_00)
    assert (own.saved.waiting_change.stakes, plan_of(own.profile).indices.insurance) == ({"Zoë": 50_00}, 3)
    assert (GRADES.everyone(own.profile, schema.ALL_TIME)[ZOE].net, awaiting_grades(own.profile, 9)) == (45_00, [4])
    assert load_run(own.profile, 1).result.players[0].trips


@pytest.fixture
def full_version_3(home):
    profile = open_saved_tables(lay_out(home, "3-full"), Launch()).own.profile
    assert read_every_record(profile) == []
    return profile


def test_version_3_keeps_its_variants_side_bets_and_counts(full_version_3):
    assert history_lines(full_version_3) == [
        "1 2s 3d 5s 6h Tc v Th 7c -1000",
        "2 Kh Kd v 9s 9d 6800",
        "3 5h 6d 2c v 5s 9d -1000",
        "4 7h 7d 7c v 9s 9d 1500",
        "5 8h Kc | 8d 9c v 6s 6d Kd 0",
    ]
    counted, side_bets, rescue, bonus, tokens = map(history_row, history_records(full_version_3))
    assert counted["index_plays"] == "H16 v T: S from 0, else H; count 0, played H"
    assert side_bets["side_bets"] == "pairs +60 (Pair of one colour) | poker -2"
    assert (rescue["outcomes"], bonus["bonuses"], tokens["tokens"]) == ("rescue", "7-7-7", 10)
    betting = plan_of(full_version_3).betting
    assert (betting.ramp, betting.enter_at, betting.sit_out_below) == (parse_ramp("1:2,3:2x4"), 1, 0)


def test_version_3_keeps_its_tournaments_and_resumes_the_one_under_way(full_version_3):
    [won] = records.finished_events(full_version_3)
    assert (won.record.places, Tournament(won.record.state).places) == ((2, 1, 3), (2, 1, 3))
    assert records.trophies([won]) == {"kitchen": 1}
    hands = read_tournament_hands(full_version_3, won.id)
    assert (len(hands), hands[0].secrets, hands[1].chips) == (5, ((1, 50_00),), (975_00, 950_00, 925_00))
    event = Tournament(records.event_under_way(full_version_3).state)
    assert (event.seat, format_cards(event.situation().turn.hand.cards)) == (1, "2h Ts")


def test_version_3_keeps_its_scores_tables_and_games(full_version_3):
    assert {str(day): result.score for day, result in day_results(full_version_3).items()} == {"2026-12-25": 4}
    assert SOLO_BEST.read(full_version_3) == SoloBest(21, 5)
    assert SavedTables(full_version_3).all()["Friday"].rules == Rules.parse("free-doubles")
    game = saved_games(full_version_3)[LAB_SETTINGS.read(full_version_3).game]
    assert (game.name, game.rules, game.others) == ("Riverboat", Rules.parse("6D H17 DAS LS MIN15 MAX1000"), 3)
