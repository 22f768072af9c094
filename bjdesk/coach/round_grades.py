"""Going over a stored round: each decision's grade, and what the round was worth before it was dealt."""

from collections.abc import Iterator, Sequence

from bjdesk.analysis.api import edge
from bjdesk.analysis.results import ThinShoeError
from bjdesk.coach.grading import Advice, Standard, advise, initial_bet
from bjdesk.engine.actions import Action, Question
from bjdesk.engine.round import Round
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.grades import INSURANCE_ROW, GradedDecision, GradedRound
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.storage.rounds import ASSISTED, RoundRecord
from bjdesk.strategy.chart import row_of
from bjdesk.strategy.counts import HI_LO
from bjdesk.strategy.seen_cards import SeenCards
from bjdesk.strategy.situation import Situation

# Of one hand, and between two played at once, in squared bets: wizardofodds.com, blackjack appendix 4.
HAND_VARIANCE, HAND_COVARIANCE = 1.31, 0.48


def grade_rounds(records: Sequence[tuple[RoundRecord, PlayerSpec]]) -> list[list[GradedRound]]:
    return [grade_round(record, plan) for record, plan in records]


def grade_round(record: RoundRecord, plan: PlayerSpec = USUAL_PLAN) -> list[GradedRound]:
    """One review for each person who played."""
    people = {spot.seat: spot.person for spot in record.spots if spot.person.human}
    decisions: dict[str, list[GradedDecision]] = {person.name: [] for person in people.values()}
    given_up = dict.fromkeys(decisions, 0.0)
    played = record.dealt()
    theirs = (asked for asked in situations(record, played) if asked[1] in people)
    for (number, seat, situation), letter in zip(theirs, record.standards, strict=True):
        advice, name = advise(situation, plan), people[seat].name
        allowed = record.actions[number]
        if letter != ASSISTED:
            decision = _graded(number, advice, allowed, Standard(letter))
            decisions[name].append(decision)
            allowed = decision.advised if decision.mistake else allowed
        given_up[name] += _given_up(advice, allowed)
    value, reviews = _round_value(record), []
    for person in dict.fromkeys(people.values()):
        spots = [played.spots[seat] for seat in people if people[seat] == person]
        bets = [spot.wager.bet for spot in spots]
        squares = sum(bet * bet for bet in bets)
        variance = HAND_VARIANCE * squares + HAND_COVARIANCE * (sum(bets) ** 2 - squares)
        expected = value * sum(bets) - given_up[person.name]
        reviews.append(
            GradedRound(person, sum(s.net for s in spots), expected, variance, tuple(decisions[person.name]))
        )
    return reviews


def situations(record: RoundRecord, played: Round) -> Iterator[tuple[int, int, Situation]]:
    """Plays the round through, giving each action's number and seat and what that seat could see."""
    seen_cards, happened = SeenCards(record.rules.decks, record.shoe().played), tuple(played.events)
    for number, action in enumerate(record.actions):
        for event in happened:
            seen_cards.observe(event)
        decision = played.decision
        assert decision
        yield number, decision.seat, Situation(record.rules, decision.turn, decision.legal, seen_cards.view)
        happened = played.apply(action)


def _graded(number: int, advice: Advice, action: Action, standard: Standard) -> GradedDecision:
    situation, grade = advice.situation, advice.grade(action, standard)
    insurance = situation.turn.question is Question.INSURANCE
    return GradedDecision(
        number=number,
        row=INSURANCE_ROW if insurance else str(row_of(situation)._replace(cards=2)),
        upcard=situation.turn.upcard.value,
        true_count=HI_LO.true(situation.shoe),
        standard=standard,
        action=action,
        advised=grade.advised,
        mistake=grade.mistake,
        cost=None if grade.cost is None else grade.cost * initial_bet(situation),
    )


def _given_up(advice: Advice, allowed: Action) -> float:
    """A round's value assumes the best play. What a standard gives up against that is neither mistake nor luck."""
    if advice.assessment is None:
        return 0
    values = advice.assessment.values
    return (values[advice.assessment.best] - values[allowed]) * initial_bet(advice.situation)


def _round_value(record: RoundRecord) -> float:
    try:
        return edge(record.rules, SeenCards(record.rules.decks, record.shoe().played).view.unseen)
    except ThinShoeError:
        return edge(record.rules)
