"""The circuit: six events at different tables, against stronger and stronger fields."""

from dataclasses import dataclass, replace

from bjdesk.tournament.entrants import Level
from bjdesk.tournament.formats import KNOCKOUT, QUICK, TABLES_AND_FINAL, EventFormat

_NOVICE, _REGULAR, _EXPERT = Level


@dataclass(frozen=True)
class CircuitEvent:
    key: str  # what a trophy is stored under, so it never changes
    title: str
    terms: EventFormat
    levels: tuple[Level, ...]  # for `draw_entrants`


CIRCUIT = (
    CircuitEvent("kitchen", "Kitchen Table Cup", replace(QUICK, seats=4), (_NOVICE,)),
    CircuitEvent(
        "harbour", "Harbour Open", EventFormat(rule_words="8D S17 LS MIN25 MAX500", hands=15), (_NOVICE, _REGULAR)
    ),
    CircuitEvent(
        "downtown",
        "Downtown Knockout",
        replace(KNOCKOUT, rule_words="2D H17 PEN65 MIN25 MAX500"),
        (_REGULAR, _REGULAR, _NOVICE),
    ),
    CircuitEvent(
        "continental",
        "Continental Trophy",
        replace(TABLES_AND_FINAL, rule_words="6D S17 D9 SP2 ENHC MIN25 MAX500"),
        (_REGULAR, _REGULAR, _EXPERT),
    ),
    CircuitEvent(
        "masters",
        "Single Deck Masters",
        EventFormat(rule_words="1D H17 D10 NDAS PEN60 MIN25 MAX1000", seats=5, secret_bets=1),
        (_EXPERT, _REGULAR),
    ),
    CircuitEvent("championship", "Grand Championship", replace(TABLES_AND_FINAL, hands=20, secret_bets=1), (_EXPERT,)),
)
