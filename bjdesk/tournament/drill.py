"""Questions for the last-hand drill. Each is between two, so its answer is solved.

Both makers are slow, and their results can be pickled. A seed always gives the same question.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from bjdesk.engine.errors import InputError
from bjdesk.engine.money import DOLLAR, whole_dollars
from bjdesk.engine.rules import Rules
from bjdesk.engine.shoe import Shoe
from bjdesk.engine.streams import Stream, shoe_seed
from bjdesk.players.plugin import BetSituation
from bjdesk.strategy.seen_cards import SeenCards
from bjdesk.strategy.situation import Contender, Situation, Standings
from bjdesk.tournament.coach import ActionAdvice, BetAdvice, advise_action, advise_bet
from bjdesk.tournament.last_hand import LastHand
from bjdesk.tournament.rules_of_thumb import held

_NEAR_ENOUGH = 0.01
_WORTH_ASKING = 0.04
_TRIES = 300
_USUAL_SPREAD = 20


@dataclass(frozen=True)
class LastBetQuestion:
    """The rival has bet. What do you bet?"""

    situation: BetSituation
    advice: BetAdvice

    def cost(self, bet: int) -> float:
        """The chance that a legal bet gives up. This is quick: the chance changes only beside the advice's bets."""
        below = max(known for known in self.advice.chances if known <= bet)
        return self.advice.chance.value - self.advice.chances[below].value

    def accepts(self, bet: int) -> bool:
        return self.cost(bet) <= _NEAR_ENOUGH


@dataclass(frozen=True)
class LastPlayQuestion:
    """You play first, and the rival's cards are in view. `advice.calls_for` grades the answer."""

    situation: Situation
    advice: ActionAdvice


def last_bet_question(rules: Rules, seed: int, rivals_name: str = "your rival") -> LastBetQuestion:
    for own, rival, _, theirs in _tables(rules, seed):
        standings = Standings((Contender(rivals_name, rival, theirs), Contender("You", own)), 1)
        situation = BetSituation(rules, own, rules.min_bet, SeenCards(rules.decks).view, standings)
        advice = advise_bet(situation)
        if advice.chance.value - min(chance.value for chance in advice.chances.values()) > _WORTH_ASKING:
            return LastBetQuestion(situation, advice)
    raise InputError("these limits leave no bet worth asking about: widen them")


def last_play_question(rules: Rules, seed: int) -> LastPlayQuestion:
    """Two in three call for a play that basic strategy would not make, so that neither habit passes."""
    unusual = Stream(shoe_seed(seed, _TRIES + 1)).below(3) > 0
    for number, (own, rival, bet, theirs) in enumerate(_tables(rules, seed)):
        shoe = Shoe(rules.decks, shoe_seed(seed, number))
        cards = tuple(shoe.draw() for _ in range(5))
        situation = LastHand(rules, (own, rival), (bet, theirs), cards=cards).situation()
        if situation.legal:
            advice = advise_action(situation)
            best, second, *_ = sorted((chance.value for chance in advice.chances.values()), reverse=True)
            if best - second > _WORTH_ASKING and (advice.best is not advice.usual) == unusual:
                return LastPlayQuestion(situation, advice)
    raise InputError("these rules leave no play worth asking about: choose others")


def _tables(rules: Rules, seed: int) -> Iterator[tuple[int, int, int, int]]:
    """Two stacks within reach of each other, and a bet for each."""
    stream = Stream(shoe_seed(seed, _TRIES))
    most = rules.max_bet or _USUAL_SPREAD * rules.min_bet
    step = max(whole_dollars(most // 100), DOLLAR)
    for _ in range(_TRIES):
        own, rival = (most * 3 // 2 // step * step + step * stream.below(most // step + 1) for _ in range(2))
        bet, theirs = (held(rules, chips, step * stream.below(most // step + 1)) for chips in (own, rival))
        yield own, rival, bet, theirs
