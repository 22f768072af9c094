"""One player's record against another, from the sessions' running totals."""

from typing import NamedTuple

from bjdesk.storage.people import Person, SessionId
from bjdesk.storage.profile import Profile
from bjdesk.storage.totals import TOTALS


class Rivalry(NamedTuple):
    """Of the sessions in which both played, how many the first finished ahead in, behind in, and level."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def sessions(self) -> int:
        return self.ahead + self.behind + self.level


def rivalry(profile: Profile, person: Person, rival: Person, current: SessionId) -> Rivalry:
    """Practice is left out, and so is the `current` session, which nobody has finished yet."""
    shared = profile.rows(
        "SELECT sittings.id, one.id, other.id FROM people AS one, people AS other, sittings"
        " JOIN totals AS ours ON ours.scope = sittings.id AND ours.person = one.id"
        " JOIN totals AS theirs ON theirs.scope = sittings.id AND theirs.person = other.id"
        " WHERE one.name = ? AND one.human = ? AND other.name = ? AND other.human = ?"
        " AND NOT practice AND sittings.id != ?",
        *person,
        *rival,
        current.id,
    )
    pairs = ((TOTALS.read(profile, scope, one), TOTALS.read(profile, scope, other)) for scope, one, other in shared)
    leads = [ours.net - theirs.net for ours, theirs in pairs if ours.rounds and theirs.rounds]
    return Rivalry(sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads), leads.count(0))
