"""An event as it is shown. It follows the happenings one at a time, so it gives no result and no secret away."""

from collections.abc import Iterable
from dataclasses import replace

from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.events import Event
from bjdesk.engine.money import whole_dollars
from bjdesk.engine.rules import Rules
from bjdesk.engine.shoe import Shoe
from bjdesk.game.table_state import TableState
from bjdesk.storage.people import Person
from bjdesk.storage.tournaments import TournamentHand
from bjdesk.tournament import happenings as told
from bjdesk.tournament.entrants import Entrant
from bjdesk.tournament.leaderboard import Placing, leaderboard

News = told.SeatOut | told.PlayOffOpened | told.TableClosed
_KNOCKOUT_WARNING = 3  # hands


class ShownEvent:
    def __init__(self, rules: Rules, entrants: Iterable[Entrant]) -> None:
        self.entrants = {entrant.name: entrant for entrant in entrants}
        self.table = TableState(rules, {}, {}, Shoe(rules.decks, 0))
        self.final = False
        self.hand = told.HandOpened(0, 0, (), (), 1, (), play_off=False)
        self.board: tuple[Placing, ...] = ()  # as at the last hand's end
        self.bets: dict[int, int | None] = {}  # of this hand; None while it is not known
        self.secret: set[int] = set()  # the seats whose bets are still covered
        self.news: list[News] = []  # since the last hand ended
        self.own_secret = 0  # a lone person's secret bet, which there is nobody to hide from
        self._insured: set[int] = set()
        self._tables_places = 1
        self._waiting_board: tuple[Placing, ...] = ()  # the table's own, during a play-off

    @property
    def people(self) -> list[int]:
        return [seat for seat, person in self.table.seats.items() if person.human]

    @property
    def playing(self) -> list[int]:
        """The seats that are still in, at the table or in its play-off."""
        return [placing.seat for placing in self.board if placing.gap is not None]

    @property
    def places(self) -> int:
        """How many of the board advance."""
        return self.hand.places if self._waiting_board and self.hand.play_off else self._tables_places

    @property
    def knockout_near(self) -> bool:
        """Whether the lowest stack has but a few hands left, and the standings are from before it leaves."""
        hand = self.hand
        soon = bool(hand.knockouts) and hand.knockouts[0] - hand.number < _KNOCKOUT_WARNING
        return soon and not self.news and len(self.playing) > self.places + 1

    @property
    def betting(self) -> bool:
        return bool(self.hand.number) and not self.table.spots

    @property
    def bettor(self) -> int | None:
        """Whose bet is awaited."""
        return next((seat for seat in self.hand.order if seat not in self.bets), None) if self.betting else None

    @property
    def closed(self) -> told.TableClosed | None:
        return next((news for news in self.news if isinstance(news, told.TableClosed)), None)

    def gap(self, seat: int) -> int:
        """The seat's lead in what is decided next, a knock-out or the places that advance; below 0 if it trails."""
        chips = {placing.seat: placing.chips for placing in self.board if placing.gap is not None}
        if seat in chips and self.knockout_near:
            return chips.pop(seat) - min(chips.values())
        return next((placing.gap for placing in self.board if placing.seat == seat), 0) or 0

    def name(self, seat: int) -> str:
        return self.table.seats[seat].name

    def seat(self, names: Iterable[str]) -> None:
        self.table.seats = {seat: Person(name, self.entrants[name].is_person) for seat, name in enumerate(names)}
        self.table.bankrolls = {person.name: 0 for person in self.table.seats.values()}

    def clear_call(self) -> None:
        """A shuffle comes before the bets, and its banner would otherwise stay until the deal."""
        self.table.last = None

    def apply(self, happened: told.Happening) -> None:
        if isinstance(happened, Event):
            self.table.apply(happened)
        self.follow(happened)

    def follow(self, happened: told.Happening) -> None:
        """Like `apply`, where `table` has been given the engine's event already."""
        if isinstance(happened, told.BetPlaced):
            self.clear_call()
        match happened:
            case told.TableOpened(names, final):
                self.table.sweep()
                self.seat(names)
                self.final, self.news, self.board, self._waiting_board = final, [], (), ()
                self.hand, self.bets = replace(self.hand, number=0, order=()), {}
            case told.HandOpened():
                self.table.sweep()
                self.hand, self.bets, self.news, self._insured = happened, {}, [], set()
                self._tables_places = self._tables_places if happened.play_off else happened.places
                self._show_board(happened.board)
            case told.BetPlaced(seat, None):
                self.secret.add(seat)
                self.bets[seat] = (self.own_secret or None) if self.people == [seat] else None
            case told.BetPlaced(seat, amount):
                self.bets[seat] = amount
            case told.SecretShown(seat, amount):
                self.bets[seat] = amount
                self._fill_in(seat, amount)
                self.secret.discard(seat)
            case events.Acted(seat=seat, action=Action.INSURE):
                self._insured.add(seat)
            case events.RoundEnded():
                self._rank()
            case told.PlayOffOpened() | told.SeatOut() | told.TableClosed():
                self._break_news(happened)
        for seat in self.secret:
            if (known := self.bets[seat]) and seat in self.table.spots:
                self._fill_in(seat, known)

    def _break_news(self, news: News) -> None:
        self.news.append(news)
        if isinstance(news, told.PlayOffOpened):
            self._waiting_board = self._waiting_board or self.board
            return
        board, self._waiting_board = self._waiting_board or self.board, ()
        if isinstance(news, told.SeatOut):
            board = tuple(replace(at, place=news.place, gap=None) if at.seat == news.seat else at for at in board)
        else:
            lines = enumerate(zip(news.places, news.chips, strict=True))
            board = tuple(Placing(seat, *line, 0 if seat in news.advancing else None) for seat, line in lines)
        self._show_board(tuple(sorted(board, key=lambda placing: placing.place)))

    def _show_board(self, board: tuple[Placing, ...]) -> None:
        self.board = board
        self.table.bankrolls |= {self.name(placing.seat): placing.chips for placing in board}

    def _rank(self) -> None:
        chips = {seat: self.table.bankrolls[self.name(seat)] for seat in self.hand.order}
        out = (placing for placing in self.hand.board if placing.gap is None)
        self.board = (*leaderboard(chips, sorted(chips), [], self.hand.places), *out)

    def _fill_in(self, seat: int, bet: int) -> None:
        chips = next(placing.chips for placing in self.hand.board if placing.seat == seat)
        fill_in_stakes(self.table, seat, bet, chips, insured=seat in self._insured)


