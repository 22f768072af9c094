"""What a table's rules are worth, in all and one by one."""

import functools
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bjdesk.analysis.api import edge
from bjdesk.analysis.checks import check_rules
from bjdesk.engine.rules import Rules

PLAIN_GAME = Rules(double_after_split=False)  # so that every liberty shows its worth


class PricedRule(Enum):
    """A rule that changes the value of a round off the top, as limits, penetration, burn and insurance do not."""

    GAME = auto()
    DECKS = auto()
    SOFT_17 = auto()
    PAYOUT = auto()
    HOLE_CARD = auto()
    DOUBLING = auto()
    DOUBLE_AFTER_SPLIT = auto()
    MAX_HANDS = auto()
    RESPLIT_ACES = auto()
    HIT_SPLIT_ACES = auto()
    SURRENDER = auto()
    CHARLIE = auto()


# Each gives `rules` with that one rule as it is in `other`.
_COPIERS: dict[PricedRule, Callable[[Rules, Rules], Rules]] = {
    PricedRule.GAME: lambda rules, other: replace(rules, variant=other.variant),
    PricedRule.DECKS: lambda rules, other: replace(rules, decks=other.decks),
    PricedRule.SOFT_17: lambda rules, other: replace(rules, hit_soft_17=other.hit_soft_17),
    PricedRule.PAYOUT: lambda rules, other: replace(rules, payout=other.payout),
    PricedRule.HOLE_CARD: lambda rules, other: replace(rules, hole_card=other.hole_card),
    PricedRule.DOUBLING: lambda rules, other: replace(rules, doubling=other.doubling),
    PricedRule.DOUBLE_AFTER_SPLIT: lambda rules, other: replace(rules, double_after_split=other.double_after_split),
    PricedRule.MAX_HANDS: lambda rules, other: replace(rules, max_hands=other.max_hands),
    PricedRule.RESPLIT_ACES: lambda rules, other: replace(rules, resplit_aces=other.resplit_aces),
    PricedRule.HIT_SPLIT_ACES: lambda rules, other: replace(rules, hit_split_aces=other.hit_split_aces),
    PricedRule.SURRENDER: lambda rules, other: replace(rules, surrender=other.surrender),
    PricedRule.CHARLIE: lambda rules, other: replace(rules, charlie=other.charlie),
}


class RuleEffects(NamedTuple):
    value: float  # the player's expectation: the house edge is minus this
    by_rule: dict[PricedRule, float]  # what would be lost by setting that one rule back to the plain game's


def priced_part(rules: Rules) -> Rules:
    """The plain game with these priced rules. Tables that agree in it have one house edge."""
    return functools.reduce(lambda made, copy: copy(made, rules), _COPIERS.values(), PLAIN_GAME)


def house_edge(rules: Rules) -> float:
    check_rules(rules)
    return -_value(priced_part(rules))


def rule_effects(rules: Rules) -> RuleEffects:
    value, rules = -house_edge(rules), priced_part(rules)
    without = {rule: copy(rules, PLAIN_GAME) for rule, copy in _COPIERS.items()}
    return RuleEffects(value, {rule: value - _value(other) for rule, other in without.items() if other != rules})


_value = functools.lru_cache(maxsize=256)(edge)
