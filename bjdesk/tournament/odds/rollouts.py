"""The hands to come, sampled. Every choice that is compared meets the same cards.

All play basic strategy. A skilled rival bets the minimum and at the end goes for the high; a novice bets by
feel, and plunges when behind on a hand that decides; any other keeps to its habit.

The one who is asked may also bet for a lead before the end. Without that choice, this hand would seem to be the only
chance to get clear of the pack, and a large early bet would look better than it is.
"""

import functools
from collections.abc import Iterable, Sequence

import numpy as np

from bjdesk.engine.money import DOLLAR
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.strategy.situation import Standings
from bjdesk.tournament.entrants import Temper
from bjdesk.tournament.odds.crowd import pick
from bjdesk.tournament.odds.hand_tree import CARDS, Array, hand_tree
from bjdesk.tournament.rules_of_thumb import (
    BEHIND,
    CHASING_HANDS,
    FEEL,
    PLUNGE,
    BetHabit,
    Novice,
    guessed_bets,
    habit_of,
)

_ROUNDS_KEPT = 1 << 16
_CHASING = CHASING_HANDS[Temper.STEADY]
_LEADS = np.array([0, 0.5, 1, 1.8])  # to bet for, in large bets
_LEAD_KEPT = 0.7  # with this share of it in hand, the minimum will do
_LEAD_AT_THE_END = 0.4  # the share of it that is added to the high


@functools.lru_cache(maxsize=4)
def _rounds(rules: Rules) -> Array:
    """Results for a stake of one at a full table, by whether the seat can pay to double, seat and round."""
    tree, random = hand_tree(rules), np.random.default_rng(0)
    count, nets = len(tree.openings), tree.graph.nets / DOLLAR
    upcards, dealer = np.divmod(
        pick((tree.draws[:, None] * tree.dealer).reshape(-1, 1), (np.arange(_ROUNDS_KEPT) + 0.5) / _ROUNDS_KEPT),
        tree.dealer.shape[1],
    )
    lots, results = random.random((MAX_SEATS, _ROUNDS_KEPT)), []
    for doubles in False, True:
        cases = np.tile(np.array(tree.openings), (len(CARDS), 1)), np.repeat(np.arange(len(CARDS)), count)
        chances = tree.usual_endings(*cases, doubles=doubles).reshape(-1, len(CARDS), count) @ tree.opening_chances
        # In order of result, so that a lot means much the same with and without doubling.
        order = np.argsort(nets, axis=0)[:, dealer]
        ordered = chances[order, upcards]
        results.append([nets[order[pick(ordered, lot), np.arange(_ROUNDS_KEPT)], dealer] for lot in lots])
    return np.array(results)


