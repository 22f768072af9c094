"""A stored round, step by step, and a round or a shoe again as practice."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from bjdesk.coach.grading import Grade, Standard
from bjdesk.coach.reasons import verdict
from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.streams import fresh_seed
from bjdesk.game.checkpoint import LastRound
from bjdesk.game.launch import start_practice
from bjdesk.game.narration import narrate, question_text, result_text
from bjdesk.game.session import Session
from bjdesk.game.setup import SeatSetup, TableSetup
from bjdesk.game.table_state import TableState
from bjdesk.players.characters import CHARACTERS
from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.grades import GradedDecision
from bjdesk.storage.own_rounds import last_of_shoe
from bjdesk.storage.people import STARTING_BANKROLL
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_record import ASSISTED, RoundRecord
from bjdesk.storage.rounds import StoredRound
from bjdesk.strategy.counts import format_count
from bjdesk.strategy.indices import Listed
from bjdesk.text.hands import ACTION_NAMES
from bjdesk.text.indices import play_text


class ReplayStep(NamedTuple):
    shown: int  # how many of the round's events have happened
    words: str
    mistake: bool = False


class Retry(NamedTuple):
    """How a mistake that is being tried again stands."""

    words: str
    right: bool | None  # None while there is no verdict
    more: bool  # whether another mistake follows
    origin: str  # the screen that the way back leads to


class Replay:
    """A stored round in steps. Stops at each decision, and at the end."""

    def __init__(self, record: RoundRecord, graded: list[GradedDecision]) -> None:
        self._record = record
        self._events = record.events
        self._acts = [event for event in self._events if isinstance(event, events.Acted)]
        by_number = {decision.number: decision for decision in graded}
        questions = [(place + 1, event) for place, event in enumerate(self._events) if isinstance(event, events.Asked)]
        self.steps = [
            self._question_step(shown, asked, number, by_number.get(number))
            for number, (shown, asked) in enumerate(questions)
        ]
        self.steps.append(self._last_step())

    def state(self, step: int) -> TableState:
        return self._state_after(self.steps[step].shown)

    def _state_after(self, shown: int) -> TableState:
        state = TableState.before(self._record)
        for event in self._events[:shown]:
            state.apply(event)
        return state

    def _last_step(self) -> ReplayStep:
        """The result, after any bonus, winning side bet or pushing total that a person had a part in."""
        state, news = TableState.before(self._record), []
        for event in self._events:
            state.apply(event)
            match event:
                case events.BonusEarned(seat, _, paid) | events.SideBetSettled(seat, _, paid):
                    news += [narrate(event, state)] if paid and state.seats[seat].human else []
                case events.DealerPushed():
                    news.append(narrate(event, state))
        return ReplayStep(len(self._events), " ".join([*news, result_text(state)]))

    def _question_step(self, shown: int, asked: events.Asked, number: int, graded: GradedDecision | None) -> ReplayStep:
        state = self._state_after(shown)
        question, hand = question_text(state, asked, now=False), state.spots[asked.seat].hands[asked.hand].hand
        if graded is None:
            acted = self._acts[number]
            rescued = hand.doubled and acted.action is Action.SURRENDER
            played = "rescue" if rescued else ACTION_NAMES[acted.action].lower()
            free = " for free" if acted.tokens else ""
            return ReplayStep(shown, f"{question} Played: {played}{free}.")
        grade = Grade(graded.advised, graded.mistake, graded.cost)
        # The stored cost is in cents already, so the bet that scales it is 1.
        words = f"{question} {verdict(graded.action, grade, Standard(graded.standard), 1, hand)}"
        if index := graded.by_index:
            play = play_text(Listed(None, graded.upcard, index.action, index.threshold, index.below))
            words += f" Your index: {play.lower()}. The count was {format_count(index.reading)}."
        return ReplayStep(shown, words, graded.mistake)


def try_again(
    profile: Profile, record: RoundRecord, current: TableSetup, names: Collection[str], number: int | None = None
) -> Session:
    """A practice table with the same cards seen and the same cards to come, for the person with one of these names.

    It stands at action `number`, or else at their first decision. Past the round's cards the shoe is shuffled afresh:
    the real one may still be in play.
    """
    shoe, setup = record.shoe(), _practice_setup(record, current, names)
    earlier, drawn = shoe.played, record.drawn
    if any(isinstance(event, events.ShoeRefilled) for event in record.events):
        earlier, drawn = (), drawn[: shoe.size]  # cards of earlier rounds came again, or those of a spare deck
    seated = {spot.seat: spot.person for spot in record.spots}
    actors = [seated[event.seat] for event in record.events if isinstance(event, events.Acted)]
    if number is None:
        number = next((place for place, who in enumerate(actors) if who.human and who.name in names), None)
    opening = None
    if number is not None and drawn == record.drawn:
        bets = {seat: spot.bet for seat, spot in enumerate(record.spots)}
        staked, doubles = events.side_bets_in(record.events), events.doubles_in(record.events)
        side_bets = {seat: staked[spot.seat] for seat, spot in enumerate(record.spots) if spot.seat in staked}
        graded_already = ASSISTED * sum(who.human for who in actors[:number])
        opening = LastRound(bets, record.bankrolls, record.actions[:number], graded_already, "", side_bets, doubles)
        if any(isinstance(event, events.DealtFaceDown) for event in record.events):
            opening = replace(opening, face_down=tuple(seat for seat in bets if not setup.seats[seat].human))
    return start_practice(
        profile,
        setup,
        fresh_seed(),
        bankrolls=record.bankrolls,
        forced=(*earlier, *drawn),
        position=len(earlier),
        last_round=opening,
        usual_bets=_peoples_bets(record),
    )


def play_shoe_again(profile: Profile, stored: StoredRound, current: TableSetup, names: Collection[str]) -> Session:
    """A practice table with that round's seats, and its shoe from the top. Only cards that were dealt come again."""
    record, last = stored.record, last_of_shoe(profile, stored.id, stored.record.shoe_seed)
    shoe = last.shoe()
    return start_practice(
        profile,
        _practice_setup(record, current, names),
        fresh_seed(),
        bankrolls={name: max(funds, STARTING_BANKROLL) for name, funds in record.bankrolls.items()},
        forced=(*shoe.played, *last.drawn[: shoe.left]),
        usual_bets=_peoples_bets(record),
    )


def _practice_setup(record: RoundRecord, current: TableSetup, names: Collection[str]) -> TableSetup:
    """An assistant plays the hands of other people, so that nobody is graded on what they did not decide."""
    specs = {**CHARACTERS, **{seat.name: seat.spec for seat in current.seats if seat.spec}}
    people, seats = [spot.person for spot in record.spots], []
    for place, person in enumerate(people):
        if person.human:
            seats.append(SeatSetup(person.name, assistant=None if person.name in names else PlayerSpec()))
        else:
            spec = _on_at_most(specs.get(person.name, PlayerSpec()), people.count(person))
            seats.append(SeatSetup(person.name, spec, hand=people[:place].count(person)))
    return TableSetup(record.rules, tuple(seats))


def _on_at_most(spec: PlayerSpec, hands: int) -> PlayerSpec:
    """So that no spare seat comes between those of the round."""
    ramp = tuple(step._replace(hands=min(step.hands, hands)) for step in spec.betting.ramp)
    return replace(spec, betting=replace(spec.betting, ramp=ramp))


def _peoples_bets(record: RoundRecord) -> dict[int, int]:
    return {seat: spot.bet for seat, spot in enumerate(record.spots) if spot.person.human}
