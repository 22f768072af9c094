"""One event, a move at a time. Like a round, it calls no player: it says whose move is due, and waits."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.money import format_money
from bjdesk.engine.streams import shoe_seed
from bjdesk.players.plugin import BetSituation
from bjdesk.strategy.situation import Contender, Situation, Standings
from bjdesk.strategy.table import Seat, Table
from bjdesk.tournament import happenings as told
from bjdesk.tournament.entrants import Entrant, Level
from bjdesk.tournament.formats import PLAY_OFF_HANDS
from bjdesk.tournament.happenings import Happening
from bjdesk.tournament.leaderboard import Ranks, by_chips, leaderboard, places_in
from bjdesk.tournament.rules_of_thumb import Novice
from bjdesk.tournament.state import BetMove, Move, OtherTables, TournamentState, move_word, parse_moves


class Due(Enum):
    """The kind of move that an event waits for."""

    BET = auto()
    ACTION = auto()
    OTHER_TABLES = auto()


@dataclass
class Chair:
    """What lasts from hand to hand at one seat of a table."""

    entrant: Entrant
    secret_bets: int
    earlier: list[tuple[int, int]] = field(default_factory=list)  # the chips and the bet of the hands that are over
    doublings: int = 0  # where a style's betting progression stands


_Ranked = Generator[Due, Move, Ranks]


class Tournament:
    """An event under way. Making one replays the state's moves, which starts it or resumes it.

    While `due` is not None, `apply` a move: a person's if `mover` is one, and otherwise that of `Computers`. Store
    `state` after each. `history` is all that has happened, from which a resumed window rebuilds what it shows.
    """

    def __init__(self, state: TournamentState) -> None:
        self.terms, self.rules = state.terms, state.terms.rules
        self.history: list[Happening] = []
        self.seat = 0  # whose bet or action is due
        self.chairs: list[Chair] = []  # by seat, at the table in play
        self.places: tuple[int, ...] = ()  # by entrant, once the event is over
        self.hand: told.HandOpened  # the one in play, or the last
        self._start = replace(state, moves="")
        self._words: list[str] = []
        self._bets: dict[int, BetMove] = {}
        self._held: list[Happening] = []
        self._gone: set[str] = set()
        self._steps = self._play()
        self.due: Due | None = next(self._steps)
        for move in parse_moves(state.moves):
            self.apply(move)

    @property
    def state(self) -> TournamentState:
        return replace(self._start, moves=" ".join(self._words))

    @property
    def mover(self) -> Entrant | None:
        """Whose bet or action is due."""
        return self.chairs[self.seat].entrant if self.due in (Due.BET, Due.ACTION) else None

    @property
    def people_in(self) -> bool:
        """Whether a person may yet have a move. If not, the rest can be watched or skipped."""
        return bool(self.due) and any(one.is_person and one.name not in self._gone for one in self._start.entrants)

    @property
    def move_seed(self) -> int:
        """For a computer's chance choices in the move that is due. It reveals no shoe."""
        return shoe_seed(self._start.seed, self.terms.tables + 1 + len(self._words))

    def standings(self) -> Standings:
        """As the mover sees them."""
        hand = self.hand
        contenders = tuple(self._contender(position, seat) for position, seat in enumerate(hand.order))
        knockouts = tuple(number - hand.number + 1 for number in hand.knockouts)
        position, secret_bets = hand.order.index(self.seat), self.chairs[self.seat].secret_bets
        return Standings(contenders, position, hand.hands_left, hand.places, knockouts, secret_bets)

    def bet_situation(self, *, standings: bool = True) -> BetSituation:
        """All that the mover may know when a bet is due. Leaving out the standings saves time."""
        seen = self.standings() if standings else None
        return BetSituation(self.rules, self._chips[self.seat], self.rules.min_bet, self._table.view, seen)

    def situation(self, *, standings: bool = True) -> Situation:
        """All that the mover may know when an action is due."""
        decision = self._table.decision
        if decision is None:
            raise IllegalActionError("No hand is waiting for an action.")
        seen = self.standings() if standings else None
        return Situation(self.rules, decision.turn, decision.legal, self._table.view, seen)

    def refusal(self, move: Move) -> str:
        """Why `move` is not allowed now; empty if it is."""
        match self.due, move:
            case Due.BET, BetMove(amount, secret):
                if secret and not self.chairs[self.seat].secret_bets:
                    return "You have no secret bet left." if self.terms.secret_bets else "Bets are open in this event."
                if amount > self._chips[self.seat]:
                    return f"You have only {format_money(self._chips[self.seat])}."
                return self.rules.bet_refusal(amount)
            case Due.ACTION, Action() as action if self._table.round:
                return self._table.round.refusal(action)
            case Due.OTHER_TABLES, OtherTables(places):
                seats, advance = self.terms.seats, self.terms.advance
                through = [
                    sum(place <= advance for place in places[at:][:seats]) for at in range(0, len(places), seats)
                ]
                fits = len(places) == self.terms.players - seats and set(through) == {advance}
                return "" if fits else "These are not the places of this event's other tables."
            case None, _:
                return "The event is over."
        return "That move is not due now."

    def apply(self, move: Move) -> tuple[Happening, ...]:
        """Make the move that is due, whoever's it is, and tell what happened up to the next."""
        if refusal := self.refusal(move):
            raise IllegalActionError(refusal)
        before = len(self.history)
        self._words.append(move_word(move))
        try:
            self.due = self._steps.send(move)
        except StopIteration:
            self.due = None
        return tuple(self.history[before:])

    def _contender(self, position: int, seat: int) -> Contender:
        chair, placed = self.chairs[seat], self._bets.get(seat)
        secret = placed is not None and placed.secret and seat != self.seat
        spot = self._table.round.spots[position] if self._table.round and self._table.decision else None
        hands = tuple(spot.hands) if spot else ()
        if secret:
            hands = tuple(replace(hand, stake=0, initial_bet=0, doubled_by=0) for hand in hands)
        kind = partial(Novice, temper=chair.entrant.temper) if chair.entrant.level is Level.NOVICE else Contender
        return kind(
            chair.entrant.name,
            self._chips[seat],
            placed.amount if placed and not secret else None,
            secret,
            hands,
            bool(spot and spot.insurance),
            tuple(chair.earlier),
            chair.entrant.skilled,
        )

    def _play(self) -> Generator[Due, Move, None]:
        terms, entrants = self.terms, self._start.entrants
        places = yield from self._play_table(entrants[: terms.seats], final=False)
        if terms.tables > 1:
            others = yield Due.OTHER_TABLES
            assert isinstance(others, OtherTables)
            places += others.places
            through = [number for number, place in enumerate(places) if place <= terms.advance]
            in_final = yield from self._play_table([entrants[number] for number in through], final=True)
            final_places = dict(zip(through, in_final, strict=True))
            # The others rank below the finalists, by their place at their own table.
            places = tuple(
                final_places.get(number) or 1 + sum(other < place for other in places)
                for number, place in enumerate(places)
            )
        self.places = places
        self.history.append(told.EventEnded(places))

    def _play_table(self, seated: Sequence[Entrant], *, final: bool) -> Generator[Due, Move, tuple[int, ...]]:
        terms, seats = self.terms, range(len(seated))
        self.chairs = [Chair(entrant, terms.secret_bets) for entrant in seated]
        self._table = Table(self.rules, [], {}, shoe_seed(self._start.seed, terms.tables * final))
        self._button = self._start.button % len(seated) - 1
        self.history += [told.TableOpened(tuple(entrant.name for entrant in seated), final), *self._table.shuffle()]
        advance, chips = 1 if final else terms.advance, dict.fromkeys(seats, terms.chips)
        places = places_in((yield from self._contest(chips, advance, play_off=False)))
        advancing = tuple(seat for seat, place in places.items() if place <= advance)
        self._gone |= {seated[seat].name for seat in seats if seat not in advancing}
        by_seat = tuple(places[seat] for seat in seats)
        self.history.append(told.TableClosed(by_seat, tuple(chips.values()), advancing))
        return by_seat

    def _contest(self, chips: dict[int, int], places: int, *, play_off: bool) -> _Ranked:
        """Play for `places` among the seats of `chips`, until the hands run out or too few are left."""
        hands, knockouts = (PLAY_OFF_HANDS, ()) if play_off else (self.terms.hands, self.terms.knockouts)
        still_in = sorted(chips)
        out: Ranks = []
        for number in range(1, hands + 1):
            board = leaderboard(chips, still_in, out, places)
            to_come = tuple(hand for hand in knockouts if hand >= number)
            self.hand = told.HandOpened(number, hands, self._move_button(still_in), board, places, to_come, play_off)
            yield from self._play_hand(chips)
            broke = [seat for seat in still_in if chips[seat] < self.rules.min_bet]
            if number == hands or len(still_in) - len(broke) <= places:
                break
            leaving = by_chips(broke, chips)
            if number in knockouts and not broke:
                leaving = (yield from self._untied(by_chips(still_in, chips), len(still_in) - 1))[-1:]
            below = places_in(leaving)
            still_in, out = [seat for seat in still_in if seat not in below], leaving + out
            if not play_off:
                self._gone |= {self.chairs[seat].entrant.name for seat in below}
                self.history += [told.SeatOut(seat, len(still_in) + place, not broke) for seat, place in below.items()]
            if len(still_in) <= places:
                break
        return (yield from self._untied(by_chips(still_in, chips), places)) + out

    def _untied(self, ranks: Ranks, places: int) -> _Ranked:
        """Play off a tie that lies across the last of `places`. Any other tie stands."""
        for index, tied in enumerate(ranks):
            if 0 < places < len(tied):
                self.history.append(told.PlayOffOpened(tuple(tied), places))
                played = yield from self._contest(dict.fromkeys(tied, self.terms.chips), places, play_off=True)
                return ranks[:index] + played + ranks[index + 1 :]
            places -= len(tied)
        return ranks

    def _move_button(self, still_in: Sequence[int]) -> tuple[int, ...]:
        order = sorted(still_in, key=lambda seat: (seat <= self._button, seat))
        self._button = order[0]
        return tuple(order)

    def _play_hand(self, chips: dict[int, int]) -> Generator[Due, Move, None]:
        table, order = self._table, self.hand.order
        self._chips, self._bets = chips, {}
        self.history.append(self.hand)
        if table.shoe.spent:
            self.history += table.shuffle()
        for self.seat in order:
            bet = yield Due.BET
            assert isinstance(bet, BetMove)
            self._bets[self.seat] = bet
            self.chairs[self.seat].secret_bets -= bet.secret
            self.history.append(told.BetPlaced(self.seat, None if bet.secret else bet.amount))
        names = {seat: self.chairs[seat].entrant.name for seat in order}
        table.seats = [Seat(name) for name in names.values()]
        table.bankrolls = {name: chips[seat] for seat, name in names.items()}
        self._tell(table.deal({position: self._bets[seat].amount for position, seat in enumerate(order)}))
        while table.decision:
            self.seat = order[table.decision.seat]
            action = yield Due.ACTION
            assert isinstance(action, Action)
            self._tell(table.act(action))
        for seat, name in names.items():
            chair, net = self.chairs[seat], table.bankrolls[name] - chips[seat]
            chair.earlier.append((chips[seat], self._bets[seat].amount))
            chips[seat] += net
            if chair.entrant.style:
                chair.doublings = chair.entrant.style.betting.doublings_after(chair.doublings, net)

    def _tell(self, happened: Iterable[events.Event]) -> None:
        secret = [seat for seat, bet in self._bets.items() if bet.secret]
        for given in happened:
            event = told.reseated(given, self.hand.order, secret)
            if isinstance(event, events.RoundStarted):
                self._held = [told.SecretShown(seat, self._bets[seat].amount) for seat in secret]
            elif isinstance(event, events.InsuranceSettled) and event.seat in secret:
                self._held.append(event)  # its amount would give the bet away
                continue
            elif isinstance(event, events.HandSettled):
                self.history += self._held
                self._held = []
            self.history.append(event)
