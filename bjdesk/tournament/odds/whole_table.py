"""Every seat's chance on a last hand whose bets are all known. A few seconds are spent on a small error."""

from collections.abc import Mapping, Sequence

import numpy as np

from bjdesk.engine.actions import Action, Question
from bjdesk.engine.hand import Hand
from bjdesk.engine.rules import Rules
from bjdesk.strategy.situation import Situation
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.odds.actions import action_chances, dealer_chances
from bjdesk.tournament.odds.bets import turning_points
from bjdesk.tournament.odds.crowd import sampled_deals
from bjdesk.tournament.odds.duel import before_the_deal
from bjdesk.tournament.odds.hand_tree import hand_tree

_SAMPLES = 30_000
_HEATS = ((400, 8), (2000, 3), (6000, 1))  # samples for each bet, and how many bets go on
_TRIED_WITH_SPLITS = 30
_MOST_STAKES = 4.5  # two doubled hands, and insurance


def before_cards(
    rules: Rules, chips: Sequence[int], bets: Sequence[int], places: int, samples: int = _SAMPLES
) -> list[Chance]:
    """Seats that no cards can help or harm are set aside, which may leave a hand that can be solved."""
    seats = range(len(chips))
    risked = [min(chips[seat], _MOST_STAKES * bets[seat]) for seat in seats]
    worst = [chips[seat] - risked[seat] for seat in seats]
    best = [chips[seat] + max(risked[seat], bets[seat] * float(rules.payout.ratio)) for seat in seats]
    safe = [seat for seat in seats if sum(best[other] >= worst[seat] for other in seats if other != seat) < places]
    open_ = [seat for seat in seats if seat not in safe and sum(low > best[seat] for low in worst) < places]
    tree, left = hand_tree(rules), ([chips[seat] for seat in open_], [bets[seat] for seat in open_])
    if len(open_) == 2:
        first = round(float(before_the_deal(tree, left[0], np.array(left[1])[:, None], splits=True)[0]), 6)
        found = [Chance(first), Chance(round(1 - first, 6))]
    else:
        found = sampled_deals(tree, *left, places - len(safe), samples) if open_ else []
    return [found[open_.index(seat)] if seat in open_ else Chance(float(seat in safe)) for seat in seats]


def with_best_bet(rules: Rules, chips: Sequence[int], bets: Sequence[int | None], places: int) -> tuple[int, ...]:
    """The bets, with the best for the seat that has None. Of equals it is the smallest."""

    def filled(found: int) -> tuple[int, ...]:
        return tuple(found if bet is None else bet for bet in bets)

    if None not in bets:
        return filled(0)
    seat, two = bets.index(None), len(chips) == 2
    results = [*np.arange(-4, 4.5, 0.5).tolist(), float(rules.payout.ratio)] if two else [-1, 0, 1, 2]
    rivals = [(stack, bet) for stack, bet in zip(chips, bets, strict=True) if bet is not None]
    tried = sorted({bet for rival in rivals for bet in turning_points(rules, chips[seat], *rival, results)})
    if two:
        values = before_the_deal(hand_tree(rules), chips, np.array([filled(bet) for bet in tried]).T, splits=False)
        order = np.argsort((values if seat else -values).round(6), kind="stable")
        tried = [tried[index] for index in order[:_TRIED_WITH_SPLITS]]
    for samples, kept in _HEATS[-1:] if two else _HEATS:
        worth = {bet: before_cards(rules, chips, filled(bet), places, samples)[seat].value for bet in tried}
        tried = sorted(sorted(tried), key=worth.__getitem__, reverse=True)[:kept]
    return filled(tried[0])


def first_actions(situation: Situation) -> dict[Action, Chance]:
    return action_chances(situation, samples=_SAMPLES, seed=0)


def after_cards(situation: Situation, actions: Mapping[Action, Chance]) -> list[Chance]:
    """The first seat has the chance of its best action, and the others share the rest as sampling shows."""
    assert situation.standings
    seats, places = situation.standings.contenders, situation.standings.places
    first = max(actions.values(), key=lambda chance: chance.value)
    if len(seats) == 2:
        return [first, Chance(round(1 - first.value, 6))]
    tree, upcard = hand_tree(situation.rules, situation.shoe.unseen), situation.turn.upcard.value - 1
    peeked = situation.rules.peeks and situation.turn.question is Question.PLAY
    openings = np.array([tree.graph.opening(Hand(one.hands[0].cards)) for one in seats])
    dealt = openings, upcard, dealer_chances(tree, upcard, peeked=peeked)
    chips, bets = [one.chips for one in seats], [one.bet or 0 for one in seats]
    _, *others = sampled_deals(tree, chips, bets, places, _SAMPLES // 3, dealt)
    # What the first seat gains by a split or insurance comes from those who had it, and what it lacks goes to the rest.
    spare = places - first.value - sum(other.value for other in others)
    room = [other.value * (1 - other.value) + 1e-9 for other in others]
    shifted = ((other, spare * part / sum(room)) for other, part in zip(others, room, strict=True))
    return [first, *(Chance(min(max(one.value + by, 0), 1), max(one.error, first.error)) for one, by in shifted)]