def fill_in_stakes(table: TableState, seat: int, bet: int, chips: int, *, insured: bool) -> None:
    """Gives an unsettled seat, whose events held 0 for a secret, what it has really staked out of its `chips`."""
    spot = table.spots[seat]
    spot.insurance = bet // 2 if insured else 0
    left = chips - bet * len(spot.hands) - spot.insurance
    for shown in spot.hands:
        doubled_for = max(min(bet, whole_dollars(left)), 0) if shown.hand.doubled else 0
        shown.hand = replace(shown.hand, stake=bet + doubled_for, initial_bet=bet, doubled_by=doubled_for)
        left -= doubled_for
    table.bankrolls[table.seats[seat].name] = left


def hand_after(rules: Rules, entrants: Iterable[Entrant], hand: TournamentHand, shown: int) -> TableState:
    """A stored hand's table after so many of its events, with every secret bet in view."""
    event = ShownEvent(rules, entrants)
    event.seat(hand.names)
    table, insured, settling = event.table, set(), False
    table.bankrolls = dict(zip(hand.names, hand.chips, strict=True))
    for happened in hand.events[:shown]:
        table.apply(happened)
        if isinstance(happened, events.Acted) and happened.action is Action.INSURE:
            insured.add(happened.seat)
        for seat, bet in hand.secrets:
            settling |= isinstance(happened, events.HandSettled) or table.spots[seat].insurance_net is not None
            if not settling:
                fill_in_stakes(table, seat, bet, hand.chips[seat], insured=seat in insured)
    return table
