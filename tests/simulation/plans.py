from dataclasses import replace

from bjdesk.engine.words import parse_rules
from bjdesk.players.index_sets import nearest_indices
from bjdesk.players.styles import COUNTER
from bjdesk.simulation import Entrant, Plan
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp

ONE_TO_EIGHT = "2:2,3:4,4:6,5:8"


def entrant(name, rules):
    """A counter gets Hi-Lo's indices on its own scale, which spares the wait for generated ones."""
    named = Entrant.named(name, rules)
    if named.style.play != COUNTER:
        return named
    return replace(named, style=replace(named.style, indices=nearest_indices(rules, named.style.count)))


def plan_for(words, *names, ramp=None, betting=None, seed=1, **more):
    """`ramp` or `betting` is the first player's."""
    rules = parse_rules(words)
    first, *others = (entrant(name, rules) for name in names)
    if ramp:
        betting = Betting(BetStyle.RAMP, rules.min_bet, ramp=parse_ramp(ramp))
    if betting:
        first = replace(first, style=replace(first.style, betting=betting))
    return Plan(rules, (first, *others), seed=seed, **more)


def agrees(estimate, exact, slack=0.0):
    return abs(estimate.value - exact) <= 4 * estimate.se + slack
