"""The loop that seats players and plays rounds, shared by the window, `script` and slow simulations."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bjdesk.engine import events
from bjdesk.engine.actions import Action
from bjdesk.engine.cards import Card
from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.events import Event
from bjdesk.engine.plugins import PluginError
from bjdesk.engine.round import Decision, Round, Wager, check_wagers
from bjdesk.engine.rules import MAX_SEATS, Rules
from bjdesk.engine.streams import Stream, fingerprint, seat_seed, shoe_seed
from bjdesk.strategy.player import Player
from bjdesk.strategy.seen_cards import SeenCards, ShoeView
from bjdesk.strategy.situation import Situation

SideBets = Mapping[int, Mapping[str, int]]  # stakes, by seat and name


@dataclass
class Seat:
    owner: str  # whose bankroll it plays
    player: Player | None = None  # None asks a person
    doublings: int = 0  # where its betting progression stands
    hand: int = 0  # which of its player's hands it holds: it is bet on only when the ramp calls for more than so many
    entered: bool = False  # whether a back-counter has come into this shoe


def with_spare_seats(seats: Sequence[Seat]) -> list[list[Seat]]:
    """Each seat, followed by one for every further hand that its player's ramp bets on. Room goes to the first."""
    room, groups = MAX_SEATS - len(seats), []
    for seat in seats:
        spare = min(seat.player.betting.most_hands - 1, room) if seat.player else 0
        groups.append([seat, *(replace(seat, hand=hand) for hand in range(1, spare + 1))])
        room -= spare
    return groups


