"""The expert, who bets and near the end plays for the best chance to advance, by the coach's own methods."""

from bjdesk.engine.actions import Action
from bjdesk.engine.rules import Rules
from bjdesk.strategy.situation import Situation, Standings
from bjdesk.tournament.chance import ROUNDING
from bjdesk.tournament.entrants import Temper
from bjdesk.tournament.leaderboard import to_beat
from bjdesk.tournament.rules_of_thumb import next_cut
from bjdesk.tournament.state import BetMove

_WEIGHED_HANDS = 8
_FARTHEST_SIGHT = 30
_BET_SAMPLES = 1000
_HANDS_SAMPLED = 5000
_PLAY_SAMPLES = 700
_BETS_TRIED = 8
# What a temper adds to the chance of the largest bet, and in proportion to the others: it only settles close calls.
_LEANING = {Temper.CAUTIOUS: -0.02, Temper.STEADY: -0.005, Temper.BOLD: 0.01}


def weighs_bet(rules: Rules, standings: Standings) -> bool:
    """Until the end is near or the leaders are getting away, the minimum is as good as any bet."""
    chips = standings.own.chips
    behind = to_beat((rival.chips for rival in standings.rivals), standings.places) - chips
    getting_away = standings.hands_left <= _FARTHEST_SIGHT and 2 * behind > min(rules.bet_ceiling, chips)
    return standings.hands_left <= _WEIGHED_HANDS or next_cut(standings)[0] <= 3 or getting_away


def weighs_play(standings: Standings) -> bool:
    return standings.hands_left <= 2 or next_cut(standings)[0] == 1


def keeps_secret(standings: Standings) -> bool:
    """A secret is worth most on the last hand, and next on a knock-out hand in the lowest two."""
    if standings.hands_left <= standings.secret_bets:
        return True
    below = sum(rival.chips < standings.own.chips for rival in standings.rivals)
    return bool(standings.secret_bets) and standings.knockouts[:1] == (1,) and below <= 1


def best_bet(rules: Rules, standings: Standings, temper: Temper, seed: int) -> BetMove:
    """Slow. It weighs only the last few hands, so it takes a lead at once where the coach might wait."""
    from bjdesk.tournament.odds.bets import bet_chances

    samples = min(_BET_SAMPLES, _HANDS_SAMPLED // standings.hands_left)
    chances = bet_chances(rules, standings, samples=samples, steps=_BETS_TRIED, seed=seed, may_wait=False)
    leaning = _LEANING[temper] / max(chances)
    best = max(chances, key=lambda bet: chances[bet].value + (leaning * bet if chances[bet].error else 0))
    return BetMove(best, keeps_secret(standings))


def best_action(situation: Situation, usual: Action, seed: int) -> Action:
    """The usual play unless another is better by one standard error, which is less than the coach asks. Slow."""
    from bjdesk.tournament.odds.actions import action_chances

    chances = action_chances(situation, samples=_PLAY_SAMPLES, seed=seed, replies=False)
    best = max(chances, key=lambda action: chances[action].value)
    gain = chances[best].value - chances[usual].value
    return best if gain > max(chances[best].error, chances[usual].error, ROUNDING) else usual
