"""The rounds that show how a person really plays: their own, outside practice."""

from collections.abc import Iterator

from bjdesk.players.spec import PlayerSpec
from bjdesk.storage.plans import plan_of
from bjdesk.storage.profile import Profile
from bjdesk.storage.round_record import RoundRecord
from bjdesk.storage.rounds import read_rounds

_PLAYED = (
    "spots JOIN people ON people.id = person JOIN rounds ON rounds.id = round JOIN sittings ON sittings.id = sitting"
    " WHERE spots.human AND NOT practice"
)


def people_on_record(profile: Profile) -> list[str]:
    return [name for (name,) in profile.rows("SELECT name FROM people WHERE human ORDER BY id")]


def track_record(profile: Profile, name: str, latest: int) -> Iterator[tuple[RoundRecord, PlayerSpec]]:
    """Oldest first, each with the plan of the time. The rounds that they sat out of those shoes are among them."""
    own = profile.rows(
        f"SELECT DISTINCT round, shoe_seed FROM {_PLAYED} AND name = ? ORDER BY round DESC LIMIT ?", name, latest
    )
    if not own:
        return
    shoes = {seed for _, seed in own}
    rounds = profile.rows(
        "SELECT rounds.id, shoe_seed, (SELECT MAX(first_round) FROM plans WHERE first_round <= rounds.id)"
        " FROM rounds JOIN sittings ON sittings.id = sitting"
        " WHERE rounds.id BETWEEN ? AND ? AND NOT practice ORDER BY rounds.id",
        own[-1][0],
        own[0][0],
    )
    plans: dict[int | None, PlayerSpec] = {}
    for number, seed, since in rounds:
        if seed in shoes:
            if since not in plans:
                plans[since] = plan_of(profile, number)
            yield from ((stored.record, plans[since]) for stored in read_rounds(profile, number, number))
