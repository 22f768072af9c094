from dataclasses import replace

import pytest

from bjdesk.engine.errors import InputError
from bjdesk.engine.rules import Rules
from bjdesk.lab.games import LabGame, delete_game, save_game, saved_games
from bjdesk.lab.planning import Approach, BettingPlan, Planning, PlanRequest
from bjdesk.lab.trip_card import playbook_of
from bjdesk.lab.trip_words import plan_figures, planning_verdict
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import Estimate
from bjdesk.simulation.figures import Rates
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.storage.profile import Profile
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp
from bjdesk.strategy.chart import UPCARDS, Row
from bjdesk.text.ramps import ramp_lines

RULES = Rules.parse("vegas-strip")


def planned(bankroll, ev=0.02, time_dealt=1.0):
    rates = Rates(10_00, Estimate(ev, 0.001), 2.5, 1.5, time_dealt=time_dealt)
    return BettingPlan(PlanRequest(RULES, bankroll), Betting(BetStyle.RAMP), rates)


def verdict(plan):
    return planning_verdict(
        Planning(PlanRequest(RULES, 1000_00) if plan is None else plan.request, {Approach.LEAVE: plan})
    )


def test_the_verdict_is_plain_about_losing_games_and_small_bankrolls():
    assert verdict(None).text.startswith("No way of counting wins")
    assert verdict(planned(10_000_00, ev=0.001)).text.startswith("No way clearly wins")
    assert verdict(planned(1000_00)).text.startswith("$1,000 is too small")
    assert verdict(planned(1000_00)).text.endswith("needs $4,681.")
    assert verdict(planned(10_000_00)).text.endswith("does best: about $20 an hour.")


def test_time_spent_walking_lowers_the_rating_and_lengthens_the_long_run():
    staying, walking = (plan_figures(planned(10_000_00, time_dealt=share)) for share in (1, 0.5))
    assert (staying.score, staying.n0, walking.score, walking.n0) == ("$64", "156 hours", "$32", "312 hours")


@pytest.mark.parametrize(
    ("player", "words", "row", "upcard", "cell"),
    [
        (USUAL_PLAN, "vegas-strip", "H12", 3, "H S≥2"),
        (USUAL_PLAN, "vegas-strip", "H12", 4, "S H≤−1"),
        (USUAL_PLAN, "vegas-strip", "H15", 10, "Rh H≤−1 Rs≥4"),
        (USUAL_PLAN, "vegas-strip", "P5", 10, "H Dh≥4"),
        (USUAL_PLAN, "five-card-charlie", "H14", 10, "H"),
        (PlayerSpec(), "vegas-strip", "H12", 3, "H"),
    ],
)
def test_each_index_is_in_its_cell(player, words, row, upcard, cell):
    found = playbook_of(player, Rules.parse(words)).chart[Row.parse(row)][UPCARDS.index(upcard)]
    assert " ".join([found.code, *(departure.text for departure in found.departures)]) == cell


def test_the_card_keeps_only_longer_hands_that_differ_and_tells_of_insurance():
    plain, charlie = (playbook_of(USUAL_PLAN, Rules.parse(name)) for name in ("vegas-strip", "five-card-charlie"))
    assert [any(row.cards > 2 for row in book.chart) for book in (plain, charlie)] == [False, True]
    assert plain.insurance == "Take insurance from +3."
    assert playbook_of(PlayerSpec(), RULES).insurance == "Never take insurance."


def test_the_card_is_explained_by_cells_that_it_has():
    examples = playbook_of(USUAL_PLAN, Rules.parse("vegas-strip")).examples
    assert [(each.text, each.meaning) for each in examples] == [
        ("S≥3", "stay at +3 or more"), ("H≤−1", "hit at −1 or less"),
    ]  # fmt: skip
    assert playbook_of(PlayerSpec(), RULES).examples == []


def test_a_ramps_lines_are_held_to_the_tables_limits():
    betting = Betting(BetStyle.RAMP, 100_00, ramp=parse_ramp("2:2x3,4:2x6,5:2x9"), sit_out_below=0)
    assert [line[:2] for line in ramp_lines(betting, RULES)] == [
        ("≤ −1", "Sit out"), ("0 to +1", "$100"), ("+2 to +3", "2 × $300"), ("≥ +4", "2 × $500"),
    ]  # fmt: skip


def test_games_are_saved_renamed_and_deleted_and_none_is_overwritten():
    profile, game = Profile.unsaved(), LabGame("Pit", RULES, 3, 10)
    for name in " Pit ", "Bar":
        save_game(profile, replace(game, name=name))
    for name in "Pit", " ":
        with pytest.raises(InputError):
            save_game(profile, LabGame(name, RULES), in_place_of="Bar")
    save_game(profile, replace(game, name="Attic"), in_place_of="Bar")
    assert list(saved_games(profile)) == ["Attic", "Pit"]
    delete_game(profile, "Attic")
    assert saved_games(profile) == {"Pit": game}
