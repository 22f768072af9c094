"""The moves that are no person's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bjdesk.engine.actions import Action
from bjdesk.engine.errors import IllegalActionError
from bjdesk.engine.plugins import PluginError
from bjdesk.engine.streams import Stream, shoe_seed
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.plugin import PluginPlayer
from bjdesk.players.spec import PlayerSpec
from bjdesk.strategy.player import Player
from bjdesk.tournament import expert
from bjdesk.tournament.entrants import Entrant, Level
from bjdesk.tournament.event import Due, Tournament
from bjdesk.tournament.rules_of_thumb import held, next_cut, novice_bet, regular_bet
from bjdesk.tournament.state import BetMove, Move, OtherTables, TournamentState

_BASIC = PlayerSpec()


class Computers:
    """The computer players of an event. Each is given only the situation that a person would see.

    A window gives `slow_move` to a child process where there is one, and otherwise calls `move` itself.

    A plug-in's fault goes to `on_fault`, after which its fallback is played; with none, it is raised.
    """

    def __init__(self, charts: ChartSource, on_fault: Callable[[PluginError], None] | None = None) -> None:
        self._charts, self._on_fault = charts, on_fault
        self._players: dict[str, Player] = {}

    def slow_move(self, event: Tournament) -> Callable[[], Move] | None:
        """Where the move that is due needs NumPy or the analyzer: a call that can be pickled, and returns it."""
        if event.due is Due.OTHER_TABLES:
            return partial(play_other_tables, event.state)
        entrant = _computer(event)
        if entrant.level is Level.EXPERT and event.due is Due.BET and expert.weighs_bet(event.rules, event.standings()):
            return partial(expert.best_bet, event.rules, event.standings(), entrant.temper, event.move_seed)
        if entrant.level is Level.EXPERT and event.due is Due.ACTION and expert.weighs_play(event.standings()):
            return partial(expert.best_action, event.situation(), self._action(event, entrant), event.move_seed)
        return None

    def move(self, event: Tournament) -> Move:
        """The move that is due, worked out in this process however slow it is."""
        if slow := self.slow_move(event):
            return slow()
        entrant = _computer(event)
        try:
            return self._bet(event, entrant) if event.due is Due.BET else self._action(event, entrant)
        except PluginError as fault:
            if self._on_fault is None:
                raise
            self._on_fault(fault)
            return BetMove(int(fault.fallback)) if event.due is Due.BET else Action(fault.fallback)

    def play_on(self, event: Tournament) -> None:
        """Until a person must move or the event is over. It may be slow."""
        while event.due and not (event.mover and event.mover.is_person):
            event.apply(self.move(event))

    def _player(self, entrant: Entrant) -> Player:
        if entrant.name not in self._players:
            self._players[entrant.name] = (entrant.style or _BASIC).player(self._charts)
        return self._players[entrant.name]

    def _bet(self, event: Tournament, entrant: Entrant) -> BetMove:
        rules = event.rules
        if entrant.style:
            player, seen = self._player(entrant), event.bet_situation(standings=False)
            known = rules, seen.bankroll, seen.shoe, event.chairs[event.seat].doublings
            wish = player.bet(*known, event.standings()) if isinstance(player, PluginPlayer) else player.bet(*known)
            return BetMove(held(rules, seen.bankroll, wish))
        standings = event.standings()
        if entrant.level is Level.NOVICE:
            stream = Stream(event.move_seed)
            amount = novice_bet(rules, standings, entrant.temper, stream)
            return BetMove(amount, bool(standings.secret_bets) and stream.below(next_cut(standings)[0] + 1) == 0)
        return BetMove(regular_bet(rules, standings, entrant.temper), expert.keeps_secret(standings))

    def _action(self, event: Tournament, entrant: Entrant) -> Action:
        style = entrant.style or _BASIC
        by_chart = style.plays == _BASIC.plays and not style.mistake_rate and not style.habits
        # Neither the standings nor a stream of its own is cheap, and the plain chart looks at neither.
        stream = Stream(0 if by_chart else event.move_seed)
        return self._player(entrant).decide(event.situation(standings=not by_chart), stream)


def _computer(event: Tournament) -> Entrant:
    if event.mover is None or event.mover.is_person:
        raise IllegalActionError("No computer's move is due.")
    return event.mover


def skip_to_end(state: TournamentState) -> TournamentState:
    """The state at the end, or at a person's next move if there is one to come. Slow."""
    event = Tournament(state)
    Computers(ChartSource(event.rules), on_fault=lambda _: None).play_on(event)
    return event.state


def play_other_tables(state: TournamentState) -> OtherTables:
    """Play in full the tables that nobody watches. Slow."""
    terms = replace(state.terms, tables=1)
    places: list[int] = []
    for table in range(1, state.terms.tables):
        seated = state.entrants[table * terms.seats :][: terms.seats]
        unseen = TournamentState(terms, seated, shoe_seed(state.seed, table), state.button)
        places += Tournament(skip_to_end(unseen)).places
    return OtherTables(tuple(places))
