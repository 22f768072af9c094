import pytest

from bjdesk.engine.rules import Rules
from bjdesk.engine.words import GROUPS
from bjdesk.lab.lineup import Assumptions
from bjdesk.lab.planning import Approach, PlanRequest
from bjdesk.lab.report import rate_lines
from bjdesk.lab.rule_words import rules_text, short_rules
from bjdesk.lab.trip_words import no_plan_text, win_text
from bjdesk.lab.wording import amount_text
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation import Estimate
from bjdesk.simulation.figures import Rates


@pytest.mark.parametrize(
    ("cents", "text"),
    [
        (0, "0¢"),
        (-2.717, "−2.7¢"),
        (-9.99, "−10¢"),
        (27.2, "+27¢"),
        (99.6, "+$1"),
        (-271.7, "−$2.72"),
        (123_456, "+$1,235"),
    ],
)
def test_amounts_are_rounded_to_what_matters(cents, text):
    assert amount_text(cents, signed=True) == text


def test_a_figure_stands_alone_and_its_margin_is_told_in_words():
    lines = rate_lines(Rates(10_00, Estimate(-0.00999, 0.00013), 1.14, 1), Assumptions(1000_00))
    assert [lines[key].value for key in ("win_per_hour", "win_per_round", "edge")] == ["−$9.99", "−10¢", "−1.00%"]
    assert lines["win_per_hour"].explanation == "On average, at 100 rounds an hour. Give or take $0.25."
    assert lines["edge"].explanation == "$1 of every $100 bet is lost. Give or take $0.03."
    assert lines["n0"].value == "only for a winning game"


def test_the_long_run_and_the_rating_have_units():
    lines = rate_lines(Rates(10_00, Estimate(0.02, 0.0001), 2.5, 2), Assumptions(1000_00))
    assert (lines["n0"].value, lines["score"].value) == ("15,625 rounds", "$64")


@pytest.mark.parametrize(("rate", "words"), [(0.05, "1 in 20"), (0.15, "15 in 100"), (1, "every")])
def test_a_mistake_rate_is_told_as_hands(rate, words):
    assert f"gets {words} tricky hand" in PlayerSpec(mistake_rate=rate).describe()


@pytest.mark.parametrize(
    ("cents", "text"), [(Estimate(2330, 28), "+$23.30 ± $0.55"), (Estimate(-123_456, 300), "−$1,235 ± $6")]
)
def test_a_win_and_its_margin_are_in_one_unit(cents, text):
    assert win_text(cents) == text


def test_rules_are_spelt_out():
    spelt_out = "1 deck, dealer hits soft 17, doubling after a split, blackjack pays 6 to 5"
    assert rules_text(Rules.parse("1D H17 6:5 PAIRS")).startswith(spelt_out)
    for field in GROUPS.keys() - {"penetration", "burn"}:
        assert len({rules_text(Rules.parse(word)) for word in GROUPS[field]}) == len(GROUPS[field]), field


@pytest.mark.parametrize("words", ["6D H17 DAS LS", "2D S17 D10 DAS", "1D H17 NDAS", "6D S17 ND", "6D S17 SP1"])
def test_the_short_rules_say_das_wherever_it_counts(words):
    assert short_rules(Rules.parse(words)) == words


def test_a_full_table_has_no_seat_for_a_second_hand():
    full, roomy = (PlanRequest(Rules(), 10_000_00, others) for others in (6, 5))
    assert no_plan_text(full, Approach.TWO_HANDS).startswith("No seat is free")
    assert no_plan_text(full, Approach.LEAVE) == no_plan_text(roomy, Approach.TWO_HANDS) == "No bets win this way here."