class Table:
    def __init__(
        self,
        rules: Rules,
        seats: Sequence[Seat],
        bankrolls: Mapping[str, int],
        seed: int,
        *,
        shoe_number: int = 0,
        position: int = 0,
        forced: Sequence[Card] = (),
    ) -> None:
        """`shoe_number` and `position` pick up a table between two rounds."""
        self.rules = rules
        self.seats = list(seats)
        self.bankrolls = dict(bankrolls)  # stakes leave them only when the round is settled
        self.seed = seed
        self.round: Round | None = None
        self.face_down: tuple[int, ...] = ()  # the seats whose cards are pitched
        self.on_fault: Callable[[PluginError], None] = _stop  # if it returns, play goes on without the plug-in
        self._open_shoe(shoe_number, tuple(forced), position)

    @property
    def decision(self) -> Decision | None:
        return self.round.decision if self.round else None

    @property
    def view(self) -> ShoeView:
        return self._seen_cards.view

    def situation(self, decision: Decision) -> Situation:
        return Situation(self.rules, decision.turn, decision.legal, self._seen_cards.view_from(decision.seat))

    def shuffle(self, forced: Sequence[Card] = ()) -> list[Event]:
        self._open_shoe(self.shoe_number + 1, tuple(forced) or self.shoe.forced_left)
        for seat in self.seats:
            seat.entered = False
        return [events.Shuffled(self.rules.decks, self.shoe.burnt, fingerprint(self.shoe.seed))]

    def wagers(self, bets: Mapping[int, int]) -> list[Wager]:
        """The bets of the next round: those given, by seat, and the computer players' own."""
        view = SeenCards(self.rules.decks, deck=self.rules.deck).view if self.shoe.spent else self.view
        funds, wagers = dict(self.bankrolls), []
        for number, seat in enumerate(self.seats):
            if bet := bets[number] if number in bets else self._computer_bet(seat, view, funds[seat.owner]):
                wagers.append(Wager(number, seat.owner, bet))
                funds[seat.owner] -= bet
        return wagers

    def deal(self, bets: Mapping[int, int], rulings: str = "", side_bets: SideBets | None = None) -> list[Event]:
        """Start a round, shuffling first if it is time. Call `play_computers` next."""
        if self.decision:
            raise IllegalActionError("The round is not over yet.")
        wagers = self._with_side_bets(self.wagers(bets), side_bets or {}, given=bets)
        check_wagers(self.rules, wagers, self.bankrolls)
        shuffled = self.shuffle() if self.shoe.spent else []
        view = self.view
        for seat in self.seats:
            if seat.player:
                seat.entered = seat.player.betting.plays(seat.player.count.for_bet(view), entered=seat.entered)
        self.round = Round(self.rules, self.shoe, wagers, self.bankrolls, rulings)
        if pitched := tuple(seat for seat in self.face_down if seat in self.round.spots):
            self.round.events.insert(1, events.DealtFaceDown(pitched))
        return shuffled + self._follow(self.round, self.round.events)

    def act(self, action: Action, amount: int | None = None) -> list[Event]:
        """Answer the pending decision, whoever's it is. `amount` is for a double for less."""
        if self.round is None:
            raise IllegalActionError("No round has been dealt.")
        return self._follow(self.round, self.round.apply(action, amount))

    def play_computers(self) -> list[Event]:
        """Play on until a person must decide or the round is over."""
        happened: list[Event] = []
        while (decision := self.decision) and (player := self.seats[decision.seat].player):
            happened += self.act(self.answer_of(player, decision))
        return happened

    def answer_of(self, player: Player, decision: Decision) -> Action:
        try:
            return player.decide(self.situation(decision), self.streams[decision.seat])
        except PluginError as fault:
            self.on_fault(fault)
            return Action(fault.fallback)

    def _with_side_bets(self, wagers: list[Wager], side_bets: SideBets, given: Mapping[int, int]) -> list[Wager]:
        """A computer player that chose its own bet adds the side bets that it likes, as far as its money goes."""
        if not (side_bets or self.rules.side_bets):
            return wagers
        funds, bets = dict(self.bankrolls), {wager.seat: wager.bet for wager in wagers}
        stakes = {seat: {name: stake for name, stake in own.items() if stake} for seat, own in side_bets.items()}
        for seat in stakes.keys() - bets.keys():
            for name, stake in stakes[seat].items():
                raise IllegalActionError(self.rules.side_bet_refusal(name, stake, 0))
        for wager in wagers:
            funds[wager.owner] -= wager.bet
        for wager in wagers:
            if wager.seat not in given and (player := self.seats[wager.seat].player):
                stakes[wager.seat] = player.side_stakes(self.rules, funds[wager.owner])
                funds[wager.owner] -= sum(stakes[wager.seat].values())
        return [Wager(wager.seat, wager.owner, wager.bet, stakes.get(wager.seat, {})) for wager in wagers]

    def _open_shoe(self, number: int, forced: tuple[Card, ...], position: int = 0) -> None:
        rules = self.rules
        self.shoe = rules.new_shoe(shoe_seed(self.seed, number), forced)
        self.shoe.skip_to(position)
        self.shoe_number = number
        self.forced = forced
        self.streams = [Stream(seat_seed(self.seed, number, seat)) for seat in range(len(self.seats))]
        self._seen_cards = SeenCards(rules.decks, self.shoe.played, rules.deck)

    def _computer_bet(self, seat: Seat, view: ShoeView, funds: int) -> int:
        if seat.player is None:
            return 0
        betting, count = seat.player.betting, seat.player.count.for_bet(view)
        if not betting.plays(count, entered=seat.entered and not self.shoe.spent):
            return 0
        if seat.hand >= betting.step(count).hands:
            return 0
        try:
            return seat.player.bet(self.rules, funds, view, seat.doublings)
        except PluginError as fault:
            self.on_fault(fault)
            return int(fault.fallback)

    def _follow(self, round_: Round, happened: Iterable[Event]) -> list[Event]:
        happened = list(happened)
        for event in happened:
            self._seen_cards.observe(event)
        if round_.decision is None:
            for number, spot in round_.spots.items():
                seat = self.seats[number]
                self.bankrolls[seat.owner] += spot.net
                if seat.player:
                    seat.doublings = seat.player.betting.doublings_after(seat.doublings, spot.main_net)
        while round_.referee.faults:
            self.on_fault(round_.referee.faults.pop(0))
        return happened


def _stop(fault: PluginError) -> None:
    raise fault
