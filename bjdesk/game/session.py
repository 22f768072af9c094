"""A person's session. Each change is stored before its events are returned, or it is undone."""

import contextlib
import random
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bjdesk.drills.practice import hard_deal
from bjdesk.engine.actions import Action
from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.events import Event, doubles_in, side_bets_in
from bjdesk.engine.plugins import PluginError
from bjdesk.engine.round import Decision
from bjdesk.engine.streams import Stream, shoe_seed
from bjdesk.game.checkpoint import OWN_TABLE, PRACTICE_TABLE, Checkpoint, LastRound, TableChange
from bjdesk.game.counts import count_round
from bjdesk.game.setup import SeatSetup, TableSetup, as_seated
from bjdesk.game.table_state import TableState
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.perfect import needs_analyzer
from bjdesk.storage import owner, people, rounds, totals
from bjdesk.storage.people import STARTING_BANKROLL, Person
from bjdesk.storage.plans import plan_of
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_counts import RoundCount, add_count
from bjdesk.storage.round_record import ASSISTED, RoundRecord, SpotRecord
from bjdesk.strategy.player import Player
from bjdesk.strategy.situation import Situation
from bjdesk.strategy.table import Seat, SideBets, Table

_BETS_IN_A_STAKE = 20
_FAULTS_KEPT = 10
MOST_DECKS_PITCHED = 2


