"""The chance to advance after each action."""

from collections.abc import Sequence

import numpy as np

from bjdesk.engine.actions import Action, Question
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import DOLLAR, whole_dollars
from bjdesk.strategy.situation import Contender, Situation, Standings
from bjdesk.tournament.chance import Chance
from bjdesk.tournament.odds import crowd, duel
from bjdesk.tournament.odds.crowd import Prospect
from bjdesk.tournament.odds.duel import Duellist, Stance
from bjdesk.tournament.odds.hand_tree import (
    BARRED,
    DEALER_ENDINGS,
    DEALER_NATURAL,
    ENDINGS,
    INSURANCE_NETS,
    SPLIT_ENDINGS,
    STAKES,
    SURRENDERED,
    Array,
    HandTree,
    doubled_for,
    hand_tree,
)
from bjdesk.tournament.odds.rollouts import Rollouts
from bjdesk.tournament.rules_of_thumb import guessed_bets

_OFFERS = {
    Question.INSURANCE: (Action.INSURE, Stance.INSURED),
    Question.EARLY_SURRENDER: (Action.SURRENDER, Stance.GAVE_UP),
}
_FEWEST_SAMPLES = 16


def action_chances(situation: Situation, *, samples: int, seed: int, replies: bool = True) -> dict[Action, Chance]:
    """For each legal action, with the best play after it.

    With `replies`, the skilled rivals of a crowded last hand play by the standings too, which takes sampling.
    """
    assert situation.standings
    weigher = _Weigher(situation, situation.standings, samples, seed, replies)
    values = weigher.plays() if situation.turn.question is Question.PLAY else weigher.answers()
    return {action: weigher.chance(values[action]) for action in situation.legal}


def dealer_chances(tree: HandTree, upcard: int, *, peeked: bool) -> Array:
    chances = tree.dealer[upcard] * (np.arange(DEALER_ENDINGS) != DEALER_NATURAL if peeked else 1)
    return np.asarray(chances / chances.sum())


def _stance(one: Contender) -> Stance:
    return Stance.GAVE_UP if one.hands[0].surrendered else Stance.INSURED if one.insured else Stance.PLAIN


def _doubled_share(hand: Hand) -> float:
    """Of the bet, what its double added. Where the stakes are secret, all of it is assumed."""
    return hand.doubled_by / (hand.stake - hand.doubled_by) if hand.doubled_by else float(hand.doubled)


def _cents(amounts: Array) -> Array:
    return np.asarray(np.rint(amounts), dtype=np.int64)


