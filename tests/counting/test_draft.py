from dataclasses import replace

import pytest

from bjdesk.counting.draft import CountDraft, IndexSource
from bjdesk.engine.rules import Rules
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp, usual_ramp
from bjdesk.strategy.chart import GridRow, Row
from bjdesk.strategy.counts import COUNTS, HI_LO, DeckEstimate
from bjdesk.strategy.indices import FAB_4, IndexSet
from bjdesk.strategy.player import InsuranceHabit

RULES, KO = Rules.parse("6D"), COUNTS["ko"]
CHART = (GridRow(Row.parse("H12"), ("S",) * 10),)
MIX = (GridRow(Row.parse("H16"), ("hi-lo",) * 5 + ("perfect",) * 5),)
OWN = replace(USUAL_PLAN, indices=IndexSet(FAB_4, 2), chart=CHART, best_indices=3)


def drafted(plan, **changes):
    draft = CountDraft(plan, RULES)
    for name, value in changes.items():
        setattr(draft, name, value)
    return draft


@pytest.mark.parametrize(
    "plan",
    [
        USUAL_PLAN,
        OWN,
        PlayerSpec.named("zen"),
        PlayerSpec("perfect", Betting(BetStyle.PAROLI), InsuranceHabit.EXACT, mistake_rate=0.1),
        PlayerSpec(insurance=InsuranceHabit.BY_COUNT),
        PlayerSpec("chart", chart=CHART, mix=MIX),
    ],
)
def test_a_plan_that_is_not_edited_comes_back_whole(plan):
    assert (drafted(plan).plan, drafted(plan).warning()) == (plan, "")


def test_another_count_takes_generated_indices_and_its_usual_ramp_until_hi_lo_is_back():
    plan = replace(USUAL_PLAN, betting=Betting(BetStyle.RAMP, ramp=parse_ramp("1:3")), mix=MIX)
    draft = drafted(plan, count=KO)
    assert (draft.plan.plays, draft.plan.betting.ramp) == (("counter", "perfect"), usual_ramp(KO, 6))
    draft.count = replace(HI_LO, estimate=DeckEstimate.HALF)
    assert draft.plan == replace(plan, count=draft.count)


@pytest.mark.parametrize("plan", [USUAL_PLAN, replace(USUAL_PLAN, chart=CHART), replace(USUAL_PLAN, mix=MIX)])
def test_indices_can_be_put_aside_and_taken_up_again(plan):
    without = drafted(plan, wished_source=IndexSource.NONE).plan
    assert (without.best_indices, without.insurance, drafted(without).source) == (
        0,
        InsuranceHabit.NEVER,
        IndexSource.NONE,
    )
    assert drafted(without, wished_source=IndexSource.PUBLISHED).plan == plan


def test_own_indices_go_only_with_a_warning():
    assert drafted(OWN).kept() == "Kept from the strategy editor: your own chart, your own indices."
    assert drafted(OWN, wished_source=IndexSource.NONE).plan.indices == OWN.indices
    assert "another count" in drafted(OWN, count=KO).warning()
    replaced = drafted(OWN, wished_source=IndexSource.GENERATED)
    assert (replaced.plan.indices, replaced.plan.chart) == (None, CHART)
    assert "replaces your own indices" in replaced.warning()


def test_another_way_to_play_goes_only_with_a_warning():
    assert "Perfect play" in drafted(PlayerSpec("perfect"), wished_source=IndexSource.GENERATED).warning()
