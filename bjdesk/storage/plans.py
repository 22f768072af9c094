"""The person's plan: the count, indices, chart and ramp that they mean to follow."""

from dataclasses import replace

from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.damage import record_in
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import document_text, read_document
from bjdesk.strategy.betting import BetStyle, Betting

USUAL_PLAN = replace(PlayerSpec.named("hi-lo"), betting=Betting(BetStyle.RAMP))
_LATEST = 2**63 - 1


def plan_of(profile: Profile, round_id: int = _LATEST) -> PlayerSpec:
    """As it was in that round, or as it is now. A damaged one is set aside, and the one before it holds."""
    query = "SELECT first_round, style FROM plans WHERE first_round <= ? ORDER BY first_round DESC LIMIT 1"
    for first_round, text in profile.rows(query, round_id):
        with profile.reading(record_in("plans", "first_round = ?", first_round)):
            return spec_from(text)
        return plan_of(profile, first_round - 1)
    return USUAL_PLAN


def save_plan(profile: Profile, plan: PlayerSpec) -> None:
    profile.run("INSERT OR REPLACE INTO plans SELECT COALESCE(MAX(id), 0) + 1, ? FROM rounds", document_text(plan))


def spec_from(text: str) -> PlayerSpec:
    return read_document(PlayerSpec, text, "strategy")
