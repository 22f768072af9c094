"""The review of one person's session."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bjdesk.engine import events
from bjdesk.engine.hand import Hand
from bjdesk.engine.money import format_money
from bjdesk.game.session import Session
from bjdesk.game.table_state import TableState
from bjdesk.storage.bests import best_sentence, bests_set_in
from bjdesk.storage.grades import GRADES, GradedDecision, Grades, decisions_in
from bjdesk.storage.own_rounds import RepeatedMistake, SessionRounds
from bjdesk.storage.people import Person
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_record import RoundRecord
from bjdesk.storage.rounds import read_round
from bjdesk.storage.totals import TOTALS, Totals

MISTAKES_SHOWN = 3
_WINS_COMPARED = 8


class BestHand(NamedTuple):
    hands: tuple[Hand, ...]  # several after a split
    dealer: Hand
    net: int


class CostlyMistake(NamedTuple):
    record: RoundRecord
    decision: GradedDecision
    hand: Hand
    dealer: Hand  # the upcard alone
    times: int  # the record is of the costliest
    cost: float | None  # of them all, in cents


class Standing(NamedTuple):
    place: int  # equal results share one
    person: Person
    net: int


@dataclass(frozen=True)
class SessionReview:
    person: Person
    totals: Totals
    grades: Grades
    awaiting: int  # rounds still to be graded
    best_hand: BestHand | None
    standings: tuple[Standing, ...]
    mistakes: tuple[CostlyMistake, ...]
    notes: tuple[str, ...]  # whole sentences, shown under the headline


def session_totals(session: Session) -> dict[Person, Totals]:
    """Of those who have played a round in it, people first."""
    everyone = TOTALS.everyone(session.profile, session.saved.session.id)
    return {person: totals for person, totals in everyone.items() if totals.rounds}


def review_of(session: Session, person: Person) -> SessionReview:
    profile, everyone = session.profile, session_totals(session)
    totals = everyone[person]
    rounds = SessionRounds(profile, session.saved.session, person, totals.rounds)
    wins = filter(None, (_won_hand(profile, *win) for win in rounds.largest_wins(_WINS_COMPARED)))
    grades = GRADES.everyone(profile, session.saved.session.id).get(person, Grades())
    return SessionReview(
        person=person,
        totals=totals,
        grades=grades,
        awaiting=rounds.awaiting_grades() if person.human else 0,
        best_hand=max(wins, key=_merit, default=None),
        standings=_standings(everyone),
        mistakes=tuple(_mistake(profile, found) for found in rounds.costliest_mistakes(MISTAKES_SHOWN)),
        notes=_notes(session, person, totals, grades),
    )


def _side_bet_notes(totals: Totals, grades: Grades) -> list[str]:
    """What they came to, and once every round is graded, what they were worth on average."""
    if not totals.side_bets:
        return []
    main, side = (format_money(net, signed=True) for net in (totals.main_net, totals.side_net))
    notes = [f"Main game: {main}. Side bets: {side}, from {format_money(totals.side_bet)} staked."]
    if grades.rounds == totals.rounds and grades.side_expected:
        expected = round(sum(grades.side_expected.values()))
        amount = format_money(abs(expected))
        notes.append(
            f"On average such side bets win {amount}." if expected > 0 else f"On average such side bets cost {amount}."
        )
    return notes


def _notes(session: Session, person: Person, totals: Totals, grades: Grades) -> tuple[str, ...]:
    notes = _side_bet_notes(totals, grades)
    if person.name in session.broke:
        notes.append("The bankroll no longer covers the table's smallest bet.")
    if totals.new_stakes > 0:
        notes.append(f"The {format_money(totals.new_stakes)} added to the bankroll does not count as winnings.")
    if session.practice:
        notes.append("This was practice, so no lasting bankroll has changed.")
    if person.human:
        bests = bests_set_in(session.profile, person, session.saved.session.id)
        notes += [best_sentence(feat, best) for feat, best in bests.items()]
    return tuple(notes)


def _standings(everyone: Mapping[Person, Totals]) -> tuple[Standing, ...]:
    nets = [totals.net for totals in everyone.values()]
    placed = (Standing(1 + sum(net > totals.net for net in nets), who, totals.net) for who, totals in everyone.items())
    return tuple(sorted(placed, key=lambda standing: standing.place))


def _merit(won: BestHand) -> tuple[int, int, int]:
    """Level bets make many wins equal. Then the higher total is better, and then the longer hand."""
    return won.net, max(0 if hand.bust else hand.total for hand in won.hands), len(won.hands[0].cards)


def _won_hand(profile: Profile, round_id: int, seat: int) -> BestHand | None:
    record = read_round(profile, round_id).record
    state = TableState.before(record)
    for event in record.events:
        state.apply(event)
    if not state.dealer.hand.cards:  # an old round whose cards are not on record
        return None
    spot = state.spots[seat]
    net = spot.net - spot.side_net
    return BestHand(tuple(shown.hand for shown in spot.hands), state.dealer.hand, net) if net > 0 else None


def _mistake(profile: Profile, found: RepeatedMistake) -> CostlyMistake:
    round_id, number, times, cost = found
    record = read_round(profile, round_id).record
    decision = next(decision for decision in decisions_in(profile, round_id) if decision.number == number)
    return decision_in_round(record, decision)._replace(times=times, cost=cost)


def decision_in_round(record: RoundRecord, decision: GradedDecision) -> CostlyMistake:
    """One decision with the hands that it was made on. One that was right can be tried again too."""
    state = TableState.before(record)
    asked_at = [place for place, event in enumerate(record.events) if isinstance(event, events.Asked)][decision.number]
    for event in record.events[: asked_at + 1]:
        state.apply(event)
    assert state.asked
    hand = state.spots[state.asked.seat].hands[state.asked.hand].hand
    return CostlyMistake(record, decision, hand, state.dealer.hand, 1, decision.cost)
