"""Going over a stored round: each decision's grade, and what the round was worth before it was dealt."""

from collections.abc import Iterator, Sequence

from bjdesk.analysis.api import edge, side_bet_odds
from bjdesk.analysis.results import ThinShoeError
from bjdesk.coach.grading import Advice, Standard, advise, initial_bet
from bjdesk.coach.variance import hand_variance
from bjdesk.engine import events
from bjdesk.engine.actions import Action, Question, Turn
from bjdesk.engine.events import DEALER
from bjdesk.engine.hand import Hand
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.grades import INSURANCE_ROW, GradedDecision, GradedRound, IndexUsed
from bjdesk.storage.plans import USUAL_PLAN
from bjdesk.storage.round_record import ASSISTED, RoundRecord
from bjdesk.strategy.chart import row_of
from bjdesk.strategy.counts import HI_LO
from bjdesk.strategy.player import InsuranceHabit
from bjdesk.strategy.plays import IndexPlay, play_for
from bjdesk.strategy.seen_cards import SeenCards
from bjdesk.strategy.situation import Situation


def grade_rounds(records: Sequence[tuple[RoundRecord, PlayerSpec]]) -> list[list[GradedRound]]:
    return [grade_round(record, plan) for record, plan in records]


def grade_round(record: RoundRecord, plan: PlayerSpec = USUAL_PLAN) -> list[GradedRound]:
    """One review for each person who played."""
    people = {spot.seat: spot.person for spot in record.spots if spot.person.human}
    decisions: dict[str, list[GradedDecision]] = {person.name: [] for person in people.values()}
    departures: dict[str, list[bool]] = {name: [] for name in decisions}
    given_up = dict.fromkeys(decisions, 0.0)
    for number, seat, situation, letter in situations(record):
        advice, name = advise(situation, plan), people[seat].name
        allowed = record.actions[number]
        if letter != ASSISTED:
            decision = _graded(number, seat, advice, allowed, Standard(letter))
            decisions[name].append(decision)
            if decision.by_index and decision.advised is not advice.advised(Standard.BASIC):
                departures[name].append(allowed is decision.advised)
            allowed = decision.advised if decision.mistake else allowed
        given_up[name] += _given_up(advice, allowed)
    value, summary, reviews = _round_value(record), record.summary(), []
    for person in dict.fromkeys(people.values()):
        spots = [spot for spot in record.spots if spot.person == person]
        bets = [spot.bet for spot in spots]
        variance = hand_variance(record.rules).of_bets(bets)
        expected = value * sum(bets) - given_up[person.name]
        net = sum(summary.spots[spot.seat].net - summary.spots[spot.seat].side_net for spot in spots)
        graded, left_chart = tuple(decisions[person.name]), tuple(departures[person.name])
        sides = _side_values(record, [spot.seat for spot in spots])
        reviews.append(GradedRound(person, net, expected, variance, graded, sum(bets), sides, left_chart))
    return reviews


def situations(record: RoundRecord) -> Iterator[tuple[int, int, Situation, str]]:
    """Each decision by a person: its number among the actions, its seat, what they saw, and its standard's letter.

    One that the rules no longer allow is passed over, as there is nothing to judge it by.
    """
    seen_cards, letters = _seen_before(record), iter(record.standards)
    people, funds = {spot.seat: spot.person for spot in record.spots}, record.bankrolls
    hands = {DEALER: [Hand()]} | {spot.seat: [Hand(stake=spot.bet, initial_bet=spot.bet)] for spot in record.spots}
    for spot in record.spots:
        funds[spot.person.name] -= spot.bet
    number, side_stakes = 0, {}
    for event in record.events:
        seen_cards.observe(event)
        match event:
            case events.CardDealt(seat, index, card):
                hands[seat][index] = hands[seat][index].with_card(card)
            case events.Asked(seat, index, question) if people[seat].human:
                upcard, letter = hands[DEALER][0].cards[0], next(letters)
                turn = Turn(question, hands[seat][index], upcard, len(hands[seat]), funds[people[seat].name])
                legal = record.rules.legal_actions(turn)
                if record.actions[number] in legal:
                    yield number, seat, Situation(record.rules, turn, legal, seen_cards.view), letter
            case events.Acted(seat, index, _, staked):
                number += 1
                funds[people[seat].name] -= staked
                hands[seat][index : index + 1] = event.applied_to(hands[seat][index])
            case events.SideBetPlaced(seat, name, stake):
                side_stakes[seat, name] = stake
                funds[people[seat].name] -= stake
            case events.SideBetSettled(seat, name, _, net):
                funds[people[seat].name] += side_stakes[seat, name] + net


def _graded(number: int, seat: int, advice: Advice, action: Action, standard: Standard) -> GradedDecision:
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
        by_index=_index_used(seat, advice) if standard is Standard.INDICES else None,
    )


def _index_used(seat: int, advice: Advice) -> IndexUsed | None:
    situation, player = advice.situation, advice.plan.player(advice.charts)
    reading = player.count.true(situation.shoe)
    if situation.turn.question is Question.INSURANCE:
        if player.insurance is not InsuranceHabit.BY_COUNT or player.insures_from is None:
            return None
        return IndexUsed(seat, reading, Action.INSURE, player.insures_from, Action.DECLINE)
    play = play_for(player.play, situation)
    index = play.index_behind(situation) if isinstance(play, IndexPlay) else None
    return IndexUsed(seat, reading, index.action, index.threshold, index.below) if index else None


def _side_values(record: RoundRecord, seats: Sequence[int]) -> tuple[tuple[str, float], ...]:
    staked = events.side_bets_in(record.events)
    stakes = [stake for seat in seats for stake in staked.get(seat, {}).items()]
    if not stakes:
        return ()
    try:
        odds = side_bet_odds(record.rules, _seen_before(record).view.unseen_cards)
    except ThinShoeError:
        odds = side_bet_odds(record.rules)
    return tuple((name, stake * odds[name].ev) for name, stake in stakes)


def _given_up(advice: Advice, allowed: Action) -> float:
    """A round's value assumes the best play. What a standard gives up against that is neither mistake nor luck."""
    if advice.assessment is None:
        return 0
    values = advice.assessment.values
    return (values[advice.assessment.best] - values[allowed]) * initial_bet(advice.situation)


def _seen_before(record: RoundRecord) -> SeenCards:
    return SeenCards(record.rules.decks, record.shoe().played, record.rules.deck)


def _round_value(record: RoundRecord) -> float:
    try:
        return edge(record.rules, _seen_before(record).view.unseen)
    except ThinShoeError:
        return edge(record.rules)
