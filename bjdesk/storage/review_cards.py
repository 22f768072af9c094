"""The review queue's cards, and the mistakes of real play that are still to join them."""

from typing import NamedTuple

from bjdesk.storage.owner import owners_names, person_ids
from bjdesk.storage.profile import Profile
from bjdesk.storage.stored import Stored

_QUEUED_UP_TO = Stored("last round queued", int, 0)


class ReviewCard(NamedTuple):
    key: str  # a drill, then what to ask; never the answer, which the rules and the count of the day decide
    due: int
    cost: float  # of its dearest miss, in initial bets
    misses: int
    card: str  # the scheduler's state, as its own JSON


class Mistakes(NamedTuple):
    """A person's mistakes of one kind."""

    rules: str
    row: str
    upcard: int
    standard: str
    action: str
    advised: str
    times: int
    cost: float  # the dearest, in initial bets


def read_card(profile: Profile, key: str) -> ReviewCard | None:
    found = profile.rows("SELECT key, due, cost, misses, card FROM review_cards WHERE key = ?", key)
    return ReviewCard._make(found[0]) if found else None


def all_cards(profile: Profile) -> list[ReviewCard]:
    """Dearest first."""
    query = "SELECT key, due, cost, misses, card FROM review_cards ORDER BY cost DESC, misses DESC, key"
    return list(map(ReviewCard._make, profile.rows(query)))


def save_card(profile: Profile, card: ReviewCard) -> None:
    profile.run("INSERT OR REPLACE INTO review_cards VALUES (?, ?, ?, ?, ?)", *card)


def note_cost(profile: Profile, key: str, cost: float) -> None:
    profile.run("UPDATE review_cards SET cost = MAX(cost, ?) WHERE key = ?", cost, key)


def take_new_mistakes(profile: Profile) -> list[Mistakes]:
    """The owner's. Each is given once, so call this in the transaction that queues them. Rounds are graded in order."""
    found = profile.rows(
        "SELECT rules, row, upcard, standard, action, advised, COUNT(*), COALESCE(MAX(cost / ("
        "  SELECT AVG(bet) FROM spots WHERE spots.round = decisions.round AND spots.person = decisions.person"
        " )), 0) FROM decisions JOIN rounds ON id = round WHERE mistake AND round > ?"
        f" AND person IN {person_ids(profile, owners_names(profile))} GROUP BY 1, 2, 3, 4, 5, 6",
        _QUEUED_UP_TO.read(profile),
    )
    if found:
        _QUEUED_UP_TO.write(profile, profile.rows("SELECT MAX(round) FROM decisions")[0][0])
    return list(map(Mistakes._make, found))
