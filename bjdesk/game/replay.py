"""A stored round, step by step, and the same round again as practice."""

from typing import NamedTuple

from bjdesk.coach.grading import Grade, Standard
from bjdesk.coach.reasons import verdict
from bjdesk.engine import events
from bjdesk.engine.streams import fresh_seed
from bjdesk.game.checkpoint import LastRound
from bjdesk.game.launch import start_practice
from bjdesk.game.narration import question_text, result_text
from bjdesk.game.session import Session
from bjdesk.game.setup import SeatSetup, TableSetup
from bjdesk.game.table_state import TableState
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.grades import GradedDecision
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_record import RoundRecord
from bjdesk.text.hands import ACTION_NAMES


class ReplayStep(NamedTuple):
    shown: int  # how many of the round's events have happened
    words: str
    mistake: bool = False


class Replay:
    """A stored round in steps. Stops at each decision, and at the end."""

    def __init__(self, record: RoundRecord, graded: list[GradedDecision]) -> None:
        self._record = record
        self._events = record.events
        by_number = {decision.number: decision for decision in graded}
        questions = [(place + 1, event) for place, event in enumerate(self._events) if isinstance(event, events.Asked)]
        self.steps = [
            self._question_step(shown, asked, number, by_number.get(number))
            for number, (shown, asked) in enumerate(questions)
        ]
        self.steps.append(ReplayStep(len(self._events), result_text(self._state_after(len(self._events)))))

    def state(self, step: int) -> TableState:
        return self._state_after(self.steps[step].shown)

    def _state_after(self, shown: int) -> TableState:
        state = TableState.before(self._record)
        for event in self._events[:shown]:
            state.apply(event)
        return state

    def _question_step(self, shown: int, asked: events.Asked, number: int, graded: GradedDecision | None) -> ReplayStep:
        question = question_text(self._state_after(shown), asked, now=False)
        if graded is None:
            return ReplayStep(shown, f"{question} Played: {ACTION_NAMES[self._record.actions[number]].lower()}.")
        grade = Grade(graded.advised, graded.mistake, graded.cost)
        # The stored cost is in cents already, so the bet that scales it is 1.
        return ReplayStep(
            shown, f"{question} {verdict(graded.action, grade, Standard(graded.standard), 1)}", graded.mistake
        )


def try_again(profile: Profile, record: RoundRecord, current: TableSetup) -> Session:
    """A practice table at the person's first decision, with the same cards seen and the same cards to come.

    Past those the shoe is shuffled afresh: the real one may still be in play.
    """
    shoe = record.shoe()
    specs = {**CHARACTERS, **{seat.name: seat.spec for seat in current.seats if seat.spec}}
    people = [spot.person for spot in record.spots]
    seats = tuple(SeatSetup(who.name, None if who.human else specs.get(who.name, PlayerSpec())) for who in people)
    bets = {seat: spot.bet for seat, spot in enumerate(record.spots)}
    earlier, drawn = shoe.played, record.drawn
    for event in record.events:
        if isinstance(event, events.ShoeRefilled):  # cards of earlier rounds came again, or those of a spare deck
            earlier, drawn = (), drawn[: shoe.size]
    humans = {spot.seat for spot in record.spots if spot.person.human}
    by_person = [event.seat in humans for event in record.events if isinstance(event, events.Acted)]
    opening = None
    if any(by_person) and drawn == record.drawn:
        opening = LastRound(bets, record.bankrolls, record.actions[: by_person.index(True)], "")
    return start_practice(
        profile,
        TableSetup(record.rules, seats),
        fresh_seed(),
        bankrolls=record.bankrolls,
        forced=(*earlier, *drawn),
        position=len(earlier),
        last_round=opening,
        usual_bets={seat: bet for seat, bet in bets.items() if people[seat].human},
    )