class Session:
    saved: Checkpoint
    setup: TableSetup  # as it is seated now; `saved.setup` is as the person set it up
    table: Table
    charts: ChartSource  # never waits: something near stands in for a chart or indices that are not ready

    def __init__(self, profile: Profile, saved: Checkpoint) -> None:
        self.profile = profile
        self.pitched = False  # whether opponents' cards are dealt face down, where the dealer can hold the decks
        self.faults: deque[PluginError] = deque(maxlen=_FAULTS_KEPT)  # for the window to take and show
        self.charts = ChartSource(saved.setup.rules, wait=False)
        self._restore(saved)

    @property
    def practice(self) -> bool:
        return self.saved.practice

    @property
    def owner(self) -> Person | None:
        """The profile's owner, if they are seated."""
        return next((who for who in self.setup.people.values() if who.human and who.name in self._owners_names), None)

    @property
    def in_round(self) -> bool:
        return self.table.decision is not None

    @property
    def situation(self) -> Situation | None:
        return self.table.situation(self.table.decision) if self.table.decision else None

    @property
    def thinking(self) -> bool:
        """Whether an opponent is waiting for the analyzer, which is too slow to ask from here."""
        return self.table.decision is not None and self._needs_analyzer(self.table.decision)

    @property
    def new_stake(self) -> int:
        return max(STARTING_BANKROLL, _BETS_IN_A_STAKE * self.setup.rules.min_bet)

    @property
    def broke(self) -> list[str]:
        """The people who cannot pay the minimum."""
        return [name for name, person in self.setup.people.items() if person.human and self._is_broke(name)]

    def bankroll_of(self, person: Person) -> int:
        """Also of someone who is not seated."""
        if person in self.setup.people.values():
            return self.table.bankrolls[person.name]
        return STARTING_BANKROLL if self.practice else people.bankroll_of(self.profile, person)

    def record(self) -> RoundRecord | None:
        """The round on the table, as far as it has gone."""
        saved, last = self.saved, self.saved.last_round
        if last is None:
            return None
        seated = {seat: self.setup.seats[seat].person for seat in last.bets}
        return RoundRecord(
            saved.setup.rules,
            self.table.shoe.seed,
            saved.forced,
            saved.position,
            tuple(SpotRecord(seat, who, last.bets[seat], last.funds[who.name]) for seat, who in seated.items()),
            last.actions,
            last.standards,
            tuple(self.table.round.events) if self.table.round else self._finished_events,
            last.rulings,
        )

    def round_count(self) -> RoundCount | None:
        """The owner's, before the round on the table. A table that stacks each deal has no count to keep."""
        record, who = self.record(), self.owner
        if record is None or who is None or self.saved.hard_hands:
            return None
        funds = record.bankrolls.get(who.name, self.table.bankrolls[who.name])
        return count_round(self.profile, plan_of(self.profile), self.setup, record, who, funds)

    def state(self) -> TableState:
        """The table as it stands."""
        seats = {number: seat.person for number, seat in enumerate(self.setup.seats)}
        record = self.record()
        if record is None:
            return TableState(self.setup.rules, seats, self.table.bankrolls, self.table.shoe)
        state = TableState(record.rules, seats, {**self.table.bankrolls, **record.bankrolls}, record.shoe())
        for event in record.events:
            state.apply(event)
        return state

    def deal(self, bets: Mapping[int, int], side_bets: SideBets | None = None) -> list[Event]:
        """The bets are the people's, by seat; a seat without one sits out."""
        if self.saved.waiting_change:
            raise IllegalActionError("The table is about to change.")
        with self._change():
            table = self.table
            happened = self._stack_hard_hand() if self.saved.hard_hands and not self.in_round else []
            position = 0 if table.shoe.spent else table.shoe.dealt
            pitched = self.pitched and table.rules.decks <= MOST_DECKS_PITCHED
            table.face_down = tuple(number for number, seat in enumerate(self.setup.seats) if pitched and seat.spec)
            happened += table.deal(bets, side_bets=side_bets)
            self.saved = replace(self.saved, shoe_number=table.shoe_number, forced=table.forced, position=position)
            if any(bets.values()):
                own = {seat: stakes for seat, stakes in side_bets_in(happened).items() if seat in bets}
                self.saved = replace(self.saved, usual_bets=dict(bets), usual_side_bets=own)
            return self._play_on(happened, standards="")

    def act(self, action: Action, standard: str, amount: int | None = None) -> list[Event]:
        """`standard` is the letter of what this decision will be graded by. `amount` is for a double for less."""
        with self._change():
            return self._answer(action, standard, amount)

    def act_for_opponent(self, best: Action) -> list[Event]:
        """Give a thinking opponent or assistant the analyzer's answer, on which it may still slip."""
        decision = self.table.decision
        player = decision and self._decider(decision)
        assert decision
        assert player
        with self._change():
            action = player.carry_out(best, self.table.situation(decision), self.table.streams[decision.seat])
            return self._answer(action, ASSISTED if self.setup.seats[decision.seat].human else "")

    def take_new_stake(self, name: str) -> None:
        if self.in_round or name not in self.broke:
            raise IllegalActionError(f"{name} can still pay the minimum bet.")
        # The bet that lost the last stake is not put up again.
        others = {seat: bet for seat, bet in self.saved.usual_bets.items() if self.setup.seats[seat].name != name}
        sides = {seat: stakes for seat, stakes in self.saved.usual_side_bets.items() if seat in others}
        with self._change():
            cleared = self._cleared(self.saved.setup, self.saved.seating)
            self._restore(replace(cleared, usual_bets=others, usual_side_bets=sides))
            self._add_stake(name, self.new_stake)

    def change_table(self, change: TableChange) -> None:
        """A round in play is finished first, as it was dealt: the change waits for `apply_waiting_change`."""
        differs = change.setup != self.saved.setup or any(change.stakes.values())
        with self._change():
            self.saved = replace(self.saved, waiting_change=change if differs else None)
        self.apply_waiting_change()

    def apply_waiting_change(self) -> bool:
        change = self.saved.waiting_change
        if change is None or self.in_round:
            return False
        with self._change():
            self._follow_owner(change.setup)
            self._restore(replace(self._cleared(change.setup), waiting_change=None))
            for name, amount in change.stakes.items():
                self._add_stake(name, max(amount, -self.table.bankrolls[name]))
        return True

    def reseat(
        self, seating: tuple[SeatSetup, ...], bets: Mapping[int, int], side_bets: SideBets | None = None
    ) -> None:
        """Between rounds, for this session only. The bets are the people's next, by their new seats."""
        sides = {seat: dict(stakes) for seat, stakes in (side_bets or {}).items()}
        with self._change():
            cleared = self._cleared(self.saved.setup, seating)
            self._restore(replace(cleared, usual_bets=dict(bets), usual_side_bets=sides))

    def leave_shoe(self) -> None:
        """Between rounds, for a fresh one."""
        with self._change():
            cleared, number = self._cleared(self.saved.setup, self.saved.seating), self.table.shoe_number + 1
            self._restore(replace(cleared, shoe_number=number, position=0, forced=(), streams=()))

    def start_again(self) -> None:
        """A new session at the same table. Opponents who went broke come back with a new stake."""
        if self.in_round:
            raise IllegalActionError("Finish the hand first.")
        with self._change():
            self._follow_owner(self.setup)
            session = people.start_session(self.profile, practice=self.practice)
            self._restore(replace(self._cleared(self.saved.setup), session_id=session.id))
            for name, person in self.setup.people.items():
                if not person.human and self._is_broke(name):
                    self._add_stake(name, self.new_stake)

    def save(self) -> None:
        (PRACTICE_TABLE if self.practice else OWN_TABLE).write(self.profile, self.saved)

    def use_charts(self, charts: ChartSource) -> None:
        """What was lacking has arrived."""
        if charts.rules == self.setup.rules:
            self.charts.add(charts)
        self._seat_players()

    def _decider(self, decision: Decision) -> Player | None:
        """None where a person decides."""
        player = self._players[decision.seat]
        return None if player is None or player.asks(self.table.situation(decision)) else player

    def _needs_analyzer(self, decision: Decision) -> bool:
        player = self._decider(decision)
        return player is not None and needs_analyzer(player, self.table.situation(decision))

    def _follow_owner(self, coming: TableSetup) -> None:
        before, after = ([seat.person for seat in setup.seats] for setup in (self.setup, coming))
        owner.follow_seating(self.profile, before, after)

    def _is_broke(self, name: str) -> bool:
        return self.table.bankrolls[name] < self.setup.rules.min_bet

    def _seat_players(self) -> None:
        """An assistant decides but does not bet, so to the table its seat is a person's."""
        specs = (seat.spec or seat.assistant for seat in self.setup.seats)
        self._players = [spec.player(self.charts) if spec else None for spec in specs]
        for seat, setup, player in zip(self.table.seats, self.setup.seats, self._players, strict=True):
            seat.player = None if setup.human else player

    @contextlib.contextmanager
    def _change(self) -> Iterator[None]:
        before = self.saved
        try:
            with self.profile.transaction():
                yield
                self.saved = replace(
                    self.saved,
                    bankrolls=dict(self.table.bankrolls),
                    streams=tuple(stream.state for stream in self.table.streams),
                    doublings=tuple(seat.doublings for seat in self.table.seats),
                )
                self.save()
        except BaseException:
            self._restore(before)
            raise

    def _stack_hard_hand(self) -> list[Event]:
        return self.table.shuffle(hard_deal(self.profile, self.setup.rules, random.Random(self.table.shoe.seed)))

    def _answer(self, action: Action, standard: str, amount: int | None = None) -> list[Event]:
        happened = self.table.act(action, amount)
        assert self.saved.last_round
        return self._play_on(happened, self.saved.last_round.standards + standard)

    def _play_on(self, happened: list[Event], standards: str) -> list[Event]:
        """Until a person must decide, the analyzer is needed, or the round is over."""
        table = self.table
        while (decision := table.decision) and (player := self._decider(decision)) and not self.thinking:
            happened += table.act(table.answer_of(player, decision))
            standards += ASSISTED if self.setup.seats[decision.seat].human else ""
        self._note_round(standards)
        return happened

    def _note_round(self, standards: str) -> None:
        played = self.table.round
        assert played
        bets = {seat: spot.wager.bet for seat, spot in played.spots.items()}
        rulings, side_bets, doubles = (
            " ".join(played.referee.rulings),
            side_bets_in(played.events),
            doubles_in(played.events),
        )
        last = LastRound(bets, played.bankrolls, tuple(played.actions), standards, rulings, side_bets, doubles)
        self.saved = replace(self.saved, last_round=replace(last, face_down=self.table.face_down))
        if played.decision is None and (record := self.record()):
            number = rounds.add_round(self.profile, self.saved.session, record, played)
            if (who := self.owner) and (count := self.round_count()):
                net = sum(spot.main_net for spot in played.spots.values() if spot.wager.owner == who.name)
                add_count(self.profile, self.saved.session, number, record.rules, count, record.bets_of(who), net)

    def _add_stake(self, name: str, amount: int) -> None:
        if amount:
            funds = self.table.bankrolls[name]
            totals.add_stake(self.profile, self.saved.session, self.setup.people[name], amount, funds)
            self.table.bankrolls[name] += amount

    def _cleared(self, own: TableSetup, seating: tuple[SeatSetup, ...] = ()) -> Checkpoint:
        """The felt swept for that set-up. The shoe goes on unless it is spent or the rules have changed."""
        setup = as_seated(own, seating)
        table, same_seats = self.table, setup.seats == self.setup.seats
        same_shoe = setup.rules == self.setup.rules and not table.shoe.spent
        holds_them = setup.rules.decks >= self.setup.rules.decks and setup.rules.deck == self.setup.rules.deck
        carried = table.shoe.forced_left if holds_them else ()
        same_circles = (setup.human_seats, setup.rules.side_bets) == (
            self.setup.human_seats,
            self.setup.rules.side_bets,
        )
        return replace(
            self.saved,
            setup=own,
            seating=seating,
            bankrolls={name: self.bankroll_of(person) for name, person in setup.people.items()},
            shoe_number=table.shoe_number + (not same_shoe),
            position=table.shoe.dealt if same_shoe else 0,
            forced=table.forced if same_shoe else carried,
            last_round=None,
            title=self.saved.title if setup.rules == self.setup.rules else "",
            hard_hands=self.saved.hard_hands and len(setup.seats) == 1,
            streams=self.saved.streams if same_shoe and same_seats else (),
            doublings=self.saved.doublings if same_seats else (),
            usual_bets=self.saved.usual_bets if setup.human_seats == self.setup.human_seats else {},
            usual_side_bets=self.saved.usual_side_bets if same_circles else {},
        )

    def _restore(self, saved: Checkpoint) -> None:
        self.saved, self.setup, last = saved, as_seated(saved.setup, saved.seating), saved.last_round
        self._owners_names = owner.owners_names(self.profile)
        if self.charts.rules != saved.setup.rules:
            self.charts = ChartSource(saved.setup.rules, wait=False)
        seed, position = shoe_seed(saved.seed, saved.shoe_number), saved.position
        finished = rounds.finished_round(self.profile, saved.session, seed, position) if last else None
        self._finished_events = finished.events if finished else ()
        if finished:  # it has been paid, so the table starts from behind it
            shoe = finished.shoe()
            last, position = None, min(shoe.dealt + len(finished.drawn), shoe.size)
        seats = [Seat(seat.name, hand=seat.hand) for seat in self.setup.seats]
        self.table = table = Table(
            saved.setup.rules,
            seats,
            {**saved.bankrolls, **(last.funds if last else {})},
            saved.seed,
            shoe_number=saved.shoe_number,
            position=position,
            forced=saved.forced,
        )
        self._seat_players()
        table.on_fault = self.faults.append
        if last:
            table.face_down = last.face_down
            table.deal({seat: last.bets.get(seat, 0) for seat in range(len(seats))}, last.rulings, last.side_bets)
            for number, action in enumerate(last.actions):
                table.act(action, last.doubles.get(number))
        table.bankrolls = {name: int(saved.bankrolls[name]) for name in self.setup.people}
        table.streams = [Stream(state) for state in saved.streams] or table.streams
        for seat, doublings in zip(seats, saved.doublings, strict=False):
            seat.doublings = doublings
