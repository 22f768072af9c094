"""What a table's rules are worth, in all and one by one."""

import functools
from dataclasses import replace
from typing import NamedTuple

from bjdesk.analysis.api import edge
from bjdesk.analysis.checks import check_rules
from bjdesk.engine.rules import Rules

PLAIN_GAME = Rules(double_after_split=False)  # so that every liberty shows its worth
# The rest (limits, penetration, burn, insurance) do not change the value of a round off the top.
PRICED = (
    "decks", "hit_soft_17", "payout", "hole_card", "doubling", "double_after_split", "max_hands", "resplit_aces",
    "hit_split_aces", "surrender", "charlie",
)  # fmt: skip


class RuleEffects(NamedTuple):
    value: float  # the player's expectation: the house edge is minus this
    by_rule: dict[str, float]  # what would be lost by setting that one rule back to the plain game's


def rule_effects(rules: Rules) -> RuleEffects:
    check_rules(rules)
    rules = replace(PLAIN_GAME, **{name: getattr(rules, name) for name in PRICED})
    unusual = [name for name in PRICED if getattr(rules, name) != getattr(PLAIN_GAME, name)]
    value = _edge(rules)
    return RuleEffects(
        value, {name: value - _edge(replace(rules, **{name: getattr(PLAIN_GAME, name)})) for name in unusual}
    )


_edge = functools.lru_cache(maxsize=256)(edge)