class _Weigher:
    """One decision."""

    def __init__(self, situation: Situation, standings: Standings, samples: int, seed: int, replies: bool) -> None:
        self._situation, self._standings = situation, standings
        self._samples, self._seed = samples, seed
        self._replies = replies and len(standings.own.hands) == 1  # split hands end in too many ways to sample each
        self._tree = hand_tree(situation.rules, situation.shoe.unseen)
        self._upcard, self._in_play = situation.turn.upcard.value - 1, situation.turn.question is Question.PLAY
        self._dealer = dealer_chances(self._tree, self._upcard, peeked=self._in_play and situation.rules.peeks)
        self._bet = standings.own.bet or 0
        self._duel = standings.hands_left == 1 and len(standings.contenders) == 2 and not standings.rivals[0].secret
        self._error, self._weight = 0.0, 1.0  # of its sampling: the largest error, and the samples that it is worth

    def chance(self, value: float) -> Chance:
        """The error is an upper bound: that of the worst ending, or of a share of as many samples."""
        value = round(min(max(value, 0), 1), 6)
        return Chance(value, min(self._error, (value * (1 - value) / self._weight) ** 0.5))

    def plays(self) -> dict[Action, float]:
        own, hand = self._standings.own, self._situation.turn.hand
        waiting = [other.cards[0].value for other in own.hands if len(other.cards) == 1]
        done = own.hands[: len(own.hands) - len(waiting) - 1]
        values = self._tree.by_action(self._aim(done, waiting, insured=own.insured), hand)
        if Action.SPLIT in self._situation.legal:
            card = hand.cards[0].value
            aim = self._aim(done, [card, *waiting], insured=own.insured)
            values[Action.SPLIT] = float(self._tree.after_split(aim)[card - 1])
        return values

    def answers(self) -> dict[Action, float]:
        accept, stance = _OFFERS[self._situation.turn.question]
        if self._duel:
            return {accept: self._duel_answer(stance, True), Action.DECLINE: self._duel_answer(stance, False)}
        if stance is Stance.INSURED:
            return {accept: self._played(insured=True), Action.DECLINE: self._played(insured=False)}
        half = np.full((1, DEALER_ENDINGS), self._standings.own.chips - self._bet // 2)
        return {accept: float(self._worth(half)[0]), Action.DECLINE: self._played(insured=False)}

    def _duel_answer(self, stance: Stance, accepted: bool) -> float:
        tree, (first, second), seat = self._tree, self._standings.contenders, self._standings.position
        chips, bets = (first.chips, second.chips), np.array([[first.bet], [second.bet]])
        openings = [[tree.graph.opening(Hand(one.hands[0].cards))] for one in (first, second)]
        stances, offers = (_stance(first), _stance(second)), duel.offers(tree, self._upcard)
        value = duel.after_offers(
            lambda taken: duel.after_stances(tree, chips, bets, taken, [self._upcard], openings),
            duel.taking(stances, seat, stance) if accepted else stances,
            offers[offers.index((seat, stance)) + 1 :],
        ).item()
        return float(1 - value if seat else value)

    def _played(self, *, insured: bool) -> float:
        """The worth of the hand as dealt."""
        tree, aim = self._tree, self._aim((), (), insured=insured)
        opening = tree.graph.opening(self._situation.turn.hand)
        aim[SURRENDERED] = aim[SURRENDERED] if tree.surrenders_in_turn[self._upcard] else BARRED
        worth = float(tree.best(aim, [opening])[0])
        if opening.pair:
            split = tree.after_split(self._aim((), [opening.pair], insured=insured))
            worth = max(worth, float(split[opening.pair - 1]))
        return worth

    def _aim(self, done: Sequence[Hand], waiting: Sequence[int], *, insured: bool) -> Array:
        """The worth of each ending of the hand in play, after those `done` and before split hands of these cards."""
        graph, chips = self._tree.graph, self._standings.own.chips
        nets, stakes = (
            self._settled(done, insured),
            np.array(insured / 2 + sum(1 + _doubled_share(hand) for hand in done)),
        )
        left = whole_dollars(chips - round((float(stakes) + 1 + len(waiting)) * self._bet))
        affordable = left / self._bet if self._situation.rules.double_for_less and 0 < left < self._bet else 1
        endings = SPLIT_ENDINGS if done or waiting else ENDINGS
        for index in range(len(done), len(done) + len(waiting) + 1):
            share = affordable if index == len(done) else 1
            nets = nets[..., None, :] + doubled_for(share, graph.split_off_nets if index else graph.nets)[:endings]
            stakes = stakes[..., None] + doubled_for(share, STAKES)[:endings]
        distinct, inverse = np.unique(nets.reshape(-1, DEALER_ENDINGS), axis=0, return_inverse=True)
        worth = self._worth(chips + _cents(distinct * (self._bet // DOLLAR)))[inverse.ravel()].reshape(stakes.shape)
        aim = np.where(_cents(stakes * self._bet) <= chips, worth, BARRED)
        for card in reversed(waiting):
            aim = self._tree.after_split(np.moveaxis(aim, -1, 0))[card - 1]
        return aim

    def _settled(self, hands: Sequence[Hand], insured: bool) -> Array:
        """Cents for each dollar bet, by the dealer's ending."""
        graph, nets = self._tree.graph, insured * INSURANCE_NETS
        for index, hand in enumerate(hands):
            if hand.surrendered and self._situation.rules.surrenders_early:
                return np.full(DEALER_ENDINGS, -DOLLAR // 2)
            by_ending = doubled_for(_doubled_share(hand) or 1, graph.split_off_nets if index else graph.nets)
            nets = nets + by_ending[graph.ending(hand)]
        return np.asarray(nets)

    def _worth(self, totals: Array) -> Array:
        """The chance to advance for each row of own chips by the dealer's ending."""
        standings = self._standings
        if self._duel and standings.position == 0:
            rival = standings.rivals[0]
            second = Duellist(self._tree, rival.chips, np.array([rival.bet]), _stance(rival), splits=True)
            opening = self._tree.graph.opening(Hand(rival.hands[0].cards))
            return second.reply(totals[:, :, None], self._dealer[None], [opening], [self._upcard]).ravel()
        rivals = [self._prospect(seat) for seat in range(len(standings.contenders)) if seat != standings.position]
        if standings.hands_left > 1:
            return self._with_hands_left(totals, rivals)
        if any(rival.openings is not None for rival in rivals):
            return self._with_replies(totals, rivals)
        return crowd.advancing(totals, rivals, self._dealer[:, None], standings.places)[:, 0]

    def _prospect(self, seat: int) -> Prospect:
        tree, one = self._tree, self._standings.contenders[seat]
        bets = guessed_bets(tree.rules, self._standings, seat)
        if one.hands[0].surrendered or (self._in_play and seat < self._standings.position):
            nets = self._settled(one.hands, one.insured)
            totals = np.maximum(one.chips + _cents(np.outer(bets, nets)) // DOLLAR, 0)
            return Prospect(totals, np.full((len(bets), 1), 1 / len(bets)))
        opening, upcard = np.array([tree.graph.opening(one.hands[0])]), np.array([self._upcard])
        cases = [crowd.unplayed(tree, one.chips, bet, opening, upcard, insured=one.insured) for bet in bets]
        if self._replies and one.skilled and not one.secret:
            return cases[0]
        chances = np.concatenate([case.chances for case in cases]) / len(cases)
        return Prospect(np.concatenate([case.totals for case in cases]), chances)

    def _with_replies(self, totals: Array, rivals: list[Prospect]) -> Array:
        each, places = max(self._samples // len(totals), _FEWEST_SAMPLES), self._standings.places
        own = Prospect(totals, np.repeat(np.eye(len(totals), dtype=np.float32), each, axis=1))
        lots = np.tile(np.random.default_rng(self._seed).random((len(rivals) + 1, each)), len(totals))
        crowd.play_out(self._tree, [own, *rivals], self._dealer[:, None], places, lots)
        shares = np.array(
            [
                crowd.advancing(
                    row[None], [_part(rival, at * each, each) for rival in rivals], self._dealer[:, None], places
                )[0]
                for at, row in enumerate(totals)
            ]
        )
        self._error, self._weight = max(self._error, float(shares.std(axis=1).max()) / each**0.5), each
        return np.asarray(shares.mean(axis=1))

    def _with_hands_left(self, totals: Array, rivals: list[Prospect]) -> Array:
        """Each of the dealer's endings gets as many samples, and each amount of own chips meets the same ones."""
        each = max(self._samples // DEALER_ENDINGS, _FEWEST_SAMPLES)
        dealer = np.repeat(np.arange(DEALER_ENDINGS), each)
        rollouts = Rollouts(self._tree.rules, self._standings, len(dealer), self._seed)
        chips = [
            rival.totals[crowd.pick(rival.chances, rollouts.random.random(len(dealer))), dealer] for rival in rivals
        ]
        amounts, inverse = np.unique(totals.clip(0), return_inverse=True)
        chips.insert(self._standings.position, amounts[:, None])
        shares = rollouts.after_hand(chips).reshape(len(amounts), DEALER_ENDINGS, each).mean(axis=2)
        shares = shares[inverse.reshape(totals.shape), np.arange(DEALER_ENDINGS)]
        self._weight = each / float(self._dealer @ self._dealer)
        self._error = max(self._error, float(((shares * (1 - shares)) @ self._dealer**2).max() / each) ** 0.5)
        return np.asarray(shares @ self._dealer)


def _part(prospect: Prospect, start: int, length: int) -> Prospect:
    sampled = prospect.chances.shape[1] > 1
    return Prospect(prospect.totals, prospect.chances[:, start : start + length] if sampled else prospect.chances)
