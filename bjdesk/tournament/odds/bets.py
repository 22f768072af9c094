"""The chance to advance after each bet."""

from collections.abc import Iterable, Sequence

import numpy as np

from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import Rules
from bjdesk.strategy.situation import Standings
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.entrants import Temper
from bjdesk.tournament.leaderboard import to_beat
from bjdesk.tournament.odds.duel import before_the_deal
from bjdesk.tournament.odds.hand_tree import hand_tree
from bjdesk.tournament.odds.rollouts import Rollouts
from bjdesk.tournament.rules_of_thumb import habitual_bet, held, likely_last_bets, next_cut, regular_bet

_LAST_HAND_FACTOR = 4  # one hand costs little, so it gets more samples


def bet_chances(
    rules: Rules,
    standings: Standings,
    *,
    samples: int,
    steps: int,
    seed: int,
    also: Sequence[int] = (),
    may_wait: bool = True,
) -> dict[int, Chance]:
    """By rising bet: `steps` across the limits, those that the rivals' chips and bets single out, and `also`."""
    chips = standings.own.chips
    least, most = held(rules, chips, 0), held(rules, chips, chips)
    wishes = [*(least + (most - least) * np.linspace(0, 1, steps) ** 1.5), chips / 2, *also]
    if standings.hands_left == 1 and len(standings.contenders) == 2 and not standings.rivals[0].secret:
        return _solved(rules, standings, wishes)
    bets = _legal(rules, chips, [*wishes, *_landmarks(rules, standings)])
    samples *= _LAST_HAND_FACTOR if standings.hands_left == 1 else 1
    shares = Rollouts(rules, standings, samples, seed, may_wait=may_wait).after_bets(np.array(bets)).mean(axis=1)
    return {bet: sampled(share, samples) for bet, share in zip(bets, shares.tolist(), strict=True)}


def sampled(share: float, samples: int) -> Chance:
    """A share of none or all still has an error."""
    return Chance(share, (max(share * (1 - share), 1 / samples) / samples) ** 0.5)


def turning_points(rules: Rules, chips: int, rival_chips: int, rival_bet: int, results: Sequence[float]) -> list[int]:
    """The bets at and beside which two seats' order can change, when each wins some of `results` times its bet."""
    level = [(rival_chips + theirs * rival_bet - chips) / own for own in results if own for theirs in results]
    level += [chips / stakes for stakes in results if stakes >= 1]
    return _legal(rules, chips, [0, chips, *(bet + step for bet in level for step in (-DOLLAR, 0, DOLLAR))])


def _legal(rules: Rules, chips: int, wishes: Iterable[float]) -> list[int]:
    return sorted({held(rules, chips, wish) for wish in wishes})


def _landmarks(rules: Rules, standings: Standings) -> list[float]:
    chips, (hands, places) = standings.own.chips, next_cut(standings)
    rivals = [(rival.chips, rival.bet or habitual_bet(rules, rival)) for rival in standings.rivals]
    behind = {
        result: to_beat((stack + result * bet for stack, bet in rivals), places) - chips for result in (-1, 0, 1, 2)
    }
    marks: list[float] = [regular_bet(rules, standings, Temper.STEADY), behind[1] + DOLLAR, behind[2] + DOLLAR]
    if hands == 1:
        marks += [-behind[-1] - DOLLAR, -behind[0] - DOLLAR, behind[0] + DOLLAR, behind[1] / 2 + DOLLAR]
    return marks


def _solved(rules: Rules, standings: Standings, wishes: Sequence[float]) -> dict[int, Chance]:
    """A skilled rival who has yet to bet makes its best reply; any other, its likely bets. Nobody splits."""
    own, rival = standings.own, standings.rivals[0]
    results = [-2, -1, -0.5, 0, 1, float(rules.payout.ratio), 2]
    known = [rival.bet] if rival.bet else []
    if not known and not rival.skilled:
        known = likely_last_bets(rules, rival, behind=rival.chips < own.chips)
    if len(set(known)) == 1:
        known = known[:1]
        insured = [result + net for result in results for net in (-0.5, 1) if rules.insurance]
        marks = turning_points(rules, own.chips, rival.chips, known[0], sorted({*results, *insured}))
    else:
        ends = _legal(rules, rival.chips, known or (0, rival.chips))
        marks = [bet for end in ends for bet in turning_points(rules, own.chips, rival.chips, end, (-1, 0, 1, 2))]
    bets = _legal(rules, own.chips, [*wishes, *marks])
    pairs = [
        (bet, reply) for bet in bets for reply in known or turning_points(rules, rival.chips, own.chips, bet, results)
    ]
    mine, theirs = np.array(pairs).T
    in_order = np.array([theirs, mine] if standings.position else [mine, theirs])
    values = before_the_deal(hand_tree(rules), [one.chips for one in standings.contenders], in_order, splits=False)
    values = 1 - values if standings.position else values
    over_replies = np.mean if known else np.min
    return {bet: Chance(round(float(over_replies(values[mine == bet])), 6)) for bet in bets}
