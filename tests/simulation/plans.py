from dataclasses import replace

from bjdesk.engine.rules import Rules
from bjdesk.players.index_sets import nearest_indices
from bjdesk.players.spec import COUNTER
from bjdesk.simulation import NamedPlayer, SimulationPlan
from bjdesk.strategy.betting import BetStyle, Betting, parse_ramp

ONE_TO_EIGHT = "2:2,3:4,4:6,5:8"


def named_player(name, rules):
    """A counter gets Hi-Lo's indices on its own scale, which spares the wait for generated ones."""
    named = NamedPlayer.named(name, rules)
    if named.spec.play != COUNTER:
        return named
    return replace(named, spec=replace(named.spec, indices=nearest_indices(rules, named.spec.count)))


def plan_for(words, *names, ramp=None, betting=None, seed=1, **more):
    """`ramp` or `betting` is the first player's."""
    rules = Rules.parse(words)
    first, *others = (named_player(name, rules) for name in names)
    if ramp:
        betting = Betting(BetStyle.RAMP, rules.min_bet, ramp=parse_ramp(ramp))
    if betting:
        first = replace(first, spec=replace(first.spec, betting=betting))
    return SimulationPlan(rules, (first, *others), seed=seed, **more)


def agrees(estimate, exact, slack=0.0):
    return abs(estimate.value - exact) <= 4 * estimate.se + slack
