"""Personal bests. Those of the table come from each session's running figures, and none depends on a bet's size."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from bjdesk.storage.people import Person
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored

DECISIONS_FOR_ACCURACY = 20


@dataclass(frozen=True, order=True)
class SoloBest:
    """The highest score, and then the most cards."""

    total: int = 0
    cards: int = 0


SOLO_BEST = Stored("solo best", SoloBest, SoloBest())


class Feat(Enum):
    """What a session can be the best at: a table of figures, and the SQL that measures a row of it."""

    RIGHT_RUN = "grades", "json_extract(figures, '$.longest_right')"
    ACCURACY = (
        "grades",
        f"CASE WHEN json_extract(figures, '$.decisions') >= {DECISIONS_FOR_ACCURACY}"
        " THEN 1 - 1.0 * json_extract(figures, '$.mistakes') / json_extract(figures, '$.decisions') END",
    )
    WIN_RUN = "totals", "json_extract(figures, '$.longest_wins')"


class PersonalBest(NamedTuple):
    value: float
    session: int
    started: int  # Unix seconds


def personal_bests(profile: Profile, person: Person, before: int | None = None) -> dict[Feat, PersonalBest]:
    """Outside practice, and `before` that session if one is given. A tie stays with the earlier session."""
    bests = {}
    for feat in Feat:
        table, measure = feat.value
        for found in profile.rows(
            f"SELECT {measure} AS value, scope, started FROM {table}"
            " JOIN sittings ON sittings.id = scope JOIN people ON people.id = person"
            " WHERE name = ? AND human = ? AND NOT practice AND value > 0 AND scope < COALESCE(?, scope + 1)"
            " ORDER BY value DESC, scope LIMIT 1",
            *person,
            before,
        ):
            bests[feat] = PersonalBest(*found)
    return bests


def bests_set_in(profile: Profile, person: Person, session: int) -> dict[Feat, PersonalBest]:
    """The earlier bests that this session beat. A first figure beats nothing."""
    earlier, now = personal_bests(profile, person, session), personal_bests(profile, person, session + 1)
    return {feat: best for feat, best in now.items() if best.session == session and feat in earlier}


def best_sentence(feat: Feat, best: PersonalBest) -> str:
    return {
        Feat.RIGHT_RUN: "New personal best: {value:,.0f} right decisions in a row.",
        Feat.ACCURACY: "New personal best: {value:.1%} of a session’s decisions right.",
        Feat.WIN_RUN: "New personal best: {value:,.0f} wins in a row.",
    }[feat].format(value=best.value)