class Rollouts:
    """Futures of one table. A seat's chips are an array whose last axis is the sample; below 0, it is out."""

    def __init__(self, rules: Rules, standings: Standings, samples: int, seed: int, *, may_wait: bool = True) -> None:
        """With `may_wait`, the one who is asked can bet for a lead on any later hand."""
        self._rules, self._standings, self._samples = rules, standings, samples
        self.random = np.random.default_rng(seed)
        self._habits = [BetHabit() if one is standings.own else habit_of(one) for one in standings.contenders]
        self._skilled = [one.skilled or one is standings.own for one in standings.contenders]
        # A trifle by lot settles each tie fairly.
        self._lots = self.random.random((len(self._habits), samples)) / 10
        self._lead = self._best_lead() if may_wait and standings.hands_left > 2 else np.array(0)

    def after_bets(self, bets: Array) -> Array:
        """Whether the one who is asked advances, by bet and sample."""
        return self._from_the_bets(bets[:, None])

    def after_hand(self, chips: Sequence[Array]) -> Array:
        """The same, from everyone's chips at the end of this hand."""
        return self._play_on([stack + lot for stack, lot in zip(chips, self._lots, strict=True)])

    def _best_lead(self) -> Array:
        """It is chosen on cards of its own, so that luck in the choice does not flatter the chances."""
        own, rules = self._standings.own, self._rules
        leads = _LEADS * min(rules.bet_ceiling, max(one.chips for one in self._standings.contenders) / 2)
        self._lead = leads[:, None]
        shares = self._from_the_bets(np.full(self._lead.shape, own.bet or rules.min_bet)).mean(axis=1)
        return np.array(leads[shares.argmax()])

    def _from_the_bets(self, own: Array) -> Array:
        standings = self._standings
        chips = [one.chips + lot for one, lot in zip(standings.contenders, self._lots, strict=True)]
        placed = {
            seat: self.random.choice(guessed_bets(self._rules, standings, seat), self._samples)
            for seat in range(standings.position)
        }
        return self._play_on(self._play(chips, 1, placed | {standings.position: own}))

    def _play_on(self, chips: list[Array]) -> Array:
        standings = self._standings
        for hand in range(1, standings.hands_left):
            chips = self._play(self._without_losers(chips, hand), hand + 1, {})
        own = chips.pop(standings.position)
        return np.asarray(own > _ranked(chips, standings.places))

    def _play(self, chips: list[Array], hand: int, placed: dict[int, Array]) -> list[Array]:
        rules, standings, seats = self._rules, self._standings, len(chips)
        most = [np.maximum(stack, 0) for stack in chips]
        bets = [placed[seat] if seat in placed else self._habitual(seat, most[seat]) for seat in range(seats)]
        left, places = standings.hands_left - hand + 1, standings.places
        cuts = [cut - hand + 1 for cut in standings.knockouts if cut >= hand]
        own, extra = standings.position, _LEAD_AT_THE_END * self._lead * (1 < left <= _CHASING)
        if cuts and cuts[0] <= 2 and left > _CHASING:
            left, places = cuts[0], max(seats - 1 - (len(standings.knockouts) - len(cuts)), places)
        if left == 1:
            for seat, one in enumerate(standings.contenders):
                if isinstance(one, Novice) and seat not in placed:
                    behind = chips[seat] < _ranked(chips[:seat] + chips[seat + 1 :], places)
                    bets[seat] = self._habitual(seat, most[seat], np.where(behind, BEHIND * PLUNGE, 1))
        if left <= _CHASING:
            reach = [stack + bet for stack, bet in zip(chips, bets, strict=True)]
            for seat in np.roll(np.arange(seats), 1 - hand).tolist():
                if self._skilled[seat] and seat not in placed:
                    high = _ranked(reach[:seat] + reach[seat + 1 :], places) - chips[seat] + DOLLAR
                    spare = rules.min_bet * (left > 1) + (extra if seat == own else 0)
                    wish = np.where(high > rules.min_bet, high + spare, rules.min_bet)
                    bets[seat] = np.minimum(np.minimum(wish, rules.bet_ceiling), most[seat])
                    reach[seat] = chips[seat] + bets[seat]
        elif own not in placed and self._lead.any():
            ahead = chips[own] - _ranked(chips[:own] + chips[own + 1 :], places)
            wish = (self._lead - ahead) * ((ahead < _LEAD_KEPT * self._lead) & (self._lead > 0))
            bets[own] = np.minimum(np.clip(wish, rules.min_bet, rules.bet_ceiling), most[own])
        # The stored rounds are in order of the dealer's hand, so one from each stretch spreads the luck evenly.
        spread = (self.random.permutation(self._samples) + self.random.random(self._samples)) / self._samples
        plain, doubling = _rounds(rules)[:, :seats, (spread * _ROUNDS_KEPT).astype(int)]
        return [
            stack + bet * np.where(2 * bet <= stack, doubling[seat], plain[seat])
            for seat, (stack, bet) in enumerate(zip(chips, bets, strict=True))
        ]

    def _habitual(self, seat: int, chips: Array, boldness: Array | float = BEHIND) -> Array:
        """`boldness` is a novice's. Most players are behind."""
        one, habit, rules = self._standings.contenders[seat], self._habits[seat], self._rules
        wish = habit.share * chips if habit.share else habit.amount
        if isinstance(one, Novice) and one is not self._standings.own:
            wish = chips * (one.usual_share / 100 * self.random.uniform(*FEEL, self._samples)) * boldness
        return np.asarray(np.minimum(np.minimum(np.maximum(wish, rules.min_bet), rules.bet_ceiling), chips))

    def _without_losers(self, chips: list[Array], hand: int) -> list[Array]:
        """The sooner a seat goes out, the further below 0 it is put."""
        least = self._rules.min_bet
        depth = 2 * least * (self._standings.hands_left - hand + 1)
        if hand in self._standings.knockouts:
            lowest = functools.reduce(np.minimum, (np.where(stack < 0, np.inf, stack) for stack in chips))
            chips = [np.where(stack == lowest, np.minimum(stack, least - 1), stack) for stack in chips]
        return [stack - depth * ((stack >= 0) & (stack < least)) for stack in chips]


def _ranked(amounts: Iterable[Array], place: int) -> Array:
    """The amount in that place, counted from the highest."""
    best: list[Array] = []
    for amount in sorted(amounts, key=np.size):
        for index, kept in enumerate(best):
            best[index] = np.maximum(kept, amount)
            amount = np.minimum(kept, amount) if index < place - 1 else amount
        if len(best) < place:
            best.append(amount)
    return best[-1]
