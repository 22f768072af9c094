"""How often each level of tournament player comes first, and how fast the coach answers.

python benchmarks/tournament.py [EVENTS [MATCH ...]]

Matches are numbered from 1, and 0 is the coach.
"""

import statistics
import sys
import time

from bjdesk.engine.money import DOLLAR
from bjdesk.players.chart_source import ChartSource
from bjdesk.players.spec import PlayerSpec
from bjdesk.simulation.workers import usable_cores
from bjdesk.strategy.betting import BetStyle, Betting
from bjdesk.tournament.coach import advise_action, advise_bet
from bjdesk.tournament.computers import Computers
from bjdesk.tournament.entrants import Entrant, Level, draw_entrants
from bjdesk.tournament.event import Due, Tournament
from bjdesk.tournament.formats import KNOCKOUT, QUICK, EventFormat
from bjdesk.tournament.series import play_series, shares
from bjdesk.tournament.state import TournamentState

TERMS = EventFormat(rule_words="6D S17 MIN25 MAX500")
UNIT = 25 * DOLLAR
FLAT = Betting(unit=UNIT)
MIXED = (
    FLAT,
    Betting(BetStyle.FRACTION, percent=10),
    Betting(BetStyle.FRACTION, percent=25),
    Betting(BetStyle.MARTINGALE, UNIT),
    Betting(BetStyle.PAROLI, UNIT),
)
MATCHES: dict[str, tuple[Level, tuple[Level | Betting, ...]]] = {
    "expert against five flat bettors": (Level.EXPERT, (FLAT,) * 5),
    "expert against the mixed field": (Level.EXPERT, MIXED),
    "expert against five regulars": (Level.EXPERT, (Level.REGULAR,) * 5),
    "regular against five novices": (Level.REGULAR, (Level.NOVICE,) * 5),
}


def play_match(title: str, events: int, seed: int = 1, jobs: int = usable_cores()) -> None:
    level, field = MATCHES[title]
    entrants = [
        Entrant(str(seat), kind) if isinstance(kind, Level) else Entrant(str(seat), style=PlayerSpec(betting=kind))
        for seat, kind in enumerate((level, *field))
    ]
    start = time.perf_counter()
    first, *others = shares(list(play_series(TERMS, entrants, events, seed, jobs)))
    best = max(other.value for other in others)
    print(f"{title}: {first}; the best of the others {best:.1%}; {time.perf_counter() - start:.0f} s", flush=True)


def time_coach() -> None:
    """For every move of one seat, in events of each size."""
    seconds = []
    for seed, terms in enumerate((QUICK, KNOCKOUT, EventFormat(seats=2, hands=2), EventFormat(seats=7, hands=2))):
        entrants = draw_entrants(terms, (), (Level.REGULAR,), seed)
        event, computers = Tournament(TournamentState(terms, entrants, seed)), Computers(ChartSource(terms.rules))
        while event.due:
            if event.seat == 0 or event.hand.hands_left == 1:
                start = time.perf_counter()
                advise_bet(event.bet_situation()) if event.due is Due.BET else advise_action(event.situation())
                seconds.append(time.perf_counter() - start)
            event.apply(computers.move(event))
    warm = seconds[1:]
    print(f"the coach, {len(warm)} answers: median {statistics.median(warm):.2f} s, slowest {max(warm):.2f} s")


if __name__ == "__main__":
    events, *chosen = map(int, sys.argv[1:] or ["2000"])
    for number in chosen or range(len(MATCHES) + 1):
        play_match(list(MATCHES)[number - 1], events) if number else time_coach()
